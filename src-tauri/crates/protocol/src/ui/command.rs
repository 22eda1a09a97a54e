//! What the person can ask of the app.

use serde::Deserialize;
use ts_rs::TS;

use super::Answer;
use crate::{
    Rect, SessionId, TabId,
    settings::{EngineKind, Settings},
};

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
    DismissReplaced {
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
