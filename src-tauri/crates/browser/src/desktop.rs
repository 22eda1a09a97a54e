//! What the browser needs from the app's window.

use std::{
    io,
    path::{Path, PathBuf},
};

use async_trait::async_trait;
use url::Url;

/// Any thread may call it, and no method waits but the async one.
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
    fn open_outside(&self, url: &Url) -> io::Result<()>;
    fn show_in_folder(&self, file: &Path) -> io::Result<()>;
    /// The system's chooser. Empty if the person cancels.
    async fn choose_files(&self, multiple: bool) -> Vec<PathBuf>;
    /// The system's dialog for saving a file, which begins at `proposed`. `None` if the person cancels.
    async fn choose_save_path(&self, proposed: PathBuf) -> Option<PathBuf>;
}
