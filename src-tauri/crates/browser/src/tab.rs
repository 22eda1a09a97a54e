//! A tab: what it is, whether or not a page is loaded in it.

use std::{sync::Arc, time::Instant};

use sb_driver::{Caret, Driver};
use sb_engine::{AllowedHost, Facts, Load, Page, PageEvent, Profile};
use sb_protocol::{
    SessionId, Size, TabId, ToolError,
    settings::EngineKind,
    tools::Mark,
    ui::{Feature, Problem, ProblemKind},
};
use tempfile::TempDir;
use tokio::{
    sync::{Mutex, watch},
    task::JoinHandle,
};
use url::Url;

use crate::{
    address::{self, BLANK},
    hosts::HostRule,
    keyboard::{KeySource, PageFocus},
    overrides::Overrides,
    policy::Actor,
    scripted::Scripted,
};

/// It goes to each viewer with every state.
const MAX_FAVICON_BYTES: usize = 48 * 1024;

pub struct Tab {
    pub id: TabId,
    pub session: SessionId,
    pub engine: EngineKind,
    /// Its own engine, if this run lacks that. The next run that has it gives the tab back to it.
    pub absent_engine: Option<EngineKind>,
    /// The name of its profile: its session's, unless the tab came from another session.
    pub profile: String,
    /// Set when the person sent it to an agent with their logins: the site that the agent must stay on.
    pub allowed_site: Option<HostRule>,
    pub mark: Mark,
    pub viewport: Option<Size>,
    pub opened_by_agent: bool,
    /// What the person chose, until they hand back.
    pub fits_pane: Option<bool>,
    pub fullscreen: bool,

    lifecycle: Lifecycle,
    /// The address that the tab shows but has not loaded yet, as after a restart or an unloading.
    deferred: Option<Url>,
    /// The last facts of its page.
    remembered: Facts,
    /// A task is loading it for a viewer.
    loads_for_viewer: bool,
    /// For a popup that has no document of its own yet.
    pub opener: Option<TabId>,
    /// The tab that the person opened it from.
    pub opened_from: Option<TabId>,
    pub favicon: Option<String>,
    pub problem: Option<Problem>,
    pub lacks: Option<Feature>,

    /// What `allowedHosts` has kept its document from, each as an entry of that list.
    pub blocked_hosts: Vec<String>,
    pub scripted: Scripted,
    pub overrides: Overrides,

    pub actor: Actor,
    pub focus: PageFocus,
    /// The person began the load that is on its way from the window's own controls.
    pub person_navigates: bool,
    pub person_at: Option<Instant>,
    /// The person has pressed a key in its document, and no agent has acted since.
    pub person_typed: bool,
    pub used_at: Instant,
    /// The tab in front is the one of its session with the highest.
    pub raised: u64,
    /// Since anyone last acted in it.
    pub popups: u32,
    pub calls: Calls,
    /// Held while a page is being opened for it.
    pub opening: Arc<Mutex<()>>,
    /// The last thing that the person asked of its page.
    pub person_task: Option<JoinHandle<()>>,
    /// The files that a viewer gave to its page, which reads them when it likes.
    pub uploads: Vec<TempDir>,
}

enum Lifecycle {
    /// It has no page. One is opened when someone needs it.
    Unloaded,
    /// It is a popup whose page the engine is about to give us, so none is to be opened for it.
    AwaitingPopup,
    /// Its page has not been sent anywhere yet.
    Opened(Live),
    /// Its page has been sent somewhere, and must not go to the deferred address unasked.
    Navigated(Live),
}

/// The agents' calls on a tab.
#[derive(Default)]
pub struct Calls {
    /// Those that run or wait to.
    pub count: u32,
    pub queue: Arc<Mutex<()>>,
    /// Ends them with this error.
    pub interrupt: watch::Sender<Option<ToolError>>,
    /// Why a load was last refused, during the call that runs now.
    pub refusal: Option<ToolError>,
}

