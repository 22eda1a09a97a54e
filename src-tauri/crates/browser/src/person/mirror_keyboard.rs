//! The keyboard of one viewer of a mirrored tab.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use sb_protocol::TabId;
use tokio::time::Instant;

use crate::{context::Context, tabs::KeySource};

/// It leaves the page when it is dropped.
pub struct MirrorKeyboard {
    cx: Arc<Context>,
    tab: TabId,
    source: KeySource,
}

impl MirrorKeyboard {
    pub(crate) fn new(cx: &Arc<Context>, tab: TabId) -> Self {
        static MADE: AtomicU64 = AtomicU64::new(0);
        Self { cx: cx.clone(), tab, source: KeySource::Mirror(MADE.fetch_add(1, Ordering::Relaxed)) }
    }

    pub fn set(&self, on: bool) {
        if let Ok(tab) = self.cx.state.edit().tabs.get_mut(&self.tab) {
            if on { tab.focus.gain(self.source) } else { tab.focus.lose(self.source, true, Instant::now()) }
        }
    }
}

impl Drop for MirrorKeyboard {
    fn drop(&mut self) {
        if let Ok(tab) = self.cx.state.edit().tabs.get_mut(&self.tab) {
            tab.focus.lose(self.source, false, Instant::now());
        }
    }
}
