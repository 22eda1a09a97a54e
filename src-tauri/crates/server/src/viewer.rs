//! The routes under `/view/KEY/`, which are the person's: the UI's files, its socket and the mirror's.

use std::sync::Arc;

use axum::{
    Json, Router,
    extract::{
        Path, Query, Request, State, WebSocketUpgrade,
        ws::{Message, WebSocket},
    },
    http::{HeaderName, StatusCode, Uri, header},
    middleware::{self, Next},
    response::{IntoResponse, Redirect, Response},
    routing::{get, post},
};
use sb_browser::Viewer;
use sb_protocol::{SessionId, TabId, ToolError, ui::UiEvent};
use serde::{Deserialize, Serialize};
use tower_http::services::ServeFile;

use crate::{
    App,
    guard::{self, Refusal},
    request::parse_json,
};

/// The UI's files. Only the top crate embeds them, so that editing one rebuilds little.
#[derive(Clone, Copy, Serialize)]
pub struct Ui {
    pub html: &'static str,
    pub script: &'static str,
    pub style: &'static str,
}

/// A command can carry the files that the person chose: the UI allows 32 MB, which come as base64.
const MAX_COMMAND: usize = 48 << 20;

const HEADERS: [(HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data: blob:; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    // The address holds the key.
    (header::REFERRER_POLICY, "no-referrer"),
    (header::CACHE_CONTROL, "no-store"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
];

pub fn routes(app: &Arc<App>, ui: Ui) -> Router<Arc<App>> {
    let file = |kind: &'static str, text: &'static str| get(async move || ([(header::CONTENT_TYPE, kind)], text));
    Router::new()
        .route("/view/{key}", get(async |uri: Uri| Redirect::temporary(&format!("{}/", uri.path()))))
        .route("/view/{key}/", file("text/html; charset=utf-8", ui.html))
        .route("/view/{key}/index.html", file("text/html; charset=utf-8", ui.html))
        .route("/view/{key}/main.js", file("text/javascript; charset=utf-8", ui.script))
        .route("/view/{key}/main.css", file("text/css; charset=utf-8", ui.style))
        .route("/view/{key}/ws", get(socket))
        .route("/view/{key}/mirror", get(mirror))
        .route("/view/{key}/download", get(download))
        .route("/view/{key}/open", post(open))
        .route_layer(middleware::from_fn_with_state(app.clone(), admit))
}

async fn admit(
    State(app): State<Arc<App>>,
    Path(key): Path<String>,
    request: Request,
    next: Next,
) -> Result<impl IntoResponse, Refusal> {
    guard::check_viewer(request.headers(), &key, &app.keys.viewer)?;
    Ok((HEADERS, next.run(request).await))
}

#[derive(Deserialize)]
struct SocketQuery {
    window: Option<String>,
    /// The one session that this viewer shows, as in DSH's panel.
    session: Option<SessionId>,
}

async fn socket(State(app): State<Arc<App>>, Query(query): Query<SocketQuery>, upgrade: WebSocketUpgrade) -> Response {
    let in_window = app.has_window && query.window.as_deref() == Some("1");
    upgrade.max_message_size(MAX_COMMAND).max_frame_size(MAX_COMMAND).on_upgrade(async move |socket| {
        app.quitting.run_until_cancelled(relay(app.browser.attach_viewer(in_window, query.session), socket)).await;
    })
}

async fn relay(mut viewer: Viewer, mut socket: WebSocket) {
    loop {
        let event = tokio::select! {
            event = viewer.next() => event,
            message = socket.recv() => match message {
                Some(Ok(Message::Text(json))) => match parse_json(json.as_bytes()) {
                    Ok(command) => {
                        viewer.send(command);
                        continue;
                    }
                    Err(error) => UiEvent::Failed { error, command: None },
                },
                Some(Ok(_)) => continue,
                Some(Err(_)) | None => return,
            },
        };
        match serde_json::to_string(&event) {
            Ok(json) => {
                if socket.send(Message::text(json)).await.is_err() {
                    return;
                }
            }
            Err(why) => tracing::error!("an event for the UI cannot be sent: {why}"),
        }
    }
}

#[derive(Deserialize)]
struct MirrorQuery {
    tab: TabId,
}

async fn mirror(State(app): State<Arc<App>>, Query(query): Query<MirrorQuery>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.on_upgrade(async move |socket| {
        app.quitting.run_until_cancelled(crate::mirror::serve(app.browser.clone(), query.tab, socket)).await;
    })
}

#[derive(Deserialize)]
struct DownloadQuery {
    id: u32,
}

/// For a viewer on another machine. A site made the file, so it must never be shown as a page of our origin.
async fn download(State(app): State<Arc<App>>, Query(query): Query<DownloadQuery>, request: Request) -> Response {
    let Some(file) = app.browser.downloaded_file(query.id) else { return StatusCode::NOT_FOUND.into_response() };
    let as_bytes = [(header::CONTENT_TYPE, "application/octet-stream"), (header::CONTENT_DISPOSITION, "attachment")];
    match ServeFile::new(file).try_call(request).await {
        Ok(response) => (as_bytes, response).into_response(),
        Err(_) => StatusCode::NOT_FOUND.into_response(),
    }
}

/// The answer to a second start that hands over its addresses.
#[derive(Serialize, Deserialize)]
pub struct HandedOver {
    pub has_window: bool,
    pub error: Option<ToolError>,
}

async fn open(State(app): State<Arc<App>>, Json(addresses): Json<Vec<String>>) -> Json<HandedOver> {
    Json(HandedOver { has_window: app.has_window, error: app.browser.open_for_person(&addresses).await.err() })
}
