//! Loads that a page has decided on and WebKit has yet to report. Input waits for them, so that its caller knows of
//! everything that it set off.

use std::{
    cell::RefCell,
    time::{Duration, Instant},
};

use tokio::sync::Notify;

use super::{remote::within, tab::Tab};

/// How long a load that was allowed may take to begin. One that the page cancels meanwhile gives no sign.
const BEGINNING: Duration = Duration::from_millis(300);

/// What stands among the addresses for a popup, and for a response that becomes a download.
pub const POPUP: &str = "popup";
pub const DOWNLOAD: &str = "download";

#[derive(Default)]
pub struct Expected {
    loads: RefCell<Vec<(String, Instant)>>,
    began: Notify,
}

pub fn without_fragment(url: &str) -> &str {
    url.split_once('#').map_or(url, |(document, _)| document)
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
}

impl Tab {
    /// Waits until the loads that the page has decided on have been reported.
    pub async fn settle(&self) {
        // A script's navigation waits for a timer of no delay, which fires before this is answered.
        self.ping().await.ok();
        let Some(newest) = self.expected.loads.borrow().last().map(|(_, since)| *since) else { return };
        let all_begun = async {
            while !self.expected.loads.borrow().is_empty() {
                self.expected.began.notified().await;
            }
        };
        within(BEGINNING.saturating_sub(newest.elapsed()), all_begun).await;
    }
}
