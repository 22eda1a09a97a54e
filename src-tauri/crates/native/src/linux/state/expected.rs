//! Loads that a page has decided on, and WebKit has yet to report.

use std::{
    cell::{Cell, RefCell},
    time::{Duration, Instant},
};
use tokio::sync::Notify;

use crate::linux::timeout::within;

/// How long a load that was allowed may take to begin. One that the page cancels meanwhile gives no sign.
pub const BEGINNING: Duration = Duration::from_millis(300);

/// What stands among the addresses for a popup, and for a response that becomes a download.
pub const POPUP: &str = "popup";

pub const DOWNLOAD: &str = "download";

#[derive(Default)]
pub struct Expected {
    pub loads: RefCell<Vec<(String, Instant)>>,
    pub began: Notify,
    /// No call has been answered since the last input.
    pub follows_input: Cell<bool>,
}

impl Expected {
    pub fn add(&self, url: &str) {
        let mut loads = self.loads.borrow_mut();
        loads.retain(|(_, since)| since.elapsed() < BEGINNING);
        loads.push((without_fragment(url).to_owned(), Instant::now()));
    }

    pub fn begun(&self, url: &str) {
        self.loads.borrow_mut().retain(|(expected, _)| expected != without_fragment(url));
        self.began.notify_waiters();
    }

    pub fn follow_input(&self) {
        self.follows_input.set(true);
    }

    pub async fn all_begun(&self) {
        let Some(newest) = self.loads.borrow().last().map(|(_, since)| *since) else { return };
        let emptied = async {
            while !self.loads.borrow().is_empty() {
                self.began.notified().await;
            }
        };
        within(BEGINNING.saturating_sub(newest.elapsed()), emptied).await;
    }
}

pub fn without_fragment(url: &str) -> &str {
    url.split_once('#').map_or(url, |(document, _)| document)
}
