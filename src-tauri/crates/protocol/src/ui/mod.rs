//! What the UI and the app say to each other, as JSON text over one WebSocket.
//!
//! The app sends its whole state after each change. The UI words everything itself, in the person's language.

mod approval;
mod command;
mod logins;
mod prompt;
mod state;

pub use approval::*;
pub use command::*;
pub use logins::*;
pub use prompt::*;
use serde::Serialize;
pub use state::*;
use ts_rs::TS;

use crate::{Image, Rect, TabId, ToolError};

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
        /// Null if the engine cannot search the document.
        found: Option<Found>,
    },
    Suggestions {
        text: String,
        places: Vec<Place>,
    },
    /// Newest first.
    History {
        text: String,
        visits: Vec<Visit>,
    },
    /// What the person most needs to see of a page, in CSS pixels of its viewport.
    RegionOfInterest {
        tab: TabId,
        bounds: Rect,
    },
    /// The person's pointer is on a link of a native tab, or has left it.
    Link {
        tab: TabId,
        url: Option<String>,
    },
    /// The person pointed at an element with this name.
    Picked {
        tab: TabId,
        name: String,
        note: String,
        /// For a panel, which passes it on to the agent's conversation. Secrets are painted over.
        picture: Option<Image>,
    },
    LoginImport {
        progress: LoginImport,
    },
    /// All agents' steps that are kept, newest last.
    Activity {
        steps: Vec<LoggedStep>,
    },
    /// The person closes the window. The UI saves what it must, and answers with `Close`.
    Closing,
    AsksToClose,
    /// A command of this viewer failed, or else the app has trouble with its files.
    Failed {
        error: ToolError,
        command: Option<&'static str>,
    },
    SettingRefused {
        key: String,
        fault: SettingFault,
        /// The entry that is wrong, or why the file was not written.
        detail: String,
    },
}

#[derive(Clone, Copy, Debug, Default, Serialize, TS)]
#[ts(export, export_to = "ui.ts")]
pub struct Found {
    pub matches: u32,
    /// From 1.
    pub current: u32,
}

/// A page of the person's history or bookmarks.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(export, export_to = "ui.ts")]
pub struct Place {
    pub url: String,
    pub title: String,
    pub bookmarked: bool,
}

/// The latest to a page.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(export, export_to = "ui.ts")]
pub struct Visit {
    pub place: Place,
    #[ts(type = "number")]
    pub at: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub enum SettingFault {
    NotAHost,
    NotAnAddress,
    NotASearchAddress,
    RelativePath,
    NoSuchFolder,
    NotAProgram,
    OutOfRange,
    NotWritten,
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
