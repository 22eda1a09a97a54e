//! The Tauri window: it shows the UI, holds the native tabs, and runs until the app quits.

mod desktop;
mod findings;
mod menu;
mod placement;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "elsewhere.rs")]
mod platform;
mod start;

use std::{
    path::{Path, PathBuf},
    pin::Pin,
    sync::{Arc, OnceLock},
};

use desktop::WindowDesktop;
use futures_util::{FutureExt, future::Shared};
use placement::Placement;
use sb_browser::{Browser, Desktop};
use sb_engine::Engine;
use sb_protocol::settings::{Settings, Theme};
use tauri::{App, Manager, RunEvent, WebviewUrl, WebviewWindow, WebviewWindowBuilder, WindowEvent};
use tokio::sync::{Notify, oneshot, watch};
use url::Url;

pub struct TauriWindow;

impl sb_cli::Window for TauriWindow {
    fn open(&self, options: &sb_cli::cli::Options, addresses: Vec<String>) -> anyhow::Result<()> {
        start::open(options, addresses)
    }

    fn check_display(&self) -> anyhow::Result<()> {
        findings::check_display()
    }

    fn web_engine(&self) -> anyhow::Result<String> {
        findings::web_engine()
    }

    #[cfg(target_os = "linux")]
    fn native_findings(&self, data_dir: &Path) -> Vec<(&'static str, anyhow::Result<String>)> {
        findings::of_native_pages(data_dir)
    }
}

pub struct WindowOptions {
    pub data_dir: PathBuf,
    pub runtime: tokio::runtime::Handle,
    pub settings: watch::Receiver<Settings>,
    #[cfg_attr(not(target_os = "linux"), expect(dead_code))]
    pub bundles: sb_engine::Bundles,
}

/// What the window gives the rest of the app.
pub struct Shell {
    pub desktop: Arc<dyn Desktop>,
    pub native: Option<Arc<dyn Engine>>,
}

/// What the rest of the app gives the window.
pub struct Started {
    pub ui_url: Url,
    /// It decides whether the window closes. A window onto another process's viewer has none.
    pub browser: Option<Arc<Browser>>,
    /// A signal came.
    pub quit: oneshot::Receiver<()>,
    /// Awaited before the app exits, while the engines can still work.
    pub shutdown: Shutdown,
}

type Shutdown = Pin<Box<dyn Future<Output = ()> + Send>>;

/// Call it on the main thread. It returns once the app has quit.
pub fn run(
    options: WindowOptions,
    start: impl FnOnce(Shell) -> Result<Started, String> + Send + 'static,
) -> Result<(), String> {
    platform::prepare(&options.data_dir)?;
    tauri::async_runtime::set(options.runtime.clone());
    let app = tauri::Builder::default()
        .enable_macos_default_menu(false)
        .plugin(tauri_plugin_shell::init())
        .build(tauri::generate_context!())
        .map_err(cannot_open)?;

    if cfg!(target_os = "macos") {
        menu::install(&app).map_err(cannot_open)?;
    }
    let ui_url = Arc::new(OnceLock::new());
    let window = open_window(&app, &options.data_dir, ui_url.clone()).map_err(cannot_open)?;
    let desktop = Arc::new(WindowDesktop::new(window.clone()));
    let native = platform::adopt(&window, &desktop, &options).map_err(cannot_open)?;
    // It lasts through the event loop: the native engine calls its hosts from there, and they spawn tasks.
    let _inside = options.runtime.enter();
    let started = start(Shell { desktop: desktop.clone(), native })?;
    window.navigate(ui_url.get_or_init(|| started.ui_url.clone()).clone()).map_err(cannot_open)?;

    let closed = Arc::new(Notify::new());
    let browser = started.browser.clone();
    if let Some(browser) = browser.clone() {
        let closed = closed.clone();
        options.runtime.spawn(async move {
            browser.closed().await;
            closed.notify_one();
        });
    }
    options.runtime.spawn(follow_settings(window.clone(), options.settings));
    let shutdown = started.shutdown.shared();
    options.runtime.spawn(quit_in_the_end(window, options.data_dir, started.quit, shutdown.clone(), closed.clone()));
    let runtime = options.runtime.clone();
    #[cfg(windows)]
    sb_cli::windows::close_own_console();
    app.run_return(move |_, event| match event {
        RunEvent::WindowEvent { event: WindowEvent::CloseRequested { api, .. }, .. } => {
            api.prevent_close();
            browser.as_ref().map_or_else(|| closed.notify_one(), |browser| browser.ask_to_close());
        }
        RunEvent::MenuEvent(chosen) if chosen.id() == menu::QUIT => {
            // The question about working agents is in the window.
            desktop.set_visible(true);
            browser.as_ref().map_or_else(|| closed.notify_one(), |browser| browser.ask_to_close());
        }
        #[cfg(target_os = "macos")]
        RunEvent::Reopen { .. } => desktop.set_visible(true),
        // Quit in the Dock and logging out do not ask first. Native tabs, on Linux, could not stop without this thread.
        RunEvent::Exit if !cfg!(target_os = "linux") => runtime.block_on(shutdown.clone()),
        RunEvent::ExitRequested { code: None, api, .. } => {
            api.prevent_exit();
            closed.notify_one();
        }
        _ => {}
    });
    Ok(())
}

