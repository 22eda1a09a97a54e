//! The arguments of `sidebar_browser`. Doc comments on fields reach the model, so they are terse.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{LoadState, OnDialog};
use crate::{
    TabId,
    settings::{EngineKind, HEIGHTS, WIDTHS},
};

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct BrowserCall {
    #[serde(flatten)]
    pub action: BrowserAction,
    /// Default: the tab you last used
    pub tab_id: Option<TabId>,
    pub on_dialog: Option<OnDialog>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(tag = "action", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum BrowserAction {
    /// The engine, the lease, and what is allowed.
    Status,
    /// This session's tabs.
    List,
    /// Opens a tab and brings it to the front.
    Open {
        url: String,
        /// open: use a tab already on that host
        #[serde(default)]
        reuse: bool,
        engine: Option<EngineKind>,
        #[serde(flatten)]
        load: LoadArgs,
    },
    /// Loads an address in the tab.
    Navigate {
        url: String,
        #[serde(flatten)]
        load: LoadArgs,
    },
    /// Loads the page again. It also revives a hung or crashed one.
    Reload(LoadArgs),
    /// Goes back in the tab's history.
    Back(LoadArgs),
    /// Goes forward in the tab's history.
    Forward(LoadArgs),
    /// Brings the tab to the front.
    Focus,
    /// Closes the tab, without asking the page.
    Close,
    /// Shows the window, without taking the keyboard.
    Show,
    /// Hides the window.
    Hide,
    /// Sets the zoom, or reads it.
    Zoom {
        #[schemars(range(min = 0.25, max = 3))]
        zoom_factor: Option<f64>,
    },
    /// Fixes the viewport's size, resets it, or reads it.
    Viewport {
        /// viewport: with height, or reset
        #[schemars(range(min = WIDTHS.min, max = WIDTHS.max))]
        width: Option<u32>,
        #[schemars(range(min = HEIGHTS.min, max = HEIGHTS.max))]
        height: Option<u32>,
        #[serde(default)]
        reset: bool,
    },
    /// Marks a tab, so that it stays for the person when the session ends.
    Finalize {
        /// finalize: a marked tab stays for the user
        mark: Mark,
    },
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct LoadArgs {
    pub wait_until: Option<LoadState>,
    #[schemars(range(min = 100, max = 20_000))]
    pub timeout_ms: u32,
    /// Also return a snapshot
    pub snapshot: bool,
}

impl Default for LoadArgs {
    fn default() -> Self {
        Self { wait_until: None, timeout_ms: 8000, snapshot: false }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS, strum::Display)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "common.ts")]
#[strum(serialize_all = "camelCase")]
pub enum Mark {
    Deliverable,
    Handoff,
    #[default]
    None,
}
