//! The window on macOS and Windows, where every tab is a mirrored Chromium.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use sb_engine::Engine;
use tauri::WebviewWindow;

use super::{WindowOptions, desktop::WindowDesktop};

pub fn prepare(_data_dir: &Path) -> Result<(), String> {
    Ok(())
}

pub fn adopt(_: &WebviewWindow, _: &Arc<WindowDesktop>, _: &WindowOptions) -> tauri::Result<Option<Arc<dyn Engine>>> {
    Ok(None)
}

/// The window's request for attention is the only sign here.
pub fn notify(_title: &str, _body: &str) {}

pub fn show_quietly(window: &WebviewWindow) -> tauri::Result<()> {
    window.set_focusable(false)?;
    let shown = window.show().and_then(|()| window.unminimize());
    window.set_focusable(true).and(shown)
}

/// Only a native tab asks: a mirrored one gets its files through the UI's own file input.
pub async fn choose_files(_: &WebviewWindow, _multiple: bool) -> Vec<PathBuf> {
    Vec::new()
}

/// The UI does not offer it here.
pub async fn choose_save_path(_: &WebviewWindow, _proposed: PathBuf) -> Option<PathBuf> {
    None
}
