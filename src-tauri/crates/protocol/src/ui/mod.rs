//! What the UI and the app say to each other, as JSON text over one WebSocket.
//!
//! The app sends its whole state after each change. The UI words everything itself, in the person's language.

mod command;
mod prompt;
mod state;

pub use command::*;
pub use prompt::*;
use serde::Serialize;
pub use state::*;
use ts_rs::TS;

use crate::{TabId, ToolError};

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
