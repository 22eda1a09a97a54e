//! The Chromium engine: one Chromium for each profile, driven over CDP and mirrored to viewers.
//!
//! Each layer uses only those before it: `cdp` speaks the protocol, `instance` is one Chromium, `page` has the parts of
//! a tab, `tab` wires them, and `dispatch` takes each event to its tab.

mod cdp;
mod config;
mod confinement;
mod cookies;
mod discovery;
mod dispatch;
mod folder;
mod instance;
mod page;
mod process;
mod tab;

use std::{
    collections::HashMap,
    path::Path,
    sync::{Arc, Weak},
};

use async_trait::async_trait;
use cdp::CdpError;
use config::Config;
pub use discovery::find_executables;
use futures_util::future::join_all;
use instance::{Instance, Target};
use parking_lot::Mutex;
use sb_disk::Notes;
use sb_engine::{Bundles, Capabilities, Cookie, Jar, Unloading};
use sb_engine::{Engine, EngineError, Page, PageHost, Profile, Result};
use sb_protocol::settings::MOST_CHROMIUMS;
use sb_protocol::{ErrorCode, settings::Settings};
use std::time::Duration;
use tab::{Tab, Tabs};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::sync::{oneshot, watch};

/// Held while a profile's Chromium starts or stops.
type Slot = Arc<tokio::sync::Mutex<Option<Running>>>;

#[derive(Clone)]
struct Running {
    instance: Arc<Instance>,
    tabs: Arc<Tabs>,
}

pub struct ChromiumEngine {
    this: Weak<Self>,
    config: Arc<Config>,
    /// `None` after the shutdown.
    slots: Mutex<Option<HashMap<Profile, Slot>>>,
    /// Each Chromium that we run holds one. There are as many as `maxSessions` can be set to.
    permits: Arc<Semaphore>,
}

impl ChromiumEngine {
    /// Starts no Chromium, but removes what a killed app left. No other process may be using `data_dir`.
    pub fn new(settings: watch::Receiver<Settings>, bundles: Bundles, data_dir: &Path) -> Arc<Self> {
        let notes = Notes::open(data_dir.join("chromium-scratch"), "sidebar-browser-");
        let slots = Mutex::new(Some(HashMap::new()));
        let (config, permits) = (
            Arc::new(Config { settings, bundles, notes, last_started: Mutex::default() }),
            Arc::new(Semaphore::new(MOST_CHROMIUMS as usize)),
        );
        Arc::new_cyclic(|this| Self { this: this.clone(), config, slots, permits })
    }

    fn slot(&self, profile: &Profile) -> Option<Slot> {
        let mut slots = self.slots.lock();
        let slots = slots.as_mut()?;
        slots.retain(|_, slot| Arc::strong_count(slot) > 1 || slot.try_lock().is_ok_and(|slot| slot.is_some()));
        Some(slots.entry(profile.clone()).or_default().clone())
    }

    /// The profile's Chromium, started if there is none or it has died.
    async fn ensure_running(&self, profile: &Profile) -> Result<Running> {
        let slot = self.slot(profile).ok_or_else(|| ErrorCode::EngineUnavailable.because("the app is quitting"))?;
        let mut slot = slot.lock().await;
        match slot.clone() {
            Some(running) if running.instance.browser.connection.is_open() => return Ok(running),
            Some(dead) => dead.instance.stop().await,
            None => {}
        }
        let settings = self.config.settings.borrow().clone();
        let (instance, events) = match settings.cdp_endpoint.as_deref().filter(|endpoint| !endpoint.is_empty()) {
            Some(endpoint) => Instance::attach(&self.config, endpoint).await?,
            None => Instance::start(&self.config, profile, self.take_permit(settings.max_sessions)?).await?,
        };
        let tabs = Arc::new(Tabs::default());
        tokio::spawn(dispatch::run(Arc::downgrade(&instance), tabs.clone(), events, self.config.clone()));
        Ok(slot.insert(Running { instance, tabs }).clone())
    }

    /// It starts none.
    async fn running_instance(&self, profile: &Profile) -> Result<Arc<Instance>> {
        let running = self.slot(profile).ok_or(EngineError::Closed)?.lock().await.clone();
        Ok(running.ok_or(EngineError::Closed)?.instance)
    }

    fn take_permit(&self, max: u32) -> Result<OwnedSemaphorePermit> {
        let permit = self.permits.clone().try_acquire_owned().ok().filter(|_| self.running() <= max);
        let why = || format!("maxSessions allows {max} Chromium(s) at once; end a session, or raise the setting");
        Ok(permit.ok_or_else(|| ErrorCode::Limit.because(why()))?)
    }

    async fn new_page(&self, profile: &Profile) -> Result<(Arc<Tabs>, Target)> {
        let mut running = self.ensure_running(profile).await?;
        let mut page = Target::blank(running.instance.clone()).await;
        // It died just now, before we had heard.
        if matches!(page, Err(CdpError::Gone)) {
            running = self.ensure_running(profile).await?;
            page = Target::blank(running.instance.clone()).await;
        }
        page.map(|page| (running.tabs, page)).map_err(|error| {
            let why = if let CdpError::Refused(why) = error { why } else { "it quit".into() };
            ErrorCode::EngineUnavailable.because(format!("Chromium did not open a page: {why}; try again")).into()
        })
    }

    async fn new_tab(&self, profile: &Profile, host: Arc<dyn PageHost>) -> Result<Arc<Tab>> {
        // The spare process that Chromium keeps for a new page may be frozen. The second try gets another.
        for patience in [4, 20].map(Duration::from_secs) {
            let (tabs, target) = self.new_page(profile).await?;
            if let Some(tab) = Tab::open(self.config.clone(), tabs, target, host.clone(), patience).await {
                return Ok(tab);
            }
        }
        Err(ErrorCode::EngineUnavailable.because("Chromium's new page does not answer; try again").into())
    }
}

const TIME_TO_CLOSE_TABS: std::time::Duration = std::time::Duration::from_secs(1);

async fn stop(slot: Slot) {
    let mut slot = slot.lock().await;
    if let Some(Running { instance, tabs }) = &*slot {
        // A page that is still open when Chromium quits can lose the last seconds of its `localStorage`.
        let tabs = tabs.all();
        let _ = tokio::time::timeout(TIME_TO_CLOSE_TABS, join_all(tabs.iter().map(|tab| tab.close()))).await;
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
            if let Err(Ok(unwanted)) = opened.send(engine.new_tab(&profile, host).await) {
                unwanted.close().await;
            }
        });
        Ok(tab.await.map_err(|_| EngineError::Closed)??)
    }

    async fn cookies(&self, profile: &Profile) -> Result<Jar> {
        self.running_instance(profile).await?.cookies().await
    }

    async fn set_cookies(&self, profile: &Profile, cookies: Vec<Cookie>) -> Result<()> {
        self.running_instance(profile).await?.set_cookies(cookies).await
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
        MOST_CHROMIUMS - self.permits.available_permits() as u32
    }

    fn capabilities(&self) -> Capabilities {
        Capabilities {
            draws_in_window: false,
            starts_unsandboxed: false,
            emulates: true,
            holds_requests: true,
            unloading: Unloading::ByProfile,
            internal_scheme: "chrome-error",
        }
    }

    fn is_sandboxed(&self) -> bool {
        let settings = self.config.settings.borrow();
        find_executables(&settings).is_ok() && !process::lacks_sandbox(&settings)
    }

    async fn shutdown(&self) {
        let slots = self.slots.lock().take().unwrap_or_default();
        join_all(slots.into_values().map(stop)).await;
    }
}
