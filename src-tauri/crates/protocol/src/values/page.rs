//! The values of `sidebar_page`.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

use super::{
    observed::{DialogRecord, Observed},
    testing::{Emulation, RequestDetail, RequestRecord, Route, SiteStorage},
};
use crate::{
    Point, Rect, Ref, Size, ToolError,
    tools::{DialogPolicy, ReadMode},
};

/// What an action adds to `action`, `sessionId`, `tabId` and `view`.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct PageValue {
    #[serde(flatten)]
    pub detail: Detail,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub observed: Option<Box<Observed>>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(untagged, rename_all_fields = "camelCase")]
pub enum Detail {
    Snapshot(Snapshot),
    Found {
        matches: Vec<Match>,
        total: usize,
    },
    Text {
        mode: ReadMode,
        text: String,
        total_chars: usize,
        truncated: bool,
        url: String,
        title: String,
    },
    Html {
        mode: ReadMode,
        html: String,
        total_chars: usize,
        truncated: bool,
    },
    Elements {
        mode: ReadMode,
        elements: Vec<Element>,
        total: usize,
        truncated: bool,
    },
    Attrs {
        mode: ReadMode,
        attrs: BTreeMap<String, String>,
    },
    State(ElementState),
    Box {
        mode: ReadMode,
        r#box: Rect,
        in_viewport: bool,
    },
    /// `matches` counts the visible matches of a selector of which the first was taken.
    Pointed {
        target: Element,
        url: String,
        title: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        matches: Option<u32>,
    },
    Touched {
        target: Element,
    },
    /// A secret field's `value` is left out.
    Typed {
        target: Element,
        typed: usize,
        submitted: bool,
        /// The field kept only the start of the text.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        cut_short: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        value: Option<String>,
    },
    /// One for each field, and one more for `submit`.
    Filled {
        fields: Vec<StepResult>,
    },
    Pressed {
        key: String,
        combos: Vec<String>,
    },
    Selected {
        target: Element,
        value: String,
        label: String,
        values: Vec<String>,
    },
    Checked {
        target: Element,
        checked: bool,
    },
    Dragged {
        from: Point,
        to: Point,
    },
    Scrolled {
        scroll_x: i64,
        scroll_y: i64,
        scroll_height: i64,
        viewport_height: i64,
        moved: Offset,
        at_end: bool,
    },
    Collected {
        items: Vec<String>,
        reached_end: bool,
        /// Of all rows. With a file, `items` has only the first.
        count: usize,
        pages: u32,
        #[serde(skip_serializing_if = "Option::is_none")]
        path: Option<String>,
    },
    Ran {
        printed: Vec<String>,
        steps: usize,
    },
    /// `next` is the row to go on from, if the call ended before the last.
    FlowRan {
        rows_done: Vec<u32>,
        rows_skipped: usize,
        printed: Vec<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        next: Option<u32>,
    },
    Flows {
        flows: Vec<FlowInfo>,
    },
    FlowSaved {
        path: String,
        code: String,
    },
    PageTools {
        tools: Vec<PageTool>,
    },
    Waited {
        matched: bool,
        waited_ms: u64,
        url: String,
        title: String,
    },
    Evaluated {
        result: String,
        truncated: bool,
    },
    Screenshot(Screenshot),
    Dialogs {
        policy: DialogPolicy,
        dialogs: Vec<DialogRecord>,
        count: usize,
    },
    Batch {
        steps: Vec<StepResult>,
        all_ok: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        stopped_at: Option<usize>,
    },
    Downloaded {
        path: String,
        name: String,
        bytes: u64,
        media_type: String,
    },
    Uploaded {
        files: Vec<String>,
        count: usize,
        mode: UploadMode,
    },
    /// `recording_since` is in milliseconds since the Unix epoch.
    Log {
        entries: Vec<LogEntry>,
        recording_since: u64,
        dropped: u32,
    },
    Request(Box<RequestDetail>),
    Routes {
        routes: Vec<Route>,
    },
    Emulating {
        emulation: Emulation,
    },
    Storage(Box<SiteStorage>),
    Saved {
        path: String,
    },
    /// `variables` are those that the test reads from its environment.
    Test {
        code: String,
        variables: Vec<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        path: Option<String>,
    },
    Picked {
        picked: Vec<Picked>,
    },
    Help {
        help: &'static str,
    },
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Snapshot {
    pub text: String,
    pub generation: u32,
    pub refs: usize,
    pub nodes: usize,
    pub truncated: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cursor: Option<String>,
    pub url: String,
    pub title: String,
    #[serde(flatten)]
    pub metrics: Metrics,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct FlowInfo {
    pub name: String,
    /// The host, with its port, where it begins.
    pub site: String,
    pub parameters: Vec<String>,
}

/// A tool that a page offers through WebMCP. All of it is page text.
#[derive(Clone, Debug, PartialEq, Serialize, serde::Deserialize, JsonSchema, ts_rs::TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "common.ts")]
pub struct PageTool {
    pub name: String,
    pub description: String,
    /// JSON text.
    pub input_schema: String,
}

/// The main frame's viewport, in CSS pixels.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Metrics {
    pub viewport: Size,
    pub scroll: Scroll,
    pub device_pixel_ratio: f64,
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct Scroll {
    pub x: i64,
    pub y: i64,
    pub height: i64,
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct Offset {
    pub x: i64,
    pub y: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Element {
    pub r#ref: Ref,
    pub role: String,
    pub name: String,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Match {
    #[serde(flatten)]
    pub element: Element,
    pub context: String,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Picked {
    #[serde(flatten)]
    pub element: Element,
    pub selector: String,
    pub note: String,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ElementState {
    pub mode: ReadMode,
    #[serde(flatten)]
    pub element: Element,
    pub visible: bool,
    pub enabled: bool,
    pub checked: Option<bool>,
    pub selected: Option<bool>,
    /// Null for a secret field.
    pub value: Option<String>,
    pub read_only: bool,
    pub required: bool,
    pub r#box: Rect,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Screenshot {
    pub width: u32,
    /// Of all the images together.
    pub height: u32,
    pub media_type: &'static str,
    /// Image pixels for each CSS pixel.
    pub scale: f64,
    /// Of the PNG files.
    pub bytes: usize,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub full_page_truncated: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct StepResult {
    pub action: &'static str,
    pub ok: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<PageValue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<ToolError>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum UploadMode {
    FileInput,
    Drop,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum LogEntry {
    Console { seq: u32, level: &'static str, text: String },
    Request(RequestRecord),
}
