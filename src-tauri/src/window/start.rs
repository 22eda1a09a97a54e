//! Starts the app in its window, or shows an app that is running already.

use std::sync::Arc;

use anyhow::{Result, anyhow};
use sb_browser::Browser;
use sb_protocol::settings::Settings;
use sb_server::{Endpoint, Home};
use tokio::{
    runtime::Runtime,
    sync::{oneshot, watch},
};

use super::{Shell, Started, WindowOptions};
use sb_cli::{
    app::{BUNDLES, Start, prepare, runtime},
    cli::Options,
    display,
    output::{say, warn},
    signals,
};

pub fn open(options: &Options, addresses: Vec<String>) -> Result<()> {
    let runtime = runtime()?;
    let ready = match runtime.block_on(prepare(options))? {
        Start::Ours(ready) => ready,
        Start::Taken(endpoint) => return join(runtime, options, &endpoint, &addresses),
    };
    show(runtime, &options.home, ready.settings.subscribe(), move |Shell { desktop, native }| {
        let app = ready.start(native, Some(desktop))?;
        if !addresses.is_empty() {
            let browser = app.browser.clone();
            tokio::spawn(async move { browser.open_for_person(&addresses).await.map_err(warn) });
        }
        Ok((format!("{}?window=1", app.link), Some(app.browser.clone()), app.stop()))
    })
}

/// A second start. If the first has no window, as when an MCP client that hides the display started it, this one
/// becomes a window onto its viewer: a click on the app's icon must show something.
fn join(runtime: Runtime, options: &Options, first: &Endpoint, addresses: &[String]) -> Result<()> {
    let link = options.home.link(first)?;
    let answer = runtime.block_on(sb_server::hand_over(&link, addresses))?;
    if !options.overrides.is_empty() {
        warn("the app is running already and keeps its own settings; quit it first to use these options");
    }
    if let Some(error) = answer.error {
        return Err(error.into());
    }
    if answer.has_window {
        return Ok(());
    }
    say(format_args!("The app is running without a window (process {}). See it at {link}", first.pid))?;
    if display::check().is_err() {
        return Ok(());
    }
    show(runtime, &options.home, options.settings()?.subscribe(), move |_| Ok((link, None, async {})))
}

/// Runs the window until it closes or a signal comes. `start` gives the UI's address, the browser, and what to do in the end.
fn show<Shutdown: Future<Output = ()> + Send + 'static>(
    runtime: Runtime,
    home: &Home,
    settings: watch::Receiver<Settings>,
    start: impl FnOnce(Shell) -> Result<(String, Option<Arc<Browser>>, Shutdown)> + Send + 'static,
) -> Result<()> {
    display::check()?;
    let (quit_sender, quit) = oneshot::channel();
    let quit_requested = runtime.block_on(async { signals::quit_requested() })?;
    runtime.spawn(async move {
        quit_requested.await;
        quit_sender.send(())
    });
    let window =
        WindowOptions { data_dir: home.path().into(), runtime: runtime.handle().clone(), settings, bundles: BUNDLES };
    let shown = super::run(window, move |shell| {
        let (address, browser, shutdown) = start(shell).map_err(|why| format!("{why:#}"))?;
        let ui_url = url::Url::parse(&address).map_err(|why| why.to_string())?;
        Ok(Started { ui_url, browser, quit, shutdown: Box::pin(shutdown) })
    });
    runtime.shutdown_background();
    shown.map_err(|why| anyhow!(why))
}
