//! MCP on stdin and stdout, passed on to the app, which runs in another process.

use std::{io, sync::Arc, time::Duration};

use anyhow::Result;
use rmcp::{
    RoleServer, ServiceExt,
    model::{ClientJsonRpcMessage, ServerJsonRpcMessage},
    service::{RequestContext, ServerInitializeError},
    transport::Transport,
};
use sb_protocol::{Caller, ErrorCode, Reply, settings::ToolSet, tools::Tool};
use serde_json::Value;
use tokio::{
    io::{AsyncBufReadExt, AsyncWriteExt, BufReader, Split, Stdin},
    sync::mpsc,
};

use super::{Backend, Handler};
use crate::Endpoint;

/// Finds the app anew for each call, so that it may restart in between.
pub trait Locate: Send + Sync + 'static {
    fn locate(&self) -> impl Future<Output = Result<Endpoint>> + Send;
}

/// Returns when stdin has ended and the calls in flight are answered, for which they get five seconds, or as soon as
/// nobody reads stdout.
pub async fn serve_stdio(app: Arc<impl Locate>, caller: Caller, tools: ToolSet) -> Result<()> {
    let (outgoing, queue) = mpsc::unbounded_channel();
    let lines = Lines { incoming: BufReader::new(tokio::io::stdin()).split(b'\n'), outgoing };
    let forwarder = Forwarder { app, caller: Caller { impatient: true, ..caller }, tools };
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
        _ = write_all(queue) => Ok(()),
    }
}

struct Forwarder<L> {
    app: Arc<L>,
    caller: Caller,
    tools: ToolSet,
}

impl<L: Locate> Backend for Forwarder<L> {
    fn tools(&self) -> ToolSet {
        self.tools
    }

    async fn call(&self, _: &RequestContext<RoleServer>, tool: &str, arguments: Value) -> Reply {
        let tool = match tool.parse::<Tool>() {
            Ok(tool) => tool,
            Err(error) => return error.into(),
        };
        let forwarded = async { self.app.locate().await?.call(&self.caller, tool, &arguments).await };
        forwarded.await.unwrap_or_else(|why| ErrorCode::EngineUnavailable.because(format!("{why:#}")).into())
    }
}

/// One message a line. Unlike rmcp's own transport, it answers a line that it cannot read.
struct Lines {
    incoming: Split<BufReader<Stdin>>,
    outgoing: mpsc::UnboundedSender<Vec<u8>>,
}

impl Lines {
    fn write(&self, message: &ServerJsonRpcMessage) -> io::Result<()> {
        let mut line = serde_json::to_vec(message)?;
        line.push(b'\n');
        self.outgoing.send(line).map_err(|_| io::ErrorKind::BrokenPipe.into())
    }

    /// If a call is still running, tells a client that died from one that waits for the answer: only a write does.
    /// JSON allows a space before the next message.
    fn probe_reader(&self) {
        let outgoing = self.outgoing.downgrade();
        tokio::spawn(async move {
            tokio::time::sleep(Duration::from_millis(100)).await;
            outgoing.upgrade().map(|outgoing| outgoing.send(b" ".into()))
        });
    }
}

impl Transport<RoleServer> for Lines {
    type Error = io::Error;

    fn send(&mut self, message: ServerJsonRpcMessage) -> impl Future<Output = io::Result<()>> + Send + 'static {
        std::future::ready(self.write(&message))
    }

    async fn receive(&mut self) -> Option<ClientJsonRpcMessage> {
        while let Ok(Some(line)) = self.incoming.next_segment().await {
            if line.trim_ascii().is_empty() {
                continue;
            }
            match super::read(&line) {
                Ok(message) => return Some(message),
                Err(answer) => self.write(&answer).ok()?,
            }
        }
        self.probe_reader();
        None
    }

    async fn close(&mut self) -> io::Result<()> {
        Ok(())
    }
}

async fn write_all(mut queue: mpsc::UnboundedReceiver<Vec<u8>>) -> io::Result<()> {
    let mut stdout = tokio::io::stdout();
    while let Some(bytes) = queue.recv().await {
        stdout.write_all(&bytes).await?;
        stdout.flush().await?;
    }
    Ok(())
}
