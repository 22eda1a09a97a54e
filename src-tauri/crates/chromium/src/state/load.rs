//! Which navigation of the main frame is on its way, and how far its document has loaded.

use crate::cdp::events::Response;

#[derive(Default)]
pub struct Progress {
    pub pending: Option<Pending>,
    pub started: u64,
    pub document: ReadyState,
    /// The id of the request that brought it.
    pub document_request: String,
    /// A reload would send a form again.
    pub is_answer_to_post: bool,
    pub has_committed: bool,
    /// We are killing a hung page, which is no news to the host.
    pub killing: bool,
}

impl Progress {
    /// Whether it is loading, and how far it is.
    pub fn summary(&self) -> (bool, f64) {
        match (&self.pending, self.document) {
            (Some(_), _) => (true, 0.1),
            (None, ReadyState::Committed) => (true, 0.4),
            (None, ReadyState::Parsed) => (true, 0.8),
            (None, ReadyState::Loaded) => (false, 1.0),
        }
    }

    /// Whether there was a navigation on its way. Its end is never reported, so another must start.
    pub fn forget_pending(&mut self) -> bool {
        self.pending.take().is_some()
    }

    pub fn pending_with(&mut self, loader: &str) -> Option<&mut Pending> {
        self.pending.as_mut().filter(|pending| pending.loader.as_deref() == Some(loader))
    }
}

#[derive(Default)]
pub struct Pending {
    pub url: String,
    /// `None` until the browser process has begun it.
    pub loader: Option<String>,
    pub same_document: bool,
    pub spinning: bool,
    pub response: Option<Response>,
    pub error: Option<String>,
    /// Its request, after any redirects, is a POST.
    pub is_post: bool,
    /// The host has agreed to send a form again.
    pub may_resubmit: bool,
    /// The same, in a step through the history: it goes on with a reload of the error page that it commits.
    pub reloads_error_page: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum ReadyState {
    Committed,
    Parsed,
    #[default]
    Loaded,
}
