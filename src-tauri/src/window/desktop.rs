//! What the browser may ask of the window and of the desktop around it.

use std::{
    io,
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, Ordering},
};

use async_trait::async_trait;
use sb_browser::Desktop;
use tauri::{UserAttentionType, Webview, WebviewWindow};
use tauri_plugin_shell::ShellExt;
use url::Url;

use super::platform;

pub struct WindowDesktop {
    window: WebviewWindow,
    /// Kept here, because asking the window waits for the main thread.
    visible: AtomicBool,
}

impl WindowDesktop {
    pub fn new(window: WebviewWindow) -> Self {
        Self { window, visible: AtomicBool::new(true) }
    }

    pub fn note_visible(&self, visible: bool) {
        self.visible.store(visible, Ordering::Relaxed);
    }

    #[expect(deprecated, reason = "its successor is one more plugin, for the same call")]
    fn open(&self, address: &Url) -> io::Result<()> {
        self.window.shell().open(address.as_str(), None).map_err(io::Error::other)
    }
}

/// For requests that nobody waits for.
pub fn report(outcome: tauri::Result<()>) {
    if let Err(why) = outcome {
        tracing::warn!("the window refused a request: {why}");
    }
}

#[async_trait]
impl Desktop for WindowDesktop {
    fn set_visible(&self, visible: bool) {
        self.note_visible(visible);
        report(if visible { platform::show_quietly(&self.window) } else { self.window.hide() });
    }

    fn is_visible(&self) -> bool {
        self.visible.load(Ordering::Relaxed)
    }

    fn request_attention(&self) {
        self.set_visible(true);
        report(self.window.request_user_attention(Some(UserAttentionType::Informational)));
    }

    fn notify(&self, title: &str, body: &str) {
        platform::notify(title, body);
    }

    fn focus_ui(&self) {
        report(AsRef::<Webview>::as_ref(&self.window).set_focus());
    }

    fn open_outside(&self, url: &Url) -> io::Result<()> {
        self.open(url)
    }

    fn show_in_folder(&self, file: &Path) -> io::Result<()> {
        let folder = file.parent().and_then(|folder| Url::from_directory_path(folder).ok());
        self.open(&folder.ok_or_else(|| io::Error::other(format!("{} is in no folder", file.display())))?)
    }

    async fn choose_files(&self, multiple: bool) -> Vec<PathBuf> {
        platform::choose_files(&self.window, multiple).await
    }

    async fn choose_save_path(&self, proposed: PathBuf) -> Option<PathBuf> {
        platform::choose_save_path(&self.window, proposed).await
    }
}
