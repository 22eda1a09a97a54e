//! What a tab shows: a loaded page, an address that is yet to be loaded, or a problem.

use sb_engine::{Load, PageStatus};
use sb_protocol::ui::{Problem, ProblemKind};
use tokio::time::Instant;
use url::Url;

use super::loaded_page::LoadedPage;
use crate::access::address::{self, BLANK};

/// It goes to each viewer with every state.
const MAX_FAVICON_BYTES: usize = 48 * 1024;

enum Lifecycle {
    /// It has no page. One is opened when someone needs it.
    Unloaded,
    /// It is a popup whose page the engine is about to give us, so none is to be opened for it.
    AwaitingPopup,
    /// Its page has not been sent anywhere yet.
    Opened(LoadedPage),
    /// Its page has been sent somewhere, and must not go to the deferred address unasked.
    Navigated(LoadedPage),
}

pub struct Content {
    lifecycle: Lifecycle,
    deferred: Option<Url>,
    destination: Option<String>,
    /// The last status of its page.
    remembered: PageStatus,
    loads_for_viewer: bool,
    favicon: Option<String>,
    problem: Option<Problem>,
    used_at: Instant,
}

impl Default for Content {
    fn default() -> Self {
        Self {
            lifecycle: Lifecycle::Unloaded,
            deferred: None,
            destination: None,
            remembered: PageStatus { url: BLANK.into(), zoom: 1.0, ..PageStatus::default() },
            loads_for_viewer: false,
            favicon: None,
            problem: None,
            used_at: Instant::now(),
        }
    }
}

impl Content {
    pub fn page(&self) -> Option<&LoadedPage> {
        match &self.lifecycle {
            Lifecycle::Unloaded | Lifecycle::AwaitingPopup => None,
            Lifecycle::Opened(page) | Lifecycle::Navigated(page) => Some(page),
        }
    }

    pub fn awaits_popup(&self) -> bool {
        matches!(self.lifecycle, Lifecycle::AwaitingPopup)
    }

    pub fn set_awaits_popup(&mut self, awaits: bool) {
        if self.page().is_none() {
            self.lifecycle = if awaits { Lifecycle::AwaitingPopup } else { Lifecycle::Unloaded };
        }
    }

    pub fn set_page(&mut self, page: LoadedPage) {
        (self.lifecycle, self.problem, self.used_at) = (Lifecycle::Opened(page), None, Instant::now());
    }

    /// `page` is being sent somewhere. The tab may have lost it meanwhile.
    pub fn note_navigation(&mut self, page: &LoadedPage) {
        if self.page().is_some_and(|own| own.serial == page.serial) {
            self.lifecycle = Lifecycle::Navigated(page.clone());
        }
    }

    /// The address that the address bar shows while the tab waits for it.
    pub fn destination(&self) -> Option<&str> {
        self.destination.as_deref()
    }

    /// Never for a page's own navigation, with which it could pose as another site.
    pub fn set_destination(&mut self, url: Option<&Url>) {
        self.destination = url.map(Url::to_string);
    }

    pub fn note_load(&mut self, load: &Load) {
        self.destination.take_if(|destination| match load {
            Load::Started { url } => url != destination,
            // The old document may still use the history API.
            Load::SameDocument { url } => url == destination,
            Load::Finished => false,
            Load::Committed { .. } | Load::Failed { .. } | Load::Abandoned => true,
        });
    }

    /// Says whether the tab shows the new document. A blank one on the way to the deferred address does not count.
    pub(super) fn commit(&mut self, url: &str) -> bool {
        if self.deferred.is_some() && url == BLANK {
            return false;
        }
        if address::origin_of(url) != address::origin_of(&self.remembered.url) {
            self.favicon = None;
        }
        (self.remembered.url, self.deferred, self.problem) = (url.into(), None, None);
        true
    }

    /// Whether it needs a page, or its page has yet to be sent to the deferred address.
    pub(super) fn is_due_to_load(&self) -> bool {
        let is_due = match self.lifecycle {
            Lifecycle::Unloaded | Lifecycle::AwaitingPopup => true,
            Lifecycle::Opened(_) => self.deferred.is_some(),
            Lifecycle::Navigated(_) => false,
        };
        is_due && self.problem.is_none()
    }

    /// Gives what it was before.
    pub fn set_loads_for_viewer(&mut self, loads: bool) -> bool {
        std::mem::replace(&mut self.loads_for_viewer, loads)
    }

    /// The address that the tab shows but has not loaded yet, as after a restart or an unloading.
    pub fn deferred(&self) -> Option<&Url> {
        self.deferred.as_ref()
    }

    /// Makes `url` what the tab shows once it is needed. Only a web address can be loaded again.
    pub fn defer(&mut self, url: &str) {
        self.deferred = Url::parse(url).ok().filter(address::is_web);
        self.remembered.url = self.deferred.as_ref().map_or(BLANK, Url::as_str).into();
    }

    pub fn cancel_deferred(&mut self) {
        self.deferred = None;
    }

    /// What it showed before a restart.
    pub fn remember(&mut self, title: String, zoom: f64) {
        (self.remembered.title, self.remembered.zoom) = (title, zoom);
    }

    pub(super) fn status(&self) -> PageStatus {
        match self.page().map(|loaded| loaded.page.status()) {
            Some(status) if self.deferred.is_some() => {
                PageStatus { url: self.remembered.url.clone(), title: self.remembered.title.clone(), ..status }
            }
            Some(status) if status.url.is_empty() => PageStatus { url: BLANK.into(), ..status },
            Some(status) => status,
            None => self.remembered.clone(),
        }
    }

    pub(super) fn unload(&mut self) -> Option<LoadedPage> {
        let PageStatus { url, title, zoom, size, .. } = self.status();
        self.remembered = PageStatus { title, zoom, size, ..PageStatus::default() };
        self.defer(&url);
        (self.problem, self.destination) = (None, None);
        let page = self.page().cloned()?;
        self.lifecycle = Lifecycle::Unloaded;
        Some(page)
    }

    pub fn favicon(&self) -> Option<&String> {
        self.favicon.as_ref()
    }

    pub fn set_favicon(&mut self, icon: &str) {
        if icon.len() <= MAX_FAVICON_BYTES && icon.starts_with("data:image/") {
            self.favicon = Some(icon.into());
        }
    }

    pub fn problem(&self) -> Option<&Problem> {
        self.problem.as_ref()
    }

    pub fn set_problem(&mut self, problem: Option<Problem>) {
        self.problem = problem;
    }

    pub fn has_crashed(&self) -> bool {
        self.problem.as_ref().is_some_and(|problem| problem.kind == ProblemKind::Crashed)
    }

    pub fn failed_address(&self) -> Option<&str> {
        let failed = |problem: &&Problem| matches!(problem.kind, ProblemKind::Unreachable | ProblemKind::Certificate);
        self.problem.as_ref().filter(failed).map(|problem| problem.url.as_str())
    }

    /// Where a reload leads, if not to the page's own document: to what failed to load, or to the deferred address.
    pub fn reload_target(&self) -> Option<Url> {
        self.failed_address().and_then(|url| url.parse().ok()).or(self.deferred.clone())
    }

    /// Whether a load failed and left the earlier document in place, under the error page.
    pub fn has_document_under_problem(&self) -> bool {
        let loaded = self.page().is_some() && self.deferred.is_none() && !self.has_crashed();
        loaded && self.problem.as_ref().is_some_and(|problem| problem.url != self.status().url)
    }

    pub fn used_at(&self) -> Instant {
        self.used_at
    }

    pub fn note_use(&mut self, now: Instant) {
        self.used_at = now;
    }
}