/// A loaded page.
#[derive(Clone)]
pub struct Live {
    /// Tells it from the tab's earlier and later pages.
    pub serial: u64,
    pub page: Arc<dyn Page>,
    pub driver: Arc<Driver>,
    pub store: Profile,
    /// What the page's requests are restricted to now.
    pub allowed_hosts: Arc<Mutex<Option<Vec<AllowedHost>>>>,
    /// The size that the page is fixed at now.
    pub viewport: Arc<Mutex<Option<Size>>>,
    pub overrides: Arc<Mutex<Overrides>>,
    pub caret: Arc<Mutex<Caret>>,
}

impl Tab {
    pub fn new(id: TabId, session: SessionId, engine: EngineKind, profile: String, actor: Actor) -> Self {
        Self {
            id,
            session,
            engine,
            absent_engine: None,
            profile,
            allowed_site: None,
            mark: Mark::None,
            viewport: None,
            opened_by_agent: actor == Actor::Agent,
            fits_pane: None,
            fullscreen: false,
            opened_from: None,
            person_typed: false,
            lifecycle: Lifecycle::Unloaded,
            deferred: None,
            loads_for_viewer: false,
            opener: None,
            remembered: Facts { url: BLANK.into(), zoom: 1.0, ..Facts::default() },
            favicon: None,
            problem: None,
            lacks: None,
            blocked_hosts: Vec::new(),
            scripted: Scripted::default(),
            overrides: Overrides::default(),
            actor,
            focus: PageFocus::new(actor),
            person_navigates: false,
            person_at: None,
            used_at: Instant::now(),
            raised: 0,
            popups: 0,
            calls: Calls::default(),
            opening: Arc::default(),
            person_task: None,
            uploads: Vec::new(),
        }
    }

    pub fn live(&self) -> Option<&Live> {
        match &self.lifecycle {
            Lifecycle::Unloaded | Lifecycle::AwaitingPopup => None,
            Lifecycle::Opened(live) | Lifecycle::Navigated(live) => Some(live),
        }
    }

    pub fn awaits_popup(&self) -> bool {
        matches!(self.lifecycle, Lifecycle::AwaitingPopup)
    }

    pub fn await_popup(&mut self) {
        self.lifecycle = Lifecycle::AwaitingPopup;
    }

    pub fn stop_awaiting_popup(&mut self) {
        if self.awaits_popup() {
            self.lifecycle = Lifecycle::Unloaded;
        }
    }

    pub fn set_page(&mut self, live: Live) {
        (self.lifecycle, self.problem, self.used_at) = (Lifecycle::Opened(live), None, Instant::now());
    }

    /// `live` is being sent somewhere. The tab may have lost that page meanwhile.
    pub fn note_navigation(&mut self, live: &Live) {
        if self.live().is_some_and(|own| own.serial == live.serial) {
            self.lifecycle = Lifecycle::Navigated(live.clone());
        }
    }

    /// Its page has committed a document at `url`.
    fn note_commit(&mut self, url: &str) {
        if address::origin_of(url) != address::origin_of(&self.remembered.url) {
            self.favicon = None;
        }
        self.remembered.url = url.into();
        self.focus.focus_moved(None);
        (self.deferred, self.problem, self.person_navigates) = (None, None, false);
        (self.person_typed, self.fullscreen, self.lacks) = (false, false, None);
    }

    /// Notes what the person sees of it, beyond its page's facts.
    pub fn take_event(&mut self, event: &PageEvent) {
        match event {
            PageEvent::Favicon(icon) if icon.len() <= MAX_FAVICON_BYTES && icon.starts_with("data:image/") => {
                self.favicon = Some(icon.clone());
            }
            PageEvent::Lacks(feature @ (Feature::WebRtc | Feature::Passkeys)) => self.lacks = Some(*feature),
            PageEvent::Load(Load::Committed { url, .. }) if self.deferred.is_none() || url != BLANK => {
                self.note_commit(url);
                self.opener.take_if(|_| url != BLANK);
                self.blocked_hosts.clear();
            }
            // A refused load leaves the document in place, which is all that an agent or a mailto: link needs.
            PageEvent::Load(Load::Failed { url, kind: ProblemKind::Blocked, .. })
                if self.actor == Actor::Agent || !Url::parse(url).is_ok_and(|url| address::is_web(&url)) => {}
            PageEvent::Load(Load::Failed { url, kind, detail }) => {
                self.problem = Some(Problem { kind: *kind, url: url.clone(), detail: detail.clone() });
            }
            PageEvent::Crashed { cause } => {
                let detail = cause.unwrap_or_default().into();
                self.problem = Some(Problem { kind: ProblemKind::Crashed, url: self.facts().url, detail });
            }
            _ => {}
        }
    }

