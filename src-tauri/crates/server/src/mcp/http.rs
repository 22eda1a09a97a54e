//! `/mcp`: streamable HTTP without sessions, so that a client outlives a restart of the app.

use std::sync::Arc;

use axum::{
    Json,
    body::Body,
    extract::Request,
    http::{Method, StatusCode, request::Parts},
    response::{IntoResponse, Response},
    routing::{MethodRouter, any},
};
use rmcp::{
    RoleServer,
    model::{ClientJsonRpcMessage, ClientNotification, RequestId},
    service::RequestContext,
    transport::streamable_http_server::{
        StreamableHttpServerConfig, StreamableHttpService, session::never::NeverSessionManager,
    },
};
use sb_protocol::{Caller, Reply, SessionId, settings::ToolSet, tools::Tool};
use serde_json::Value;
use tokio::sync::broadcast::{self, error::RecvError};

use super::{Backend, Handler};
use crate::{
    App,
    request::{self, Failure},
};

#[derive(Clone)]
struct InProcess {
    app: Arc<App>,
    /// Without sessions rmcp ignores a cancel notification, which comes on a connection of its own.
    cancels: broadcast::Sender<(SessionId, RequestId)>,
}

type Service = StreamableHttpService<Handler<InProcess>, NeverSessionManager>;

pub fn route(app: &Arc<App>) -> MethodRouter<Arc<App>> {
    let backend = InProcess { app: app.clone(), cancels: broadcast::Sender::new(256) };
    let cancels = backend.cancels.clone();
    // Our own guard has checked the host by now.
    let config = StreamableHttpServerConfig::default().disable_allowed_hosts();
    let config = config.with_legacy_session_mode(false).with_json_response(true);
    let service = Service::new(move || Ok(Handler(backend.clone())), Arc::default(), config);
    any(move |request| handle(service, cancels, request))
}

async fn handle(
    service: Service,
    cancels: broadcast::Sender<(SessionId, RequestId)>,
    request: Request,
) -> Result<Response, Failure> {
    if request.method() != Method::POST {
        return Ok(service.handle(request).await.into_response());
    }
    let (mut parts, body) = request.into_parts();
    let body = request::body(body).await?;
    let caller = request::caller(&parts.headers).map_err(|error| Failure(StatusCode::BAD_REQUEST, error))?;
    let message = match super::read(&body) {
        Ok(message) => message,
        Err(answer) => return Ok((StatusCode::BAD_REQUEST, Json(answer)).into_response()),
    };
    if let ClientJsonRpcMessage::Notification(sent) = &message
        && let ClientNotification::CancelledNotification(cancel) = &sent.notification
        && let Some(id) = cancel.params.request_id.clone()
    {
        let _ = cancels.send((caller.session.clone(), id));
    }
    parts.extensions.insert(caller);
    let body: Body = Json(message).into_response().into_body();
    Ok(service.handle(Request::from_parts(parts, body)).await.into_response())
}

impl Backend for InProcess {
    fn tools(&self) -> ToolSet {
        self.app.browser.settings().tools
    }

    async fn call(&self, context: &RequestContext<RoleServer>, tool: Tool, arguments: Value) -> Reply {
        let caller = context.extensions.get::<Parts>().and_then(|parts| parts.extensions.get::<Caller>());
        let caller = Caller { impatient: true, ..caller.cloned().unwrap_or_default() };
        let ours = (caller.session.clone(), context.id.clone());
        let mut cancels = self.cancels.subscribe();
        let cancelled = async {
            loop {
                match cancels.recv().await {
                    Ok(cancel) if cancel == ours => break,
                    Ok(_) | Err(RecvError::Lagged(_)) => {}
                    Err(RecvError::Closed) => break,
                }
            }
        };
        tokio::select! {
            reply = self.app.call(caller, tool, arguments) => reply,
            // MCP prefers no answer, but the call may be another client's in the session, which would wait on.
            () = cancelled => super::cancelled(),
        }
    }
}
