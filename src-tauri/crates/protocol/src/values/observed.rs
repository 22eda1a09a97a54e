//! What an action set off.

use std::ops::{AddAssign, Not};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{page::Element, testing::RequestRecord};
use crate::{
    TabId,
    ui::{DialogKind, DownloadState},
};

#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Observed {
    pub status: Completeness,
    pub changed: bool,
    pub url: String,
    pub title: String,
    pub mutations: Mutations,
    /// Snapshot lines that appeared (`+`), changed (`~`) or went (`-`).
    pub changes: String,
    #[serde(skip_serializing_if = "Not::not")]
    pub url_changed: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub title_changed: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub scroll_changed: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub navigated: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub navigating: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub navigation_error: Option<String>,
    /// Where the focus went, if it moved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub focus: Option<Element>,
    #[serde(flatten)]
    pub news: News,
}

/// Events that no result has reported yet.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct News {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub dialogs: Vec<DialogRecord>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub new_tabs: Vec<NewTab>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub downloads: Vec<DownloadRecord>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub page_errors: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub failed_requests: Vec<RequestRecord>,
    /// Anything else, already in words.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notices: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Completeness {
    #[default]
    Complete,
    /// The page was still working when the wait ran out.
    Partial,
    /// The page could not be asked.
    Unavailable,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "common.ts")]
pub struct Mutations {
    pub added: u32,
    pub removed: u32,
    pub attributes: u32,
    pub character_data: u32,
}

impl AddAssign for Mutations {
    fn add_assign(&mut self, other: Self) {
        self.added = self.added.saturating_add(other.added);
        self.removed = self.removed.saturating_add(other.removed);
        self.attributes = self.attributes.saturating_add(other.attributes);
        self.character_data = self.character_data.saturating_add(other.character_data);
    }
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct DialogRecord {
    pub seq: u32,
    pub kind: DialogKind,
    pub message: String,
    pub accepted: bool,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct NewTab {
    pub tab_id: TabId,
    pub url: String,
    pub title: String,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct DownloadRecord {
    #[serde(skip)]
    pub id: u32,
    pub name: String,
    pub state: DownloadState,
    pub bytes: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
}
