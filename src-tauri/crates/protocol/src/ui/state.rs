//! What the UI shows.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{ApprovalRecord, ApprovalRequest, Prompt};
use crate::{
    ErrorCode, SessionId, Size, TabId,
    settings::{EngineKind, Settings},
    tools::Mark,
    values::browser::HumanOutcome,
};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub struct UiState {
    pub app: AppInfo,
    pub sessions: Vec<SessionView>,
    /// Those that the person stopped, and has not let back in.
    pub stopped: Vec<StoppedSession>,
    /// The person has stopped all agents.
    pub all_stopped: bool,
    pub shown: SessionId,
    /// The window stays on `shown` whatever agents do.
    pub pinned: bool,
    /// Of the shown session, in the strip's order.
    pub tabs: Vec<TabView>,
    pub front: Option<TabId>,
    pub can_reopen: bool,
    /// Of the shown session, newest last.
    pub activity: Vec<Step>,
    pub prompts: Vec<Prompt>,
    pub downloads: Vec<DownloadView>,
    pub profiles: Vec<ProfileView>,
    pub settings: Settings,
    /// Keys that the command line set: a change here lasts until the next such start.
    pub overridden: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub struct AppInfo {
    pub version: String,
    /// This viewer is the app's own window, not a page in some browser.
    pub in_window: bool,
    /// The engines whose tabs can be opened.
    pub engines: Vec<EngineKind>,
    pub data_dir: String,
    pub defaults: Settings,
    /// Of the numeric settings, by key.
    pub ranges: std::collections::BTreeMap<&'static str, crate::settings::Range>,
    /// A page waits for the person to turn `allowUnsandboxed` on.
    pub asks_about_sandbox: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, strum::Display, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "ui.ts")]
#[strum(serialize_all = "camelCase")]
pub enum LeaseState {
    Idle,
    Agent,
    Human,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub struct SessionView {
    pub id: SessionId,
    pub workspace: Option<String>,
    pub tab_count: u32,
    pub lease: LeaseState,
    pub request: Option<HumanRequest>,
    pub approval: Option<ApprovalRequest>,
    /// How many steps the person has shown, while they are showing the agent a job.
    pub shown_steps: Option<u32>,
    pub logins: Logins,
    /// The title or the address of its front tab.
    pub page: Option<String>,
    pub step: Option<Step>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "ui.ts")]
pub struct StoppedSession {
    pub id: SessionId,
    pub workspace: Option<String>,
    /// The person quit the app under it. It keeps its tabs.
    #[serde(default, rename = "byQuit")]
    pub by_quit: bool,
}

/// Whose cookies a session has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub enum Logins {
    Own,
    Workspace,
    Person,
    Named,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub struct HumanRequest {
    pub reason: String,
    /// Milliseconds since the Unix epoch, as all times here.
    #[ts(type = "number")]
    pub started_at: u64,
    /// The site of its tab, if the person has a login there that they could lend.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub lendable: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub struct TabView {
    pub id: TabId,
    pub engine: EngineKind,
    pub url: String,
    /// The address that it waits for, if the person gave it or the tab is blank.
    pub destination: Option<String>,
    pub title: String,
    /// A `data:` URL, so that the UI fetches nothing.
    pub favicon: Option<String>,
    pub loading: bool,
    /// 0 to 1.
    pub progress: f64,
    pub can_go_back: bool,
    pub can_go_forward: bool,
    pub zoom: f64,
    pub mark: Mark,
    pub bookmarked: bool,
    pub fullscreen: bool,
    /// Whether it is laid out at the pane's size. Null for a tab that has no size of its own.
    pub fits_pane: Option<bool>,
    /// The size that it is laid out at, unless that is the pane's.
    pub own_size: Option<Size>,
    /// An agent's call runs on it now.
    pub busy: bool,
    pub keyboard: PageKeyboard,
    /// The person has their caret in one of its fields, so nothing but they may put another page in its place.
    pub has_caret: bool,
    /// The person is choosing an element to point at.
    pub picking: bool,
    /// What `allowedHosts` kept the page from, each as an entry of that list.
    pub blocked_hosts: Vec<String>,
    /// Its page was loaded afresh before the person's keys, because an agent had run a script in it.
    pub replaced: bool,
    /// What its document asked for, and its engine does not have.
    pub lacks: Option<Feature>,
    /// The UI shows an error page in place of the tab.
    pub problem: Option<Problem>,
}

/// Whether the person's keys go to a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub enum PageKeyboard {
    Here,
    Elsewhere,
    /// They do not, and the person may well believe that they do.
    NeedsClick,
    /// It took the place of the page that had them, as a sign-in popup does, and the viewer is to pass them on.
    Due,
}

/// What a page can use that the native engine does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub enum Feature {
    WebRtc,
    Passkeys,
    /// Playing one of its videos.
    Video,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub struct Problem {
    pub kind: ProblemKind,
    pub url: String,
    /// In the engine's words.
    pub detail: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub enum ProblemKind {
    Unreachable,
    Certificate,
    Blocked,
    Crashed,
    EngineUnavailable,
}

/// One call of an agent, for the activity list.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub struct Step {
    pub id: u32,
    #[ts(type = "number")]
    pub at: u64,
    /// The name of a `sidebar_browser` or `sidebar_page` action, or `requestHuman`.
    pub action: String,
    /// What it was done to: an element's name, an address or a key.
    pub subject: Option<String>,
    /// What was typed, the script that ran, or the reason of a request. It has no secret in it.
    pub detail: Option<String>,
    /// Of a request for help.
    pub outcome: Option<HumanOutcome>,
    pub approvals: Vec<ApprovalRecord>,
    /// The latest that was answered for the agent during it.
    pub dialog: Option<AnsweredDialog>,
    pub running: bool,
    pub error: Option<ErrorCode>,
}

/// A step that has ended, with its agent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "ui.ts")]
pub struct LoggedStep {
    pub session: SessionId,
    pub workspace: Option<String>,
    pub step: Step,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "ui.ts")]
pub struct AnsweredDialog {
    pub message: String,
    pub accepted: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub struct DownloadView {
    pub id: u32,
    pub name: String,
    /// Where it is, once `done`.
    pub path: Option<String>,
    #[ts(type = "number")]
    pub bytes: u64,
    #[ts(type = "number | null")]
    pub total: Option<u64>,
    pub state: DownloadState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub enum DownloadState {
    Running,
    Done,
    Failed,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub struct ProfileView {
    pub id: String,
    /// The session id or the `X-Profile` that it was made for.
    pub name: String,
    /// Workspaces whose sessions start on it.
    pub workspaces: Vec<String>,
    /// Where the first agent on it worked.
    pub first_workspace: Option<String>,
    pub in_use: bool,
    /// The agents' sessions that are on it.
    pub sessions: Vec<SessionId>,
    /// Where it has a login that the person gave.
    pub given_sites: Vec<String>,
}
