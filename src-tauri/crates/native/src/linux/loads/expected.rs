//! Loads that a page has decided on, and WebKit has yet to report. The calls after input wait for those that the input
//! set off, so that their caller knows of them all.

use std::{
    cell::{Cell, RefCell},
    pin::pin,
    rc::Rc,
    time::{Duration, Instant},
};

use futures_util::{FutureExt, future::select};
use sb_engine::{FrameId, Result};
use tokio::sync::Notify;

use crate::linux::{
    frames::{Frames, wire::Command},
    toolkit::within,
};

/// How long a load that was allowed may take to begin. One that the page cancels meanwhile gives no sign.
const BEGINNING: Duration = Duration::from_millis(300);
const LONGEST_STALL: Duration = Duration::from_secs(1);
/// The page may decide on a load only during a later call, such as the one that waits for it to settle.
const AFTER_INPUT: Duration = Duration::from_secs(2);

/// What stands among the addresses for a popup, and for a response that becomes a download.
pub const POPUP: &str = "popup";

pub const DOWNLOAD: &str = "download";

pub struct ExpectedLoads {
    frames: Rc<Frames>,
    loads: RefCell<Vec<(String, Instant)>>,
    began: Notify,
    last_input: Cell<Option<Instant>>,
}

impl ExpectedLoads {
    pub fn new(frames: &Rc<Frames>) -> Rc<Self> {
        Rc::new(Self {
            frames: frames.clone(),
            loads: RefCell::default(),
            began: Notify::new(),
            last_input: Cell::default(),
        })
    }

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
        self.last_input.set(Some(Instant::now()));
    }

    async fn all_begun(&self) {
        let Some(newest) = self.loads.borrow().last().map(|(_, since)| *since) else { return };
        let emptied = async {
            while !self.loads.borrow().is_empty() {
                self.began.notified().await;
            }
        };
        let mut emptied = pin!(emptied);
        if within(BEGINNING.saturating_sub(newest.elapsed()), &mut emptied).await.is_none() {
            // On a busy machine the page may not have run yet. A form takes two round trips to begin its load.
            let has_run = self.frames.ping().then(|_| self.frames.ping());
            within(LONGEST_STALL, select(emptied, pin!(has_run))).await;
            self.loads.borrow_mut().retain(|(_, since)| *since > newest);
        }
    }

    /// Waits until the loads that the page has decided on have been reported.
    pub async fn settle(&self) {
        // A script's navigation waits for a timer of no delay, which fires before this is answered.
        self.frames.ping().await.ok();
        self.all_begun().await;
    }

    /// After input, the call's own round trip serves as the ping of [`Self::settle`].
    pub async fn call(&self, frame: &FrameId, request: String) -> Result<String> {
        let follows_input = self.last_input.get().is_some_and(|at| at.elapsed() < AFTER_INPUT);
        let answer = self.frames.command(frame, Command::Call { request }).await;
        if follows_input {
            self.all_begun().await;
        }
        answer
    }
}

pub fn without_fragment(url: &str) -> &str {
    url.split_once('#').map_or(url, |(document, _)| document)
}
