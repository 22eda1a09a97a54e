//! Sessions, tabs, profiles, the lease and policy: the browser that agents and the person share.
//!
//! It knows no window toolkit and no HTTP.
#![allow(unused_variables)]

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use async_trait::async_trait;
use sb_engine::{Engine, Page};
use sb_protocol::{
    Caller, ErrorCode, Reply, SessionId, TabId,
    settings::Settings,
    status::SessionStatus,
    tools::Parsed,
    ui::{UiCommand, UiEvent},
};
use tokio::sync::watch;
use url::Url;

/// What the browser needs from the app's window. Any thread may call it, and no method waits but the async one.
#[async_trait]
pub trait Desktop: Send + Sync {
    /// Showing never takes the keyboard.
    fn set_visible(&self, visible: bool);
    fn is_visible(&self) -> bool;
    /// Shows the window, and asks the system to draw the person's eye to it.
    fn request_attention(&self);
    /// Moves the keyboard from a tab to the UI.
    fn focus_ui(&self);
    fn open_outside(&self, url: &Url) -> std::io::Result<()>;
    fn show_in_folder(&self, file: &Path) -> std::io::Result<()>;
    /// The system's chooser. Empty if the person cancels.
    async fn choose_files(&self, multiple: bool) -> Vec<PathBuf>;
}

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct SettingsError(String);

/// `config.toml`, with the command line's overrides on top.
pub struct SettingsStore(watch::Sender<Settings>);

impl SettingsStore {
    /// Each override is `key=value`, as given to `--set`. It creates nothing.
    pub fn load(data_dir: &Path, overrides: &[String]) -> Result<Self, SettingsError> {
        Ok(Self(watch::Sender::new(Settings::default())))
    }

    pub fn subscribe(&self) -> watch::Receiver<Settings> {
        self.0.subscribe()
    }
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

pub struct Browser(Setup);

impl Browser {
    /// Call it inside the tokio runtime. It returns at once: tabs that it brings back load on demand.
    pub fn start(setup: Setup) -> std::io::Result<Arc<Self>> {
        Ok(Arc::new(Self(setup)))
    }

    pub fn settings(&self) -> Settings {
        self.0.settings.subscribe().borrow().clone()
    }

    /// Dropping the future cancels the call.
    pub async fn call(self: &Arc<Self>, caller: Caller, call: Parsed) -> Reply {
        ErrorCode::Unsupported.because("not built").into()
    }

    pub async fn end_session(self: &Arc<Self>, session: &SessionId) {}

    /// It does not create the session.
    pub fn status(&self, session: &SessionId) -> SessionStatus {
        unimplemented!()
    }

    /// Opens addresses from the command line in the person's session, and shows the window.
    pub async fn open_for_person(self: &Arc<Self>, addresses: &[String]) -> sb_protocol::Result<()> {
        Ok(())
    }

    /// One UI, in the window or in some browser, until it is dropped.
    pub fn attach_viewer(self: &Arc<Self>, in_window: bool) -> Viewer {
        Viewer
    }

    /// A tab's page for a viewer to mirror, loaded if it was not.
    pub async fn page_to_mirror(self: &Arc<Self>, tab: &TabId) -> sb_protocol::Result<Arc<dyn Page>> {
        Err(ErrorCode::Unsupported.because("not built"))
    }

    /// Saves what there is to save, and stops the engines.
    pub async fn shutdown(self: &Arc<Self>) {}
}

pub struct Viewer;

impl Viewer {
    /// The first is the state. States are merged for a slow viewer. Safe to cancel.
    pub async fn next(&mut self) -> UiEvent {
        std::future::pending().await
    }

    /// Commands take effect in order. A failure comes back as an event.
    pub fn send(&self, command: UiCommand) {}
}
