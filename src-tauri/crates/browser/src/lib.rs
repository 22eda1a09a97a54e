//! Sessions, tabs, profiles, the lease and policy: the browser that agents and the person share.
//!
//! It knows no window toolkit and no HTTP. Agents come in through `tools`, the person through `person`, and pages
//! through `host`. All three change one `State`, under one lock that is never held across an `await` or a call into
//! a driver.

mod address;
mod cookies;
mod host;
mod hosts;
mod keyboard;
mod layout;
mod lease;
mod local_files;
mod overrides;
mod pages;
mod person;
mod policy;
mod profiles;
mod requests;
mod run;
mod sandbox;
mod saved;
mod saved_secrets;
mod scratch;
mod scripted;
mod sessions;
mod settings;
mod state;
mod status;
mod stored;
mod tab;
mod tools;
mod upkeep;

use std::{
    ops::Deref,
    path::{Path, PathBuf},
    sync::Arc,
};

use async_trait::async_trait;
pub use keyboard::MirrorKeyboard;
pub use local_files::{LocalAnswer, LocalRequest, ServedAs, port_of_local_pages};
use parking_lot::{Mutex, MutexGuard};
pub use person::Viewer;
use sb_driver::{Fingerprints, Secrets};
use sb_engine::Engine;
use sb_protocol::{
    ErrorCode, Result,
    settings::{EngineKind, Settings},
};
pub use settings::{SettingsError, SettingsStore};
use state::State;
use tokio::{runtime::Handle, sync::watch};
use tokio_util::sync::CancellationToken;
use url::Url;

/// What the browser needs from the app's window. Any thread may call it, and no method waits but the async one.
#[async_trait]
pub trait Desktop: Send + Sync {
    /// Showing never takes the keyboard.
    fn set_visible(&self, visible: bool);
    fn is_visible(&self) -> bool;
    /// Shows the window, and asks the system to draw the person's eye to it.
    fn request_attention(&self);
    fn notify(&self, title: &str, body: &str);
    /// Moves the keyboard from a tab to the UI.
    fn focus_ui(&self);
    fn open_outside(&self, url: &Url) -> std::io::Result<()>;
    fn show_in_folder(&self, file: &Path) -> std::io::Result<()>;
    /// The system's chooser. Empty if the person cancels.
    async fn choose_files(&self, multiple: bool) -> Vec<PathBuf>;
}

pub struct Setup {
    /// It exists, and this process holds its lock.
    pub data_dir: PathBuf,
    pub settings: SettingsStore,
    /// Our own server's, which no page may load.
    pub port: u16,
    /// Absent without a window, and on systems that have none.
    pub native: Option<Arc<dyn Engine>>,
    pub chromium: Arc<dyn Engine>,
    pub desktop: Option<Arc<dyn Desktop>>,
}

impl Setup {
    fn engines(&self) -> impl Iterator<Item = (EngineKind, &Arc<dyn Engine>)> {
        let native = self.native.iter().map(|engine| (EngineKind::Native, engine));
        native.chain([(EngineKind::Chromium, &self.chromium)])
    }

    /// The wanted engine if this run has it, and otherwise one that it has.
    fn engine_or_substitute(&self, wanted: EngineKind) -> EngineKind {
        self.engines().map(|(kind, _)| kind).min_by_key(|kind| *kind != wanted).unwrap_or(wanted)
    }
}

pub struct Browser {
    setup: Setup,
    state: Mutex<State>,
    changed: watch::Sender<()>,
    secrets: Arc<Secrets>,
    staging: sb_disk::Notes,
    local_files: local_files::LocalFiles,
    saved_overrides: stored::StoredFile<overrides::SavedOverrides>,
    /// What the state file holds now.
    written: Arc<tokio::sync::Mutex<String>>,
    secrets_written: Arc<tokio::sync::Mutex<Option<Fingerprints>>>,
    /// Engines call us from threads of their own.
    runtime: Handle,
    /// The person has closed the window, and means it.
    closing: CancellationToken,
    quitting: CancellationToken,
}

