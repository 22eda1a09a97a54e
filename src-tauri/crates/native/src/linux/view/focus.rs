//! Whose input a page last got, and the focus that it believes it has.

use std::{cell::Cell, rc::Rc};

use gtk::prelude::*;
use webkit2gtk::{InputMethodContext, WebView, WebViewExt};

use crate::linux::toolkit::gdk_events::{self, deliver};

pub struct Focus {
    view: WebView,
    by_agent: Cell<bool>,
    /// It is off while the agent types, or it would compose those keys.
    input_method: Option<InputMethodContext>,
    uses_input_method: Cell<bool>,
}

impl Focus {
    pub fn new(view: &WebView) -> Rc<Self> {
        let (by_agent, uses_input_method) = (Cell::new(true), Cell::new(true));
        let input_method = view.input_method_context();
        let focus = Rc::new(Self { view: view.clone(), by_agent, input_method, uses_input_method });
        // The view gets another GDK window whenever it moves, and tells only an input method that it has at the time.
        // One that missed this would go on using the window that was freed.
        let (before, after) = (Rc::downgrade(&focus), Rc::downgrade(&focus));
        view.connect_unrealize(move |_| _ = before.upgrade().inspect(|focus| focus.attach_input_method(true)));
        view.connect_realize(move |_| {
            after.upgrade().inspect(|focus| focus.attach_input_method(focus.uses_input_method.get()));
        });
        focus
    }

    /// The latest input was the agent's, so no menu or window opens for it.
    pub fn by_agent(&self) -> bool {
        self.by_agent.get()
    }

    pub fn set_by_agent(&self, by_agent: bool) {
        self.by_agent.set(by_agent);
    }

    /// The page believes that it has the keyboard, while GTK's focus stays where it is.
    pub fn feign(&self) {
        let Some(window) = self.view.window() else { return };
        self.use_input_method(false);
        // Only a change makes WebKit count its window as active.
        deliver(&self.view, "focus-out-event", &gdk_events::focus(&window, false));
        deliver(&self.view, "focus-in-event", &gdk_events::focus(&window, true));
    }

    /// A feigned focus would keep WebKit from seeing a change, and so from counting the window as active.
    pub fn gain_real(&self) {
        self.feign();
        self.use_input_method(true);
    }

    pub fn use_input_method(&self, on: bool) {
        self.uses_input_method.set(on);
        self.attach_input_method(on || !self.view.is_realized());
    }

    fn attach_input_method(&self, on: bool) {
        if self.view.input_method_context().is_some() != on {
            self.view.set_input_method_context(self.input_method.as_ref().filter(|_| on));
        }
    }
}
