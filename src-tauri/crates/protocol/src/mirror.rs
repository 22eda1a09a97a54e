//! What a mirror's canvas and the app say to each other over one WebSocket.
//!
//! These types travel as JSON text. A frame is a binary message: the page's width and height in the canvas's CSS
//! pixels, each two bytes little-endian, and then the image. The viewer answers each frame with `drawn`.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Point, Rect, Size};

// Not `Debug`: keys can spell a password.
#[derive(Clone, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(export, export_to = "mirror.ts")]
pub enum MirrorInput {
    /// The room that the viewer has for the page. No frame comes before the first.
    Resize {
        size: Size,
        pixel_ratio: f64,
        /// The viewer's theme.
        #[serde(default)]
        dark: bool,
    },
    Drawn,
    /// The viewer's keyboard came to the page, or left it.
    Focus {
        on: bool,
    },
    /// `at` is in the canvas's CSS pixels. `button` and `buttons` are as in a `MouseEvent`.
    Mouse {
        phase: MousePhase,
        at: Point,
        button: u8,
        buttons: u8,
        count: u8,
        held: Held,
    },
    Wheel {
        at: Point,
        dx: f64,
        dy: f64,
        held: Held,
    },
    /// As in a `KeyboardEvent`; `text` is what the key types.
    Key {
        down: bool,
        key: String,
        code: String,
        key_code: u16,
        repeat: bool,
        text: String,
        held: Held,
    },
    /// An input method's unfinished text. An empty one cancels it.
    Compose {
        text: String,
    },
    /// Finished text that came without keys.
    Insert {
        text: String,
    },
    /// From the viewer's clipboard, which may be another machine's.
    Paste {
        text: String,
        html: String,
    },
    /// Answers `list` with an option's index, or `picker` and `suggestions` with the input's new value.
    Choose {
        value: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "mirror.ts")]
pub enum MousePhase {
    Move,
    Down,
    Up,
}

/// Modifier keys.
#[derive(Clone, Copy, Debug, Default, Deserialize, TS)]
#[ts(export, export_to = "mirror.ts")]
pub struct Held {
    pub alt: bool,
    pub ctrl: bool,
    pub meta: bool,
    pub shift: bool,
}

/// What a page shows that is not in its frames. Boxes are in the canvas's CSS pixels.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(export, export_to = "mirror.ts")]
pub enum MirrorEvent {
    /// What is under the pointer. `shape` is a CSS keyword.
    Cursor {
        shape: String,
        link: Option<String>,
        tooltip: Option<String>,
    },
    /// The page left a right click to the browser.
    Menu {
        link: Option<String>,
        image: Option<String>,
        has_selection: bool,
        is_editable: bool,
    },
    /// The values of a `<datalist>` that fit its field's text. None closes the list.
    Suggestions {
        bounds: Rect,
        values: Vec<String>,
    },
    Marked {
        marker: Marker,
    },
    /// The field that has the focus, for an input method to stand by.
    Field {
        bounds: Rect,
    },
    /// The page copied this, for the viewer's clipboard.
    Copied {
        text: String,
    },
    /// A `<select>` opens its list.
    List {
        bounds: Rect,
        options: Vec<ListOption>,
        selected: i32,
    },
    /// A date, time or colour input opens its picker; `kind` is the input's type.
    Picker {
        bounds: Rect,
        kind: String,
        value: String,
    },
    /// Another document took the page's place, so its list and its cursor go.
    Replaced,
    /// The page cannot be shown.
    Failed {
        message: String,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[ts(export, export_to = "mirror.ts")]
pub struct ListOption {
    pub index: u32,
    pub label: String,
    pub group: Option<String>,
    pub disabled: bool,
}

/// Where an agent's input went, for the person to see.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "mirror.ts")]
pub struct Marker {
    pub at: Point,
    pub is_typing: bool,
}

impl MirrorEvent {
    pub fn bounds_mut(&mut self) -> Option<&mut Rect> {
        match self {
            Self::Field { bounds }
            | Self::List { bounds, .. }
            | Self::Picker { bounds, .. }
            | Self::Suggestions { bounds, .. } => Some(bounds),
            _ => None,
        }
    }
}
