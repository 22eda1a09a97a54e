//! What the UI and the app say to each other, as JSON text over one WebSocket.
//!
//! The app sends its whole state after each change. The UI words everything itself, in the person's language.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    ErrorCode, Rect, SessionId, TabId, ToolError,
    settings::{EngineKind, Settings},
    tools::Mark,
};

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub enum UiEvent {
    State {
        state: Box<UiState>,
    },
    /// A key was pressed while a native tab had the keyboard. The UI holds the table of what it does.
    Shortcut {
        key: Shortcut,
    },
    Found {
        tab: TabId,
        matches: u32,
    },
    /// A command of this viewer failed.
    Failed {
        error: ToolError,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub struct Shortcut {
    /// As `KeyboardEvent.key`.
    pub key: String,
    pub ctrl: bool,
    pub shift: bool,
    pub alt: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub struct UiState {
    pub app: AppInfo,
    pub sessions: Vec<SessionView>,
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "ui.ts")]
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
    pub logins: Logins,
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
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub struct TabView {
    pub id: TabId,
    pub engine: EngineKind,
    pub url: String,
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
    /// An agent's call runs on it now.
    pub busy: bool,
    /// The person is choosing an element to point at.
    pub picking: bool,
    /// The UI shows an error page in place of the tab.
    pub problem: Option<Problem>,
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
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub struct Step {
    pub id: u32,
    #[ts(type = "number")]
    pub at: u64,
    /// The name of a `sidebar_browser` or `sidebar_page` action, or `requestHuman`.
    pub action: String,
    /// What it was done to: an element's name, an address or a key. Never typed text.
    pub subject: Option<String>,
    pub running: bool,
    pub error: Option<ErrorCode>,
}

/// A question that a page puts to the person.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub struct Prompt {
    pub id: u32,
    pub tab: TabId,
    pub origin: String,
    pub question: Question,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub enum Question {
    Dialog {
        dialog: DialogKind,
        message: String,
        default_text: String,
    },
    SignIn {
        realm: String,
        retry: bool,
    },
    Permission {
        permission: Permission,
    },
    /// A link for another program, such as `mailto:`.
    OpenOutside {
        url: String,
    },
    /// For a Chromium tab; a native one gets the system's chooser.
    Files {
        multiple: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(export, export_to = "ui.ts")]
pub enum DialogKind {
    Alert,
    Confirm,
    Prompt,
    BeforeUnload,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub enum Permission {
    Camera,
    Microphone,
    CameraAndMicrophone,
    Location,
    Notifications,
}

#[derive(Clone, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub enum Answer {
    Refuse,
    Accept { text: String },
    SignIn { user: String, password: String },
    Files { files: Vec<ViewerFile> },
}

/// A file from the viewer's machine, which may not be ours.
#[derive(Clone, Deserialize, TS)]
#[ts(export, export_to = "ui.ts")]
pub struct ViewerFile {
    pub name: String,
    pub base64: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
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
    pub in_use: bool,
}

// Not `Debug`: an answer can hold a password.
#[derive(Clone, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub enum UiCommand {
    /// Where in the window the front tab belongs; null while the UI covers it. Our HTML cannot overlap a native tab.
    Pane {
        bounds: Option<Rect>,
    },
    /// Whether this viewer's page is visible.
    Watching {
        watching: bool,
    },
    /// Moves the keyboard to the front tab (true) or to the UI.
    Keyboard {
        to_page: bool,
    },

    /// In the shown session; without `url`, at `startUrl`.
    NewTab {
        url: Option<String>,
        engine: Option<EngineKind>,
    },
    SelectTab {
        tab: TabId,
    },
    CloseTab {
        tab: TabId,
    },
    ReopenTab,
    MoveTab {
        tab: TabId,
        index: u32,
    },
    SendTab {
        tab: TabId,
        session: SessionId,
    },

    /// `address` is what the person typed.
    Navigate {
        tab: TabId,
        address: String,
    },
    Back {
        tab: TabId,
    },
    Forward {
        tab: TabId,
    },
    Reload {
        tab: TabId,
    },
    Stop {
        tab: TabId,
    },
    Zoom {
        tab: TabId,
        factor: f64,
    },
    /// The same text again goes to the next match; an empty one ends the search.
    Find {
        tab: TabId,
        text: String,
        backwards: bool,
    },
    /// Lets the person point at an element, to go to the agent with `note`.
    Pick {
        tab: TabId,
        note: String,
    },
    CancelPick {
        tab: TabId,
    },
    OpenInSystemBrowser {
        tab: TabId,
    },

    ShowSession {
        session: SessionId,
    },
    PinSession {
        pinned: bool,
    },
    EndSession {
        session: SessionId,
    },
    TakeControl {
        session: SessionId,
    },
    HandBack {
        session: SessionId,
        keep_logins: bool,
    },
    UseMyLogins {
        session: SessionId,
    },
    ClearProfile {
        profile: String,
    },

    Answer {
        prompt: u32,
        answer: Answer,
    },
    ShowDownload {
        download: u32,
    },
    CancelDownload {
        download: u32,
    },
    ClearDownloads,

    /// Writes `key` alone, so that two quick edits cannot undo each other.
    SaveSetting {
        key: String,
        settings: Box<Settings>,
    },
    ResetSetting {
        key: String,
    },
}
