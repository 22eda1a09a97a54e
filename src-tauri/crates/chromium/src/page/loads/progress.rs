//! Makes one clear story of each navigation of the main frame, as [`Load`] promises, from Chromium's many events.

use sb_engine::{Load, PageStatus};
use sb_protocol::ui::ProblemKind;
use url::Url;

use crate::cdp::{
    commands::History,
    events::{Frame, Response},
};

#[derive(Default)]
pub struct Progress {
    /// Its address, title and history.
    status: PageStatus,
    pending: Option<Pending>,
    started: u64,
    document: ReadyState,
    /// The id of the request that brought it.
    document_request: String,
    is_answer_to_post: bool,
    has_committed: bool,
    /// What the host has yet to hear.
    outbox: Vec<Load>,
}

#[derive(Default)]
struct Pending {
    url: String,
    /// `None` until the browser process has begun it.
    loader: Option<String>,
    same_document: bool,
    spinning: bool,
    response: Option<Response>,
    error: Option<String>,
    /// Its request, after any redirects, is a POST.
    is_post: bool,
    /// The host has agreed to send a form again.
    may_resubmit: bool,
    /// The same, in a step through the history: it goes on with a reload of the error page that it commits.
    reloads_error_page: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum ReadyState {
    Committed,
    Parsed,
    #[default]
    Loaded,
}

impl Progress {
    pub fn blank() -> Self {
        Self { status: PageStatus { url: "about:blank".into(), ..PageStatus::default() }, ..Self::default() }
    }

    /// Without the zoom and the size.
    pub fn status(&self) -> PageStatus {
        let (loading, progress) = match (&self.pending, self.document) {
            (Some(_), _) => (true, 0.1),
            (None, ReadyState::Committed) => (true, 0.4),
            (None, ReadyState::Parsed) => (true, 0.8),
            (None, ReadyState::Loaded) => (false, 1.0),
        };
        PageStatus { loading, progress, ..self.status.clone() }
    }

    pub fn take_events(&mut self) -> Vec<Load> {
        std::mem::take(&mut self.outbox)
    }

    pub fn set_title(&mut self, title: String) {
        self.status.title = title;
    }

    pub fn set_url(&mut self, url: String) {
        self.status.url = url;
    }

    pub fn has_committed(&self) -> bool {
        self.has_committed
    }

    pub fn document_request(&self) -> &str {
        &self.document_request
    }

    /// That of the navigation on its way.
    pub fn next_loader(&self) -> Option<&str> {
        self.pending.as_ref()?.loader.as_deref()
    }

    /// Whether there was a navigation on its way. Its end is never reported, so another must start.
    pub fn forget_pending(&mut self) -> bool {
        self.pending.take().is_some()
    }

    fn pending_with(&mut self, loader: &str) -> Option<&mut Pending> {
        self.pending.as_mut().filter(|pending| pending.loader.as_deref() == Some(loader))
    }

    /// Gives a number that [`Self::has_not_begun`] knows it by.
    pub fn start(&mut self, url: String) -> u64 {
        self.pending = Some(Pending { url: url.clone(), ..Pending::default() });
        self.outbox.push(Load::Started { url });
        self.started += 1;
        self.started
    }

    pub fn has_not_begun(&self, number: u64) -> bool {
        self.started == number && self.pending.as_ref().is_some_and(|pending| pending.loader.is_none())
    }

    /// Ends the navigation that is on its way, if any.
    pub fn end(&mut self, outcome: Load) {
        if self.forget_pending() {
            self.outbox.push(outcome);
        }
    }

    pub fn end_unless_begun(&mut self, number: u64, outcome: Load) {
        if self.has_not_begun(number) {
            self.end(outcome);
        }
    }

    /// The host has refused the main frame's next document.
    pub fn refused(&mut self, url: &Url) {
        // A tab that opens with Ctrl or the middle button sets out before we listen to it.
        if self.pending.is_none() && !self.has_committed {
            self.start(url.to_string());
        }
        self.end(blocked(url.to_string()));
    }

    /// The browser process has begun a navigation of the main frame.
    pub fn begun(&mut self, url: String, loader: String, kind: &str) {
        if !self.has_not_begun(self.started) {
            self.start(url.clone());
        }
        let (same_document, may_resubmit) =
            (matches!(kind, "sameDocument" | "historySameDocument"), self.may_resubmit());
        self.pending = Some(Pending { url, loader: Some(loader), same_document, may_resubmit, ..Pending::default() });
    }

    /// A step through the history may move only a frame.
    pub fn begun_in_child(&mut self, kind: &str) {
        if kind.starts_with("history") {
            self.end_unless_begun(self.started, Load::SameDocument { url: self.status.url.clone() });
        }
    }

    pub fn break_off(&mut self) {
        self.document = ReadyState::Loaded;
        if let Some(url) = self.pending.as_ref().map(|pending| pending.url.clone()) {
            self.end(Load::Failed { url, kind: ProblemKind::Crashed, detail: "the page's process died".into() });
        }
    }

    pub fn document_requested(&mut self, request: &str, method: &str) {
        if let Some(pending) = self.pending_with(request) {
            pending.is_post = method == "POST";
        }
    }

    pub fn document_answered(&mut self, request: &str, response: &Response) {
        if let Some(pending) = self.pending_with(request) {
            pending.response = Some(response.clone());
        }
    }

