//! The print dialog, the colour chooser, full screen and a drag of the window system's, which only the person gets.

use std::rc::Rc;

use gtk::{glib, prelude::*};
use webkit2gtk::{ColorChooserRequestExt, WebView, WebViewExt};

use crate::linux::view::{Container, Focus, Placement};

pub fn refuse_windows_to_agent(
    view: &WebView,
    focus: &Rc<Focus>,
    container: &Rc<Container>,
    placement: &Rc<Placement>,
) {
    let by_agent = || {
        let focus = focus.clone();
        move || focus.by_agent()
    };
    let quiet = by_agent();
    view.connect_print(move |_, _| quiet());
    // WebKit makes the view's window full-screen, so a scaled view must first move into the app's.
    let set_fullscreen = |on: bool| {
        let (quiet, placement) = (by_agent(), placement.clone());
        move |_: &WebView| {
            let is_refused = on && quiet();
            placement.set_fullscreen(on && !is_refused);
            is_refused
        }
    };
    view.connect_enter_fullscreen(set_fullscreen(true));
    view.connect_leave_fullscreen(set_fullscreen(false));
    let quiet = by_agent();
    view.connect_run_color_chooser(move |_, chooser| quiet().then(|| chooser.finish()).is_some());
    let (quiet, container) = (by_agent(), container.clone());
    view.connect_drag_begin(move |_, drag| {
        if quiet() || container.is_offscreen() {
            let drag = drag.clone();
            glib::idle_add_local_once(move || drag.drag_cancel());
        }
    });
}
