//! MCP on stdin and stdout, passed on to the app, which runs in another process.

use std::sync::Arc;

use anyhow::Result;
use rmcp::{
    RoleServer, ServiceExt,
    model::{CallToolRequestParams, InputRequiredResult},
    service::{RequestContext, ServerInitializeError},
};
use sb_protocol::{Caller, ErrorCode, Reply, settings::ToolSet, tools::Tool};
use serde_json::Value;

use super::{Backend, Handler, lines::Lines, roots::Project};
use crate::Endpoint;

/// Finds the app anew for each call, so that it may restart in between.
pub trait Locate: Send + Sync + 'static {
    fn locate(&self) -> impl Future<Output = Result<Endpoint>> + Send;
}

/// Returns when stdin has ended and the calls in flight are answered, for which they get five seconds, or as soon as
/// nobody reads stdout.
pub async fn serve_stdio(app: Arc<impl Locate>, caller: Caller, tools: ToolSet) -> Result<()> {
    let (lines, writing) = Lines::of_stdio();
    let forwarder = Forwarder { app, caller: Caller { impatient: true, ..caller }, tools, project: Project::default() };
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
    project: Project,
}

impl<L: Locate> Backend for Forwarder<L> {
    fn tools(&self) -> ToolSet {
        self.tools
    }

    async fn question(
        &self,
        call: &CallToolRequestParams,
        context: &RequestContext<RoleServer>,
    ) -> Option<InputRequiredResult> {
        self.project.learn(call, context).await
    }

    async fn call(&self, _: &RequestContext<RoleServer>, tool: Tool, arguments: Value) -> Reply {
        let caller =
            Caller { workspace: self.project.folder().or(self.caller.workspace.clone()), ..self.caller.clone() };
        let forwarded = async { self.app.locate().await?.call(&caller, tool, &arguments).await };
        forwarded.await.unwrap_or_else(|why| ErrorCode::EngineUnavailable.because(format!("{why:#}")).into())
    }
}
