//! Loads that a page has decided on and WebKit has yet to report. The call after input waits for them, so that its
//! caller knows of everything that the input set off.

use std::{
    cell::{Cell, RefCell},
    time::{Duration, Instant},
};

use sb_engine::{FrameId, Result};
use tokio::sync::Notify;

use super::{remote::within, tab::Tab, wire::Command};

/// How long a load that was allowed may take to begin. One that the page cancels meanwhile gives no sign.
const BEGINNING: Duration = Duration::from_millis(300);

/// What stands among the addresses for a popup, and for a response that becomes a download.
pub const POPUP: &str = "popup";
pub const DOWNLOAD: &str = "download";

#[derive(Default)]
pub struct Expected {
    loads: RefCell<Vec<(String, Instant)>>,
    began: Notify,
    /// No call has been answered since the last input.
    follows_input: Cell<bool>,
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

    pub fn follow_input(&self) {
        self.follows_input.set(true);
    }

    async fn all_begun(&self) {
        let Some(newest) = self.loads.borrow().last().map(|(_, since)| *since) else { return };
        let emptied = async {
            while !self.loads.borrow().is_empty() {
                self.began.notified().await;
            }
        };
        within(BEGINNING.saturating_sub(newest.elapsed()), emptied).await;
    }
}

impl Tab {
    /// Waits until the loads that the page has decided on have been reported.
    pub async fn settle(&self) {
        // A script's navigation waits for a timer of no delay, which fires before this is answered.
        self.ping().await.ok();
        self.expected.all_begun().await;
    }

    /// After input, the call's own round trip serves as the ping of [`Tab::settle`].
    pub async fn call(&self, frame: &FrameId, request: String) -> Result<String> {
        let follows_input = self.expected.follows_input.take();
        let answer = self.command(frame, Command::Call { request }).await;
        if follows_input {
            self.expected.all_begun().await;
        }
        answer
    }
}
