//! The parts, and the few changes that must reach several of them at once.

use std::{collections::BTreeMap, path::PathBuf, time::Duration};

use sb_engine::Receiver;
use sb_protocol::{
    ErrorCode, Result, SessionId, TabId,
    settings::EngineKind,
    ui::{ApprovalRequest, LeaseState},
};
use tokio::time::Instant;

use crate::{
    access::{
        Actor, Situation,
        address::origin_of,
        approval::{Given, GivenLogins},
    },
    places::Places,
    profiles::Profiles,
    sessions::{PERSONS, Sessions, Stops, activity_log::ActivityLog, demonstration::Demonstration},
    tabs::{Document, LoadedPage, Tab, TabLogins, Tabs, downloads::Downloads, prompts::Prompts},
    viewers::Viewers,
};

/// Beside an agent at work, what a page does is the person's doing only this soon after their input.
const CAUSED_WITHIN: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct State {
    pub sessions: Sessions,
    pub stops: Stops,
    pub activity_log: ActivityLog,
    pub tabs: Tabs,
    pub prompts: Prompts,
    pub downloads: Downloads,
    pub profiles: Profiles,
    pub places: Places,
    pub viewers: Viewers,
}

impl State {
    pub fn add_session(&mut self, id: SessionId, profile: String, workspace: Option<PathBuf>) {
        self.profiles.get_or_add(&profile).note_workspace(workspace.clone());
        self.sessions.add(id, profile, workspace);
    }

    /// A tab with the session's logins and no page yet, behind the others.
    pub fn add_tab(&mut self, session: &SessionId, engine: EngineKind, actor: Actor) -> Result<&mut Tab> {
        let logins = TabLogins::of(self.sessions.get_mut(session)?.logins.profile());
        self.tabs.add(session, engine, logins, actor)
    }

    pub fn remove_tab(&mut self, id: &TabId) -> Option<Tab> {
        self.prompts.refuse_all_of(id);
        self.tabs.remove(id)
    }

    /// Takes a tab's page from under its calls, for the caller to close.
    pub fn take_page(&mut self, id: &TabId, why: &str) -> Option<LoadedPage> {
        self.prompts.refuse_all_of(id);
        let tab = self.tabs.get_mut(id).ok()?;
        tab.calls.interrupt(
            ErrorCode::Cancelled.because(format!("tab {id} is loading again because {why}; take a snapshot")),
        );
        tab.unload()
    }

    pub fn page_of(&self, id: &TabId) -> Option<LoadedPage> {
        self.tabs.get(id).ok()?.page().cloned()
    }

    /// Where a call without `tabId` would go.
    pub fn current_tab(&self, session: &SessionId) -> Option<&Tab> {
        let current = self.sessions.get(session)?.current_tab();
        self.tabs.of(session).find(|tab| Some(tab.id()) == current).or_else(|| self.tabs.front(session))
    }

    /// The one that the person is giving in this tab's session, with what the tab shows.
    pub fn demonstration_in(&mut self, id: &TabId) -> Option<(&mut Demonstration, String)> {
        let tab = self.tabs.get(id).ok()?;
        Some((self.sessions.get_mut(tab.session()).ok()?.demonstration.as_mut()?, tab.status().url))
    }

    pub fn given_logins(&self, tab: &Tab) -> GivenLogins<'_> {
        static NONE: BTreeMap<String, Given> = BTreeMap::new();
        if tab.profile() == PERSONS {
            return GivenLogins::All;
        }
        GivenLogins::Sites(self.profiles.get(tab.profile()).map_or(&NONE, |profile| profile.given_sites()))
    }

    /// The oldest that waits for the person in a session's tabs.
    pub fn approval_in(&self, session: &SessionId) -> Option<&ApprovalRequest> {
        self.tabs.of(session).filter_map(|tab| tab.document().approval.waiting()).min_by_key(|request| request.id)
    }

    pub fn uses_profile(&self, name: &str) -> bool {
        self.sessions.iter().any(|it| it.logins.profile() == name) || self.tabs.iter().any(|it| it.profile() == name)
    }

    /// An agent's script has reached a document of the tab.
    pub fn note_script(&mut self, id: &TabId, receiver: &Receiver) -> Result<()> {
        let (Receiver::Document(origin) | Receiver::NextDocument(origin)) = receiver;
        self.profiles.get_or_add(self.tabs.get(id)?.profile()).note_script(origin.clone());
        self.tabs.note_script(id, receiver)
    }

    /// What the access decision needs to know of one of a tab's documents, which is at `address`.
    pub fn situation<'a>(&self, tab: &Tab, document: &'a Document, address: &'a str) -> Situation<'a> {
        let scripted_origins = self.profiles.get(tab.profile()).map(|profile| profile.scripted_origins());
        Situation {
            lease: self.sessions.get(tab.session()).map_or(LeaseState::Idle, |session| session.lease.state()),
            is_persons_own: tab.session().is_default() && !tab.calls.are_running(),
            actor: tab.interaction.actor(),
            person_acted_lately: tab.interaction.person_acted_within(CAUSED_WITHIN),
            person_navigates: tab.interaction.person_navigates(),
            address,
            exposure: document.exposure(),
            is_near_secret: self.tabs.with_secret_near(tab).is_some(),
            origin_was_scripted: scripted_origins
                .is_some_and(|all| !all.is_empty() && all.contains(&origin_of(address))),
            keys_are_stale: tab.focus.drops_keys() || tab.replacement.drops_keys(Instant::now()),
        }
    }
}
