//! Starts and stops the app, with a window or without: the one place where its parts are put together.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};
use sb_browser::{Browser, Desktop, SettingsStore, Setup};
use sb_chromium::ChromiumEngine;
use sb_engine::{Bundles, Engine};
use sb_server::{Claim, Endpoint, Home, Port, Server, Ui};
use tokio::runtime::Runtime;

use crate::{
    cli::Options,
    output::{say, warn},
    signals,
};

/// A file that bundle.mjs wrote.
macro_rules! bundled {
    ($name:literal) => {
        include_str!(concat!(env!("OUT_DIR"), "/", $name))
    };
}

pub static BUNDLES: Bundles = Bundles {
    native: bundled!("native.js"),
    chromium: bundled!("chromium.js"),
    main_world: bundled!("main-world.js"),
    shared_worker: bundled!("shared-worker.js"),
};
pub static UI: Ui =
    Ui { html: include_str!("../../ui/index.html"), script: bundled!("main.js"), style: bundled!("main.css") };

/// In a debug build, a batch's nested futures need more than the usual 2 MiB of stack.
pub fn runtime() -> std::io::Result<Runtime> {
    tokio::runtime::Builder::new_multi_thread().enable_all().thread_stack_size(8 << 20).build()
}

pub fn serve(options: &Options) -> Result<()> {
    ensure!(!options.asks_for_native, "the native engine needs the window; leave out `serve` or `--engine native`");
    let runtime = runtime()?;
    let served = runtime.block_on(async {
        let ready = match prepare(options).await? {
            Start::Ours(ready) => ready,
            Start::Taken(Endpoint { pid, url, .. }) => bail!(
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

pub enum Start {
    Ours(Box<Ready>),
    Taken(Endpoint),
}

/// All that can be refused at a start, obtained before a window shows.
pub struct Ready {
    home: Home,
    claim: Claim,
    pub settings: SettingsStore,
    port: Port,
}

pub async fn prepare(options: &Options) -> Result<Start> {
    let home = options.home.clone();
    let began = Instant::now();
    // An owner without an endpoint is starting or quitting.
    let claim = loop {
        if let Some(claim) = home.claim()? {
            break claim;
        }
        if let Some(endpoint) = home.endpoint()? {
            return Ok(Start::Taken(endpoint));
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
    // Where any port will do, local pages keep their origins, and so their storage, on the one that they had.
    let earlier = sb_browser::port_of_local_pages(home.path()).filter(|_| number == 0);
    let port = match Port::bind(earlier.unwrap_or(number)).await {
        Err(_) if earlier.is_some() => Port::bind(number).await,
        bound => bound,
    }?;
    Ok(Start::Ours(Box::new(Ready { home, claim, settings, port })))
}

impl Ready {
    pub fn start(self, native: Option<Arc<dyn Engine>>, desktop: Option<Arc<dyn Desktop>>) -> Result<Running> {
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

pub struct Running {
    url: String,
    pub link: String,
    claim: Claim,
    server: Server,
    pub browser: Arc<Browser>,
}

impl Running {
    pub async fn stop(mut self) {
        self.claim.withdraw();
        self.server.stop().await;
        // Signals no longer end the process, so nothing may hold it for ever.
        if tokio::time::timeout(Duration::from_secs(20), self.browser.shutdown()).await.is_err() {
            warn("the engines did not stop in 20 s; the newest cookies may not be saved");
        }
    }
}