fn cannot_open(why: tauri::Error) -> String {
    format!("the window could not be opened: {why}; `sidebar-browser serve` runs without one")
}

/// No capability names this window, so its page can use none of Tauri's commands.
fn open_window(app: &App, data_dir: &Path, ui_url: Arc<OnceLock<Url>>) -> tauri::Result<WebviewWindow> {
    let monitors = app.available_monitors()?;
    // Wayland names no primary monitor.
    let placement = Placement::load(data_dir, app.primary_monitor()?.or_else(|| monitors.first().cloned()));
    let mut builder = WebviewWindowBuilder::new(app, "main", WebviewUrl::External(blank()?))
        .title("Sidebar Browser")
        .inner_size(placement.width, placement.height)
        .min_inner_size(placement::MIN_WIDTH, placement::MIN_HEIGHT)
        .prevent_overflow()
        .incognito(true)
        .data_directory(data_dir.join("window"))
        .enable_clipboard_access()
        .disable_drag_drop_handler()
        .on_document_title_changed(|window, title| {
            if !title.is_empty() {
                desktop::report(window.set_title(&title));
            }
        })
        .on_navigation(move |url| ui_url.get().is_none_or(|ui| url.origin() == ui.origin() && url.path() == ui.path()));
    if let Some(corner) = placement.corner_on(&monitors) {
        builder = builder.position(corner.x, corner.y);
    }
    builder.build()
}

fn blank() -> tauri::Result<Url> {
    Url::parse("about:blank").map_err(tauri::Error::InvalidUrl)
}

async fn follow_settings(window: WebviewWindow, mut settings: watch::Receiver<Settings>) {
    let mut applied = (false, Theme::System);
    let wanted = |settings: &Settings| (settings.always_on_top, settings.theme);
    while let Ok(now) =
        settings.wait_for(|settings| wanted(settings) != applied).await.map(|settings| wanted(&settings))
    {
        applied = now;
        desktop::report(window.set_always_on_top(now.0));
        // Native pages take their `prefers-color-scheme` from the window.
        desktop::report(window.set_theme(match now.1 {
            Theme::System => None,
            Theme::Light => Some(tauri::Theme::Light),
            Theme::Dark => Some(tauri::Theme::Dark),
        }));
    }
}

async fn quit_in_the_end(
    window: WebviewWindow,
    data_dir: PathBuf,
    quit: oneshot::Receiver<()>,
    shutdown: Shared<Shutdown>,
    closed: Arc<Notify>,
) {
    tokio::select! {
        Ok(()) = quit => {}
        () = closed.notified() => {}
    }
    if let Err(why) = Placement::remember(&window, &data_dir) {
        tracing::warn!("the window's size and place were not saved: {why}");
    }
    desktop::report(window.hide());
    shutdown.await;
    window.app_handle().exit(0);
}
