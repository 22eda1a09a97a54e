//! The pages that the person visited or bookmarked. Only a viewer can ask for them.

use std::{collections::HashMap, sync::Arc};

use sb_protocol::{
    now_ms,
    ui::{Place, Visit},
};
use serde::{Deserialize, Serialize};

const MOST_VISITED: usize = 5000;
const MOST_SUGGESTED: usize = 6;
const MOST_LISTED: usize = 300;

#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entry {
    title: String,
    visits: u32,
    visited_ms: u64,
    bookmarked: bool,
}

impl Entry {
    fn place(&self, url: &str) -> Place {
        Place { url: url.into(), title: self.title.clone(), bookmarked: self.bookmarked }
    }
}

/// Copying it, and comparing it with a copy, cost nothing until it changes.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Places {
    /// By address.
    pages: Arc<HashMap<String, Entry>>,
}

impl Places {
    pub fn is_bookmarked(&self, url: &str) -> bool {
        self.pages.get(url).is_some_and(|entry| entry.bookmarked)
    }

    fn edit(&mut self, url: String) -> &mut Entry {
        Arc::make_mut(&mut self.pages).entry(url).or_default()
    }

    pub fn visit(&mut self, url: String) {
        let entry = self.edit(url);
        (entry.visits, entry.visited_ms) = (entry.visits.saturating_add(1), now_ms());
        let visited = || self.pages.iter().filter(|(_, entry)| !entry.bookmarked);
        if visited().count() > MOST_VISITED {
            let oldest = visited().min_by_key(|(_, entry)| entry.visited_ms).map(|(url, _)| url.clone());
            Arc::make_mut(&mut self.pages).remove(&oldest.unwrap_or_default());
        }
    }

    /// Only of a page that is known.
    pub fn set_title(&mut self, url: String, title: String) {
        if !title.is_empty() && self.pages.get(&url).is_some_and(|entry| entry.title != title) {
            self.edit(url).title = title;
        }
    }

    pub fn bookmark(&mut self, url: String, title: String, on: bool) {
        let entry = self.edit(url);
        (entry.title, entry.bookmarked) = (title, on);
        self.edit_all(|_| {});
    }

    /// Changes every entry, and drops those that are then neither visited nor bookmarked.
    fn edit_all(&mut self, change: fn(&mut Entry)) {
        let pages = Arc::make_mut(&mut self.pages);
        pages.values_mut().for_each(change);
        pages.retain(|_, entry| entry.bookmarked || entry.visits > 0);
    }

    pub fn forget_visits(&mut self, url: String) {
        let entry = self.edit(url);
        (entry.visits, entry.visited_ms) = (0, 0);
        self.edit_all(|_| {});
    }

    pub fn clear_history(&mut self) {
        self.edit_all(|entry| (entry.visits, entry.visited_ms) = (0, 0));
    }

    pub fn clear_bookmarks(&mut self) {
        self.edit_all(|entry| entry.bookmarked = false);
    }

    /// `text` is in lower case.
    fn with_words<'a>(&'a self, text: &'a str) -> impl Iterator<Item = (&'a String, &'a Entry)> {
        self.pages.iter().filter(move |(url, entry)| {
            let known = format!("{url} {}", entry.title).to_lowercase();
            text.split_whitespace().all(|word| known.contains(word))
        })
    }

    /// The latest to pages that have every word of `text`, newest first.
    pub fn visits(&self, text: &str) -> Vec<Visit> {
        let text = text.to_lowercase();
        let mut found: Vec<_> = self.with_words(&text).filter(|(_, entry)| entry.visits > 0).collect();
        found.sort_by_key(|(_, entry)| std::cmp::Reverse(entry.visited_ms));
        found.truncate(MOST_LISTED);
        found.into_iter().map(|(url, entry)| Visit { place: entry.place(url), at: entry.visited_ms }).collect()
    }

    /// Those that have every word of `text`, the likeliest first. Without any word, all the bookmarks.
    pub fn suggest(&self, text: &str) -> Vec<Place> {
        let text = text.trim().to_lowercase();
        let mut found: Vec<_> =
            self.with_words(&text).filter(|(_, entry)| entry.bookmarked || !text.is_empty()).collect();
        found.sort_by_cached_key(|(url, entry)| {
            let host_begins_so = ["://", "://www."].iter().any(|start| url.contains(&format!("{start}{text}")));
            std::cmp::Reverse((host_begins_so, entry.bookmarked, entry.visits, entry.visited_ms))
        });
        found.truncate(if text.is_empty() { MOST_VISITED } else { MOST_SUGGESTED });
        found.into_iter().map(|(url, entry)| entry.place(url)).collect()
    }
}
