//! Cuts the page text that WebKit puts into GTK's widgets: a tooltip, the bubble of an invalid field, the list of a
//! `<select>` or a `<datalist>`. Laying out megabytes of it would hold up our thread, and so every tab, for minutes.

use std::ptr;

use gtk::{
    glib::{self, ffi::gpointer, gobject_ffi, subclass::SignalId, translate::IntoGlib},
    prelude::*,
};
use sb_protocol::tools::shorten;

const LONGEST_TEXT: usize = 1000;

/// WebKit has no signal for most of them, so every label and list in the process is caught as it gets a parent.
/// Call it once, after the first widget was made.
pub fn keep_labels_short() {
    let Some(signal) = SignalId::lookup("parent-set", gtk::Widget::static_type()) else { return };
    // SAFETY: the hook is a plain function, and has no data to outlive.
    unsafe { gobject_ffi::g_signal_add_emission_hook(signal.into_glib(), 0, Some(on_parent), ptr::null_mut(), None) };
}

extern "C" fn on_parent(
    _: *mut gobject_ffi::GSignalInvocationHint,
    _: u32,
    arguments: *const gobject_ffi::GValue,
    _: gpointer,
) -> glib::ffi::gboolean {
    // SAFETY: a signal's first argument is its widget, and `Value` is a transparent wrapper.
    let widget = unsafe { &*arguments.cast::<glib::Value>() };
    // Its parent may still be floating, and would be destroyed with a reference that the bindings took to it.
    if let Ok(widget) = widget.get::<&gtk::Widget>() {
        if let Some(label) = widget.downcast_ref::<gtk::Label>() {
            cut_label(label);
            label.connect_label_notify(cut_label);
        }
        let columns = widget.downcast_ref::<gtk::TreeView>().map(TreeViewExt::columns).unwrap_or_default();
        for cell in columns.iter().flat_map(CellLayoutExt::cells).flat_map(Cast::downcast::<gtk::CellRendererText>) {
            cell.connect_text_notify(cut_cell);
        }
    }
    // The hook stays.
    true.into_glib()
}

fn cut_label(label: &gtk::Label) {
    cut(&label.text()).inspect(|short| label.set_text(short));
}

fn cut_cell(cell: &gtk::CellRendererText) {
    cell.text().and_then(|text| cut(&text)).inspect(|short| cell.set_text(Some(short)));
}

/// `None` if it is short enough.
fn cut(text: &str) -> Option<String> {
    Some(shorten(text, LONGEST_TEXT)).filter(|short| short != text)
}
