//! The agent's input: trusted, in order, and without the person's keyboard, pointer or input method.

use std::rc::Rc;

use gtk::{
    gdk::{self, ModifierType},
    glib::Propagation,
    prelude::*,
};
use sb_engine::{EngineError, Input, Result};
use sb_protocol::{
    Point,
    tools::{Modifiers, MouseButton},
};
use webkit2gtk::WebViewExt;

use super::{gdk_events, tab::Tab};

/// WebKit tells the page of its focus on a timer, within a few round trips.
const FOCUS_TRIES: u32 = 20;

/// Input on its way. Whatever ends it early, nothing that it pressed and was going to release stays down.
struct Stroke<'a> {
    tab: &'a Tab,
    inputs: &'a [Input],
    sent: usize,
}

impl Drop for Stroke<'_> {
    fn drop(&mut self) {
        let (sent, unsent) = self.inputs.split_at(self.sent);
        let mut held = Vec::new();
        for input in sent {
            match input {
                Input::KeyDown { .. } | Input::MouseDown { .. } => held.push(input),
                _ => held.retain(|press| !releases(input, press)),
            }
        }
        for press in held.into_iter().rev() {
            unsent.iter().find(|input| releases(input, press)).inspect(|release| self.tab.send(release));
        }
        self.tab.input_state.sending.set(false);
        self.tab.view.set_can_focus(true);
    }
}

fn releases(input: &Input, press: &Input) -> bool {
    match (input, press) {
        (Input::KeyUp { key, .. }, Input::KeyDown { key: pressed, .. }) => key == pressed,
        (Input::MouseUp { button, .. }, Input::MouseDown { button: pressed, .. }) => button == pressed,
        _ => false,
    }
}

impl Tab {
    pub(super) fn connect_input(self: &Rc<Self>) {
        // WebKit sends a key that the page left alone to the key's window again, and ignores the next key until it has
        // come back. Ours name the offscreen window, or they would reach whatever has the person's keyboard.
        let view = self.view.downgrade();
        self.placement.offscreen().connect_key_press_event(move |_, event| {
            view.upgrade().map(|view| view.emit_by_name::<bool>("key-press-event", &[&**event]));
            Propagation::Stop
        });
    }

    pub async fn input(&self, inputs: &[Input]) -> Result<()> {
        self.input_state.by_agent.set(true);
        self.input_state.sending.set(true);
        // A click, or tabbing past the last field, makes the view grab the keyboard if it can.
        self.view.set_can_focus(self.view.is_focus());
        let mut stroke = Stroke { tab: self, inputs, sent: 0 };
        self.ensure_focus().await?;
        let all = async {
            // WebKit queues keys and mouse events apart, and sends the next of a kind only when the last was handled.
            for input in inputs {
                if matches!(input, Input::Wheel { .. }) {
                    // The compositor scrolls by itself, unless a frame has told it that the page listens there.
                    self.composited().await?;
                }
                self.send(input);
                stroke.sent += 1;
                // No other page can take the selection away between two messages that leave together.
                if *input != Input::Reselect {
                    self.ping().await?;
                }
                if matches!(input, Input::Wheel { .. }) {
                    // The wheel takes another way through the page's process.
                    self.next_frame().await?;
                }
            }
            self.dismiss_pickers();
            self.expected.follow_input();
            Ok(())
        };
        match self.in_document(all).await {
            Err(EngineError::FrameGone | EngineError::Closed) if stroke.sent > 0 => Ok(()),
            outcome => outcome,
        }
    }

    async fn ensure_focus(&self) -> Result<()> {
        self.use_input_method(false);
        for attempt in 0..FOCUS_TRIES {
            if self.channel.has_focus() {
                break;
            }
            if attempt == 0 {
                self.feign_focus();
            }
            self.ping().await?;
        }
        Ok(())
    }

    /// The page believes that it has the keyboard, while GTK's focus stays where it is.
    pub fn feign_focus(&self) {
        let Some(window) = self.view.window() else { return };
        self.use_input_method(false);
        // Only a change makes WebKit count its window as active.
        self.deliver("focus-out-event", &gdk_events::focus(&window, false));
        self.deliver("focus-in-event", &gdk_events::focus(&window, true));
    }

    pub fn switch_input_to_person(&self) {
        self.input_state.by_agent.set(false);
        self.view.set_can_focus(true);
        self.input_state.buttons.set(ModifierType::empty());
        self.use_input_method(true);
    }

    pub fn use_input_method(&self, on: bool) {
        if self.view.input_method_context().is_some() != on {
            self.view.set_input_method_context(self.input_state.input_method.as_ref().filter(|_| on));
        }
    }

    /// GTK's own dispatch would drop an event for a view that is out of sight.
    pub fn deliver(&self, signal: &str, event: &gdk::Event) {
        self.view.emit_by_name::<bool>(signal, &[event]);
    }

    fn send(&self, input: &Input) {
        let (Some(window), Some(offscreen)) = (self.view.window(), self.placement.offscreen().window()) else { return };
        let scale = self.widget_pixels_per_css_pixel();
        let on_widget = |at: &Point| Point { x: at.x * scale, y: at.y * scale };
        let state = |modifiers: &Modifiers| gdk_events::state_of(*modifiers) | self.input_state.buttons.get();
        match input {
            Input::MouseMove { at, modifiers } => {
                self.deliver("motion-notify-event", &gdk_events::motion(&window, on_widget(at), state(modifiers)));
            }
            Input::MouseDown { at, button, count, modifiers } | Input::MouseUp { at, button, count, modifiers } => {
                let down = matches!(input, Input::MouseDown { .. });
                let (number, mask) = match button {
                    MouseButton::Left => (gdk::BUTTON_PRIMARY, ModifierType::BUTTON1_MASK),
                    MouseButton::Middle => (gdk::BUTTON_MIDDLE, ModifierType::BUTTON2_MASK),
                    MouseButton::Right => (gdk::BUTTON_SECONDARY, ModifierType::BUTTON3_MASK),
                };
                let event = gdk_events::button(&window, down, on_widget(at), number, state(modifiers));
                self.input_state.buttons.update(|held| if down { held | mask } else { held - mask });
                self.send_button(&event, down, *count);
            }
            Input::Wheel { at, dx, dy } => {
                // WebKit scrolls by this much for each step.
                let step = |side: i32| f64::from(side).powf(2.0 / 3.0).floor().max(1.0);
                let (across, along) = (step(self.view.allocated_width()), step(self.view.allocated_height()));
                let steps = Point { x: dx * scale / across, y: dy * scale / along };
                self.deliver("scroll-event", &gdk_events::wheel(&window, on_widget(at), steps));
            }
            Input::KeyDown { key, modifiers } => {
                self.deliver("key-press-event", &gdk_events::key(&offscreen, true, key, *modifiers));
            }
            Input::KeyUp { key, modifiers } => {
                self.deliver("key-release-event", &gdk_events::key(&offscreen, false, key, *modifiers));
            }
            Input::Reselect => self.view.execute_editing_command("SelectAll"),
            Input::Text(text) => self.view.execute_editing_command_with_argument("InsertText", &text.replace('\0', "")),
        }
    }

    fn send_button(&self, event: &gdk::Event, down: bool, count: u8) {
        match gtk::Settings::default().filter(|_| down) {
            // WebKit counts clicks itself, by this setting.
            Some(settings) => {
                settings.set_gtk_double_click_time(if count > 1 { i32::MAX } else { 0 });
                self.deliver("button-press-event", event);
                settings.reset_property("gtk-double-click-time");
            }
            None => self.deliver("button-release-event", event),
        }
    }
}
