//! The way from a page to its tab, for as long as the page is that tab's.

use std::sync::{
    Arc, Weak,
    atomic::{AtomicU64, Ordering},
};

use sb_protocol::{Result, TabId};

use crate::{
    context::Context,
    tabs::{LoadedPage, no_tab},
};

#[derive(Clone)]
pub struct TabLink {
    cx: Weak<Context>,
    tab: TabId,
    serial: u64,
}

impl TabLink {
    pub fn new(cx: &Arc<Context>, tab: &TabId) -> Self {
        static PAGES: AtomicU64 = AtomicU64::new(0);
        Self { cx: Arc::downgrade(cx), tab: tab.clone(), serial: PAGES.fetch_add(1, Ordering::Relaxed) }
    }

    pub fn tab(&self) -> &TabId {
        &self.tab
    }

    /// The page's.
    pub fn serial(&self) -> u64 {
        self.serial
    }

    pub fn context(&self) -> Result<Arc<Context>> {
        self.cx.upgrade().ok_or_else(|| no_tab(&self.tab))
    }

    /// It fails once the page has left its tab.
    pub fn page(&self) -> Result<LoadedPage> {
        let page = self.context()?.state.read().page_of(&self.tab);
        page.filter(|page| page.serial == self.serial).ok_or_else(|| no_tab(&self.tab))
    }
}
