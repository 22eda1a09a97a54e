//! Trusted input as CDP takes it, for the agent and for the person.

use futures_util::{FutureExt, future::BoxFuture};
use sb_protocol::{
    Point,
    mirror::MousePhase,
    tools::{Key, Modifiers},
};

use crate::cdp::{CdpError, Session, commands::*};

/// By `MouseEvent.button`: its name, and its bit in `MouseEvent.buttons`.
const BUTTONS: [(&str, u8); 5] = [("left", 1), ("middle", 4), ("right", 2), ("back", 8), ("forward", 16)];

pub enum Stroke {
    Mouse(DispatchMouse),
    Key(DispatchKey),
    Text(String),
    Compose(String),
}

/// Strokes in the same lane keep their order without a wait. Across lanes, one can overtake another.
#[derive(Clone, Copy, PartialEq)]
pub enum Lane {
    Mouse,
    Typing,
    /// What follows must wait for it: it may move the focus to another process, or begin a drag.
    Alone,
}

impl Stroke {
    pub fn mouse(phase: MousePhase, at: Point, button: u8, buttons: u8, count: u8, held: Modifiers) -> Self {
        let (r#type, button) = match phase {
            MousePhase::Move => ("mouseMoved", BUTTONS.iter().find(|(_, bit)| buttons & bit != 0)),
            MousePhase::Down => ("mousePressed", BUTTONS.get(usize::from(button))),
            MousePhase::Up => ("mouseReleased", BUTTONS.get(usize::from(button))),
        };
        Self::Mouse(DispatchMouse {
            r#type,
            x: at.x,
            y: at.y,
            modifiers: bits(held),
            button: button.map_or("none", |(name, _)| name),
            buttons,
            click_count: count,
            force: if buttons == 0 { 0.0 } else { 0.5 },
            ..DispatchMouse::default()
        })
    }

    pub fn wheel(Point { x, y }: Point, delta_x: f64, delta_y: f64, held: Modifiers) -> Self {
        let (r#type, modifiers) = ("mouseWheel", bits(held));
        Self::Mouse(DispatchMouse { r#type, x, y, delta_x, delta_y, modifiers, button: "none", ..Default::default() })
    }

    /// `text` is what the key types when nothing but Shift is held.
    pub fn key(down: bool, key: Key, text: String, held: Modifiers, auto_repeat: bool) -> Self {
        let text = match (down && !held.control && !held.meta, &*key.name) {
            (true, "Enter") => "\r".into(),
            (true, _) if !held.alt => text,
            _ => String::new(),
        };
        let is_keypad = key.code.starts_with("Numpad");
        let side = ["Left", "Right"].iter().position(|side| key.code.strip_suffix(side) == Some(&key.name));
        Self::Key(DispatchKey {
            r#type: match (down, text.is_empty()) {
                (true, true) => "rawKeyDown",
                (true, false) => "keyDown",
                (false, _) => "keyUp",
            },
            modifiers: bits(held),
            commands: (down && cfg!(target_os = "macos"))
                .then(|| mac_command(&key, held))
                .flatten()
                .into_iter()
                .collect(),
            key: key.name,
            code: key.code,
            windows_virtual_key_code: key.key_code,
            location: side.map_or(0, |side| side as u8 + 1),
            is_keypad,
            auto_repeat,
            text,
        })
    }

    pub fn lane(&self) -> Lane {
        match self {
            Self::Mouse(mouse) if mouse.r#type == "mouseWheel" => Lane::Alone,
            Self::Mouse(mouse) if mouse.r#type == "mouseMoved" && mouse.buttons != 0 => Lane::Alone,
            Self::Mouse(_) => Lane::Mouse,
            Self::Key(key) if key.key.chars().count() == 1 => Lane::Typing,
            _ => Lane::Alone,
        }
    }

    /// The future ends when the page has handled it.
    pub fn send(self, session: &Session) -> BoxFuture<'static, Result<serde::de::IgnoredAny, CdpError>> {
        match self {
            Self::Mouse(mouse) => session.send(mouse).boxed(),
            Self::Key(key) => session.send(key).boxed(),
            Self::Text(text) => session.send(InsertText { text }).boxed(),
            Self::Compose(text) => {
                let end = text.encode_utf16().count();
                session.send(SetComposition { text, selection_start: end, selection_end: end }).boxed()
            }
        }
    }
}

fn bits(held: Modifiers) -> u8 {
    u8::from(held.alt) | u8::from(held.control) << 1 | u8::from(held.meta) << 2 | u8::from(held.shift) << 3
}

/// On macOS the system turns keys into editing commands, and it never sees ours.
fn mac_command(key: &Key, held: Modifiers) -> Option<String> {
    let command = match (&*key.code, held.meta, held.alt) {
        ("KeyA", true, false) => "selectAll",
        ("KeyC", true, false) => "copy",
        ("KeyV", true, false) => "paste",
        ("KeyX", true, false) => "cut",
        ("KeyZ", true, false) if held.shift => "redo",
        ("KeyZ", true, false) => "undo",
        ("Backspace", true, false) => "deleteToBeginningOfLine",
        ("Backspace", false, true) => "deleteWordBackward",
        ("ArrowLeft", true, false) => "moveToBeginningOfLine",
        ("ArrowRight", true, false) => "moveToEndOfLine",
        ("ArrowUp", true, false) => "moveToBeginningOfDocument",
        ("ArrowDown", true, false) => "moveToEndOfDocument",
        ("ArrowLeft", false, true) => "moveWordLeft",
        ("ArrowRight", false, true) => "moveWordRight",
        _ => return None,
    };
    Some(format!("{command}{}", if held.shift && command.starts_with("move") { "AndModifySelection" } else { "" }))
}
