//! The input of the person at the window.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    rc::Rc,
};

use gtk::{
    gdk::{self, ModifierType},
    glib::Propagation,
    prelude::*,
};
use sb_engine::PageEvent;
use sb_protocol::ui::Shortcut;
use webkit2gtk::{HitTestResultExt, InputMethodContextExt, WebView, WebViewExt};

use super::{
    held_keys::HeldKeys,
    shortcuts::{combination, is_modifier, is_the_browsers, moves_keyboard_to_ui, undo_command},
    synthetic::SyntheticInput,
};
use crate::linux::{
    host_link::HostLink,
    toolkit::gdk_events::{deliver, is_ours},
    view::{Container, Focus, Pane},
};

/// wry turns off the text that an input method shows in the field while it composes.
pub fn show_preedit(view: &WebView) {
    if let Some(input_method) = view.input_method_context() {
        input_method.set_enable_preedit(true);
    }
}

/// Keeps the window's keyboard straight where WebKit would not. `all` gives the input of every tab.
pub fn correct_keyboard_focus(window: &gtk::Window, all: impl Fn() -> Vec<Rc<PersonInput>> + Clone + 'static) {
    // When a page is tabbed out of, WebKit moves the window's focus, wherever that is.
    let inputs = all.clone();
    window.connect_focus(move |_, _| inputs().iter().any(|input| input.synthetic.is_sending()).into());
    // A key that a page left alone comes to the window again, when the keyboard may have moved on.
    window.connect_key_press_event(move |_, key| {
        let origin = all()
            .into_iter()
            .find(|input| (input.container.is_offscreen() || !input.view.is_focus()) && input.latest_keys.has(key));
        origin.map(|input| deliver(&input.view, "key-press-event", key)).is_some().into()
    });
}

/// The person's latest key presses in a tab, by time and key code.
#[derive(Default)]
struct LatestKeys(RefCell<VecDeque<(u32, u16)>>);

impl LatestKeys {
    const KEPT: usize = 32;

    fn note(&self, key: &gdk::EventKey) {
        let mut keys = self.0.borrow_mut();
        keys.push_front((key.time(), key.hardware_keycode()));
        keys.truncate(Self::KEPT);
    }

    fn has(&self, key: &gdk::EventKey) -> bool {
        self.0.borrow().contains(&(key.time(), key.hardware_keycode()))
    }
}

pub struct PersonInput {
    view: WebView,
    host: Rc<HostLink>,
    pane: Rc<Pane>,
    container: Rc<Container>,
    focus: Rc<Focus>,
    synthetic: Rc<SyntheticInput>,
    held_keys: Rc<HeldKeys>,
    latest_keys: LatestKeys,
}

impl PersonInput {
    pub fn new(
        view: &WebView,
        host: &Rc<HostLink>,
        pane: &Rc<Pane>,
        container: &Rc<Container>,
        focus: &Rc<Focus>,
        synthetic: &Rc<SyntheticInput>,
        held_keys: Rc<HeldKeys>,
    ) -> Rc<Self> {
        Rc::new(Self {
            view: view.clone(),
            host: host.clone(),
            pane: pane.clone(),
            container: container.clone(),
            focus: focus.clone(),
            synthetic: synthetic.clone(),
            held_keys,
            latest_keys: LatestKeys::default(),
        })
    }

    /// `on_press` is called when the person presses a key or a button, or turns the wheel, before the page sees it.
    pub fn connect(self: &Rc<Self>, on_press: impl Fn() + 'static) {
        show_preedit(&self.view);
        // Only events from the window system come through this signal, and WebKit's echoes.
        let person = self.clone();
        self.view.connect_event(move |_, event| {
            if is_ours(event) { Propagation::Proceed } else { person.real_event(event, &on_press) }
        });

        let (person, turned) = (self.clone(), Cell::new(0.0));
        self.view.connect_scroll_event(move |_, event| {
            let zooms = !is_ours(event) && event.state().contains(ModifierType::CONTROL_MASK);
            zooms.then(|| person.zoom_by_wheel(event, &turned)).is_some().into()
        });

        let (person, shown) = (self.clone(), Cell::new(None));
        self.view.connect_mouse_target_changed(move |_, hit, _| {
            let link = hit.link_uri().map(String::from).filter(|_| !person.synthetic.is_sending());
            if shown.replace(link.clone()) != link {
                person.host.emit(PageEvent::Link(link));
            }
        });

        // Handlers after WebKit's own see only the keys that the page left alone.
        let person = self.clone();
        self.view.connect_local("key-press-event", true, move |arguments| {
            let event = arguments.get(1).and_then(|event| event.get::<gdk::Event>().ok()?.downcast().ok());
            Some(event.is_some_and(|event| person.unused_key(&event)).to_value())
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
            self.host.emit(PageEvent::Shortcut(Shortcut { key, ctrl: true, shift: false, alt: false }));
        }
    }

    fn unused_key(&self, event: &gdk::EventKey) -> bool {
        let pressed = combination(event);
        let function_key = pressed.key.strip_prefix('F').is_some_and(|number| number.parse::<u8>().is_ok());
        if let Some(command) = undo_command(&pressed) {
            // WebKit leaves these to the application.
            self.view.execute_editing_command(command);
        } else if !is_ours(event) && !is_modifier(event) && (pressed.ctrl || pressed.alt || function_key) {
            self.host.emit(PageEvent::Shortcut(pressed));
        } else {
            return false;
        }
        true
    }

    fn real_event(&self, event: &gdk::Event, on_press: impl Fn()) -> Propagation {
        use gdk::EventType::{
            ButtonPress, EnterNotify, FocusChange, KeyPress, LeaveNotify, MotionNotify, Scroll, TouchBegin,
        };
        if let Some(key) = event.downcast_ref::<gdk::EventKey>() {
            let pressed = combination(key);
            if is_the_browsers(&pressed) {
                if event.event_type() == KeyPress && moves_keyboard_to_ui(&pressed) {
                    // The keys that follow must queue behind it, and not come here while the UI hears of it.
                    self.pane.focus_ui().map(|ui| ui.event(event));
                } else if event.event_type() == KeyPress {
                    self.host.emit(PageEvent::Shortcut(pressed));
                }
                return Propagation::Stop;
            }
            let is_echo = event.event_type() == KeyPress && self.latest_keys.has(key);
            if !is_echo && !is_modifier(key) && self.held_keys.hold(key) {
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
                if event.event_type() == ButtonPress && self.container.scaled().is_shown() {
                    self.container.scaled().note_press(event);
                }
                self.synthetic.yield_to_person();
                on_press();
                self.host.emit(PageEvent::PersonInput);
                if event.event_type() == ButtonPress && self.container.keyboard_widget().has_focus() {
                    // The host may have stopped the keys until the next click.
                    self.host.emit(PageEvent::Keyboard { on: true });
                }
            }
            FocusChange if self.view.has_focus() => self.focus.gain_real(),
            MotionNotify | EnterNotify | LeaveNotify if self.synthetic.has_pointer() => return Propagation::Stop,
            LeaveNotify => self.host.emit(PageEvent::Link(None)),
            _ => {}
        }
        Propagation::Proceed
    }
}
