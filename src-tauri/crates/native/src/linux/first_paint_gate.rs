//! Keeps GTK from drawing a view that has no picture yet. WebKit would ask the page for one and block our thread for
//! half a second, each time, while a page that is loading draws nothing.

use std::{cell::Cell, rc::Rc};

use gtk::{glib::Propagation, prelude::*};
use webkit2gtk::{LoadEvent, WebView, WebViewExt};

pub struct FirstPaintGate {
    opened: Rc<Cell<bool>>,
}

impl FirstPaintGate {
    /// It opens by itself when a load ends, and closes again with the page's process.
    pub fn install(view: &WebView) -> Self {
        let opened = Rc::new(Cell::new(false));
        let state = opened.clone();
        view.connect_draw(move |view, _| Propagation::from(!state.get() && view.is_loading()));
        let first_paint_gate = Self { opened: opened.clone() };
        view.connect_load_changed(move |view, event| {
            if event == LoadEvent::Finished && !view.is_loading() {
                first_paint_gate.open(view);
            }
        });
        let state = opened.clone();
        view.connect_web_process_terminated(move |_, _| state.set(false));
        Self { opened }
    }

    pub fn is_open(&self) -> bool {
        self.opened.get()
    }

    /// The page has drawn a frame.
    pub fn open(&self, view: &WebView) {
        if !self.opened.replace(true) {
            view.queue_draw();
        }
    }
}
