//! A tool call's answer, as it goes on the wire.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::ToolError;

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[ts(export, export_to = "common.ts", optional_fields)]
pub struct Reply {
    pub ok: bool,
    /// All that the model sees, with `images`.
    pub text: String,
    /// One of the types in [`crate::values`], serialised.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(type = "unknown", optional)]
    pub value: Option<serde_json::Value>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<Image>>", optional)]
    pub images: Vec<Image>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub error: Option<ToolError>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "common.ts")]
pub struct Image {
    pub media_type: String,
    /// Base64.
    pub data: String,
}

impl Reply {
    pub fn success(text: String, value: &impl Serialize, images: Vec<Image>) -> Self {
        Self { ok: true, text, value: serde_json::to_value(value).ok(), images, error: None }
    }
}

impl From<ToolError> for Reply {
    fn from(error: ToolError) -> Self {
        Self { ok: false, text: error.to_string(), value: None, images: Vec::new(), error: Some(error) }
    }
}
