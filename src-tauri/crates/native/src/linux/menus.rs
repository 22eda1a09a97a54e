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
        let tab = self.clone();
        // The typed bindings of the two menu signals panic when WebKit passes no GDK event.
        self.view.connect_local("context-menu", false, move |arguments| {
            let parts =
                arguments.get(1).and_then(|menu| menu.get().ok()).zip(arguments.get(3).and_then(|hit| hit.get().ok()));
            let filled =
                parts.filter(|_| !tab.input_state.by_agent()).map(|(menu, hit)| tab.fill_context_menu(&menu, &hit));
            Some((filled != Some(true)).to_value())
        });
        let quiet = by_agent();
        self.view.connect_print(move |_, _| quiet());
        // WebKit makes the view's window full-screen, so a scaled view must first move into the app's.
        let set_fullscreen = |on: bool| {
            let tab = self.clone();
            move |_: &webkit2gtk::WebView| {
                let is_refused = on && tab.input_state.by_agent();
                tab.placement.is_fullscreen.set(on && !is_refused);
                tab.arrange();
                is_refused
            }
        };
        self.view.connect_enter_fullscreen(set_fullscreen(true));
        self.view.connect_leave_fullscreen(set_fullscreen(false));
        let tab = self.clone();
        self.view.connect_local("show-option-menu", false, move |arguments| {
            let is_ours = tab.input_state.by_agent() || tab.placement.is_offscreen();
            let menu = arguments.get(1).and_then(|menu| menu.get::<OptionMenu>().ok()).filter(|_| is_ours);
            // WebKit listens for the menu's end only once this has returned.
            let tab = tab.clone();
            Some(menu.map(|menu| glib::spawn_future_local(async move { tab.offer_options(menu) })).is_some().to_value())
        });
        let quiet = by_agent();
        self.view.connect_run_color_chooser(move |_, chooser| quiet().then(|| chooser.finish()).is_some());
        let tab = self.clone();
        self.view.connect_grab_notify(move |_, _| _ = tab.date_picker().map(|picker| tab.let_digits_through(&picker)));
        let tab = self.clone();
        self.view.connect_drag_begin(move |_, drag| {
            if tab.input_state.by_agent() || tab.placement.is_offscreen() {
                let drag = drag.clone();
                glib::idle_add_local_once(move || drag.drag_cancel());
            }
        });
    }

    /// Only the person at a scaled page gets a list.
    fn offer_options(&self, options: OptionMenu) {
        let menu = gtk::Menu::new();
        for index in (0..options.n_items()).filter(|_| !self.input_state.by_agent()) {
            let Some(mut option) = options.item(index) else { continue };
            let item = gtk::CheckMenuItem::with_label(&option.label().unwrap_or_default());
            item.set_active(option.is_selected());
            item.set_sensitive(option.is_enabled() && !option.is_group_label());
            let options = options.clone();
            item.connect_activate(move |_| options.activate_item(index));
            menu.append(&item);
        }
        if menu.children().is_empty() || self.pop_up_over_scaled_view(&menu).is_none() {
            return options.close();
        }
        let items = menu.children().into_iter().filter_map(|item| item.downcast::<gtk::CheckMenuItem>().ok());
        items.filter(CheckMenuItemExt::is_active).for_each(|chosen| menu.select_item(&chosen));
        // The chosen item is activated after this signal.
        menu.connect_deactivate(move |_| {
            let options = options.clone();
            glib::idle_add_local_once(move || options.close());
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