    /// Any error but an abort goes on to commit an error page.
    pub fn document_failed(&mut self, request: &str, error: String) {
        match self.pending_with(request) {
            Some(_) if error == "net::ERR_ABORTED" => self.end(Load::Abandoned),
            Some(pending) => pending.error = Some(error),
            None => {}
        }
    }

    pub fn started_loading(&mut self) {
        if let Some(pending) = &mut self.pending {
            pending.spinning = pending.loader.is_some();
        }
    }

    pub fn stopped_loading(&mut self) {
        if self.pending.as_ref().is_some_and(|pending| pending.spinning && !pending.same_document) {
            self.end(Load::Abandoned);
        }
        // A document that was stopped never fires its load event.
        self.finish();
    }

    pub fn parsed(&mut self) {
        if self.document == ReadyState::Committed {
            self.document = ReadyState::Parsed;
        }
    }

    pub fn finish(&mut self) {
        if std::mem::take(&mut self.document) != ReadyState::Loaded {
            self.outbox.push(Load::Finished);
        }
    }

    pub fn set_history(&mut self, history: Option<History>) {
        if let Some(history) = history {
            self.status.can_go_back = history.current_index > 0;
            self.status.can_go_forward = history.current_index + 1 < history.entries.len();
        }
    }

    /// Whether the navigation has reached the error page that it is to reload. The host hears of one navigation.
    pub fn goes_on_with_reload(&mut self) -> bool {
        let Some(Pending { url, .. }) = self.pending.take_if(|it| it.reloads_error_page) else { return false };
        self.status.url.clone_from(&url);
        self.pending = Some(Pending { url, may_resubmit: true, ..Pending::default() });
        true
    }

    /// Says whether the host hears of a new document, and not of a failure.
    pub fn commit(&mut self, frame: Frame, allowed: bool, restored: bool) -> bool {
        let failed = frame.unreachable_url.is_some();
        self.document_request = frame.loader_id;
        let url = frame.unreachable_url.unwrap_or(frame.url + &frame.url_fragment);
        // An older navigation can commit after the page has asked for a newer one, which then goes on.
        let pending = self.pending.take_if(|pending| pending.loader.is_some() || pending.url == url);
        let newer = self.pending.take();
        if pending.is_none() {
            self.outbox.push(Load::Started { url: url.clone() });
        }
        let Pending { response, error, is_post, .. } = pending.unwrap_or_default();
        self.is_answer_to_post = is_post;
        let detail = error.unwrap_or_default();
        let outcome = if !allowed {
            blocked(url.clone())
        } else if failed && response.as_ref().is_none_or(|response| response.status < 400) {
            Load::Failed { url: url.clone(), kind: problem(&detail), detail }
        } else {
            // Chromium shows a page of its own for an HTTP error without a body, which is still the site's answer.
            Load::Committed { url: url.clone(), status: response.map(|r| r.status), media_type: frame.mime_type }
        };
        let is_committed = matches!(outcome, Load::Committed { .. });
        self.document = if is_committed { ReadyState::Committed } else { ReadyState::Loaded };
        (self.status.url, self.status.title) = (url, String::new());
        self.has_committed = true;
        self.outbox.push(outcome);
        if restored {
            self.finish();
        }
        if let Some(newer) = newer {
            self.outbox.push(Load::Started { url: newer.url.clone() });
            self.pending = Some(newer);
        }
        is_committed
    }

    pub fn moved_within(&mut self, url: String, navigation_type: &str) {
        self.status.url = url.clone();
        // `pushState` and `replaceState` make the entry a GET.
        self.is_answer_to_post &= navigation_type != "historyApi";
        // The old document may use the history API while a new one is on its way.
        let is_the_end = self.pending.as_ref().is_none_or(|pending| {
            pending.same_document || pending.loader.is_none() && (pending.url == url || navigation_type == "other")
        });
        if is_the_end {
            self.pending = None;
            self.outbox.push(Load::SameDocument { url });
        }
    }

    /// Whether a reload would send a form again.
    pub fn is_answer_to_post(&self) -> bool {
        self.is_answer_to_post
    }

    pub fn may_resubmit(&self) -> bool {
        self.pending.as_ref().is_some_and(|pending| pending.may_resubmit)
    }

    /// Says whether the reload with this number is still to begin.
    pub fn allow_resubmission(&mut self, number: u64) -> bool {
        let is_wanted = self.has_not_begun(number);
        self.pending.as_mut().filter(|_| is_wanted).map(|pending| pending.may_resubmit = true).is_some()
    }

    pub fn reload_error_page_of(&mut self, loader: &str) {
        if let Some(pending) = self.pending_with(loader) {
            pending.reloads_error_page = true;
        }
    }
}

fn blocked(url: String) -> Load {
    Load::Failed { url, kind: ProblemKind::Blocked, detail: "the browser's settings do not allow it".into() }
}

fn problem(error: &str) -> ProblemKind {
    match error.trim_start_matches("net::ERR_") {
        // Other SSL errors are of the handshake, as with a plain http server, and there is no certificate to trust.
        name if name.starts_with("CERT") => ProblemKind::Certificate,
        "BLOCKED_BY_ADMINISTRATOR" => ProblemKind::Blocked,
        _ => ProblemKind::Unreachable,
    }
}

/// Whether the address is for another program, as `mailto:` is.
pub fn is_foreign(url: &Url) -> bool {
    let own = ["http", "https", "about", "blob", "data", "javascript", "filesystem"];
    !own.contains(&url.scheme()) && !url.scheme().starts_with("chrome")
}
