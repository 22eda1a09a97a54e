//! The arguments of the ten `browser_*` tools, which are short spellings of the other two.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Combo, OnDialog};
use crate::{Ref, TabId};

#[derive(Clone, Debug, PartialEq)]
pub enum ShortCall {
    Open(ShortOpen),
    Read(ShortLook),
    Snapshot(ShortSnapshot),
    Click(ShortClick),
    Type(ShortType),
    Press(ShortPress),
    Screenshot(ShortLook),
    Navigate(ShortNavigate),
    Tabs(ShortTabs),
    RequestHuman(RequestHuman),
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ShortOpen {
    pub url: String,
    pub on_dialog: Option<OnDialog>,
}

// Gemini rejects an object without properties.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ShortLook {
    pub view_id: Option<TabId>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct ShortSnapshot {
    pub cursor: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ShortClick {
    pub r#ref: Option<Ref>,
    pub selector: Option<String>,
    pub x: Option<f64>,
    pub y: Option<f64>,
    pub on_dialog: Option<OnDialog>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ShortType {
    #[schemars(length(max = 50_000))]
    pub text: String,
    pub r#ref: Option<Ref>,
    pub selector: Option<String>,
    #[serde(default)]
    pub submit: bool,
    pub on_dialog: Option<OnDialog>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ShortPress {
    pub key: Combo,
    pub on_dialog: Option<OnDialog>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ShortNavigate {
    pub action: HistoryMove,
    pub on_dialog: Option<OnDialog>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum HistoryMove {
    Back,
    Forward,
    Reload,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ShortTabs {
    pub action: TabsAction,
    pub view_id: Option<TabId>,
    pub url: Option<String>,
    pub on_dialog: Option<OnDialog>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum TabsAction {
    List,
    Select,
    Create,
    Close,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct RequestHuman {
    /// Shown to the user
    #[schemars(length(max = 2000))]
    pub reason: String,
    #[serde(default = "super::number::<600>")]
    #[schemars(range(min = 1, max = 3600))]
    pub timeout_seconds: u32,
}
