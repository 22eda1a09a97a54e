//! Serves local files to the tabs that opened them. A request for such a host reaches no other route.

use std::{sync::Arc, time::Duration};

use axum::{
    body::Body,
    extract::{Request, State},
    http::{HeaderValue, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Redirect, Response},
};
use sb_browser::{Browser, LocalAnswer, LocalRequest, ServedAs};
use tokio::{sync::watch, time::timeout};
use tower_http::services::ServeFile;

use crate::App;

const RESOURCE_POLICY: &str = "cross-origin-resource-policy";

const HEADERS: [(&str, &str); 4] = [
    // An edit shows at the next reload.
    ("cache-control", "no-cache"),
    // Another site that learns the host can still embed nothing from it.
    (RESOURCE_POLICY, "same-origin"),
    ("referrer-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
];

/// The values of `Sec-Fetch-Dest` for what becomes a document.
const NAVIGATIONS: [&str; 5] = ["document", "iframe", "frame", "embed", "object"];

/// Those that a file has beside [`HEADERS`], or in their place.
fn headers_for(served_as: ServedAs) -> &'static [(&'static str, &'static str)] {
    const NO_SCRIPTS: (&str, &str) = ("content-security-policy", "sandbox");
    const EMBEDDABLE: (&str, &str) = (RESOURCE_POLICY, "cross-origin");
    match served_as {
        ServedAs::Own => &[],
        ServedAs::Data => &[NO_SCRIPTS],
        ServedAs::Asset => &[NO_SCRIPTS, EMBEDDABLE],
        ServedAs::Font => &[NO_SCRIPTS, EMBEDDABLE, ("access-control-allow-origin", "*")],
    }
}

/// The style sheets that were redirected to another origin, and have yet to be asked for there. WebKit runs a module
/// without waiting for the page's styles, so the detour would let it see the page unstyled.
#[derive(Default)]
pub struct RedirectedStyles(watch::Sender<u32>);

impl RedirectedStyles {
    const PATIENCE: Duration = Duration::from_secs(1);

    fn redirected(&self) {
        self.0.send_modify(|count| *count = count.saturating_add(1));
    }

    fn served(&self) {
        self.0.send_modify(|count| *count = count.saturating_sub(1));
    }

    async fn until_served(&self) {
        if timeout(Self::PATIENCE, self.0.subscribe().wait_for(|count| *count == 0)).await.is_err() {
            // Their page was left.
            self.0.send_replace(0);
        }
    }
}

pub async fn intercept(State(app): State<Arc<App>>, request: Request, next: Next) -> Response {
    let host = request.headers().get(header::HOST).and_then(|host| host.to_str().ok()?.split(':').next());
    let Some(host) = host.filter(|host| Browser::is_local_host(host)).map(String::from) else {
        return next.run(request).await;
    };
    let mut response = serve(&app, &host, request).await;
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

async fn serve(app: &App, host: &str, mut request: Request) -> Response {
    let destination = request.headers().get("sec-fetch-dest");
    let is_navigation = destination.is_some_and(|given| NAVIGATIONS.iter().any(|name| given == name));
    let [is_style, is_script] = ["style", "script"].map(|name| destination.is_some_and(|given| given == name));
    if is_script {
        app.redirected_styles.until_served().await;
    }
    let (file, served_as) =
        match app.browser.answer_local(&LocalRequest { host, path: request.uri().path(), is_navigation }) {
            Ok(LocalAnswer::File(file, served_as)) => (file, served_as),
            Ok(LocalAnswer::Redirect(address)) => {
                if is_style {
                    app.redirected_styles.redirected();
                }
                let query = request.uri().query().map(|query| format!("?{query}")).unwrap_or_default();
                return Redirect::temporary(&(address + &query)).into_response();
            }
            Err(error) => return (StatusCode::NOT_FOUND, error.message).into_response(),
        };
    // A file's time is too coarse to tell two quick edits apart.
    for condition in [header::IF_MODIFIED_SINCE, header::IF_NONE_MATCH] {
        request.headers_mut().remove(condition);
    }
    let Ok(mut response) = ServeFile::new(&file).try_call(request).await else {
        return StatusCode::INTERNAL_SERVER_ERROR.into_response();
    };
    if is_style && matches!(served_as, ServedAs::Asset) {
        app.redirected_styles.served();
    }
    let kind = response.headers().get(header::CONTENT_TYPE).and_then(|kind| kind.to_str().ok());
    if let Some(kind) = kind.filter(|kind| kind.starts_with("text/")).map(|kind| format!("{kind}; charset=utf-8"))
        && begins_as_utf8(&file).await
        && let Ok(kind) = kind.parse()
    {
        response.headers_mut().insert(header::CONTENT_TYPE, kind);
    }
    for (name, value) in headers_for(served_as) {
        response.headers_mut().insert(*name, HeaderValue::from_static(value));
    }
    response.map(Body::new)
}

/// Any other file is left to its own `<meta charset>`, which a header would overrule.
async fn begins_as_utf8(file: &std::path::Path) -> bool {
    let (mut start, Ok(file)) = (Vec::new(), tokio::fs::File::open(file).await) else { return false };
    tokio::io::AsyncReadExt::read_to_end(&mut tokio::io::AsyncReadExt::take(file, 1 << 20), &mut start).await.is_ok()
        && std::str::from_utf8(&start).map_or_else(|error| error.error_len().is_none(), |_| true)
}
