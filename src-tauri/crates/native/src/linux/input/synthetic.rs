//! The input of an agent or a viewer: trusted, in order, and without the window's keyboard, pointer or input method.

use std::{cell::Cell, rc::Rc};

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
use webkit2gtk::{WebView, WebViewExt};

use super::pickers::dismiss_pickers;
use crate::linux::{
    frames::Frames,
    loads::ExpectedLoads,
    toolkit::gdk_events::{self, deliver},
    view::{Container, Focus},
};

/// WebKit tells the page of its focus on a timer, within a few round trips.
const FOCUS_TRIES: u32 = 20;

/// Input on its way. Whatever ends it early, nothing that it pressed and was going to release stays down.
struct Stroke<'a> {
    sender: &'a SyntheticInput,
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
            unsent.iter().find(|input| releases(input, press)).inspect(|release| self.sender.send_one(release));
        }
        self.sender.sending.set(false);
        self.sender.view.set_can_focus(true);
    }
}

fn releases(input: &Input, press: &Input) -> bool {
    match (input, press) {
        (Input::KeyUp { key, .. }, Input::KeyDown { key: pressed, .. }) => key == pressed,
        (Input::MouseUp { button, .. }, Input::MouseDown { button: pressed, .. }) => button == pressed,
        _ => false,
    }
}

pub struct SyntheticInput {
    view: WebView,
    frames: Rc<Frames>,
    container: Rc<Container>,
    focus: Rc<Focus>,
    expected: Rc<ExpectedLoads>,
    sending: Cell<bool>,
    /// Those that we hold down.
    buttons: Cell<ModifierType>,
}

impl SyntheticInput {
    pub fn new(
        view: &WebView,
        frames: &Rc<Frames>,
        container: &Rc<Container>,
        focus: &Rc<Focus>,
        expected: &Rc<ExpectedLoads>,
    ) -> Rc<Self> {
        // WebKit sends a key that the page left alone to the key's window again, and ignores the next key until it has
        // come back. Ours name the offscreen window, or they would reach whatever has the person's keyboard.
        let weak = view.downgrade();
        container.offscreen().connect_key_press_event(move |_, event| {
            weak.upgrade().inspect(|view| deliver(view, "key-press-event", event));
            Propagation::Stop
        });
        Rc::new(Self {
            view: view.clone(),
            frames: frames.clone(),
            container: container.clone(),
            focus: focus.clone(),
            expected: expected.clone(),
            sending: Cell::new(false),
            buttons: Cell::new(ModifierType::empty()),
        })
    }

    pub fn is_sending(&self) -> bool {
        self.sending.get()
    }

    /// The person's pointer, resting on the page, must not cut into the agent's click or drag.
    pub fn has_pointer(&self) -> bool {
        self.sending.get() || !self.buttons.get().is_empty()
    }

    pub fn yield_to_person(&self) {
        self.focus.set_by_agent(false);
        self.view.set_can_focus(true);
        self.buttons.set(ModifierType::empty());
        self.focus.use_input_method(true);
    }

    pub async fn send(&self, inputs: &[Input]) -> Result<()> {
        self.focus.set_by_agent(true);
        self.sending.set(true);
        // A click, or tabbing past the last field, makes the view grab the keyboard if it can.
        self.view.set_can_focus(self.view.is_focus());
        let mut stroke = Stroke { sender: self, inputs, sent: 0 };
        self.ensure_focus().await?;
        let all = async {
            // WebKit queues keys and mouse events apart, and sends the next of a kind only when the last was handled.
            for input in inputs {
                if matches!(input, Input::Wheel { .. }) {
                    // The compositor scrolls by itself, unless a frame has told it that the page listens there.
                    self.frames.composited().await?;
                }
                self.send_one(input);
                stroke.sent += 1;
                // No other page can take the selection away between two messages that leave together.
                if *input != Input::Reselect {
                    self.frames.ping().await?;
                }
                if matches!(input, Input::MouseUp { .. }) {
                    // A move counts as handled only at the next frame or button. An earlier one, as of the person's
                    // pointer, thus keeps the queue one more event behind.
                    self.frames.ping().await?;
                }
                if matches!(input, Input::Wheel { .. }) {
                    // The wheel takes another way through the page's process.
                    self.frames.next_frame().await?;
                }
            }
            dismiss_pickers(&self.view);
            self.expected.follow_input();
            Ok(())
        };
        match self.frames.in_document(all).await {
            Err(EngineError::FrameGone | EngineError::Closed) if stroke.sent > 0 => Ok(()),
            outcome => outcome,
        }
    }

    async fn ensure_focus(&self) -> Result<()> {
        self.focus.use_input_method(false);
        for attempt in 0..FOCUS_TRIES {
            if self.frames.channel().has_focus() {
                break;
            }
            if attempt == 0 {
                self.focus.feign();
            }
            self.frames.ping().await?;
        }
        Ok(())
    }

    fn send_one(&self, input: &Input) {
        let (Some(window), Some(offscreen)) = (self.view.window(), self.container.offscreen().window()) else { return };
        let scale = self.container.widget_pixels_per_css_pixel();
        let on_widget = |at: &Point| Point { x: at.x * scale, y: at.y * scale };
        let state = |modifiers: &Modifiers| gdk_events::state_of(*modifiers) | self.buttons.get();
        match input {
            Input::MouseMove { at, modifiers } => {
                deliver(
                    &self.view,
                    "motion-notify-event",
                    &gdk_events::motion(&window, on_widget(at), state(modifiers)),
                );
            }
            Input::MouseDown { at, button, count, modifiers } | Input::MouseUp { at, button, count, modifiers } => {
                let down = matches!(input, Input::MouseDown { .. });
                let (number, mask) = match button {
                    MouseButton::Left => (gdk::BUTTON_PRIMARY, ModifierType::BUTTON1_MASK),
                    MouseButton::Middle => (gdk::BUTTON_MIDDLE, ModifierType::BUTTON2_MASK),
                    MouseButton::Right => (gdk::BUTTON_SECONDARY, ModifierType::BUTTON3_MASK),
                };
                let event = gdk_events::button(&window, down, on_widget(at), number, state(modifiers));
                self.buttons.update(|held| if down { held | mask } else { held - mask });
                self.send_button(&event, down, *count);
            }
            Input::Wheel { at, dx, dy } => {
                // WebKit scrolls by this much for each step.
                let step = |side: i32| f64::from(side).powf(2.0 / 3.0).floor().max(1.0);
                let (across, along) = (step(self.view.allocated_width()), step(self.view.allocated_height()));
                let steps = Point { x: dx * scale / across, y: dy * scale / along };
                deliver(&self.view, "scroll-event", &gdk_events::wheel(&window, on_widget(at), steps));
            }
            Input::KeyDown { key, modifiers } => {
                deliver(&self.view, "key-press-event", &gdk_events::key(&offscreen, true, key, *modifiers));
            }
            Input::KeyUp { key, modifiers } => {
                deliver(&self.view, "key-release-event", &gdk_events::key(&offscreen, false, key, *modifiers));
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
                deliver(&self.view, "button-press-event", event);
                settings.reset_property("gtk-double-click-time");
            }
            None => deliver(&self.view, "button-release-event", event),
        }
    }
}
