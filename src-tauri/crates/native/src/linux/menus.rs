//! Keeps the agent's input from opening menus, pickers and windows, which would take the person's keyboard.

use std::rc::Rc;

use gtk::{glib, prelude::*};
use webkit2gtk::{ColorChooserRequestExt, OptionMenu, OptionMenuExt, WebViewExt};

use super::tab::Tab;

impl Tab {
    pub(super) fn connect_menus(self: &Rc<Self>) {
        let by_agent = || {
            let tab = self.clone();
            move || tab.input_state.by_agent()
        };
        let quiet = by_agent();
        // The typed bindings of the two menu signals panic when WebKit passes no GDK event.
        self.view.connect_local("context-menu", false, move |_| Some(quiet().to_value()));
        let quiet = by_agent();
        self.view.connect_print(move |_, _| quiet());
        let quiet = by_agent();
        self.view.connect_enter_fullscreen(move |_| quiet());
        let quiet = by_agent();
        self.view.connect_local("show-option-menu", false, move |arguments| {
            let menu = arguments.get(1).and_then(|menu| menu.get::<OptionMenu>().ok()).filter(|_| quiet());
            // WebKit listens for the menu's end only once this has returned.
            Some(menu.map(|menu| glib::spawn_future_local(async move { menu.close() })).is_some().to_value())
        });
        let quiet = by_agent();
        self.view.connect_run_color_chooser(move |_, chooser| quiet().then(|| chooser.finish()).is_some());
        let tab = self.clone();
        self.view.connect_grab_notify(move |_, _| _ = tab.date_picker().map(|picker| tab.let_digits_through(&picker)));
        let quiet = by_agent();
        self.view.connect_drag_begin(move |_, drag| {
            if quiet() {
                let drag = drag.clone();
                glib::idle_add_local_once(move || drag.drag_cancel());
            }
        });
    }

    fn date_picker(&self) -> Option<gtk::Popover> {
        let window = self.view.toplevel().and_downcast::<gtk::Window>()?;
        let picker = window.group()?.current_grab().and_downcast::<gtk::Popover>()?;
        (picker.relative_to().as_ref() == Some(self.view.upcast_ref())).then_some(picker)
    }

    /// The picker has the keyboard while it is open, though the field shows that it takes keys.
    fn let_digits_through(&self, picker: &gtk::Popover) {
        let view = self.view.downgrade();
        picker.connect_key_press_event(move |picker, key| {
            let is_digit = key.keyval().to_unicode().is_some_and(|character| character.is_ascii_digit());
            let view = view.upgrade().filter(|_| is_digit);
            view.inspect(|view| {
                picker.hide();
                view.event(key);
            })
            .is_some()
            .into()
        });
    }

    /// WebKit opens its date picker and its list of suggestions without asking, and the picker takes the keyboard.
    pub fn dismiss_pickers(&self) {
        let view = Some(self.view.upcast_ref::<gtk::Widget>());
        self.date_picker().inspect(|picker| picker.hide());
        let lists = gtk::Window::list_toplevels().into_iter().filter_map(|list| list.downcast::<gtk::Window>().ok());
        lists.filter(|list| list.attached_to().as_ref() == view).for_each(|list| list.hide());
    }
}
