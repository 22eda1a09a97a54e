//! Profiles: where each lives, who starts on it, and when it goes.

use std::{
    collections::{BTreeSet, HashMap},
    path::PathBuf,
    sync::Arc,
    time::Instant,
};

use futures_util::future::join_all;
use sb_engine::Profile;
use sb_protocol::{Caller, ErrorCode, Result, SessionId, TabId, settings::EngineKind, ui::Logins};
use tokio::sync::RwLock;

use crate::{
    Browser,
    cookies::ProfileCookies,
    state::{Session, State},
};

/// The name of the person's own.
pub const PERSONS: &str = "default";

#[derive(Default)]
pub struct ProfileRecord {
    /// Later sessions from these start on it.
    pub workspaces: Vec<PathBuf>,
    /// Where `eval` has run. It may have left a script with the site's service worker.
    pub scripted_origins: BTreeSet<String>,
    /// Shared while a page opens or closes on it; held alone to release it.
    pub lock: Arc<RwLock<()>>,
    /// The stores that engines hold now, each with the time of its last use.
    pub open: HashMap<EngineKind, (Profile, Instant)>,
    pub cookies: Arc<ProfileCookies>,
}

/// A folder's name for any profile name. The hash (FNV-1a, which no upgrade changes) keeps apart names that differ
/// only in case or in what is left out.
pub fn folder_name(name: &str) -> String {
    let readable: String = name.chars().filter(char::is_ascii_alphanumeric).take(16).collect();
    let hash = name
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    format!("{}_{hash:016x}", readable.to_lowercase())
}

impl State {
    /// The profile that a new session starts on.
    pub fn profile_for(&self, caller: &Caller, share_logins: bool) -> String {
        if let Some(name) = &caller.profile {
            // A subagent names its parent, whose logins may be a workspace's or the person's by now.
            return self.session(&SessionId(name.clone())).map_or(name, |parent| &parent.profile).clone();
        }
        if share_logins {
            return PERSONS.into();
        }
        self.profile_kept_for(caller.workspace.as_ref()).unwrap_or(&caller.session.0).clone()
    }

    fn profile_kept_for(&self, workspace: Option<&PathBuf>) -> Option<&String> {
        let workspace = workspace?;
        self.profiles.iter().find_map(|(name, record)| record.workspaces.contains(workspace).then_some(name))
    }

    /// Taking it back gives the workspace the logins that it kept before.
    pub fn keep_logins(&mut self, id: &SessionId, keep: bool) -> Result<()> {
        let session = self.session_mut(id)?;
        let (profile, workspace) = (session.profile.clone(), session.workspace.clone());
        let workspace = workspace.ok_or_else(|| {
            ErrorCode::Unsupported.because("this session named no workspace, so its logins cannot be kept for one")
        })?;
        let now = self.profile_kept_for(Some(&workspace)).cloned();
        if keep == (now.as_ref() == Some(&profile)) {
            return Ok(());
        }
        let before = std::mem::replace(&mut self.session_mut(id)?.kept_before, now.filter(|_| keep));
        self.profiles.values_mut().for_each(|record| record.workspaces.retain(|other| *other != workspace));
        if let Some(kept) = if keep { Some(profile) } else { before } {
            self.profiles.entry(kept).or_default().workspaces.push(workspace);
        }
        Ok(())
    }

    pub fn logins(&self, session: &Session) -> Logins {
        if session.profile == PERSONS {
            Logins::Person
        } else if self.profile_kept_for(session.workspace.as_ref()) == Some(&session.profile) {
            Logins::Workspace
        } else if session.profile == session.id.0 {
            Logins::Own
        } else {
            Logins::Named
        }
    }

    pub fn uses_profile(&self, name: &str) -> bool {
        self.sessions.iter().any(|session| session.profile == name) || self.tabs.values().any(|tab| tab.profile == name)
    }

    pub fn tabs_on(&self, profile: &str, engine: Option<EngineKind>) -> Vec<TabId> {
        let tabs = self.tabs.values().filter(|tab| tab.profile == profile && engine.is_none_or(|it| it == tab.engine));
        tabs.map(|tab| tab.id.clone()).collect()
    }
}

impl Browser {
    pub(crate) fn profile_lock(&self, name: &str) -> Arc<RwLock<()>> {
        self.state().profiles.get(name).map(|record| record.lock.clone()).unwrap_or_default()
    }

    pub(crate) fn profile_dir(&self, name: &str) -> PathBuf {
        self.setup.data_dir.join("profiles").join(folder_name(name))
    }

    fn store_on_disk(&self, name: &str, engine: EngineKind) -> Profile {
        Profile { id: folder_name(name), dir: Some(self.profile_dir(name).join(engine.to_string())) }
    }

    /// A profile that is open stays as it is when `persistentProfile` changes.
    pub(crate) fn is_kept_on_disk(&self, name: &str) -> bool {
        let is_persistent = self.setup.settings.current().persistent_profile;
        let state = self.state();
        let open = state.profiles.get(name).and_then(|record| record.open.values().next());
        open.map_or(is_persistent, |(store, _)| store.dir.is_some())
    }

