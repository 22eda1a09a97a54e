//! MCP on stdin and stdout, passed on to the app, which runs in another process.

use std::{path::PathBuf, sync::Arc, time::Duration};

use anyhow::Result;
use rmcp::{
    Peer, RoleServer, ServiceExt,
    service::{RequestContext, ServerInitializeError},
};
use sb_protocol::{Caller, ErrorCode, Reply, settings::ToolSet, tools::Tool};
use serde_json::Value;
use tokio::sync::OnceCell;

use super::{Backend, Handler, lines::Lines};
use crate::Endpoint;

/// Finds the app anew for each call, so that it may restart in between.
pub trait Locate: Send + Sync + 'static {
    fn locate(&self) -> impl Future<Output = Result<Endpoint>> + Send;
}

/// Returns when stdin has ended and the calls in flight are answered, for which they get five seconds, or as soon as
/// nobody reads stdout.
pub async fn serve_stdio(app: Arc<impl Locate>, caller: Caller, tools: ToolSet) -> Result<()> {
    let (lines, writing) = Lines::of_stdio();
    let forwarder = Forwarder { app, caller: Caller { impatient: true, ..caller }, tools, project: OnceCell::new() };
    let serving = async {
        match Handler(forwarder).serve(lines).await {
            Ok(running) => drop(running.waiting().await?),
            Err(ServerInitializeError::ConnectionClosed(_)) => {}
            Err(why) => return Err(why.into()),
        }
        // The last answers are still to be written.
        std::future::pending().await
    };
    tokio::select! {
        biased;
        failed = serving => failed,
        _ = writing => Ok(()),
    }
}

struct Forwarder<L> {
    app: Arc<L>,
    caller: Caller,
    tools: ToolSet,
    project: OnceCell<Option<PathBuf>>,
}

/// The first folder that the client has open.
#[expect(deprecated, reason = "an editor has no other way to name it")]
async fn first_root(client: &Peer<RoleServer>) -> Option<PathBuf> {
    client.peer_info()?.capabilities.roots.as_ref()?;
    let listed = tokio::time::timeout(Duration::from_secs(2), client.list_roots()).await.ok()?.ok()?;
    listed.roots.iter().find_map(|root| url::Url::parse(&root.uri).ok()?.to_file_path().ok())
}

impl<L: Locate> Backend for Forwarder<L> {
    fn tools(&self) -> ToolSet {
        self.tools
    }

    async fn call(&self, context: &RequestContext<RoleServer>, tool: Tool, arguments: Value) -> Reply {
        // An editor starts its servers in the home folder, or in its own.
        let project = self.project.get_or_init(|| first_root(&context.peer)).await.clone();
        let caller = Caller { workspace: project.or(self.caller.workspace.clone()), ..self.caller.clone() };
        let forwarded = async { self.app.locate().await?.call(&caller, tool, &arguments).await };
        forwarded.await.unwrap_or_else(|why| ErrorCode::EngineUnavailable.because(format!("{why:#}")).into())
    }
}
