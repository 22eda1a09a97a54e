//! Keeps GTK from drawing a view that has no picture yet. WebKit would ask the page for one and block our thread for
//! half a second, each time, while a page that is loading draws nothing.

use std::{cell::Cell, rc::Rc};

use gtk::{glib::Propagation, prelude::*};
use webkit2gtk::{LoadEvent, WebView, WebViewExt};

pub struct Curtain {
    raised: Rc<Cell<bool>>,
}

impl Curtain {
    /// It rises by itself when a load ends, and falls again with the page's process.
    pub fn hang(view: &WebView) -> Self {
        let raised = Rc::new(Cell::new(false));
        let state = raised.clone();
        view.connect_draw(move |view, _| Propagation::from(!state.get() && view.is_loading()));
        let curtain = Self { raised: raised.clone() };
        view.connect_load_changed(move |view, event| {
            if event == LoadEvent::Finished && !view.is_loading() {
                curtain.raise(view);
            }
        });
        let state = raised.clone();
        view.connect_web_process_terminated(move |_, _| state.set(false));
        Self { raised }
    }

    pub fn is_raised(&self) -> bool {
        self.raised.get()
    }

    /// The page has drawn a frame.
    pub fn raise(&self, view: &WebView) {
        if !self.raised.replace(true) {
            view.queue_draw();
        }
    }
}
