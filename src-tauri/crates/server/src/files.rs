//! Serves local files to the tabs that opened them. A request for such a host reaches no other route.

use std::sync::Arc;

use axum::{
    body::Body,
    extract::{Request, State},
    http::{HeaderValue, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Redirect, Response},
};
use sb_browser::Browser;
use tower_http::services::ServeFile;

use crate::App;

const HEADERS: [(&str, &str); 4] = [
    // An edit shows at the next reload.
    ("cache-control", "no-cache"),
    // Another site that learns the host can still embed nothing from it.
    ("cross-origin-resource-policy", "same-origin"),
    ("referrer-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
];

pub async fn intercept(State(app): State<Arc<App>>, request: Request, next: Next) -> Response {
    let host = request.headers().get(header::HOST).and_then(|host| host.to_str().ok()?.split(':').next());
    let Some(host) = host.filter(|host| Browser::is_local_host(host)).map(String::from) else {
        return next.run(request).await;
    };
    let mut response = serve(&app, &host, request).await;
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

async fn serve(app: &App, host: &str, mut request: Request) -> Response {
    let path = request.uri().path();
    let index = if path.ends_with('/') { "index.html" } else { "" };
    let file = match app.browser.local_file(host, &format!("{path}{index}")) {
        Ok(folder) if folder.is_dir() => {
            return Redirect::temporary(&format!("/{}/", path.trim_matches('/'))).into_response();
        }
        Ok(file) => file,
        Err(error) => return (StatusCode::NOT_FOUND, error.message).into_response(),
    };
    // A file's time is too coarse to tell two quick edits apart.
    for condition in [header::IF_MODIFIED_SINCE, header::IF_NONE_MATCH] {
        request.headers_mut().remove(condition);
    }
    let Ok(mut response) = ServeFile::new(file).try_call(request).await else {
        return StatusCode::INTERNAL_SERVER_ERROR.into_response();
    };
    let kind = response.headers().get(header::CONTENT_TYPE).and_then(|kind| kind.to_str().ok());
    let as_utf8 =
        kind.filter(|kind| kind.starts_with("text/")).and_then(|kind| format!("{kind}; charset=utf-8").parse().ok());
    as_utf8.map(|kind| response.headers_mut().insert(header::CONTENT_TYPE, kind));
    response.map(Body::new)
}
