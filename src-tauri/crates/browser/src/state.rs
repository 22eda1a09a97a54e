//! Everything that the browser knows, and the changes to it that need no engine.

use std::{
    collections::{BTreeMap, HashMap, VecDeque},
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant},
};

use sb_driver::{Clip, RefBook};
use sb_protocol::{
    ErrorCode, Result, SessionId, TabId, ToolError, now_ms,
    settings::EngineKind,
    ui::{DownloadView, Engagement, Step, StoppedSession},
    values::browser::HumanOutcome,
};
use tokio::sync::watch;

use crate::{
    lease::Lease,
    person::{OpenPrompt, ViewerState, places::Places},
    policy::Actor,
    profiles::ProfileRecord,
    run::Run,
    tab::Tab,
};

pub const MAX_TABS: usize = 64;
const MAX_NOTICES: usize = 10;
/// The window follows no agent for this long after the person worked in it.
const PERSON_BUSY: Duration = Duration::from_secs(5);

pub fn no_tab(tab: &TabId) -> ToolError {
    ErrorCode::NoTab.because(format!("tab {tab} was closed; list the tabs or open one"))
}

#[derive(Default)]
pub struct State {
    /// The person's own is first, and never goes.
    pub sessions: Vec<Session>,
    /// Their calls are refused until the person lets them back in.
    pub stopped: Vec<StoppedSession>,
    /// They have been let back in, and do not know yet.
    pub let_back: Vec<StoppedSession>,
    pub tabs: HashMap<TabId, Tab>,
    pub tabs_made: u64,
    /// By name.
    pub profiles: BTreeMap<String, ProfileRecord>,
    pub shown: SessionId,
    pub pinned: bool,
    pub person_at: Option<Instant>,
    pub viewers: HashMap<u64, ViewerState>,
    /// The front tab is to have the keyboard, once it is in place.
    pub keyboard_to_page: bool,
    pub prompts: Vec<OpenPrompt>,
    pub downloads: VecDeque<(TabId, DownloadView)>,
    /// For the next viewer.
    pub warnings: Vec<ToolError>,
    /// A page was not opened for want of a sandbox.
    pub asks_about_sandbox: bool,
    pub awaits_close_answer: bool,
    pub places: Places,
    serial: u64,
}

pub struct Session {
    pub id: SessionId,
    /// Tells it from an earlier session with the same id.
    pub serial: u64,
    pub workspace: Option<PathBuf>,
    /// By name.
    pub profile: String,
    /// The one that it had before the person gave it theirs.
    pub own_profile: Option<String>,
    /// The one that its workspace kept before the person chose this session's.
    pub kept_before: Option<String>,
    /// In the strip's order.
    pub tabs: Vec<TabId>,
    /// Where a call without `tabId` goes. It may have been closed.
    pub current: Option<TabId>,
    pub lease: Lease,
    pub refs: Arc<RefBook>,
    /// What its agent last copied.
    pub clipboard: Option<Clip>,
    /// Ends its calls with this error.
    pub interrupt: watch::Sender<Option<ToolError>>,
    /// For the agent's next result.
    pub notices: Vec<String>,
    pub activity: VecDeque<Step>,
    pub run: Run,
    /// Addresses to reopen, newest first.
    pub closed: VecDeque<(String, EngineKind)>,
    /// Its last call or viewer, by the wall clock, which runs on while the app does not.
    pub seen_ms: u64,
}

impl Session {
    pub fn notify(&mut self, notice: impl Into<String>) {
        let notice = notice.into();
        if self.notices.len() < MAX_NOTICES && !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    /// What the person does is news only to an agent that has been at work, and not while they have control.
    pub fn notify_of_person(&mut self, notice: String) {
        if !self.lease.is_human() && !self.activity.is_empty() {
            self.notify(notice);
        }
    }

    /// Ends its calls and its request.
    pub fn cancel(&mut self, why: &str) {
        self.lease.give_up(HumanOutcome::Cancelled);
        let error = ErrorCode::Cancelled.because(format!("{why}; the call may be partly done"));
        self.interrupt.send_replace(Some(error));
    }
}

impl State {
    /// A number that this process has not used.
    pub fn next_serial(&mut self) -> u64 {
        self.serial += 1;
        self.serial
    }

    pub fn session(&self, id: &SessionId) -> Option<&Session> {
        self.sessions.iter().find(|session| session.id == *id)
    }

    pub fn session_mut(&mut self, id: &SessionId) -> Result<&mut Session> {
        let session = self.sessions.iter_mut().find(|session| session.id == *id);
        session.ok_or_else(|| ErrorCode::Cancelled.because("the session has ended; a new call starts another"))
    }

    pub fn add_session(&mut self, id: SessionId, profile: String, workspace: Option<PathBuf>) {
        self.profiles.entry(profile.clone()).or_default();
        let serial = self.next_serial();
        self.sessions.push(Session {
            id,
            serial,
            workspace,
            profile,
            own_profile: None,
            kept_before: None,
            tabs: Vec::new(),
            current: None,
            lease: Lease::default(),
            refs: Arc::default(),
            clipboard: None,
            interrupt: watch::Sender::new(None),
            notices: Vec::new(),
            activity: VecDeque::new(),
            run: Run::default(),
            closed: VecDeque::new(),
            seen_ms: now_ms(),
        });
    }

    pub fn tab(&self, id: &TabId) -> Result<&Tab> {
        self.tabs.get(id).ok_or_else(|| no_tab(id))
    }

