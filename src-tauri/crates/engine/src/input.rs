//! Trusted input, as a mouse and a keyboard would give it.

use sb_protocol::{
    Point,
    tools::{Key, Modifiers, MouseButton},
};

/// Points are in CSS pixels of the main frame's viewport, as `clientX` there: the engine accounts for zoom.
/// The engine remembers which buttons are down, and its moves carry them.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    MouseMove {
        at: Point,
        modifiers: Modifiers,
    },
    /// `count` is 2 for the second press of a double click; two presses with 1 are never one.
    /// It opens no native menu, and no `<select>` list stays open after it.
    MouseDown {
        at: Point,
        button: MouseButton,
        count: u8,
        modifiers: Modifiers,
    },
    MouseUp {
        at: Point,
        button: MouseButton,
        count: u8,
        modifiers: Modifiers,
    },
    /// In CSS pixels.
    Wheel {
        at: Point,
        dx: f64,
        dy: f64,
    },
    /// Types the key's character, if it has one, and runs the editing command of the combination.
    KeyDown {
        key: Key,
        modifiers: Modifiers,
    },
    KeyUp {
        key: Key,
        modifiers: Modifiers,
    },
    /// Replaces the selection in the focused field, in any frame, as an input method does: no key events.
    Text(String),
    /// All the focused field's text was selected, and must still be when the next input arrives. WebKitGTK drops a
    /// page's selection as soon as any other page makes one.
    Reselect,
}
