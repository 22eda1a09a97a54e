//! `state.json`: the sessions, tabs and profiles that outlive the process.

use std::{collections::BTreeSet, fs, io, path::PathBuf, sync::Arc, time::Duration};

use sb_driver::RefBook;
use sb_protocol::{ErrorCode, Result, SessionId, Size, TabId, settings::EngineKind, tools::Mark, ui::StoppedSession};
use serde::{Deserialize, Serialize};

use crate::{
    Browser, Setup, address,
    hosts::HostRule,
    person::places::{self, Places},
    policy::Actor,
    profiles::PERSONS,
    state::State,
    tab::Tab,
};

const FILE: &str = "state.json";
const VERSION: u32 = 1;
const PAUSE_BETWEEN_WRITES: Duration = Duration::from_millis(250);
/// The file runs this far ahead of the tab counter, so that no id that a kill kept out of it is used again.
const SPARE_TAB_IDS: u64 = 100;
/// The same for a session's refs, in steps, so that a snapshot is seldom a reason to write.
const SPARE_REFS: u64 = 10_000;
/// Coarse, so that a call alone is no reason to write.
const SEEN_STEP_MS: u64 = 600_000;
/// Of a longer address the origin alone is kept, so that a page cannot swell the file.
const MAX_URL_BYTES: usize = 64 << 10;

