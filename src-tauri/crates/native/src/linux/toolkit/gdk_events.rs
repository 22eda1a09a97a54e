//! GDK events of our own making. The bindings can read events but not fill them in, so that takes unsafe code.

use gtk::{
    gdk::{self, EventType, ModifierType, ffi, keys},
    glib::{
        self,
        translate::{IntoGlib, ToGlibPtr, from_glib_full},
    },
    prelude::*,
};
use sb_protocol::{
    Point,
    tools::{Key, Modifiers},
};

/// In `send_event`, where the window system puts only 0 and 1.
const OURS: i8 = 2;

pub fn is_ours(event: &gdk::Event) -> bool {
    event.as_ref().send_event == OURS
}

/// GTK's own dispatch would drop an event for a widget that is out of sight.
pub fn deliver(widget: &impl IsA<gtk::Widget>, signal: &str, event: &gdk::Event) {
    widget.emit_by_name::<bool>(signal, &[event]);
}

/// `Fields` must be the struct that GDK has for `kind`.
fn make<Fields>(kind: EventType, window: &gdk::Window, fill: impl FnOnce(&mut Fields)) -> gdk::Event {
    // SAFETY: a new event is a zeroed union of all those structs. It owns a reference to its window, and we own it.
    let mut event: gdk::Event = unsafe {
        let raw = ffi::gdk_event_new(kind.into_glib());
        (*raw).any.window = window.to_glib_full();
        (*raw).any.send_event = OURS;
        fill(&mut *raw.cast());
        from_glib_full(raw)
    };
    let from_keyboard = matches!(kind, EventType::KeyPress | EventType::KeyRelease | EventType::FocusChange);
    let seat = window.display().default_seat();
    let device = seat.and_then(|seat| if from_keyboard { seat.keyboard() } else { seat.pointer() });
    event.set_device(device.as_ref());
    event.set_source_device(device.as_ref());
    event
}

/// The window system's clock, which wraps.
fn now() -> u32 {
    (glib::monotonic_time() / 1000) as u32
}

pub fn motion(window: &gdk::Window, at: Point, state: ModifierType) -> gdk::Event {
    make(EventType::MotionNotify, window, |event: &mut ffi::GdkEventMotion| {
        (event.x, event.y, event.x_root, event.y_root) = (at.x, at.y, at.x, at.y);
        (event.time, event.state) = (now(), state.bits());
    })
}

pub fn button(window: &gdk::Window, down: bool, at: Point, button: u32, state: ModifierType) -> gdk::Event {
    let kind = if down { EventType::ButtonPress } else { EventType::ButtonRelease };
    make(kind, window, |event: &mut ffi::GdkEventButton| {
        (event.x, event.y, event.x_root, event.y_root) = (at.x, at.y, at.x, at.y);
        (event.time, event.state, event.button) = (now(), state.bits(), button);
    })
}

/// In steps of the wheel.
pub fn wheel(window: &gdk::Window, at: Point, steps: Point) -> gdk::Event {
    make(EventType::Scroll, window, |event: &mut ffi::GdkEventScroll| {
        (event.x, event.y, event.x_root, event.y_root) = (at.x, at.y, at.x, at.y);
        (event.time, event.direction) = (now(), ffi::GDK_SCROLL_SMOOTH);
        (event.delta_x, event.delta_y) = (steps.x, steps.y);
    })
}

pub fn focus(window: &gdk::Window, gained: bool) -> gdk::Event {
    make(EventType::FocusChange, window, |event: &mut ffi::GdkEventFocus| event.in_ = gained.into())
}

pub fn key(window: &gdk::Window, down: bool, key: &Key, modifiers: Modifiers) -> gdk::Event {
    let symbol = *key_symbol(key);
    // GTK finds a combination's editing command by the key's place in the person's layout.
    let places = gdk::Keymap::for_display(&window.display()).map(|layout| layout.entries_for_keyval(symbol));
    let place = places.iter().flatten().min_by_key(|place| (place.group(), place.keycode() > 93, place.level()));
    let state = state_of(Modifiers { shift: modifiers.shift || key.shifted, ..modifiers });
    let kind = if down { EventType::KeyPress } else { EventType::KeyRelease };
    make(kind, window, |event: &mut ffi::GdkEventKey| {
        (event.time, event.state, event.keyval) = (now(), state.bits(), symbol);
        event.hardware_keycode = place.and_then(|place| place.keycode().try_into().ok()).unwrap_or_default();
        event.group = place.and_then(|place| place.group().try_into().ok()).unwrap_or_default();
    })
}

pub fn state_of(modifiers: Modifiers) -> ModifierType {
    let mut state = ModifierType::empty();
    state.set(ModifierType::CONTROL_MASK, modifiers.control);
    state.set(ModifierType::SHIFT_MASK, modifiers.shift);
    state.set(ModifierType::MOD1_MASK, modifiers.alt);
    state.set(ModifierType::META_MASK, modifiers.meta);
    state
}

/// The keys whose names differ between the DOM and GDK.
const NAMES: [(&str, &str); 17] = [
    ("Backspace", "BackSpace"),
    ("Enter", "Return"),
    ("CapsLock", "Caps_Lock"),
    ("NumLock", "Num_Lock"),
    ("ScrollLock", "Scroll_Lock"),
    ("PageUp", "Page_Up"),
    ("PageDown", "Page_Down"),
    ("ArrowLeft", "Left"),
    ("ArrowUp", "Up"),
    ("ArrowRight", "Right"),
    ("ArrowDown", "Down"),
    ("PrintScreen", "Print"),
    ("ContextMenu", "Menu"),
    ("Control", "Control_L"),
    ("Shift", "Shift_L"),
    ("Alt", "Alt_L"),
    ("Meta", "Meta_L"),
];

fn key_symbol(key: &Key) -> keys::Key {
    match (key.code.strip_prefix("Numpad"), key.character()) {
        (Some(name), _) => keys::Key::from_name(&format!("KP_{name}")),
        (None, Some(character)) => keys::Key::from_unicode(character),
        (None, None) => keys::Key::from_name(NAMES.iter().find(|(dom, _)| *dom == key.name).map_or(&key.name, |n| n.1)),
    }
}

/// As `KeyboardEvent.key`.
pub fn dom_name(symbol: &keys::Key) -> String {
    if let Some(character) = symbol.to_unicode().filter(|character| !character.is_control()) {
        return character.into();
    }
    let name = symbol.name().unwrap_or_default();
    let name = name.trim_start_matches("ISO_Left_").trim_start_matches("KP_");
    NAMES.iter().find(|(_, gdk)| *gdk == name).map_or(name, |names| names.0).to_owned()
}
