//! The person's side of a tab: their input, and the browser's own keys.

use std::{cell::Cell, rc::Rc};

use gtk::{
    gdk::{self, ModifierType},
    glib::Propagation,
    prelude::*,
};
use sb_engine::PageEvent;
use sb_protocol::ui::Shortcut;
use webkit2gtk::{HitTestResultExt, InputMethodContextExt, WebView, WebViewExt};

use super::{
    gdk_events::{dom_name, is_ours},
    tab::Hub,
    tab::Tab,
};

/// wry turns off the text that an input method shows in the field while it composes.
pub fn show_preedit(view: &WebView) {
    if let Some(input_method) = view.input_method_context() {
        input_method.set_enable_preedit(true);
    }
}

impl Hub {
    /// Keeps the window's keyboard straight where WebKit would not.
    pub(super) fn correct_keyboard_focus(self: &Rc<Self>, window: &gtk::Widget) {
        // When a page is tabbed out of, WebKit moves the window's focus, wherever that is.
        let hub = self.clone();
        window.connect_focus(move |_, _| hub.all_tabs().iter().any(|tab| tab.input_state.is_sending()).into());
        // A key that a page left alone comes to the window again, when the keyboard may have moved on.
        let hub = self.clone();
        window.connect_key_press_event(move |_, key| {
            let origin = hub
                .all_tabs()
                .into_iter()
                .find(|tab| (tab.placement.is_offscreen() || !tab.view.is_focus()) && tab.latest_keys.has(key));
            origin.map(|tab| tab.deliver("key-press-event", key)).is_some().into()
        });
    }
}

impl Tab {
    pub(super) fn connect_person(self: &Rc<Self>) {
        show_preedit(&self.view);
        // Only events from the window system come through this signal, and WebKit's echoes.
        let tab = self.clone();
        self.view
            .connect_event(move |_, event| if is_ours(event) { Propagation::Proceed } else { tab.real_event(event) });

        let (tab, turned) = (self.clone(), Cell::new(0.0));
        self.view.connect_scroll_event(move |_, event| {
            let zooms = !is_ours(event) && event.state().contains(ModifierType::CONTROL_MASK);
            zooms.then(|| tab.zoom_by_wheel(event, &turned)).is_some().into()
        });

        let (tab, shown) = (self.clone(), Cell::new(None));
        self.view.connect_mouse_target_changed(move |_, hit, _| {
            let link = hit.link_uri().map(String::from).filter(|_| !tab.input_state.is_sending());
            if shown.replace(link.clone()) != link {
                tab.emit(PageEvent::Link(link));
            }
        });

        // Handlers after WebKit's own see only the keys that the page left alone.
        let tab = self.clone();
        self.view.connect_local("key-press-event", true, move |arguments| {
            let event = arguments.get(1).and_then(|event| event.get::<gdk::Event>().ok()?.downcast().ok());
            Some(event.is_some_and(|event| tab.unused_key(&event)).to_value())
        });
    }

    /// `turned` adds up a touchpad's small steps.
    fn zoom_by_wheel(&self, event: &gdk::EventScroll, turned: &Cell<f64>) {
        turned.update(|turned| match event.direction() {
            gdk::ScrollDirection::Up => -1.0,
            gdk::ScrollDirection::Down => 1.0,
            _ => turned + event.delta().1,
        });
        if turned.get().abs() >= 1.0 {
            let key = if turned.take() < 0.0 { "+" } else { "-" }.into();
            self.emit(PageEvent::Shortcut(Shortcut { key, ctrl: true, shift: false, alt: false }));
        }
    }

    fn unused_key(&self, event: &gdk::EventKey) -> bool {
        let pressed = combination(event);
        let function_key = pressed.key.strip_prefix('F').is_some_and(|number| number.parse::<u8>().is_ok());
        if let Some(command) = undo_command(&pressed) {
            // WebKit leaves these to the application.
            self.view.execute_editing_command(command);
        } else if !is_ours(event) && !is_modifier(event) && (pressed.ctrl || pressed.alt || function_key) {
            self.emit(PageEvent::Shortcut(pressed));
        } else {
            return false;
        }
        true
    }

