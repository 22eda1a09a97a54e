//! The routes that the agent's token opens.

use std::sync::Arc;

use axum::{
    Json, Router,
    body::Body,
    extract::{Path, Query, Request, State},
    http::{HeaderMap, Method, StatusCode, Uri},
    middleware::{self, Next},
    response::Response,
    routing::{delete, get, post},
};
use sb_protocol::{
    ErrorCode, Reply, SessionId, ToolError,
    status::SessionStatus,
    tools::{Catalog, excerpt},
};
use serde::{Deserialize, Serialize};

use crate::{
    App,
    guard::{self, Refusal},
    mcp,
    request::{self, Failure},
};

pub fn routes(app: &Arc<App>) -> Router<Arc<App>> {
    Router::new()
        .route("/v1/tools", get(tools))
        .route("/v1/tools/{name}", post(call))
        .route("/v1/sessions/{id}", delete(end_session))
        .route("/api/dsh-browser/status", get(status))
        .route("/mcp", mcp::http::route(app))
        .method_not_allowed_fallback(|method, uri| no_route(StatusCode::METHOD_NOT_ALLOWED, method, uri))
        .fallback(|method, uri| no_route(StatusCode::NOT_FOUND, method, uri))
        .layer(middleware::from_fn_with_state(app.clone(), admit))
}

async fn admit(State(app): State<Arc<App>>, request: Request, next: Next) -> Result<Response, Refusal> {
    guard::check_agent(request.headers(), app.port, &app.keys.agent)?;
    Ok(next.run(request).await)
}

async fn no_route(status: StatusCode, method: Method, uri: Uri) -> Failure {
    let asked = excerpt(&format!("{method} {}", uri.path()));
    let why = format!("there is no route {asked}; GET /v1/tools lists the tools, and POST /v1/tools/NAME calls one");
    Failure(status, ErrorCode::BadArgs.because(why))
}

async fn tools(State(app): State<Arc<App>>) -> Json<Catalog> {
    Json(Catalog::of(app.browser.settings().tools))
}

/// hyper drops this future when the connection closes, which cancels the call.
async fn call(
    State(app): State<Arc<App>>,
    Path(tool): Path<String>,
    headers: HeaderMap,
    body: Body,
) -> Result<Json<Reply>, Failure> {
    let body = request::body(body).await?;
    let read = || Ok::<_, ToolError>((request::caller(&headers)?, tool.parse()?, request::parse_arguments(&body)?));
    Ok(Json(match read() {
        Ok((caller, tool, arguments)) => app.call(caller, tool, arguments).await,
        Err(error) => error.into(),
    }))
}

#[derive(Serialize)]
struct Ended {
    ok: bool,
}

async fn end_session(State(app): State<Arc<App>>, Path(session): Path<SessionId>) -> Json<Ended> {
    // In a task of its own: a caller that is exiting may not wait, and the session must not be left half ended.
    let ending = tokio::spawn(async move { app.browser.end_session(&session).await });
    Json(Ended { ok: ending.await.is_ok() })
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct StatusQuery {
    agent_id: Option<SessionId>,
}

async fn status(
    State(app): State<Arc<App>>,
    Query(query): Query<StatusQuery>,
    headers: HeaderMap,
) -> Result<Json<SessionStatus>, Failure> {
    let caller = request::caller(&headers).map_err(|error| Failure(StatusCode::BAD_REQUEST, error))?;
    let session = query.agent_id.filter(|id| !id.0.is_empty()).unwrap_or(caller.session);
    Ok(Json(app.browser.status(&session)))
}
