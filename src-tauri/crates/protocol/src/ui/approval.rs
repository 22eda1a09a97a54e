//! An agent's action that waits for the person, and what became of it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::TabId;

/// Why the person is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub enum Consequence {
    Pays,
    Sends,
    Publishes,
    Deletes,
    Uploads,
    Security,
    Script,
    /// A key that the app may have given any meaning.
    Shortcut,
    Change,
}

/// All its texts are as the page has them, except a script, an address, and what is to be typed or uploaded.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub struct ApprovalRequest {
    pub id: u32,
    pub tab: TabId,
    pub site: String,
    pub consequence: Consequence,
    /// The name of the `sidebar_page` action, as in a [`super::Step`].
    pub action: &'static str,
    /// The control's name, or else the key, the tool or the address.
    pub subject: String,
    /// The page's dialog, or the text around the control.
    pub text: String,
    /// What the agent brings: a script, a text, the names of files, a tool's input.
    pub given: String,
    /// Each field's label and value.
    pub values: Vec<(String, String)>,
    /// The answer holds for this step in the later rows too.
    pub flow: Option<FlowRows>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub struct FlowRows {
    pub name: String,
    /// With the one that runs now.
    pub count: u32,
    /// The values of the first of them.
    pub first: Vec<Vec<String>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub enum ApprovalAnswer {
    Once,
    /// On this site from now on.
    Always,
    Refuse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub enum ApprovalOutcome {
    Allowed,
    AllowedAlways,
    /// By the answer at an earlier row of a flow.
    AllowedForRows,
    Refused,
    /// The page changed.
    Void,
    Unanswered,
}

/// For the activity list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "ui.ts")]
pub struct ApprovalRecord {
    pub site: String,
    pub subject: String,
    pub outcome: ApprovalOutcome,
    /// The values that the request showed, a line each, and the person's note.
    pub detail: String,
}
