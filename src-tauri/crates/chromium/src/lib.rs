//! The Chromium engine: one Chromium for each profile, driven over CDP and mirrored to viewers.

mod cdp;
mod discovery;
mod downloads;
mod fetches;
mod folder;
mod gate;
mod instance;
mod mirror;
mod process;
mod tab;
mod targets;

use std::{
    collections::HashMap,
    path::Path,
    sync::{Arc, Weak},
};

use async_trait::async_trait;
pub use discovery::find_executable;
use futures_util::future::join_all;
use instance::Instance;
use parking_lot::Mutex;
use sb_disk::Notes;
use sb_engine::{Engine, EngineError, Page, PageHost, Profile, Result};
use sb_protocol::{ErrorCode, settings::Settings};
use tab::Tab;
use tokio::sync::{oneshot, watch};

/// Held while a profile's Chromium starts or stops.
type Slot = Arc<tokio::sync::Mutex<Option<Arc<Instance>>>>;

/// The bundles that run in pages.
#[derive(Clone, Copy)]
pub struct Scripts {
    /// The page script, which both engines run.
    pub page: &'static str,
    /// `script/isolated`, which runs beside it.
    pub isolated: &'static str,
    /// `script/page-world`, which runs among the page's own scripts.
    pub page_world: &'static str,
    /// `script/shared-worker.ts`.
    pub shared_worker: &'static str,
}

pub struct ChromiumEngine {
    this: Weak<Self>,
    settings: watch::Receiver<Settings>,
    scripts: Scripts,
    notes: Notes,
    /// `None` after the shutdown.
    slots: Mutex<Option<HashMap<Profile, Slot>>>,
    /// Each Chromium that we run holds a clone, so the count is theirs.
    seats: Mutex<Arc<()>>,
}

impl ChromiumEngine {
    /// Starts no Chromium, but removes what a killed app left. No other process may be using `data_dir`.
    pub fn new(settings: watch::Receiver<Settings>, scripts: Scripts, data_dir: &Path) -> Arc<Self> {
        let notes = Notes::open(data_dir.join("chromium-scratch"), "sidebar-browser-");
        let slots = Mutex::new(Some(HashMap::new()));
        Arc::new_cyclic(|this| Self { this: this.clone(), settings, scripts, notes, slots, seats: Mutex::default() })
    }

    fn slot(&self, profile: &Profile) -> Option<Slot> {
        let mut slots = self.slots.lock();
        let slots = slots.as_mut()?;
        slots.retain(|_, slot| Arc::strong_count(slot) > 1 || slot.try_lock().is_ok_and(|slot| slot.is_some()));
        Some(slots.entry(profile.clone()).or_default().clone())
    }

    /// The profile's Chromium, started if there is none or it has died.
    async fn instance(&self, profile: &Profile) -> Result<Arc<Instance>> {
        let slot = self.slot(profile).ok_or_else(|| ErrorCode::EngineUnavailable.because("the app is quitting"))?;
        let mut slot = slot.lock().await;
        match slot.clone() {
            Some(instance) if instance.browser.connection.is_open() => return Ok(instance),
            Some(dead) => dead.stop().await,
            None => {}
        }
        let settings = self.settings.borrow().clone();
        let instance = match settings.cdp_endpoint.as_deref().filter(|endpoint| !endpoint.is_empty()) {
            Some(endpoint) => Instance::attach(self, endpoint).await?,
            None => Instance::start(self, profile, self.take_seat(settings.max_sessions)?).await?,
        };
        Ok(slot.insert(instance).clone())
    }

    fn take_seat(&self, max: u32) -> Result<Arc<()>> {
        let seats = self.seats.lock();
        if Arc::strong_count(&seats) > max as usize {
            let why = format!("maxSessions allows {max} Chromium(s) at once; end a session, or raise the setting");
            return Err(ErrorCode::Limit.because(why).into());
        }
        Ok(seats.clone())
    }
}

async fn stop(slot: Slot) {
    let mut slot = slot.lock().await;
    if let Some(instance) = &*slot {
        instance.stop().await;
    }
    *slot = None;
}

#[async_trait]
impl Engine for ChromiumEngine {
    async fn open(&self, profile: &Profile, host: Arc<dyn PageHost>) -> Result<Arc<dyn Page>> {
        let (engine, profile) = (self.this.upgrade().ok_or(EngineError::Closed)?, profile.clone());
        let (opened, tab) = oneshot::channel();
        // In a task, so that a cancelled call leaves nothing half made.
        tokio::spawn(async move {
            if let Err(Ok(unwanted)) = opened.send(Tab::open(engine, profile, host).await) {
                unwanted.close().await;
            }
        });
        Ok(tab.await.map_err(|_| EngineError::Closed)??)
    }

    async fn release(&self, profile: &Profile) {
        if let Some(slot) = self.slot(profile) {
            stop(slot).await;
        }
    }

    async fn tidy(&self, profile: &Profile) -> bool {
        let Some(dir) = profile.dir.clone() else { return false };
        tokio::task::spawn_blocking(move || folder::tidy(&dir)).await.unwrap_or(true)
    }

    fn running(&self) -> u32 {
        Arc::strong_count(&self.seats.lock()) as u32 - 1
    }

    fn is_sandboxed(&self) -> bool {
        let settings = self.settings.borrow();
        find_executable(&settings).is_ok() && !process::lacks_sandbox(&settings)
    }

    async fn shutdown(&self) {
        let slots = self.slots.lock().take().unwrap_or_default();
        join_all(slots.into_values().map(stop)).await;
    }
}
