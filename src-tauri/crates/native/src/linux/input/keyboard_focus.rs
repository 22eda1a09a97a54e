//! Reports whether the keys of the person at the window go to a tab. The page cannot tell: we feign its focus.

use std::{cell::Cell, rc::Rc};

use gtk::{glib, prelude::*};
use sb_engine::PageEvent;
use webkit2gtk::WebView;

use crate::linux::{host_link::HostLink, view::Container};

pub fn report_keyboard_focus(view: &WebView, host: &Rc<HostLink>, container: &Rc<Container>) {
    let (host, weak, has_keyboard) = (host.clone(), Rc::downgrade(container), Rc::new(Cell::new(false)));
    // A moment later, because the focus may be passing from one of the tab's widgets to the other.
    let check = move || {
        let (host, container, has_keyboard) = (host.clone(), weak.clone(), has_keyboard.clone());
        glib::spawn_future_local(async move {
            let Some(container) = container.upgrade() else { return };
            // A menu or a picker of the page only borrows the keyboard.
            let is_lent = has_keyboard.get() && gtk::grab_get_current().is_some();
            let on = is_lent || container.keyboard_widget().has_focus();
            if has_keyboard.replace(on) != on {
                host.emit(PageEvent::Keyboard { on });
            }
        });
    };
    for widget in [view.upcast_ref::<gtk::Widget>(), container.scaled().widget()] {
        let (after_focus, after_grab) = (check.clone(), check.clone());
        widget.connect_has_focus_notify(move |_| after_focus());
        widget.connect_grab_notify(move |_, _| after_grab());
    }
}
