//! What `doctor` finds out about the window.

use anyhow::{Context, Result};

pub fn check_display() -> Result<()> {
    sb_cli::display::check()?;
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

#[cfg(target_os = "linux")]
pub fn of_native_pages(data_dir: &std::path::Path) -> Vec<(&'static str, Result<String>)> {
    let sandbox = sb_native::sandbox_obstacle()
        .map_or(Ok("native pages run in bubblewrap".into()), |it| Err(anyhow::anyhow!(it)));
    let graphics = sb_native::SafeGraphics::in_folder(data_dir).explanation().map(|it| ("graphics", Ok(it)));
    [("sandbox", sandbox)].into_iter().chain(graphics).collect()
}
