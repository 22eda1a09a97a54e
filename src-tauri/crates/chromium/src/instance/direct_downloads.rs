//! Addresses that a caller named, each on its way to becoming a download in a helper page.

use std::collections::HashMap;

use parking_lot::Mutex;
use sb_protocol::Result;
use tokio::sync::oneshot;

/// By the frame of the helper page.
#[derive(Default)]
pub struct DirectDownloads(Mutex<HashMap<String, Waiting>>);

struct Waiting {
    page: String,
    begun: oneshot::Sender<Result<()>>,
}

impl DirectDownloads {
    /// The answer says whether the download for `page` has begun.
    pub fn add(&self, helper: &str, page: &str) -> oneshot::Receiver<Result<()>> {
        let (begun, outcome) = oneshot::channel();
        self.0.lock().insert(helper.into(), Waiting { page: page.into(), begun });
        outcome
    }

    /// The page that a helper works for.
    pub fn page_of(&self, helper: &str) -> Option<String> {
        self.0.lock().get(helper).map(|waiting| waiting.page.clone())
    }

    pub fn settle(&self, helper: &str, outcome: Result<()>) {
        if let Some(waiting) = self.0.lock().remove(helper) {
            let _ = waiting.begun.send(outcome);
        }
    }

    pub fn remove(&self, helper: &str) {
        self.0.lock().remove(helper);
    }
}
