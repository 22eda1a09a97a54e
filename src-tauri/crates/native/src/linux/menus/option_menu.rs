//! The list of a `<select>`, where WebKit's own must not open.
//!
//! WebKit 2.50 aborts if an [`OptionMenu`] outlives its page. It keeps one for as long as it is open, so we hold it weakly.

use std::rc::Rc;

use gtk::{glib, prelude::*};
use webkit2gtk::{OptionMenu, OptionMenuExt, WebView};

use crate::linux::view::{Container, Focus};

pub fn handle_option_menus(view: &WebView, focus: &Rc<Focus>, container: &Rc<Container>) {
    let (focus, container) = (focus.clone(), container.clone());
    // The typed binding panics when WebKit passes no GDK event.
    view.connect_local("show-option-menu", false, move |arguments| {
        let is_ours = focus.by_agent() || container.is_offscreen();
        let menu = arguments.get(1).and_then(|menu| menu.get::<OptionMenu>().ok()).filter(|_| is_ours);
        // WebKit listens for the menu's end only once this has returned.
        let (focus, container) = (focus.clone(), container.clone());
        let offer = |menu: glib::WeakRef<OptionMenu>| {
            glib::spawn_future_local(async move { menu.upgrade().map(|menu| offer_options(&focus, &container, &menu)) })
        };
        Some(menu.map(|menu| offer(menu.downgrade())).is_some().to_value())
    });
}

/// Only the person at a scaled page gets a list.
fn offer_options(focus: &Focus, container: &Container, options: &OptionMenu) {
    let menu = gtk::Menu::new();
    for index in (0..options.n_items()).filter(|_| !focus.by_agent()) {
        let Some(mut option) = options.item(index) else { continue };
        let item = gtk::CheckMenuItem::with_label(&option.label().unwrap_or_default());
        item.set_active(option.is_selected());
        item.set_sensitive(option.is_enabled() && !option.is_group_label());
        let options = options.downgrade();
        item.connect_activate(move |_| drop(options.upgrade().inspect(|options| options.activate_item(index))));
        menu.append(&item);
    }
    if menu.children().is_empty() || container.scaled().pop_up(&menu).is_none() {
        return options.close();
    }
    let items = menu.children().into_iter().filter_map(|item| item.downcast::<gtk::CheckMenuItem>().ok());
    items.filter(CheckMenuItemExt::is_active).for_each(|chosen| menu.select_item(&chosen));
    // The list goes with its page.
    let shown = menu.downgrade();
    options.connect_close(move |_| drop(shown.upgrade().filter(WidgetExt::is_visible).inspect(MenuShellExt::cancel)));
    // The chosen item is activated after this signal.
    let options = options.downgrade();
    menu.connect_deactivate(move |_| {
        let options = options.clone();
        glib::idle_add_local_once(move || drop(options.upgrade().inspect(OptionMenuExt::close)));
    });
}
