//! The answer of `GET /api/dsh-browser/status`.

use schemars::JsonSchema;
use serde::Serialize;

use crate::{Size, TabId, ui::LeaseState};

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct SessionStatus {
    pub version: &'static str,
    pub state: LeaseState,
    pub views: Vec<ViewStatus>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub active_view_id: Option<TabId>,
    pub viewport: Size,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub request: Option<crate::ui::HumanRequest>,
    /// An action waits for the person's approval.
    pub awaits_approval: bool,
    pub profile: String,
    pub watching: bool,
    pub runs: Runs,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ViewStatus {
    pub view_id: TabId,
    pub url: String,
    pub title: String,
    pub loading: bool,
}

/// Chromiums that run now, and how many may.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Runs {
    pub active: u32,
    pub max: u32,
}
