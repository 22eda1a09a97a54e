//! One profile.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use sb_engine::Profile;
use sb_protocol::settings::EngineKind;
use tokio::{sync::RwLock, time::Instant};

use super::cookies::ProfileCookies;
use crate::access::approval::Given;

#[derive(Default)]
pub struct ProfileRecord {
    workspaces: Vec<PathBuf>,
    first_workspace: Option<PathBuf>,
    scripted_origins: BTreeSet<String>,
    given_sites: BTreeMap<String, Given>,
    lock: Arc<RwLock<()>>,
    /// The stores that engines hold now, each with the time of its last use.
    open: HashMap<EngineKind, (Profile, Instant)>,
    cookies: Arc<ProfileCookies>,
}

impl ProfileRecord {
    /// What outlives a run. Clearing a profile empties all three.
    pub fn restore(
        &mut self,
        workspaces: Vec<PathBuf>,
        scripted_origins: BTreeSet<String>,
        given_sites: BTreeMap<String, Given>,
    ) {
        (self.workspaces, self.scripted_origins, self.given_sites) = (workspaces, scripted_origins, given_sites);
    }

    /// Where it has a login that the person gave.
    pub fn given_sites(&self) -> &BTreeMap<String, Given> {
        &self.given_sites
    }

    /// Says whether that changes anything.
    pub fn note_given(&mut self, site: String, how: Given) -> bool {
        self.given_sites.insert(site, how.clone()) != Some(how)
    }

    /// Where the first agent on it worked, by which the person knows it.
    pub fn first_workspace(&self) -> Option<&Path> {
        self.first_workspace.as_deref()
    }

    pub fn note_workspace(&mut self, workspace: Option<PathBuf>) {
        self.first_workspace = self.first_workspace.take().or(workspace);
    }

    /// Later sessions from these start on it.
    pub fn workspaces(&self) -> &[PathBuf] {
        &self.workspaces
    }

    pub(super) fn add_workspace(&mut self, workspace: PathBuf) {
        self.workspaces.push(workspace);
    }

    pub(super) fn remove_workspace(&mut self, workspace: &Path) {
        self.workspaces.retain(|other| other != workspace);
    }

    /// Where `eval` has run. It may have left a script with the site's service worker.
    pub fn scripted_origins(&self) -> &BTreeSet<String> {
        &self.scripted_origins
    }

    pub fn note_script(&mut self, origin: String) {
        self.scripted_origins.insert(origin);
    }

    pub fn forget_script(&mut self, origin: &str) {
        self.scripted_origins.remove(origin);
    }

    /// Shared while a page opens or closes on it; held alone to release it.
    pub fn lock(&self) -> Arc<RwLock<()>> {
        self.lock.clone()
    }

    pub fn cookies(&self) -> Arc<ProfileCookies> {
        self.cookies.clone()
    }

    pub fn store(&self, engine: EngineKind) -> Option<&Profile> {
        self.open.get(&engine).map(|(store, _)| store)
    }

    pub fn stores(&self) -> impl ExactSizeIterator<Item = &Profile> {
        self.open.values().map(|(store, _)| store)
    }

    pub fn note_opened(&mut self, engine: EngineKind, store: Profile) {
        self.open.insert(engine, (store, Instant::now()));
    }

    pub fn note_use(&mut self, engine: EngineKind, at: Instant) {
        self.open.entry(engine).and_modify(|(_, used_at)| *used_at = at.max(*used_at));
    }

    pub fn take_store(&mut self, engine: EngineKind) -> Option<Profile> {
        self.open.remove(&engine).map(|(store, _)| store)
    }

    pub fn was_used_within(&self, time: Duration) -> bool {
        self.open.values().any(|(_, used_at)| used_at.elapsed() < time)
    }

    /// A store without a folder is never idle: it alone has the logins.
    pub fn is_idle(&self, engine: EngineKind, limit: Duration) -> bool {
        self.open.get(&engine).is_some_and(|(store, used_at)| store.dir.is_some() && used_at.elapsed() >= limit)
    }
}
