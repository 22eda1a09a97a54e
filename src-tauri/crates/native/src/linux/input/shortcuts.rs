//! Which key combinations are the browser's own.

use gtk::gdk::{self, ModifierType};
use sb_protocol::ui::Shortcut;

use crate::linux::toolkit::gdk_events::dom_name;

/// The binding's `is_modifier` misreads the event's bit field.
pub fn is_modifier(event: &gdk::EventKey) -> bool {
    use gdk::keys::constants::{Hyper_R, ISO_Level3_Shift, Shift_L};
    (*Shift_L..=*Hyper_R).contains(&*event.keyval()) || event.keyval() == ISO_Level3_Shift
}

pub fn combination(event: &gdk::EventKey) -> Shortcut {
    let held = |modifier| event.state().contains(modifier);
    let mut symbol = event.keyval();
    if symbol.to_unicode().is_some_and(|character| !character.is_ascii()) {
        // On a Cyrillic or Greek layout, a shortcut goes by the key's Latin letter.
        let layout = gdk::Display::default().and_then(|display| gdk::Keymap::for_display(&display));
        let symbols = layout.map(|layout| layout.entries_for_keycode(event.hardware_keycode().into()));
        let mut symbols = symbols.into_iter().flatten().map(|(_, symbol)| gdk::keys::Key::from(symbol));
        symbol = symbols.find(|symbol| symbol.to_unicode().is_some_and(|c| c.is_ascii_graphic())).unwrap_or(symbol);
    }
    Shortcut {
        key: dom_name(&symbol),
        ctrl: held(ModifierType::CONTROL_MASK),
        shift: held(ModifierType::SHIFT_MASK),
        alt: held(ModifierType::MOD1_MASK),
    }
}

pub fn moves_keyboard_to_ui(pressed: &Shortcut) -> bool {
    let keys: &[&str] = if pressed.shift { &["c"] } else { &["t", "l", "f", "j", ","] };
    pressed.ctrl && keys.contains(&pressed.key.to_lowercase().as_str())
}

/// No page can keep these for itself.
pub fn is_the_browsers(pressed: &Shortcut) -> bool {
    let key = pressed.key.to_lowercase();
    match (pressed.ctrl, pressed.alt, key.as_str()) {
        // Some layouts need Shift for these.
        (true, false, "tab" | "t" | "+" | "=" | "-" | "0" | "1" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9") => {
            true
        }
        (true, false, "w" | "l" | "r" | "f" | "j" | "," | "pageup" | "pagedown") => !pressed.shift,
        (true, false, "h" | "c" | "i" | "x") => pressed.shift,
        (false, true, "arrowleft" | "arrowright") => !pressed.shift,
        (false, false, "f5" | "f6" | "f12") => true,
        _ => false,
    }
}

pub fn undo_command(pressed: &Shortcut) -> Option<&'static str> {
    match (pressed.ctrl && !pressed.alt, pressed.shift, pressed.key.to_lowercase().as_str()) {
        (true, false, "z") => Some("Undo"),
        (true, true, "z") | (true, false, "y") => Some("Redo"),
        _ => None,
    }
}