    fn real_event(self: &Rc<Self>, event: &gdk::Event) -> Propagation {
        use gdk::EventType::{
            ButtonPress, EnterNotify, FocusChange, KeyPress, LeaveNotify, MotionNotify, Scroll, TouchBegin,
        };
        if let Some(key) = event.downcast_ref::<gdk::EventKey>() {
            let pressed = combination(key);
            if is_the_browsers(&pressed) {
                if event.event_type() == KeyPress && opens_a_field(&pressed) {
                    // The keys that follow must queue behind it, and not come here while the UI hears of it.
                    self.hub.pane.focus_ui().map(|ui| ui.event(event));
                } else if event.event_type() == KeyPress {
                    self.emit(PageEvent::Shortcut(pressed));
                }
                return Propagation::Stop;
            }
            let is_echo = event.event_type() == KeyPress && self.latest_keys.has(key);
            if !is_echo && !is_modifier(key) && !self.held_keys.is_releasing() && self.hold_key(key) {
                return Propagation::Stop;
            }
            if event.event_type() == KeyPress {
                self.latest_keys.note(key);
            }
            // It may be the start of a shortcut, or of a switch to another window.
            if is_modifier(key) {
                return Propagation::Proceed;
            }
        }
        match event.event_type() {
            ButtonPress | KeyPress | Scroll | TouchBegin => {
                if event.event_type() == ButtonPress && self.placement.scaled.is_shown() {
                    self.note_scaled_press(event);
                }
                self.switch_input_to_person();
                self.report_to_viewers(false);
                self.emit(PageEvent::PersonInput);
                if event.event_type() == ButtonPress && self.keyboard_widget().has_focus() {
                    // The host may have stopped the keys until the next click.
                    self.emit(PageEvent::Keyboard { on: true });
                }
            }
            FocusChange if self.view.has_focus() => {
                // A feigned focus would keep WebKit from seeing a change, and so from counting the window as active.
                self.feign_focus();
                self.use_input_method(true);
            }
            MotionNotify | EnterNotify | LeaveNotify if self.input_state.has_pointer() => return Propagation::Stop,
            LeaveNotify => self.emit(PageEvent::Link(None)),
            _ => {}
        }
        Propagation::Proceed
    }
}

/// The binding's `is_modifier` misreads the event's bit field.
fn is_modifier(event: &gdk::EventKey) -> bool {
    use gdk::keys::constants::{Hyper_R, ISO_Level3_Shift, Shift_L};
    (*Shift_L..=*Hyper_R).contains(&*event.keyval()) || event.keyval() == ISO_Level3_Shift
}

fn combination(event: &gdk::EventKey) -> Shortcut {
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

fn opens_a_field(pressed: &Shortcut) -> bool {
    let keys: &[&str] = if pressed.shift { &["c"] } else { &["t", "l", "f"] };
    pressed.ctrl && keys.contains(&pressed.key.to_lowercase().as_str())
}

/// No page can keep these for itself.
fn is_the_browsers(pressed: &Shortcut) -> bool {
    let key = pressed.key.to_lowercase();
    match (pressed.ctrl, pressed.alt, key.as_str()) {
        // Some layouts need Shift for these.
        (true, false, "tab" | "t" | "+" | "=" | "-" | "0" | "1" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9") => {
            true
        }
        (true, false, "w" | "l" | "r" | "f" | "j" | "," | "pageup" | "pagedown") => !pressed.shift,
        (true, false, "h" | "c" | "i") => pressed.shift,
        (false, true, "arrowleft" | "arrowright") => !pressed.shift,
        (false, false, "f5" | "f6" | "f12") => true,
        _ => false,
    }
}

fn undo_command(pressed: &Shortcut) -> Option<&'static str> {
    match (pressed.ctrl && !pressed.alt, pressed.shift, pressed.key.to_lowercase().as_str()) {
        (true, false, "z") => Some("Undo"),
        (true, true, "z") | (true, false, "y") => Some("Redo"),
        _ => None,
    }
}