#[derive(Deserialize)]
struct Head {
    version: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Saved {
    version: u32,
    tabs_made: u64,
    shown: SessionId,
    sessions: Vec<SavedSession>,
    profiles: Vec<SavedProfile>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    stopped: Vec<StoppedSession>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct SavedSession {
    id: SessionId,
    profile: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    own_profile: Option<String>,
    workspace: Option<PathBuf>,
    seen_ms: u64,
    refs_made: u64,
    front: Option<TabId>,
    current: Option<TabId>,
    tabs: Vec<SavedTab>,
}

#[derive(Serialize, Deserialize)]
struct SavedTab {
    id: TabId,
    engine: EngineKind,
    profile: String,
    #[serde(rename = "loan")]
    allowed_site: Option<String>,
    url: String,
    title: String,
    mark: Mark,
    zoom: f64,
    viewport: Option<Size>,
}

#[derive(Serialize, Deserialize)]
struct SavedProfile {
    name: String,
    workspaces: Vec<PathBuf>,
    #[serde(default, rename = "scriptedOrigins", skip_serializing_if = "BTreeSet::is_empty")]
    scripted_origins: BTreeSet<String>,
}

/// The state as the last run left it. A damaged file is set aside, and a newer one is an error.
pub fn restore(setup: &Setup) -> io::Result<State> {
    let path = setup.data_dir.join(FILE);
    let blame = |error: io::Error| io::Error::new(error.kind(), format!("{}: {error}", path.display()));
    let mut state = State::default();
    state.places = Places::restore(&setup.data_dir, &mut state.warnings);
    state.add_session(SessionId::default(), PERSONS.into(), None);
    let Some(bytes) = sb_disk::absent_is_fine(fs::read(&path)).map_err(blame)? else { return Ok(state) };
    // The version is read first, since another one may have another shape.
    let parsed = match serde_json::from_slice(&bytes) {
        Ok(Head { version }) if version > VERSION => {
            return Err(blame(io::Error::other(format!(
                "a newer release wrote it, in format {version}, and this one reads {VERSION}; nothing was changed, so \
                 run that release, or give another --data-dir"
            ))));
        }
        head => head.and_then(|_| serde_json::from_slice(&bytes)),
    };
    let why = match parsed {
        Ok(saved) => return Ok(apply(saved, state, setup)),
        Err(error) => format!("is damaged at line {}", error.line()),
    };
    let aside = sb_disk::set_aside(&path).map_err(blame)?;
    let message = format!("{FILE} {why}; it was set aside as {}, and its tabs are not restored", aside.display());
    tracing::warn!("{message}");
    state.warnings.push(ErrorCode::BadPath.because(message));
    Ok(state)
}

fn apply(saved: Saved, mut state: State, setup: &Setup) -> State {
    (state.tabs_made, state.stopped) = (saved.tabs_made, saved.stopped);
    for profile in saved.profiles {
        let record = state.profiles.entry(profile.name).or_default();
        (record.workspaces, record.scripted_origins) = (profile.workspaces, profile.scripted_origins);
    }
    for old in saved.sessions {
        if state.session(&old.id).is_none() {
            state.add_session(old.id.clone(), old.profile, old.workspace.filter(|it| sb_disk::may_be_workspace(it)));
        }
        if let Ok(session) = state.session_mut(&old.id) {
            session.tabs = old.tabs.iter().map(|tab| tab.id.clone()).collect();
            (session.current, session.seen_ms) = (old.current, old.seen_ms);
            session.own_profile = old.own_profile;
            session.refs = Arc::new(RefBook::after(old.refs_made));
        }
        for old_tab in old.tabs {
            state.profiles.entry(old_tab.profile.clone()).or_default();
            let engine = setup.engine_or_substitute(old_tab.engine);
            let mut tab = Tab::new(old_tab.id, old.id.clone(), engine, old_tab.profile, Actor::Agent);
            tab.absent_engine = Some(old_tab.engine).filter(|own| *own != engine);
            tab.defer(&old_tab.url);
            tab.allowed_site = old_tab.allowed_site.and_then(|host| host.parse().ok());
            (tab.mark, tab.viewport, tab.opened_by_agent) = (old_tab.mark, old_tab.viewport, false);
            tab.remember(old_tab.title, old_tab.zoom);
            state.tabs.insert(tab.id.clone(), tab);
        }
        tell_of_substitutes(&mut state, &old.id);
        if let Some(front) = old.front {
            let _ = state.raise(&front);
        }
    }
    state.follow(&saved.shown);
    state
}

fn tell_of_substitutes(state: &mut State, id: &SessionId) {
    let moved: Vec<_> =
        state.tabs_of(id).filter(|tab| tab.deferred().is_some() && tab.absent_engine.is_some()).collect();
    let Some((own, substitute)) = moved.first().and_then(|tab| Some((tab.absent_engine?, tab.engine))) else { return };
    let tabs = moved.iter().map(|tab| tab.id.to_string()).collect::<Vec<_>>().join(", ");
    if let Ok(session) = state.session_mut(id) {
        session.notify(format!(
            "This run has no {own} engine, so {substitute} loads its tabs ({tabs}), with their cookies but without \
             their sites' storage."
        ));
    }
}

impl Browser {
    pub(crate) async fn keep_saved(self: Arc<Self>) {
        let mut changes = self.changed.subscribe();
        let mut failing = false;
        loop {
            let result = self.save().await;
            if let Err(error) = &result
                && !failing
            {
                self.warn(error.clone());
            }
            failing = result.is_err();
            tokio::time::sleep(PAUSE_BETWEEN_WRITES).await;
            if !failing {
                let _ = changes.changed().await;
            }
        }
    }

    pub(crate) async fn save(&self) -> Result<()> {
        let blame = |name: &str, error: io::Error| {
            let file = self.setup.data_dir.join(name);
            ErrorCode::BadPath.because(format!("{} cannot be written ({error}); check the disk", file.display()))
        };
        let state = self.save_state().await.map_err(|error| blame(FILE, error));
        let places = self.save_places().await.map_err(|error| blame(places::FILE, error));
        let local_pages = self.local_files.save(self.settings().persistent_profile).await;
        let state = state.and(local_pages).and(self.save_overrides().await);
        state.and(places).and(self.save_secrets().await.map_err(|error| blame(crate::saved_secrets::FILE, error)))
    }

    /// Writes the file, unless it already says the same.
    async fn save_state(&self) -> io::Result<()> {
        let path = self.setup.data_dir.join(FILE);
        let mut written = self.written.clone().lock_owned().await;
        let text = serde_json::to_string_pretty(&self.to_saved())?;
        if text == *written {
            return Ok(());
        }
        // The lock goes with the write, so that a cancelled save cannot land after a later one.
        let write = move || sb_disk::write_atomically(&path, text.as_bytes()).map(|()| *written = text);
        sb_disk::blocking(write).await
    }

    /// Never cut, since part of an address may be another page's.
    fn address_to_keep(&self, url: &str) -> String {
        let kept = if url.len() > MAX_URL_BYTES { address::origin_of(url) } else { address::without_password(url) };
        self.secrets.scrub(&kept)
    }

    fn to_saved(&self) -> Saved {
        let persistent = self.setup.settings.current().persistent_profile;
        let is_final = self.quitting.is_cancelled();
        let state = self.state();
        let saved_tab = |tab: &Tab| {
            let facts = tab.facts();
            SavedTab {
                id: tab.id.clone(),
                engine: tab.absent_engine.unwrap_or(tab.engine),
                profile: tab.profile.clone(),
                allowed_site: tab.allowed_site.as_ref().and_then(HostRule::host),
                url: self.address_to_keep(&facts.url),
                title: self.safe_title(&facts.title),
                mark: tab.mark,
                zoom: facts.zoom,
                viewport: tab.viewport,
            }
        };
        let sessions = state.sessions.iter().filter(|_| persistent).map(|session| SavedSession {
            id: session.id.clone(),
            profile: session.profile.clone(),
            own_profile: session.own_profile.clone(),
            workspace: session.workspace.clone(),
            seen_ms: session.seen_ms.next_multiple_of(SEEN_STEP_MS),
            refs_made: match session.refs.last() {
                last if is_final => last,
                last => (last + SPARE_REFS).next_multiple_of(SPARE_REFS),
            },
            front: state.front(&session.id).map(|tab| tab.id.clone()),
            current: session.current.clone(),
            tabs: state.tabs_of(&session.id).map(saved_tab).collect(),
        });
        let profiles = state.profiles.iter().filter(|(name, _)| persistent || self.profile_dir(name).exists());
        let profiles = profiles.map(|(name, it)| SavedProfile {
            name: name.clone(),
            workspaces: it.workspaces.clone(),
            scripted_origins: it.scripted_origins.clone(),
        });
        Saved {
            version: VERSION,
            tabs_made: state.tabs_made + if is_final { 0 } else { SPARE_TAB_IDS },
            shown: if persistent { state.shown.clone() } else { SessionId::default() },
            sessions: sessions.collect(),
            profiles: profiles.collect(),
            stopped: state.stopped.clone(),
        }
    }
}
