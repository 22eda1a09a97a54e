//! The values of `sidebar_browser` and `browser_*`, and what the browser adds to those of `sidebar_page`.

use schemars::JsonSchema;
use serde::Serialize;

use super::{
    observed::{News, Observed},
    page::{Metrics, PageValue, Snapshot},
};
use crate::{SessionId, Size, TabId, settings::EngineKind, tools::Mark, ui::LeaseState};

/// What every `sidebar_*` value holds. The gate adds `note` to any value.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Envelope<T> {
    pub action: &'static str,
    pub session_id: SessionId,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tab_id: Option<TabId>,
    #[serde(flatten)]
    pub detail: T,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Viewed {
    pub view: View,
    #[serde(flatten)]
    pub value: PageValue,
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct View {
    /// The window shows this session.
    pub mounted: bool,
    /// The window is visible.
    pub expanded: bool,
    /// This tab is in front.
    pub active: bool,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(untagged, rename_all_fields = "camelCase")]
pub enum BrowserValue {
    Status { page_connected: bool, capabilities: Capabilities, note: String, engine: EngineKind, lease: LeaseState },
    Tabs { mounted: bool, expanded: bool, tabs: Vec<ListedTab> },
    Arrived(Box<Arrived>),
    Done {},
    Window { expanded: bool },
    Zoom { zoom: f64, frame: Size },
    Viewport(Viewport),
    Marked { mark: Mark, marks: Vec<MarkedTab> },
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Capabilities {
    pub eval: bool,
    pub native_input: bool,
    pub uploads: bool,
    pub engines: Vec<EngineKind>,
    /// Empty allows every host.
    pub allowed_hosts: Vec<String>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct TabStatus {
    pub url: String,
    pub title: String,
    pub loading: bool,
    pub zoom: f64,
    pub frame: Size,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ListedTab {
    pub tab_id: TabId,
    pub kind: &'static str,
    pub engine: EngineKind,
    #[serde(flatten)]
    pub tab: TabStatus,
    pub viewport: Size,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub active: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mark: Option<Mark>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Arrived {
    #[serde(flatten)]
    pub tab: TabStatus,
    pub can_go_back: bool,
    pub can_go_forward: bool,
    /// Of the HTTP response.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reused: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub snapshot: Option<Snapshot>,
    #[serde(flatten)]
    pub news: News,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Viewport {
    pub zoom: f64,
    pub frame: Size,
    #[serde(flatten)]
    pub metrics: Metrics,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct MarkedTab {
    pub tab_id: TabId,
    pub mark: Mark,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(untagged, rename_all_fields = "camelCase")]
pub enum ShortValue {
    Text {
        url: String,
        title: String,
        text: String,
        truncated: bool,
    },
    Clicked {
        clicked: bool,
        url: String,
        title: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        matches: Option<u32>,
        observed: Option<Box<Observed>>,
    },
    Typed {
        typed: bool,
        observed: Option<Box<Observed>>,
    },
    Pressed {
        pressed: String,
        observed: Option<Box<Observed>>,
    },
    Screenshot {
        media_type: &'static str,
        bytes: usize,
        width: u32,
        height: u32,
        url: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        path: Option<String>,
    },
    Navigated {
        url: String,
    },
    Views {
        views: Vec<crate::status::ViewStatus>,
        active_view_id: Option<TabId>,
    },
    Human {
        outcome: HumanOutcome,
        #[serde(skip_serializing_if = "Option::is_none")]
        url: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        title: Option<String>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, serde::Deserialize, JsonSchema, ts_rs::TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub enum HumanOutcome {
    Released,
    /// The person handed back without doing it.
    Declined,
    Timeout,
    Cancelled,
    /// The request still stands.
    Waiting,
}
