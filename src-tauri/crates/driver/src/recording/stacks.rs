//! Gives the places in a stack their lines in the source, where a development server has put its map in the script.

use std::{collections::HashMap, sync::LazyLock, time::Duration};

use regex::{Captures, Regex};
use sb_engine::Page;
use sourcemap::DecodedMap;
use tokio::time::timeout;

/// Such a server gives the compiled script the source's name, so the compiled line would mislead.
static PLACE: LazyLock<Option<Regex>> =
    LazyLock::new(|| Regex::new(r"(https?://[^\s()]+?\.(?:[cm]?[jt]sx?|vue|svelte)(?:\?[^\s():]*)?):(\d+):(\d+)").ok());
const MOST_SCRIPTS: usize = 4;
const TIME_LIMIT: Duration = Duration::from_secs(1);

pub struct SourceMaps(HashMap<String, Option<DecodedMap>>);

impl SourceMaps {
    /// Those of the first few scripts on this machine that `texts` name.
    pub async fn of(page: &dyn Page, texts: &[String]) -> Self {
        let mut maps = HashMap::new();
        let places = PLACE.iter().flat_map(|place| texts.iter().flat_map(|text| place.captures_iter(text)));
        let scripts: Vec<String> = places.map(|found| found[1].into()).filter(|url: &String| is_local(url)).collect();
        for script in scripts {
            if maps.len() < MOST_SCRIPTS && !maps.contains_key(&script) {
                let url = timeout(TIME_LIMIT, page.source_map_url(&script)).await.ok().and_then(Result::ok).flatten();
                maps.insert(script, url.as_deref().and_then(inline_map));
            }
        }
        Self(maps)
    }

    pub fn apply(&self, text: &str) -> String {
        let mapped = |found: &Captures| self.original(found).unwrap_or_else(|| found[0].into());
        PLACE.as_ref().map_or(text.into(), |place| place.replace_all(text, mapped).into())
    }

    fn original(&self, place: &Captures) -> Option<String> {
        let from_zero = |number: &str| number.parse::<u32>().ok()?.checked_sub(1);
        let token = self.0.get(&place[1])?.as_ref()?.lookup_token(from_zero(&place[2])?, from_zero(&place[3])?)?;
        let source = url::Url::parse(&place[1]).ok()?.join(token.get_source()?).ok()?;
        Some(format!("{source}:{}:{}", token.get_src_line().checked_add(1)?, token.get_src_col().checked_add(1)?))
    }
}

fn is_local(script: &str) -> bool {
    let host = url::Url::parse(script).ok().and_then(|url| url.host_str().map(String::from)).unwrap_or_default();
    matches!(host.as_str(), "localhost" | "127.0.0.1" | "[::1]") || host.ends_with(".localhost")
}

fn inline_map(url: &str) -> Option<DecodedMap> {
    sourcemap::decode_data_url(&url.replacen(";charset=utf-8", "", 1)).ok()
}
