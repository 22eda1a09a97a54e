//! Which page each of a Chromium's sessions and helper frames belongs to.

use std::{
    collections::HashMap,
    sync::{Arc, Weak},
};

use parking_lot::Mutex;
use sb_engine::Result;
use sb_protocol::ToolError;
use tokio::sync::oneshot;

use crate::cdp::{
    Session,
    commands::{AutoAttach, TargetKind},
};

pub struct Targets<Page> {
    /// By session: a tab's own, and those of its out-of-process frames.
    pub tabs: Mutex<HashMap<String, Arc<Page>>>,
    /// By session: the workers that began while some tab's requests were restricted.
    pub workers: Mutex<HashMap<String, Worker>>,
    /// Pages that we asked for, by target. Locked while we ask, since the page is attached before its id is told.
    pub expected: tokio::sync::Mutex<HashMap<String, oneshot::Sender<Session>>>,
    /// A link that opens with Ctrl or the middle button has no opener; it came from the tab that last got input.
    pub last_used: Mutex<Weak<Page>>,
}

pub struct Worker {
    /// Its requests give this as their frame.
    pub target: String,
    pub origin: String,
}

/// New targets wait until we have set them up.
pub fn auto_attach(filter: Option<Vec<TargetKind>>) -> AutoAttach {
    AutoAttach { auto_attach: true, wait_for_debugger_on_start: true, flatten: true, filter }
}

impl<Page> Default for Targets<Page> {
    fn default() -> Self {
        Self {
            tabs: Mutex::default(),
            workers: Mutex::default(),
            expected: Default::default(),
            last_used: Mutex::default(),
        }
    }
}

/// Those that have not become a download yet, by the frame of their helper page.
pub struct Fetches<Page>(pub Mutex<HashMap<String, Fetch<Page>>>);

impl<Page> Fetches<Page> {
    pub fn tab_of(&self, frame: &str) -> Option<Arc<Page>> {
        self.0.lock().get(frame).map(|fetch| fetch.tab.clone())
    }

    pub fn take(&self, frame: &str) -> Option<Fetch<Page>> {
        self.0.lock().remove(frame)
    }

    pub fn fail(&self, frame: &str, error: ToolError) {
        if let Some(fetch) = self.take(frame) {
            fetch.settle(Err(error));
        }
    }
}

pub struct Fetch<Page> {
    pub tab: Arc<Page>,
    pub begun: oneshot::Sender<Result<(), ToolError>>,
}

impl<Page> Fetch<Page> {
    pub fn settle(self, outcome: Result<(), ToolError>) {
        let _ = self.begun.send(outcome);
    }
}
