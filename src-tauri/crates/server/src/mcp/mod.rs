//! The tools as MCP presents them, the same over HTTP and over stdio.

pub mod http;
mod lines;
mod roots;
pub mod stdio;

use std::io;

use rmcp::{
    ErrorData, RoleServer, ServerHandler,
    model::{
        CacheScope, CallToolRequestParams, CallToolResponse, CallToolResult, ClientJsonRpcMessage, ContentBlock,
        Implementation, InputRequiredResult, ListToolsResult, PaginatedRequestParams, RequestId, ServerCapabilities,
        ServerConfig, ServerJsonRpcMessage, Tool as Listed, ToolAnnotations,
    },
    service::RequestContext,
};
use sb_protocol::{
    ErrorCode, Reply,
    settings::ToolSet,
    tools::{Effect, GUIDE, Tool},
};
use serde::Deserialize;
use serde_json::Value;

use crate::request::parse_json;

/// Where a transport's calls go.
trait Backend: Send + Sync + 'static {
    fn tools(&self) -> ToolSet;

    /// What the client must tell before the call can run.
    fn question(
        &self,
        _: &CallToolRequestParams,
        _: &RequestContext<RoleServer>,
    ) -> impl Future<Output = Option<InputRequiredResult>> + Send {
        std::future::ready(None)
    }

    /// Dropping the future cancels the call.
    fn call(
        &self,
        context: &RequestContext<RoleServer>,
        tool: Tool,
        arguments: Value,
    ) -> impl Future<Output = Reply> + Send;
}

struct Handler<B>(B);

impl<B: Backend> ServerHandler for Handler<B> {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(Implementation::new("sidebar-browser", sb_protocol::VERSION))
            .with_instructions(GUIDE)
    }

    async fn list_tools(
        &self,
        page: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        if page.and_then(|page| page.cursor).is_some_and(|cursor| !cursor.is_empty()) {
            return Err(ErrorData::invalid_params("the list has one page; send no cursor", None));
        }
        let tools = Tool::of(self.0.tools()).map(listed).collect();
        // The `tools` setting can change at any time.
        Ok(ListToolsResult::with_all_items(tools).with_ttl_ms(0).with_cache_scope(CacheScope::Private))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        // The protocol has an error of its own for an unknown tool. Wrong arguments are a result, for the model.
        let tool = request.name.parse::<Tool>().map_err(|why| ErrorData::invalid_params(why.to_string(), None))?;
        if let Some(question) = self.0.question(&request, &context).await {
            return Ok(question.into());
        }
        let call = self.0.call(&context, tool, request.arguments.unwrap_or_default().into());
        let reply = context.ct.run_until_cancelled(call).await.unwrap_or_else(cancelled);
        // No structured content: some clients would show the model that in place of the text.
        let images = reply.images.into_iter().map(|image| ContentBlock::image(image.data, image.media_type));
        let content = std::iter::once(ContentBlock::text(reply.text)).chain(images).collect();
        Ok(if reply.ok { CallToolResult::success(content) } else { CallToolResult::error(content) }.into())
    }
}

fn listed(tool: Tool) -> Listed {
    let (info, effect) = (tool.info(), tool.effect());
    let annotations = ToolAnnotations::with_title(tool.title())
        .read_only(effect == Effect::Reads)
        .destructive(effect == Effect::MayDestroy)
        .idempotent(effect == Effect::Reads)
        .open_world(effect != Effect::Adds);
    Listed::new(info.name, info.description, info.input_schema).with_title(tool.title()).with_annotations(annotations)
}

fn cancelled() -> Reply {
    ErrorCode::Cancelled.because("the client cancelled the call, which may have had its effect").into()
}

/// A client's message, or the answer to one that cannot be read. rmcp would drop that, and leave the client waiting.
fn read(json: &[u8]) -> Result<ClientJsonRpcMessage, Box<ServerJsonRpcMessage>> {
    let refuse = |error| refusal(json, error);
    let mut message: Value = parse_json(json).map_err(|why| refuse(ErrorData::parse_error(why.to_string(), None)))?;
    // Some clients write "no arguments" so, which rmcp refuses.
    if let Some(arguments @ Value::Null) = message.pointer_mut("/params/arguments") {
        *arguments = Value::Object(Default::default());
    }
    serde_json::from_value(message)
        .map_err(|_| refuse(ErrorData::invalid_request("this is not one JSON-RPC 2.0 message", None)))
}

/// The answer to a message, of which it keeps nothing in memory but the id.
fn refusal(message: impl io::Read, error: ErrorData) -> Box<ServerJsonRpcMessage> {
    #[derive(Deserialize)]
    struct Envelope {
        id: RequestId,
    }
    let id = serde_json::from_reader(message).ok().map(|Envelope { id }| id);
    Box::new(ServerJsonRpcMessage::error(error, id))
}
