//! Starts and stops the app, with a window or without: the one place where its parts are put together.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use sb_browser::{Browser, Desktop, SettingsStore, Setup};
use sb_chromium::ChromiumEngine;
use sb_engine::{Bundles, Engine};
use sb_protocol::settings::Settings;
use sb_server::{Claim, Endpoint, Home, Port, Server, Ui};
use tokio::{
    runtime::Runtime,
    sync::{oneshot, watch},
};

use crate::{
    cli::Options,
    launch,
    output::{say, warn},
    signals,
    window::{self, Shell, Started, WindowOptions},
};

/// A file that bundle.mjs wrote.
macro_rules! bundled {
    ($name:literal) => {
        include_str!(concat!(env!("OUT_DIR"), "/", $name))
    };
}

static BUNDLES: Bundles = Bundles {
    native: bundled!("native.js"),
    chromium: bundled!("chromium.js"),
    main_world: bundled!("main-world.js"),
    shared_worker: bundled!("shared-worker.js"),
};
pub static UI: Ui =
    Ui { html: include_str!("../../ui/index.html"), script: bundled!("main.js"), style: bundled!("main.css") };

/// In a debug build, a batch's nested futures need more than the usual 2 MiB of stack.
fn runtime() -> std::io::Result<Runtime> {
    tokio::runtime::Builder::new_multi_thread().enable_all().thread_stack_size(8 << 20).build()
}

pub fn open_window(options: &Options, addresses: Vec<String>) -> Result<()> {
    let runtime = runtime()?;
    let ready = match runtime.block_on(prepare(options))? {
        Turn::Ours(ready) => ready,
        Turn::Taken(endpoint) => return join(runtime, options, &endpoint, &addresses),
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
    if launch::check_display().is_err() {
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
    launch::check_display()?;
    let (quit_sender, quit) = oneshot::channel();
    let quit_requested = runtime.block_on(async { signals::quit_requested() })?;
    runtime.spawn(async move {
        quit_requested.await;
        quit_sender.send(())
    });
    let window =
        WindowOptions { data_dir: home.path().into(), runtime: runtime.handle().clone(), settings, bundles: BUNDLES };
    let shown = window::run(window, move |shell| {
        let (address, browser, shutdown) = start(shell).map_err(|why| format!("{why:#}"))?;
        let ui_url = url::Url::parse(&address).map_err(|why| why.to_string())?;
        Ok(Started { ui_url, browser, quit, shutdown: Box::pin(shutdown) })
    });
    runtime.shutdown_background();
    shown.map_err(|why| anyhow!(why))
}

pub fn serve(options: &Options) -> Result<()> {
    ensure!(!options.asks_for_native, "the native engine needs the window; leave out `serve` or `--engine native`");
    let runtime = runtime()?;
    let served = runtime.block_on(async {
        let ready = match prepare(options).await? {
            Turn::Ours(ready) => ready,
            Turn::Taken(Endpoint { pid, url, .. }) => bail!(
                "the app is already running on this data folder (process {pid}, {url}); `sidebar-browser link` shows \
                 it, and another --data-dir with another --port starts a second"
            ),
        };
        let quit_requested = signals::quit_requested()?;
        let app = ready.start(None, None)?;
        say(format_args!("Tools:  {}\nViewer: {}", app.url, app.link))?;
        quit_requested.await;
        app.stop().await;
        Ok(())
    });
    runtime.shutdown_background();
    served
}

enum Turn {
    Ours(Box<Ready>),
    Taken(Endpoint),
}

/// All that can be refused at a start, obtained before a window shows.
struct Ready {
    home: Home,
    claim: Claim,
    settings: SettingsStore,
    port: Port,
}

async fn prepare(options: &Options) -> Result<Turn> {
    let home = options.home.clone();
    let began = Instant::now();
    // An owner without an endpoint is starting or quitting.
    let claim = loop {
        if let Some(claim) = home.claim()? {
            break claim;
        }
        if let Some(endpoint) = home.endpoint()? {
            return Ok(Turn::Taken(endpoint));
        }
        let folder = home.path().display();
        ensure!(
            began.elapsed() < Duration::from_secs(30),
            "another process holds {folder} but does not answer; end it"
        );
        tokio::time::sleep(Duration::from_millis(10)).await;
    };
    let settings = options.settings()?;
    let number = settings.subscribe().borrow().port;
    Ok(Turn::Ours(Box::new(Ready { home, claim, settings, port: Port::bind(number).await? })))
}

impl Ready {
    fn start(self, native: Option<Arc<dyn Engine>>, desktop: Option<Arc<dyn Desktop>>) -> Result<Running> {
        let Self { home, mut claim, settings, port } = self;
        let (number, has_window) = (port.number, desktop.is_some());
        let chromium = ChromiumEngine::new(settings.subscribe(), BUNDLES, home.path());
        let setup = Setup { data_dir: home.path().into(), settings, port: number, native, chromium, desktop };
        let browser = Browser::start(setup).with_context(|| format!("cannot use {}", home.path().display()))?;
        let server = Server::start(port, browser.clone(), claim.keys.clone(), UI, has_window);
        let endpoint = claim.announce(number)?;
        Ok(Running { link: home.link(&endpoint)?, url: endpoint.url, claim, server, browser })
    }
}

struct Running {
    url: String,
    link: String,
    claim: Claim,
    server: Server,
    browser: Arc<Browser>,
}

impl Running {
    async fn stop(mut self) {
        self.claim.withdraw();
        self.server.stop().await;
        // Signals no longer end the process, so nothing may hold it for ever.
        if tokio::time::timeout(Duration::from_secs(20), self.browser.shutdown()).await.is_err() {
            warn("the engines did not stop in 20 s; the newest cookies may not be saved");
        }
    }
}
