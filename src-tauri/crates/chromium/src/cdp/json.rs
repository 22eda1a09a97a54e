//! Reads Chromium's JSON.

use serde::de::DeserializeOwned;

macro_rules! objects {
    ($derive:ident: $($name:ident { $($field:ident: $type:ty),* })*) => {$(
        #[derive(Clone, Default, $derive)]
        #[serde(default, rename_all = "camelCase")]
        pub struct $name { $(pub $field: $type,)* }
    )*};
}
pub(super) use objects;

/// Reads JSON in which a page's strings may hold lone surrogates, which become U+FFFD.
pub fn parse<T: DeserializeOwned>(json: &str) -> serde_json::Result<T> {
    serde_json::from_str(json).or_else(|_| serde_json::from_str(&without_lone_surrogates(json)))
}

fn without_lone_surrogates(json: &str) -> String {
    let unit = |text: &str| u16::from_str_radix(text.strip_prefix("\\u")?.get(..4)?, 16).ok();
    let mut mended = String::with_capacity(json.len());
    let mut rest = json;
    while let Some(at) = rest.find('\\') {
        let (before, escape) = rest.split_at(at);
        let (length, lone) = match (unit(escape), escape.get(6..).and_then(unit)) {
            (Some(0xD800..0xDC00), Some(0xDC00..0xE000)) => (12, false),
            (Some(0xD800..0xE000), _) => (6, true),
            _ => (2, false),
        };
        let (escape, after) = escape.split_at_checked(length).unwrap_or((escape, ""));
        mended.extend([before, if lone { "\u{FFFD}" } else { escape }]);
        rest = after;
    }
    mended + rest
}
