//! Reads a request's caller, body and JSON, and words what is wrong with them.

use std::path::PathBuf;

use axum::{
    Json,
    body::{Body, Bytes},
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use futures_util::StreamExt;
use percent_encoding::percent_decode_str;
use sb_protocol::{Caller, ErrorCode, Reply, Result, SessionId, ToolError, tools::excerpt};
use serde::de::DeserializeOwned;

use crate::guard::Refusal;

pub const SESSION: &str = "x-session-id";
pub const PROFILE: &str = "x-profile";
pub const WORKSPACE: &str = "x-workspace";
pub const IMPATIENT: &str = "x-impatient";
const SHOWS_REQUESTS: &str = "x-shows-requests";
const HAS_PANEL: &str = "x-has-panel";

pub const MAX_BODY: usize = 2 << 20;
const MAX_NAME: usize = 256;

/// A refusal in the shape of a tool's reply, so that a caller needs to read only one.
pub struct Failure(pub StatusCode, pub ToolError);

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        (self.0, Json(Reply::from(self.1))).into_response()
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let denied = |status, why| Failure(status, ErrorCode::Denied.because(why));
        match self {
            Self::Host => denied(StatusCode::FORBIDDEN, "the Host header is not ours; use the url in endpoint.json"),
            Self::Origin => denied(StatusCode::FORBIDDEN, "a page of another origin may not ask; send no Origin"),
            Self::ViewerKey => denied(StatusCode::UNAUTHORIZED, "this link is not valid; run `sidebar-browser link`"),
            Self::Token => {
                let why = "the token is missing or wrong; send the one in endpoint.json as `Authorization: Bearer`";
                return ([(header::WWW_AUTHENTICATE, "Bearer")], denied(StatusCode::UNAUTHORIZED, why)).into_response();
            }
        }
        .into_response()
    }
}

pub fn caller(headers: &HeaderMap) -> Result<Caller> {
    Ok(Caller {
        session: name(headers, SESSION)?.map(SessionId).unwrap_or_default(),
        profile: name(headers, PROFILE)?,
        workspace: text(headers, WORKSPACE)?.map(workspace).transpose()?.filter(|it| sb_disk::may_be_workspace(it)),
        impatient: headers.contains_key(IMPATIENT),
        shows_requests: headers.contains_key(SHOWS_REQUESTS),
        has_panel: headers.contains_key(HAS_PANEL),
    })
}

fn text<'a>(headers: &'a HeaderMap, header: &str) -> Result<Option<&'a str>> {
    let value = headers.get(header).filter(|value| !value.is_empty());
    let text = value.map(|value| str::from_utf8(value.as_bytes())).transpose();
    text.map_err(|_| ErrorCode::BadArgs.because(format!("the {header} header is not UTF-8")))
}

fn name(headers: &HeaderMap, header: &str) -> Result<Option<String>> {
    match text(headers, header)? {
        Some(name) if name.len() > MAX_NAME => {
            Err(ErrorCode::Limit.because(format!("the {header} header is over {MAX_NAME} bytes; use a shorter name")))
        }
        name => Ok(name.map(Into::into)),
    }
}

fn workspace(encoded: &str) -> Result<PathBuf> {
    let folder = percent_decode_str(encoded).decode_utf8().map(|folder| PathBuf::from(&*folder));
    folder.ok().filter(|folder| folder.is_absolute()).ok_or_else(|| {
        let given = excerpt(encoded);
        ErrorCode::BadArgs.because(format!("the {WORKSPACE} header {given} is not a percent-encoded absolute path"))
    })
}

pub async fn body(body: Body) -> Result<Bytes, Failure> {
    let mut chunks = body.into_data_stream();
    let mut whole = Vec::new();
    let mut too_large = axum::body::HttpBody::size_hint(&chunks).lower() > MAX_BODY as u64;
    while !too_large {
        match chunks.next().await {
            None => return Ok(whole.into()),
            Some(Ok(chunk)) => whole.extend_from_slice(&chunk),
            Some(Err(why)) => {
                let error = ErrorCode::BadArgs.because(format!("the body broke off: {why}"));
                return Err(Failure(StatusCode::BAD_REQUEST, error));
            }
        }
        too_large = whole.len() > MAX_BODY;
    }
    // Closing with the rest unread would reset the connection, and the caller would never see why.
    tokio::spawn(async move { while let Some(Ok(_)) = chunks.next().await {} });
    Err(Failure(StatusCode::PAYLOAD_TOO_LARGE, over_limit()))
}

pub fn over_limit() -> ToolError {
    ErrorCode::Limit.because("the request is over 2 MiB; send less, or pass a file by its path")
}

pub fn parse_json<T: DeserializeOwned>(json: &[u8]) -> Result<T> {
    // Windows' editors and PowerShell's pipes put a byte order mark first.
    let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json);
    serde_json::from_slice(json).map_err(|why| {
        let message = match why.to_string() {
            // serde_json's two wordings for it both end so, and one does not name the cause.
            words if words.contains("hex escape") => format!(
                "the JSON has a lone surrogate, half of a character, at line {} column {}; send whole characters",
                why.line(),
                why.column()
            ),
            words => format!("the JSON is not valid: {words}"),
        };
        ErrorCode::BadArgs.because(message)
    })
}

/// A tool's arguments, of which there may be none.
pub fn parse_arguments(json: &[u8]) -> Result<serde_json::Value> {
    if json.len() > MAX_BODY {
        return Err(over_limit());
    }
    parse_json(if json.trim_ascii().is_empty() { b"{}" } else { json })
}
