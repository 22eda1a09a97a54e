//! WebKit's date picker and its list of suggestions, which it opens without asking.

use gtk::prelude::*;
use webkit2gtk::WebView;

fn date_picker(view: &WebView) -> Option<gtk::Popover> {
    let window = view.toplevel().and_downcast::<gtk::Window>()?;
    let picker = window.group()?.current_grab().and_downcast::<gtk::Popover>()?;
    (picker.relative_to().as_ref() == Some(view.upcast_ref())).then_some(picker)
}

pub fn let_digits_through_date_picker(view: &WebView) {
    view.connect_grab_notify(|view, _| _ = date_picker(view).map(|picker| let_digits_through(view, &picker)));
}

/// The picker has the keyboard while it is open, though the field shows that it takes keys.
fn let_digits_through(view: &WebView, picker: &gtk::Popover) {
    let view = view.downgrade();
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

/// The picker takes the keyboard, which input of ours must not do.
pub fn dismiss_pickers(view: &WebView) {
    date_picker(view).inspect(|picker| picker.hide());
    let view = Some(view.upcast_ref::<gtk::Widget>());
    let lists = gtk::Window::list_toplevels().into_iter().filter_map(|list| list.downcast::<gtk::Window>().ok());
    lists.filter(|list| list.attached_to().as_ref() == view).for_each(|list| list.hide());
}
