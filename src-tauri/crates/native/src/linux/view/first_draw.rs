//! Keeps a view from being drawn while its process starts.
//!
//! Until that process has said that it composites, WebKit asks it for a plain picture at each draw, and blocks our thread
//! for 500 ms on an answer that never comes (`DrawingAreaProxyCoordinatedGraphics::forceUpdateIfNeeded`). It says so before
//! it reports any load.

use std::{cell::Cell, rc::Rc};

use gtk::prelude::*;
use webkit2gtk::{WebView, WebViewExt};

/// Call it before any other handler of `draw` is connected.
pub fn defer_first_draw(view: &WebView) {
    let has_process = Rc::new(Cell::new(false));
    let (started, ended) = (has_process.clone(), has_process.clone());
    view.connect_draw(move |view, _| (!has_process.get() && view.is_loading()).into());
    view.connect_load_changed(move |view, _| {
        if !started.replace(true) {
            view.queue_draw();
        }
    });
    view.connect_web_process_terminated(move |_, _| ended.set(false));
}
