//! A tab: what it is, whether or not a page is loaded in it.

use std::{sync::Arc, time::Instant};

use sb_driver::Driver;
use sb_engine::{AllowedHost, Facts, Page, Profile};
use sb_protocol::{
    SessionId, Size, TabId, ToolError,
    settings::EngineKind,
    tools::Mark,
    ui::{Problem, ProblemKind},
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
    policy::Actor,
    scripted::Scripted,
};

pub struct Tab {
    pub id: TabId,
    pub session: SessionId,
    pub engine: EngineKind,
    /// The name of its profile: its session's, unless the tab came from another session.
    pub profile: String,
    /// Set when the person sent it to an agent with their logins: the site that the agent must stay on.
    pub loan: Option<HostRule>,
    pub mark: Mark,
    pub viewport: Option<Size>,

    pub live: Option<Live>,
    /// It is a popup whose page is on its way, so none is to be opened for it.
    pub awaits_page: bool,
    /// It is being loaded for a viewer.
    pub being_shown: bool,
    /// For a popup that has no document of its own yet.
    pub opener: Option<TabId>,
    /// What the tab is to show but its page does not yet, as after a restart or an unloading.
    pub owed: Option<Url>,
    /// The serial of the page that has been sent somewhere, and must not be sent to `owed` unasked.
    pub fetched: Option<u64>,
    /// The last facts of its page.
    pub remembered: Facts,
    pub favicon: Option<String>,
    pub problem: Option<Problem>,
    /// Why a load was last refused, during the call that runs now.
    pub refusal: Option<ToolError>,

    /// What `allowedHosts` has kept its document from, each as an entry of that list.
    pub blocked_hosts: Vec<String>,
    pub scripted: Scripted,

    pub actor: Actor,
    /// The person began the load that is on its way from the window's own controls.
    pub person_navigates: bool,
    pub person_at: Option<Instant>,
    pub used_at: Instant,
    /// The tab in front is the one of its session with the highest.
    pub raised: u64,
    /// Since anyone last acted in it.
    pub popups: u32,
    /// Agents' calls that run on it or wait to.
    pub calls: u32,

    pub queue: Arc<Mutex<()>>,
    /// Ends its calls with this error.
    pub interrupt: watch::Sender<Option<ToolError>>,
    /// Held while a page is being opened for it.
    pub opening: Arc<Mutex<()>>,
    /// The last thing that the person asked of its page.
    pub errand: Option<JoinHandle<()>>,
    /// The files that a viewer gave to its page, which reads them when it likes.
    pub uploads: Vec<TempDir>,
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
}

impl Tab {
    pub fn new(id: TabId, session: SessionId, engine: EngineKind, profile: String, actor: Actor) -> Self {
        Self {
            id,
            session,
            engine,
            profile,
            loan: None,
            mark: Mark::None,
            viewport: None,
            live: None,
            awaits_page: false,
            being_shown: false,
            opener: None,
            owed: None,
            fetched: None,
            remembered: Facts { url: BLANK.into(), zoom: 1.0, ..Facts::default() },
            favicon: None,
            problem: None,
            refusal: None,
            blocked_hosts: Vec::new(),
            scripted: Scripted::default(),
            actor,
            person_navigates: false,
            person_at: None,
            used_at: Instant::now(),
            raised: 0,
            popups: 0,
            calls: 0,
            queue: Arc::default(),
            interrupt: watch::Sender::new(None),
            opening: Arc::default(),
            errand: None,
            uploads: Vec::new(),
        }
    }

    pub fn facts(&self) -> Facts {
        let facts = self.live.as_ref().map(|live| live.page.facts());
        match facts {
            Some(facts) if self.owed.is_some() => {
                Facts { url: self.remembered.url.clone(), title: self.remembered.title.clone(), ..facts }
            }
            Some(facts) if facts.url.is_empty() => Facts { url: BLANK.into(), ..facts },
            Some(facts) => facts,
            None => self.remembered.clone(),
        }
    }

    /// Makes `url` what the tab shows once it is needed. Only a web address can be loaded again.
    pub fn owe(&mut self, url: &str) {
        self.owed = Url::parse(url).ok().filter(address::is_web);
        self.remembered.url = self.owed.as_ref().map_or(BLANK, Url::as_str).into();
    }

    /// Takes the page out, to be closed, and remembers what it showed.
    pub fn unload(&mut self) -> Option<Live> {
        let Facts { url, title, zoom, size, .. } = self.facts();
        self.remembered = Facts { title, zoom, size, ..Facts::default() };
        self.owe(&url);
        self.problem = None;
        self.scripted.origins.clear();
        self.live.take()
    }

    pub fn has_crashed(&self) -> bool {
        self.problem.as_ref().is_some_and(|problem| problem.kind == ProblemKind::Crashed)
    }

    /// Where a reload leads, if not to the page's own document: to what failed to load, or to what the tab owes.
    pub fn retry(&self) -> Option<Url> {
        let failed = |problem: &&Problem| matches!(problem.kind, ProblemKind::Unreachable | ProblemKind::Certificate);
        self.problem.as_ref().filter(failed).and_then(|problem| problem.url.parse().ok()).or(self.owed.clone())
    }

    /// Whether a load failed and left the earlier document in place, under the error page.
    pub fn document_behind_problem(&self) -> bool {
        let loaded = self.live.is_some() && self.owed.is_none() && !self.has_crashed();
        loaded && self.problem.as_ref().is_some_and(|problem| problem.url != self.facts().url)
    }

    pub fn acted_on_by(&mut self, actor: Actor) {
        (self.actor, self.popups, self.used_at) = (actor, 0, Instant::now());
        self.person_navigates &= actor == Actor::Person;
    }
}
