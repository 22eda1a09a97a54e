//! How the outside reaches the browser: HTTP, MCP and the viewer's sockets, and our own client for them.

mod api;
mod client;
mod files;
mod guard;
mod home;
mod mcp;
mod mirror;
mod request;
mod viewer;

use std::{io, net::Ipv4Addr, sync::Arc, time::Duration};

use anyhow::{Context, bail};
use axum::{Router, serve::ListenerExt};
pub use client::hand_over;
pub use home::{Claim, Endpoint, Home, Keys};
pub use mcp::stdio::{Locate, serve_stdio};
pub use request::{MAX_BODY, parse_arguments};
use sb_browser::Browser;
use sb_protocol::{Caller, ErrorCode, Reply, tools::Tool};
use serde_json::Value;
use tokio::{net::TcpListener, task::JoinHandle};
use tokio_util::sync::CancellationToken;
pub use viewer::{HandedOver, Ui};

/// Our loopback port. Connections wait on it until [`Server::start`].
pub struct Port {
    listener: TcpListener,
    pub number: u16,
}

impl Port {
    pub async fn bind(number: u16) -> anyhow::Result<Self> {
        let listener = match TcpListener::bind((Ipv4Addr::LOCALHOST, number)).await {
            Err(why) if why.kind() == io::ErrorKind::AddrInUse => bail!(
                "port {number} is taken by another program; end that, or choose a port with --port or the `port` \
                 setting (0 takes any free one)"
            ),
            bound => bound.with_context(|| format!("cannot listen on port {number}"))?,
        };
        Ok(Self { number: listener.local_addr()?.port(), listener })
    }
}

/// What every route shares.
struct App {
    browser: Arc<Browser>,
    port: u16,
    keys: Keys,
    has_window: bool,
    redirected_styles: files::RedirectedStyles,
    quitting: CancellationToken,
}

impl App {
    /// Every transport's way to the browser. Dropping the future cancels the call.
    async fn call(&self, caller: Caller, tool: Tool, arguments: Value) -> Reply {
        let call = match tool.parse(arguments) {
            Ok(call) => call,
            Err(error) => return error.into(),
        };
        let reply = self.quitting.run_until_cancelled(self.browser.call(caller, call)).await;
        reply.unwrap_or_else(|| ErrorCode::Cancelled.because(QUIT_DURING_CALL).into())
    }
}

const QUIT_DURING_CALL: &str =
    "the browser quit during the call, which may have had its effect; check before you repeat it";

pub struct Server {
    quitting: CancellationToken,
    task: JoinHandle<io::Result<()>>,
}

impl Server {
    /// Call it inside the tokio runtime.
    pub fn start(port: Port, browser: Arc<Browser>, keys: Keys, ui: Ui, has_window: bool) -> Self {
        let quitting = CancellationToken::new();
        let app = Arc::new(App {
            browser,
            port: port.number,
            keys,
            has_window,
            redirected_styles: Default::default(),
            quitting: quitting.clone(),
        });
        let routes = Router::new().merge(api::routes(&app)).merge(viewer::routes(&app, ui));
        let routes = routes.layer(axum::middleware::from_fn_with_state(app.clone(), files::intercept)).with_state(app);
        // Small messages must not wait for the acknowledgement of earlier ones.
        let listener = port.listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        let serving = axum::serve(listener, routes).with_graceful_shutdown(quitting.clone().cancelled_owned());
        Self { quitting, task: tokio::spawn(serving.into_future()) }
    }

    /// Cancels the calls in flight, and gives their callers a moment to hear of it.
    pub async fn stop(self) {
        self.quitting.cancel();
        let _ = tokio::time::timeout(Duration::from_secs(1), self.task).await;
    }
}
