//! What `doctor` finds out about the window.

use anyhow::{Context, Result};

pub fn check_display() -> Result<()> {
    crate::display::check()?;
    #[cfg(target_os = "linux")]
    anyhow::ensure!(
        gtk::init().is_ok(),
        "the one that DISPLAY or WAYLAND_DISPLAY names does not answer; correct or unset it"
    );
    Ok(())
}

pub fn web_engine() -> Result<String> {
    let name = match std::env::consts::OS {
        "windows" => "WebView2",
        "macos" => "WebKit",
        _ => "WebKitGTK",
    };
    let version = tauri::webview_version().with_context(|| format!("the window needs {name}; install it"))?;
    Ok(format!("{name} {version}"))
}

/// `None` where there are no native pages.
pub fn sandbox() -> Option<Result<String>> {
    #[cfg(target_os = "linux")]
    return Some(
        sb_native::sandbox_obstacle()
            .map_or(Ok("native pages run in bubblewrap".into()), |it| Err(anyhow::anyhow!(it))),
    );
    #[cfg(not(target_os = "linux"))]
    None
}
