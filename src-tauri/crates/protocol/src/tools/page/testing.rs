//! The parameters of the actions for testing a web app. The flat schema leaves them out, and `help` describes them.

use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct RouteArgs {
    #[schemars(length(max = 2000))]
    pub url: Option<String>,
    #[schemars(length(max = 20))]
    pub method: Option<String>,
    #[schemars(range(min = 200, max = 599))]
    pub status: Option<u16>,
    #[schemars(length(max = 200_000))]
    pub body: Option<String>,
    #[schemars(length(max = 200))]
    pub content_type: Option<String>,
    #[schemars(length(max = 20))]
    pub headers: Vec<String>,
    #[schemars(range(min = 0, max = 60_000))]
    pub delay_ms: u32,
    pub fail: bool,
    pub clear: bool,
}

impl RouteArgs {
    pub fn answers(&self) -> bool {
        self.status.is_some() || self.body.is_some()
    }

    /// Otherwise it lists or removes routes.
    pub fn adds(&self) -> bool {
        self.answers() || self.fail || self.delay_ms > 0
    }
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct EmulateArgs {
    pub color_scheme: Option<ColorScheme>,
    pub reduced_motion: Option<bool>,
    #[schemars(length(max = 35))]
    pub locale: Option<String>,
    #[schemars(length(max = 64))]
    pub time_zone: Option<String>,
    pub phone: Option<bool>,
    pub offline: Option<bool>,
    pub reset: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, Deserialize, JsonSchema, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum ColorScheme {
    Light,
    Dark,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct StorageArgs {
    pub contains: Option<String>,
    #[schemars(range(min = 200, max = 1_000_000))]
    pub max_chars: Option<u32>,
    pub clear: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default)]
pub struct ExportArgs {
    pub path: Option<String>,
    #[schemars(length(max = 200))]
    pub name: Option<String>,
    pub since: u32,
}
