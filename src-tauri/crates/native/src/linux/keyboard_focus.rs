//! Reports whether the keys of the person at the window go to a tab. The page cannot tell: we feign its focus.

use std::{cell::Cell, rc::Rc};

use gtk::{glib, prelude::*};
use sb_engine::PageEvent;

use super::tab::Tab;

impl Tab {
    pub(super) fn connect_keyboard_focus(self: &Rc<Self>) {
        let (tab, has_keyboard) = (Rc::downgrade(self), Rc::new(Cell::new(false)));
        // A moment later, because the focus may be passing from one of the tab's widgets to the other.
        let check = move || {
            let (tab, has_keyboard) = (tab.clone(), has_keyboard.clone());
            glib::spawn_future_local(async move {
                let Some(tab) = tab.upgrade() else { return };
                // A menu or a picker of the page only borrows the keyboard.
                let is_lent = has_keyboard.get() && gtk::grab_get_current().is_some();
                let on = is_lent || tab.keyboard_widget().has_focus();
                if has_keyboard.replace(on) != on {
                    tab.emit(PageEvent::Keyboard { on });
                }
            });
        };
        for widget in [self.view.upcast_ref::<gtk::Widget>(), self.placement.scaled.area.upcast_ref()] {
            let (after_focus, after_grab) = (check.clone(), check.clone());
            widget.connect_has_focus_notify(move |_| after_focus());
            widget.connect_grab_notify(move |_, _| after_grab());
        }
    }
}
