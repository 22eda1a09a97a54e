//! Keeps a profile's cookies the same on both engines, also while only one of them runs.

mod ledger;

use std::{path::PathBuf, sync::Arc, time::Duration};

use futures_util::future::join_all;
use ledger::Ledger;
use sb_engine::{Cookie, Profile};
use sb_protocol::{ErrorCode, Result, settings::EngineKind};
use tokio::{
    sync::{Mutex, OwnedMappedMutexGuard, OwnedMutexGuard},
    time::{sleep, timeout},
};

use crate::Browser;

const FILE: &str = "cookies.json";
/// An engine that is frozen misses an exchange.
const PATIENCE: Duration = Duration::from_secs(2);
const WITH_BOTH_OPEN: Duration = Duration::from_secs(1);
/// With one engine open, a look only limits what a kill would keep from the other.
const ROUNDS_WITH_ONE_OPEN: u32 = 10;

/// `None` until it is first needed.
pub type SharedCookies = Arc<Mutex<Option<Shared>>>;

pub struct Shared {
    ledger: Ledger,
    /// `None` for a profile that keeps nothing on disk.
    file: Option<PathBuf>,
    written: Ledger,
}

impl Shared {
    async fn save(&mut self) -> std::io::Result<()> {
        let Some(file) = self.file.clone().filter(|_| self.ledger != self.written) else { return Ok(()) };
        let json = (!self.ledger.is_empty()).then(|| serde_json::to_vec(&self.ledger)).transpose()?;
        sb_disk::blocking(move || match json.zip(file.parent()) {
            Some((json, folder)) => {
                sb_disk::make_private_dir(folder).and_then(|()| sb_disk::write_atomically(&file, &json))
            }
            None => sb_disk::absent_is_fine(std::fs::remove_file(&file)).map(drop),
        })
        .await?;
        self.written = self.ledger.clone();
        Ok(())
    }
}

impl Browser {
    async fn shared_cookies(&self, profile: &str) -> OwnedMappedMutexGuard<Option<Shared>, Shared> {
        let slot = self.state().profiles.get(profile).map(|record| record.cookies.clone()).unwrap_or_default();
        let mut slot = slot.lock_owned().await;
        let file = self.setup.settings.current().persistent_profile.then(|| self.profile_dir(profile).join(FILE));
        // The setting may have changed since, and holds for the stores that open from now on.
        slot.take_if(|shared| shared.file != file && self.open_stores(profile).is_empty());
        OwnedMutexGuard::map(slot, |slot| {
            slot.get_or_insert_with(|| {
                let is_usable = |saved: &Ledger| saved.version == ledger::VERSION;
                let ledger =
                    file.as_ref().and_then(|file| sb_disk::read_or_set_aside(file, is_usable)).unwrap_or_default();
                Shared { written: ledger.clone(), ledger, file }
            })
        })
    }

    fn open_stores(&self, profile: &str) -> Vec<(EngineKind, Profile)> {
        let state = self.state();
        let open = state.profiles.get(profile).into_iter().flat_map(|record| &record.open);
        open.map(|(kind, (store, _))| (*kind, store.clone())).collect()
    }

    async fn exchange(&self, shared: &mut Shared, kind: EngineKind, store: &Profile, has_just_opened: bool) {
        let is_alike = store.dir.is_some() == shared.file.is_some();
        let Some(engine) = self.engine(kind).ok().filter(|it| is_alike && !it.capabilities().is_attached) else {
            return;
        };
        let exchange = async {
            let due = shared.ledger.exchange(kind, engine.cookies(store).await?, has_just_opened);
            if !due.is_empty() {
                engine.set_cookies(store, due).await?;
                shared.ledger.delivered(kind, engine.cookies(store).await?);
            }
            Ok::<_, sb_engine::EngineError>(())
        };
        // What was due stays due.
        let _ = timeout(PATIENCE, exchange).await;
    }

    async fn exchange_all(&self, profile: &str, shared: &mut Shared, last: Option<EngineKind>) -> std::io::Result<()> {
        let mut stores = self.open_stores(profile);
        stores.sort_by_key(|(kind, _)| Some(*kind) == last);
        for (kind, store) in &stores {
            self.exchange(shared, *kind, store, false).await;
        }
        shared.save().await
    }

    /// Brings every open jar of a profile up to date, and that of `last` with the others' latest changes.
    pub(crate) async fn share_cookies(&self, profile: &str, last: Option<EngineKind>) {
        if let Err(why) = self.exchange_all(profile, &mut *self.shared_cookies(profile).await, last).await {
            tracing::debug!("{FILE} could not be written, and will be tried again: {why}");
        }
    }

    /// Before a page on `engine` is loaded or used. It costs nothing while the other engine has no store open.
    pub(crate) async fn fetch_other_engines_cookies(&self, profile: &str, engine: EngineKind) {
        if self.open_stores(profile).len() > 1 {
            self.share_cookies(profile, Some(engine)).await;
        }
    }

    /// An engine has opened a page on a store, which it may have had to open for that, or to open again.
    pub(crate) async fn fill_jar(&self, profile: &str, kind: EngineKind, store: &Profile, is_first_page: bool) {
        self.edit_quietly().profiles.entry(profile.into()).or_default();
        let mut shared = self.shared_cookies(profile).await;
        let stores = self.open_stores(profile);
        for (other, store) in stores.iter().filter(|(other, _)| *other != kind) {
            self.exchange(&mut shared, *other, store, false).await;
        }
        let is_new = !stores.iter().any(|(open, _)| *open == kind);
        if is_new && store.dir.is_none() {
            shared.ledger.forget(kind);
        }
        if is_new || is_first_page {
            self.exchange(&mut shared, kind, store, true).await;
        }
        self.store_opened(profile, kind, store);
    }

    pub(crate) async fn import_cookies(&self, profile: &str, cookies: &[Cookie]) -> Result<()> {
        self.edit().profiles.entry(profile.into()).or_default();
        let _in_use = self.profile_lock(profile).read_owned().await;
        let mut shared = self.shared_cookies(profile).await;
        let failed = |why| ErrorCode::BadPath.because(format!("the profile's folder cannot be written: {why}"));
        let before = shared.ledger.clone();
        shared.ledger.import(cookies);
        shared.save().await.inspect_err(|_| shared.ledger = before).map_err(failed)?;
        self.exchange_all(profile, &mut shared, None).await.map_err(failed)?;
        self.save().await
    }

    pub(crate) async fn keeps_cookies(&self, profile: &str) -> bool {
        let shared = self.shared_cookies(profile).await;
        shared.file.is_some() && !shared.ledger.is_empty()
    }

    /// Of the profiles that have at least this many stores open.
    pub(crate) async fn share_all_cookies(&self, least_open: usize) {
        let open: Vec<_> = {
            let state = self.state();
            let open = state.profiles.iter().filter(|(_, record)| record.open.len() >= least_open);
            open.filter_map(|(name, record)| Some((name.clone(), record.lock.clone().try_read_owned().ok()?))).collect()
        };
        join_all(open.iter().map(|(name, _in_use)| self.share_cookies(name, None))).await;
    }

    pub(crate) async fn keep_cookies_shared(self: Arc<Self>) {
        for round in (0..ROUNDS_WITH_ONE_OPEN).rev().cycle() {
            sleep(WITH_BOTH_OPEN).await;
            self.share_all_cookies(if round == 0 { 1 } else { 2 }).await;
        }
    }
}