impl Browser {
    /// Call it inside the tokio runtime. It returns at once: tabs that it brings back load on demand.
    pub fn start(setup: Setup) -> std::io::Result<Arc<Self>> {
        let mut state = saved::restore(&setup)?;
        let secrets = saved_secrets::restore(&setup.data_dir, &mut state.warnings);
        let browser = Arc::new(Self {
            local_files: local_files::LocalFiles::restore(&setup.data_dir, setup.port, &mut state),
            saved_overrides: overrides::restore(&setup, &mut state),
            state: Mutex::new(state),
            staging: scratch::staging_notes(&setup.data_dir),
            secrets: Arc::new(secrets),
            setup,
            changed: watch::Sender::new(()),
            secrets_written: Default::default(),
            written: Default::default(),
            runtime: Handle::current(),
            closing: CancellationToken::new(),
            quitting: CancellationToken::new(),
        });
        browser.remove_scratch_files();
        browser.open_start_page();
        browser.run_until_quit(browser.clone().keep_placed());
        browser.run_until_quit(browser.clone().keep_time());
        browser.run_until_quit(browser.clone().keep_lean());
        browser.run_until_quit(browser.clone().keep_saved());
        browser.run_until_quit(browser.clone().keep_pages_current());
        browser.run_until_quit(browser.clone().keep_cookies_in_sync());
        Ok(browser)
    }

    pub fn settings(&self) -> Settings {
        self.setup.settings.current().clone()
    }

    fn download_dir(&self) -> PathBuf {
        self.settings().download_dir.unwrap_or_else(sb_disk::users_download_dir)
    }

    /// Saves what there is to save, and stops the engines.
    pub async fn shutdown(self: &Arc<Self>) {
        self.quitting.cancel();
        self.edit().sessions.iter_mut().for_each(|session| session.cancel("the browser is quitting"));
        self.secrets.end_editing();
        if let Err(error) = self.save().await {
            tracing::warn!("{}", error.message);
        }
        self.close_pages_and_save_cookies().await;
        futures_util::future::join_all(self.engines().map(|(_, engine)| engine.shutdown())).await;
        self.staging.remove_all();
        self.remove_scratch_files();
    }

    fn run_until_quit(&self, work: impl Future<Output = ()> + Send + 'static) {
        self.runtime.spawn(self.quitting.clone().run_until_cancelled_owned(work));
    }

    /// The state, to read.
    fn state(&self) -> impl Deref<Target = State> {
        self.state.lock()
    }

    /// The state, to change in ways that no viewer shows and nobody waits for.
    fn edit_quietly(&self) -> MutexGuard<'_, State> {
        self.state.lock()
    }

    /// The state, to change. Whoever watches it looks again once the guard is dropped.
    fn edit(&self) -> MutexGuard<'_, State> {
        let state = self.state.lock();
        self.changed.send_replace(());
        state
    }

    /// Waits until `probe` finds something in the state.
    async fn until<T>(&self, probe: impl Fn(&mut State) -> Option<T>) -> T {
        let mut changes = self.changed.subscribe();
        loop {
            if let Some(found) = probe(&mut self.edit_quietly()) {
                return found;
            }
            // The sender lives as long as `self`.
            let _ = changes.changed().await;
        }
    }

    fn engines(&self) -> impl Iterator<Item = (EngineKind, &Arc<dyn Engine>)> {
        self.setup.engines()
    }

    fn engine(&self, kind: EngineKind) -> Result<&Arc<dyn Engine>> {
        self.engines().find_map(|(each, engine)| (each == kind).then_some(engine)).ok_or_else(|| {
            ErrorCode::EngineUnavailable.because("the native engine needs the app's window, on Linux; use chromium")
        })
    }

    fn draws_in_window(&self, tab: &tab::Tab) -> bool {
        self.engine(tab.engine).is_ok_and(|engine| engine.capabilities().draws_in_window)
    }
}

#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
