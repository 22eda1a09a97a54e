//! `places.json`: the pages that the person visited or bookmarked. Only a viewer can ask for them.

use std::{collections::HashMap, io, path::Path};

use sb_protocol::{ErrorCode, Result, TabId, ToolError, now_ms, ui::Place};
use serde::{Deserialize, Serialize};

use crate::{Browser, address, policy::Actor, state::State};

pub const FILE: &str = "places.json";
const VERSION: u32 = 1;
const MOST_VISITED: usize = 5000;
const MOST_SUGGESTED: usize = 6;
const LONGEST_ADDRESS: usize = 2000;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entry {
    title: String,
    visits: u32,
    visited_ms: u64,
    bookmarked: bool,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Places {
    version: u32,
    /// By address.
    pages: HashMap<String, Entry>,
    #[serde(skip)]
    is_unsaved: bool,
}

impl Places {
    pub fn restore(data_dir: &Path, warnings: &mut Vec<ToolError>) -> Self {
        let saved = sb_disk::read_store(&data_dir.join(FILE), |places: &Self| places.version == VERSION);
        let saved = saved.unwrap_or_else(|why| {
            warnings.push(ErrorCode::BadPath.because(format!("{why}; your history and bookmarks start empty")));
            None
        });
        saved.unwrap_or(Self { version: VERSION, ..Self::default() })
    }

    pub fn is_bookmarked(&self, url: &str) -> bool {
        self.pages.get(url).is_some_and(|entry| entry.bookmarked)
    }

    fn edit(&mut self, url: String) -> &mut Entry {
        self.is_unsaved = true;
        self.pages.entry(url).or_default()
    }

    fn visit(&mut self, url: String) {
        let entry = self.edit(url);
        (entry.visits, entry.visited_ms) = (entry.visits.saturating_add(1), now_ms());
        let visited = || self.pages.iter().filter(|(_, entry)| !entry.bookmarked);
        if visited().count() > MOST_VISITED {
            let oldest = visited().min_by_key(|(_, entry)| entry.visited_ms).map(|(url, _)| url.clone());
            self.pages.remove(&oldest.unwrap_or_default());
        }
    }

    /// Changes every entry, and drops those that are then neither visited nor bookmarked.
    fn edit_all(&mut self, change: fn(&mut Entry)) {
        self.pages.values_mut().for_each(change);
        self.pages.retain(|_, entry| entry.bookmarked || entry.visits > 0);
        self.is_unsaved = true;
    }

    pub fn clear_history(&mut self) {
        self.edit_all(|entry| (entry.visits, entry.visited_ms) = (0, 0));
    }

    pub fn clear_bookmarks(&mut self) {
        self.edit_all(|entry| entry.bookmarked = false);
    }

    /// Those that have every word of `text`, the likeliest first. Without any word, all the bookmarks.
    pub fn suggest(&self, text: &str) -> Vec<Place> {
        let text = text.trim().to_lowercase();
        let fits = |(url, entry): &(&String, &Entry)| {
            let known = format!("{url} {}", entry.title).to_lowercase();
            text.split_whitespace().all(|word| known.contains(word)) && (entry.bookmarked || !text.is_empty())
        };
        let mut found: Vec<_> = self.pages.iter().filter(fits).collect();
        found.sort_by_cached_key(|(url, entry)| {
            let host_begins_so = ["://", "://www."].iter().any(|start| url.contains(&format!("{start}{text}")));
            std::cmp::Reverse((host_begins_so, entry.bookmarked, entry.visits, entry.visited_ms))
        });
        found.truncate(if text.is_empty() { MOST_VISITED } else { MOST_SUGGESTED });
        let place = |(url, entry): (&String, &Entry)| Place {
            url: url.clone(),
            title: entry.title.clone(),
            bookmarked: entry.bookmarked,
        };
        found.into_iter().map(place).collect()
    }
}

impl Browser {
    /// A tab's address and title, unless the address is none to come back to, or holds a secret.
    fn place_of(&self, state: &State, id: &TabId) -> Option<(String, String)> {
        let facts = state.tabs.get(id)?.facts();
        let url = Some(facts.url).filter(|url| url.starts_with("http") && url.len() <= LONGEST_ADDRESS)?;
        (self.secrets.scrub(&address::without_password(&url)) == url).then(|| (url, self.safe_title(&facts.title)))
    }

    /// The tab has a new address or title. An agent's pages are not the person's history.
    pub(crate) fn note_place(&self, state: &mut State, id: &TabId, is_visit: bool) {
        let is_persons = state.tabs.get(id).is_some_and(|tab| tab.actor == Actor::Person);
        let is_kept = is_persons && self.setup.settings.current().persistent_profile;
        let Some((url, title)) = is_kept.then(|| self.place_of(state, id)).flatten() else { return };
        if is_visit {
            state.places.visit(url.clone());
        }
        if !title.is_empty() && state.places.pages.get(&url).is_some_and(|entry| entry.title != title) {
            state.places.edit(url).title = title;
        }
    }

    pub(super) fn bookmark(&self, id: &TabId, on: bool) -> Result<()> {
        let mut state = self.edit();
        let refusal = || ErrorCode::Unsupported.because("this address cannot be bookmarked");
        let (url, title) = self.place_of(&state, id).ok_or_else(refusal)?;
        let entry = state.places.edit(url);
        (entry.title, entry.bookmarked) = (title, on);
        state.places.edit_all(|_| {});
        Ok(())
    }

    pub(crate) async fn save_places(&self) -> io::Result<()> {
        let in_order = self.written.clone().lock_owned().await;
        let bytes = {
            let places = &mut self.edit_quietly().places;
            if !std::mem::take(&mut places.is_unsaved) {
                return Ok(());
            }
            serde_json::to_vec(places)?
        };
        let path = self.setup.data_dir.join(FILE);
        let written =
            sb_disk::blocking(move || sb_disk::write_atomically(&path, &bytes).map(|()| drop(in_order))).await;
        self.edit_quietly().places.is_unsaved |= written.is_err();
        written
    }
}