    pub fn tab_mut(&mut self, id: &TabId) -> Result<&mut Tab> {
        self.tabs.get_mut(id).ok_or_else(|| no_tab(id))
    }

    pub fn tabs_of(&self, session: &SessionId) -> impl Iterator<Item = &Tab> {
        self.session(session).into_iter().flat_map(|session| &session.tabs).filter_map(|id| self.tabs.get(id))
    }

    pub fn front(&self, session: &SessionId) -> Option<&Tab> {
        self.tabs_of(session).min_by_key(|tab| std::cmp::Reverse(tab.raised))
    }

    pub fn is_front(&self, tab: &Tab) -> bool {
        self.front(&tab.session).is_some_and(|front| front.id == tab.id)
    }

    /// Where a call without `tabId` would go.
    pub fn current(&self, session: &SessionId) -> Option<&Tab> {
        let current = self.session(session)?.current.as_ref();
        self.tabs_of(session).find(|tab| Some(&tab.id) == current).or_else(|| self.front(session))
    }

    pub fn check_room(&self, session: &SessionId) -> Result<()> {
        if self.tabs_of(session).count() >= MAX_TABS {
            return Err(ErrorCode::Limit.because(format!("a session holds at most {MAX_TABS} tabs; close one")));
        }
        Ok(())
    }

    /// A tab with no page yet, behind the others.
    pub fn add_tab(&mut self, session: &SessionId, engine: EngineKind, actor: Actor) -> Result<&mut Tab> {
        self.check_room(session)?;
        let id = TabId(format!("t{}", self.tabs_made + 1));
        let owner = self.session_mut(session)?;
        owner.tabs.push(id.clone());
        let tab = Tab::new(id.clone(), session.clone(), engine, owner.profile.clone(), actor);
        self.tabs_made += 1;
        Ok(self.tabs.entry(id).or_insert(tab))
    }

    pub fn remove_tab(&mut self, id: &TabId) -> Option<Tab> {
        let tab = self.tabs.remove(id)?;
        if let Ok(session) = self.session_mut(&tab.session) {
            session.tabs.retain(|other| other != id);
        }
        self.drop_prompts(id);
        Some(tab)
    }

    /// Brings a tab to the front of its session.
    pub fn raise(&mut self, id: &TabId) -> Result<()> {
        let serial = self.next_serial();
        self.tab_mut(id)?.raised = serial;
        Ok(())
    }

    /// Puts a new tab after its opener, and after the others that were opened from there.
    pub fn place_beside(&mut self, id: &TabId, opener: &TabId) -> Result<()> {
        self.tab_mut(id)?.opened_from = Some(opener.clone());
        let session = self.tab(id)?.session.clone();
        let others = self.tabs_of(&session).filter(|tab| tab.id != *id);
        let is_kin = |tab: &Tab| tab.id == *opener || tab.opened_from.as_ref() == Some(opener);
        let after = others.enumerate().filter(|(_, tab)| is_kin(tab)).last().map(|(index, _)| index + 1);
        let tabs = &mut self.session_mut(&session)?.tabs;
        tabs.retain(|other| other != id);
        tabs.insert(after.unwrap_or(tabs.len()), id.clone());
        Ok(())
    }

    /// Turns the window to a session, unless the person wants it where it is.
    pub fn follow(&mut self, session: &SessionId) {
        let busy = self.person_at.is_some_and(|at| at.elapsed() < PERSON_BUSY);
        let driving = self.session(&self.shown).is_some_and(|shown| shown.lease.is_human());
        let choosing = self
            .viewers
            .values()
            .any(|viewer| viewer.watching && viewer.session.is_none() && viewer.engagement == Engagement::Choosing);
        if !(self.pinned || busy || driving || choosing || self.holds_keyboard(&self.shown))
            && self.session(session).is_some()
        {
            self.shown = session.clone();
        }
    }

    /// The person worked in a tab.
    pub fn person_acted(&mut self, id: &TabId) -> Result<()> {
        let now = Instant::now();
        self.person_at = Some(now);
        let tab = self.tab_mut(id)?;
        tab.acted_on_by(Actor::Person);
        tab.person_at = Some(now);
        let session = tab.session.clone();
        let session = self.session_mut(&session)?;
        session.lease.person_input(now);
        if session.lease.is_human() {
            session.run.note_persons_turn();
        }
        session.notify_of_person(format!("The person acted in tab {id}; its page may have changed."));
        Ok(())
    }

    pub fn person_drives(&self, session: &SessionId) -> bool {
        self.session(session).is_some_and(|session| session.lease.is_human())
    }

    /// Whether the person has control of this session, or of another that has some of the same logins.
    pub fn is_under_control(&self, id: &SessionId) -> bool {
        let mut driven = self.sessions.iter().filter(|session| session.lease.is_human());
        driven.any(|session| self.share_logins(&session.id, id))
    }

    /// A tab that was sent has its own profile.
    pub fn share_logins(&self, one: &SessionId, other: &SessionId) -> bool {
        let profiles =
            |id| self.session(id).map(|it| &it.profile).into_iter().chain(self.tabs_of(id).map(|it| &it.profile));
        profiles(one).any(|profile| profiles(other).any(|others| others == profile))
    }

    /// Whether someone has the session before their eyes.
    pub fn is_watched(&self, session: &SessionId) -> bool {
        self.viewers.values().any(|viewer| viewer.watching && viewer.shown(self) == session)
    }
}
