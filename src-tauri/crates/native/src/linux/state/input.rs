//! Whose input a tab last got, and which buttons the agent holds down.

use gtk::gdk::ModifierType;
use std::cell::Cell;
use webkit2gtk::{InputMethodContext, WebView, WebViewExt};

pub struct InputState {
    /// The latest input was the agent's, so no menu or window opens for it.
    pub by_agent: Cell<bool>,
    pub sending: Cell<bool>,
    pub buttons: Cell<ModifierType>,
    /// It is off while the agent types, or it would compose those keys.
    pub input_method: Option<InputMethodContext>,
}

impl InputState {
    pub fn new(view: &WebView) -> Self {
        Self {
            by_agent: Cell::new(true),
            sending: Cell::new(false),
            buttons: Cell::new(ModifierType::empty()),
            input_method: view.input_method_context(),
        }
    }

    pub fn by_agent(&self) -> bool {
        self.by_agent.get()
    }

    pub fn is_sending(&self) -> bool {
        self.sending.get()
    }

    pub fn inherit(&self, opener: &Self) {
        self.by_agent.set(opener.by_agent.get());
    }

    /// The person's pointer, resting on the page, must not cut into the agent's click or drag.
    pub fn has_pointer(&self) -> bool {
        self.sending.get() || !self.buttons.get().is_empty()
    }
}