    /// Whether it needs a page, or its page has yet to be sent to the deferred address. An agent's call sees to that
    /// itself, and may be going elsewhere.
    pub fn is_due_to_load(&self) -> bool {
        let is_due = match self.lifecycle {
            Lifecycle::Unloaded | Lifecycle::AwaitingPopup => true,
            Lifecycle::Opened(_) => self.deferred.is_some(),
            Lifecycle::Navigated(_) => false,
        };
        is_due && self.calls.count == 0 && self.problem.is_none()
    }

    /// Whether the caller is to load it for a viewer, and then to call [`Tab::end_load_for_viewer`].
    pub fn begin_load_for_viewer(&mut self) -> bool {
        let begins = !self.loads_for_viewer && self.is_due_to_load();
        self.loads_for_viewer |= begins;
        begins
    }

    pub fn end_load_for_viewer(&mut self) {
        self.loads_for_viewer = false;
    }

    pub fn deferred(&self) -> Option<&Url> {
        self.deferred.as_ref()
    }

    pub fn cancel_deferred(&mut self) {
        self.deferred = None;
    }

    /// What it showed before a restart.
    pub fn remember(&mut self, title: String, zoom: f64) {
        (self.remembered.title, self.remembered.zoom) = (title, zoom);
    }

    pub fn facts(&self) -> Facts {
        let facts = self.live().map(|live| live.page.facts());
        match facts {
            Some(facts) if self.deferred.is_some() => {
                Facts { url: self.remembered.url.clone(), title: self.remembered.title.clone(), ..facts }
            }
            Some(facts) if facts.url.is_empty() => Facts { url: BLANK.into(), ..facts },
            Some(facts) => facts,
            None => self.remembered.clone(),
        }
    }

    /// Makes `url` what the tab shows once it is needed. Only a web address can be loaded again.
    pub fn defer(&mut self, url: &str) {
        self.deferred = Url::parse(url).ok().filter(address::is_web);
        self.remembered.url = self.deferred.as_ref().map_or(BLANK, Url::as_str).into();
    }

    /// Takes the page out, to be closed, and remembers what it showed.
    pub fn unload(&mut self) -> Option<Live> {
        let Facts { url, title, zoom, size, .. } = self.facts();
        self.remembered = Facts { title, zoom, size, ..Facts::default() };
        self.defer(&url);
        self.problem = None;
        self.scripted.origins.clear();
        self.focus.focus_moved(None);
        self.focus.lose(KeySource::Window, false, Instant::now());
        let live = self.live().cloned()?;
        self.lifecycle = Lifecycle::Unloaded;
        Some(live)
    }

    pub fn has_crashed(&self) -> bool {
        self.problem.as_ref().is_some_and(|problem| problem.kind == ProblemKind::Crashed)
    }

    /// Where a reload leads, if not to the page's own document: to what failed to load, or to the deferred address.
    pub fn retry(&self) -> Option<Url> {
        let failed = |problem: &&Problem| matches!(problem.kind, ProblemKind::Unreachable | ProblemKind::Certificate);
        self.problem.as_ref().filter(failed).and_then(|problem| problem.url.parse().ok()).or(self.deferred.clone())
    }

    /// Whether a load failed and left the earlier document in place, under the error page.
    pub fn document_behind_problem(&self) -> bool {
        let loaded = self.live().is_some() && self.deferred.is_none() && !self.has_crashed();
        loaded && self.problem.as_ref().is_some_and(|problem| problem.url != self.facts().url)
    }

    pub fn acted_on_by(&mut self, actor: Actor) {
        (self.actor, self.popups, self.used_at) = (actor, 0, Instant::now());
        self.person_navigates &= actor == Actor::Person;
        self.person_typed &= actor == Actor::Person;
        self.focus.acted_on_by(actor);
    }
}
