//! A profile's cookies. Its record is the authority, and each engine's jar follows that.
//!
//! This file decides when the jars are read. Each reading runs as a task of its own, so that a cancelled call cannot
//! leave a write to land after a later one.

mod file;
mod profile;
mod record;
#[cfg(test)]
mod tests;

use std::{io, path::PathBuf, sync::Arc, time::Duration};

use async_trait::async_trait;
use futures_util::future::join_all;
use profile::CookieStore;
pub use profile::ProfileCookies;
use sb_engine::{Cookie, Engine, Jar, Profile};
use sb_protocol::{ErrorCode, Result, TabId, settings::EngineKind};
use tokio::{
    task::JoinHandle,
    time::{sleep, timeout},
};

use crate::{Browser, profiles::ProfileRecord, tab::Tab};

/// For the changes that no engine reports, in a profile that is in use or open on both engines.
const READ_EVERY: Duration = Duration::from_secs(1);
const ROUNDS_WHILE_IDLE: u32 = 5;
const IDLE_AFTER: Duration = Duration::from_secs(10);
/// Neither a result nor the app's end waits longer for an engine that stands still.
const LONGEST_DELAY: Duration = Duration::from_secs(1);

struct EngineStore {
    engine: Arc<dyn Engine>,
    profile: Profile,
}

#[async_trait]
impl CookieStore for EngineStore {
    async fn read(&self) -> sb_engine::Result<Jar> {
        self.engine.cookies(&self.profile).await
    }

    async fn write(&self, cookies: Vec<Cookie>) -> sb_engine::Result<()> {
        self.engine.set_cookies(&self.profile, cookies).await
    }
}

impl Browser {
    pub(crate) fn cookies_of(&self, profile: &str) -> Arc<ProfileCookies> {
        self.state().profiles.get(profile).map(|record| record.cookies.clone()).unwrap_or_default()
    }

    fn cookie_folder(&self, profile: &str) -> Option<PathBuf> {
        self.is_kept_on_disk(profile).then(|| self.profile_dir(profile))
    }

    /// Of the tab's profile, if that has at least this many stores open.
    fn cookies_of_tab(&self, id: &TabId, least_open: usize) -> Option<Arc<ProfileCookies>> {
        let state = self.state();
        let record = state.profiles.get(&state.tabs.get(id)?.profile)?;
        (record.open.len() >= least_open).then(|| record.cookies.clone())
    }

    fn cookies_of_open_profiles(&self, is_wanted: impl Fn(&ProfileRecord) -> bool) -> Vec<Arc<ProfileCookies>> {
        let state = self.state();
        let open = state.profiles.values().filter(|record| !record.open.is_empty() && is_wanted(record));
        open.map(|record| record.cookies.clone()).collect()
    }

    fn warn_unless_saved(&self, saved: io::Result<()>) {
        if let Err(why) = saved {
            let message = format!("a profile's {} cannot be written ({why}); check the disk", file::NAME);
            self.warn(ErrorCode::BadPath.because(message));
        }
    }

    fn spawn_sync(self: &Arc<Self>, sync: impl Future<Output = io::Result<()>> + Send + 'static) -> JoinHandle<()> {
        let browser = self.clone();
        self.runtime.spawn(async move { browser.warn_unless_saved(sync.await) })
    }

    /// An engine has opened a blank page on a store, which it may have had to start for that, or to start again.
    pub(crate) async fn fill_jar(self: &Arc<Self>, profile: &str, kind: EngineKind, store: &Profile) -> Result<()> {
        let store = Arc::new(EngineStore { engine: self.engine(kind)?.clone(), profile: store.clone() });
        let cookies = self.cookies_of(profile);
        cookies.fill(self.cookie_folder(profile), kind, store).await.map_err(|_| {
            ErrorCode::EngineUnavailable
                .because(format!("the {kind} engine did not take the profile's cookies; try again"))
        })
    }

    pub(crate) async fn close_jar(&self, profile: &str, kind: EngineKind) {
        self.warn_unless_saved(self.cookies_of(profile).close(kind).await);
    }

    /// Before a tab's page is loaded or used. It costs nothing while only one engine has the profile open.
    pub(crate) async fn sync_cookies_between_engines(self: &Arc<Self>, id: &TabId) {
        if let Some(cookies) = self.cookies_of_tab(id, 2) {
            let _ = self.spawn_sync(async move { cookies.sync().await }).await;
        }
    }

    /// Before the result is given, so that no crash undoes a sign-in or a sign-out that the agent has been told of.
    pub(crate) async fn sync_cookies_after_action(self: &Arc<Self>, id: &TabId) {
        if let Some(cookies) = self.cookies_of_tab(id, 1) {
            let _ = timeout(LONGEST_DELAY, self.spawn_sync(async move { cookies.sync().await })).await;
        }
    }

    pub(crate) fn sync_cookies_soon(self: &Arc<Self>, id: &TabId) {
        if let Some(sync) = self.cookies_of_tab(id, 1).and_then(ProfileCookies::sync_soon) {
            self.spawn_sync(sync);
        }
    }

    pub(crate) async fn keep_cookies_in_sync(self: Arc<Self>) {
        for round in (0..ROUNDS_WHILE_IDLE).cycle() {
            sleep(READ_EVERY).await;
            let is_due = |record: &ProfileRecord| {
                round == 0 || record.open.len() > 1 || record.open.values().any(|(_, used)| used.elapsed() < IDLE_AFTER)
            };
            for sync in self.cookies_of_open_profiles(is_due).into_iter().filter_map(ProfileCookies::sync_soon) {
                self.spawn_sync(sync);
            }
        }
    }

    /// In this order, because a cookie that a page got after the last reading would be lost.
    pub(crate) async fn close_pages_and_save_cookies(self: &Arc<Self>) {
        let pages: Vec<_> = self.state().tabs.values().filter_map(Tab::live).map(|live| live.page.clone()).collect();
        let closing = pages.into_iter().map(|page| self.runtime.spawn(async move { page.close().await }));
        let _ = timeout(LONGEST_DELAY, join_all(closing)).await;
        let open = self.cookies_of_open_profiles(|_| true).into_iter();
        join_all(open.map(|cookies| self.spawn_sync(async move { cookies.sync().await }))).await;
    }

    /// Gives how many arrived.
    pub(crate) async fn import_cookies(&self, profile: &str, cookies: Vec<Cookie>) -> Result<usize> {
        self.edit().profiles.entry(profile.into()).or_default();
        let _in_use = self.profile_lock(profile).read_owned().await;
        let arrived = self.cookies_of(profile).import(self.cookie_folder(profile), &cookies).await;
        let failed = |why| ErrorCode::BadPath.because(format!("the profile's folder cannot be written: {why}"));
        let arrived = arrived.map_err(failed)?;
        self.save().await.map(|()| arrived)
    }

    /// For a profile that nothing uses now. Says whether it has cookies on disk.
    pub(crate) async fn retire_cookies(&self, profile: &str) -> bool {
        let cookies = self.cookies_of(profile);
        let has_cookies = !cookies.is_empty(self.profile_dir(profile)).await;
        // Without `persistentProfile`, memory alone has the logins that a workspace keeps.
        if self.state().profiles.get(profile).is_some_and(|record| record.workspaces.is_empty()) {
            cookies.unload().await;
        }
        has_cookies
    }
}