    /// The store to open a page on.
    pub(crate) fn prepare_store(&self, name: &str, engine: EngineKind) -> Result<Profile> {
        if let Some((store, _)) = self.state().profiles.get(name).and_then(|record| record.open.get(&engine)) {
            return Ok(store.clone());
        }
        let mut store = self.store_on_disk(name, engine);
        store.dir.take_if(|_| !self.is_kept_on_disk(name));
        if let Some(dir) = &store.dir {
            sb_disk::make_private_dir(dir).map_err(|error| {
                let why = format!("the profile's folder {} cannot be made ({error}); check the disk", dir.display());
                ErrorCode::EngineUnavailable.because(why)
            })?;
        }
        Ok(store)
    }

    pub(crate) fn store_opened(&self, name: &str, engine: EngineKind, store: &Profile) {
        self.edit_quietly()
            .profiles
            .entry(name.into())
            .or_default()
            .open
            .insert(engine, (store.clone(), Instant::now()));
    }

    /// The caller holds the profile's lock alone, and has closed its pages.
    pub(crate) async fn release_store(&self, name: &str, kind: EngineKind) {
        self.close_jar(name, kind).await;
        let held = self.edit_quietly().profiles.get_mut(name).and_then(|record| record.open.remove(&kind));
        if let (Some((store, _)), Ok(engine)) = (held, self.engine(kind)) {
            engine.release(&store).await;
        }
    }

    /// If nothing uses a profile, it loses its caches, or goes if it stored nothing and no workspace keeps it.
    pub(crate) async fn retire_profile(&self, name: &str) {
        if self.state().uses_profile(name) {
            return;
        }
        let _alone = self.profile_lock(name).write_owned().await;
        if self.state().uses_profile(name) || !self.state().profiles.contains_key(name) {
            return;
        }
        let mut holds_data = self.state().profiles.get(name).is_some_and(|record| !record.workspaces.is_empty());
        for kind in EngineKind::ALL {
            self.release_store(name, kind).await;
            let store = self.store_on_disk(name, kind);
            if store.dir.as_ref().is_some_and(|dir| dir.exists()) {
                // What an absent engine stored cannot be judged, so it stays.
                holds_data |= if let Ok(engine) = self.engine(kind) { engine.tidy(&store).await } else { true };
            }
        }
        holds_data |= self.retire_cookies(name).await;
        if !holds_data && let Err(error) = self.delete_profile(name).await {
            tracing::warn!("{}", error.message);
        }
    }

    /// Signs a profile out of everything. Its tabs load again on demand.
    pub(crate) async fn clear_profile(self: &Arc<Self>, folder: &str) -> Result<()> {
        let name = self.state().profiles.keys().find(|name| folder_name(name) == folder).cloned();
        let Some(name) = name else { return Ok(()) };
        let _alone = self.profile_lock(&name).write_owned().await;
        let pages = {
            let mut state = self.edit();
            let tabs = state.tabs_on(&name, None);
            tabs.iter().filter_map(|id| state.take_page(id, "the person cleared its logins")).collect::<Vec<_>>()
        };
        join_all(pages.iter().map(|live| live.page.close())).await;
        for (kind, _) in self.engines() {
            self.release_store(&name, kind).await;
        }
        self.delete_profile(&name).await?;
        self.edit()
            .profiles
            .entry(name)
            .and_modify(|record| (record.workspaces, record.scripted_origins) = Default::default());
        self.save().await
    }

    async fn delete_profile(&self, name: &str) -> Result<()> {
        self.cookies_of(name).unload().await;
        let dir = self.profile_dir(name);
        let shown = dir.display().to_string();
        let removed = sb_disk::blocking(move || sb_disk::remove_dir(&dir)).await;
        removed.map_err(|error| ErrorCode::BadPath.because(format!("{shown} could not be removed: {error}")))?;
        let mut state = self.edit();
        if !state.uses_profile(name) {
            state.profiles.remove(name);
        }
        Ok(())
    }

    /// Moves a session to the person's profile, or back to its own. Its tabs load again there.
    pub(crate) fn use_persons_logins(self: &Arc<Self>, id: &SessionId, on: bool) -> Result<()> {
        let mut state = self.edit();
        let session = state.session_mut(id)?;
        if id.is_default() || on == (session.profile == PERSONS) {
            return Ok(());
        }
        let wanted = if on { PERSONS.into() } else { session.own_profile.take().unwrap_or_else(|| id.0.clone()) };
        let before = std::mem::replace(&mut session.profile, wanted.clone());
        session.own_profile = on.then(|| before.clone());
        session.notify(if on {
            "The person gave this session their own logins."
        } else {
            "The person took their logins back."
        });
        let tabs = session.tabs.clone();
        state.profiles.entry(wanted.clone()).or_default();
        for tab in tabs {
            state.tab_mut(&tab)?.allowed_site = None;
            if state.tab(&tab)?.profile != wanted {
                let live = state.take_page(&tab, "the person changed its logins");
                let profile = std::mem::replace(&mut state.tab_mut(&tab)?.profile, wanted.clone());
                self.close_page(&mut state, live, profile);
            }
        }
        self.close_page(&mut state, None, before);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::folder_name;

    #[test]
    fn folder_names_stay_as_they_are_on_users_disks() {
        assert_eq!(folder_name("a"), "a_af63dc4c8601ec8c");
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn any_name_gets_a_plain_folder_of_its_own(a in "[aA./\\\\: é\0]{0,4}|\\PC{0,300}", b in "[aA./\\\\: é\0]{0,4}") {
            let folder = folder_name(&a);
            prop_assert!(folder.len() <= 33);
            prop_assert!(folder.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_')));
            prop_assert_eq!(folder == folder_name(&b), a == b);
        }
    }
}
