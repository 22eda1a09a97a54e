//! A log that keeps its latest entries.

use std::collections::VecDeque;

use sb_protocol::now_ms;

const MOST_ENTRIES: usize = sb_engine::KEPT_EXCHANGES;

/// The latest entries of one kind, each with its number.
pub struct Log<T> {
    pub entries: VecDeque<(u32, T)>,
    pub count: u32,
    /// How many of the oldest have made room.
    pub dropped: u32,
    /// Milliseconds since the Unix epoch.
    pub since: u64,
}

impl<T> Default for Log<T> {
    fn default() -> Self {
        Self { entries: VecDeque::new(), count: 0, dropped: 0, since: now_ms() }
    }
}

impl<T> Log<T> {
    pub fn push(&mut self, entry: T) {
        if self.entries.len() == MOST_ENTRIES {
            self.dropped = self.dropped.saturating_add(1);
            self.entries.pop_front();
        }
        self.count = self.count.saturating_add(1);
        self.entries.push_back((self.count, entry));
    }
}
