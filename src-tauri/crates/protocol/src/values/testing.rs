//! The values of the actions for testing a web app.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::tools::ColorScheme;

/// With neither `status` nor `failure` it is still open.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct RequestRecord {
    pub seq: u32,
    pub method: String,
    pub url: String,
    pub status: Option<u16>,
    pub failure: Option<String>,
    /// A route answered it or failed it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub routed: bool,
}

impl RequestRecord {
    pub fn is_error(&self) -> bool {
        self.failure.is_some() || self.status.is_some_and(|status| status >= 400)
    }
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct RequestDetail {
    #[serde(flatten)]
    pub record: RequestRecord,
    /// From its start until the headers came, and until it ended.
    pub response_ms: Option<u64>,
    pub total_ms: Option<u64>,
    pub request: HttpMessage,
    pub response: HttpMessage,
}

#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct HttpMessage {
    pub headers: Vec<(String, String)>,
    pub body: Body,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(export, export_to = "common.ts")]
pub enum Body {
    Empty,
    Text {
        text: String,
        truncated: bool,
    },
    Binary {
        #[ts(type = "number")]
        bytes: usize,
    },
    /// The engine never had it, or no longer does.
    #[default]
    NotKept,
}

impl Body {
    pub fn of(bytes: Vec<u8>) -> Self {
        match String::from_utf8(bytes) {
            Ok(text) if text.is_empty() => Self::Empty,
            Ok(text) => Self::Text { text, truncated: false },
            Err(other) => Self::Binary { bytes: other.as_bytes().len() },
        }
    }
}

/// What happens to the requests that match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "common.ts")]
pub struct Route {
    /// As the agent wrote it.
    pub url: String,
    /// A regular expression for the address, the same in Rust and in JavaScript.
    pub pattern: String,
    pub method: Option<String>,
    pub delay_ms: u32,
    pub then: RouteOutcome,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(export, export_to = "common.ts")]
pub enum RouteOutcome {
    Continue,
    Fail,
    Answer { status: u16, headers: Vec<(String, String)>, body: String },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Emulation {
    pub color_scheme: Option<ColorScheme>,
    pub reduced_motion: bool,
    pub locale: Option<String>,
    pub time_zone: Option<String>,
    pub phone: bool,
    pub offline: bool,
}

#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct SiteStorage {
    pub origin: String,
    /// Each name, and its attributes as in `Set-Cookie`.
    pub cookies: Vec<(String, String)>,
    pub local_storage: Vec<(String, String)>,
    pub session_storage: Vec<(String, String)>,
    pub databases: Vec<String>,
    pub caches: Vec<String>,
}
