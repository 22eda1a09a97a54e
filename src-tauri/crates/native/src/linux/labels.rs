//! Cuts the page text that WebKit puts into GTK's widgets: a tooltip, the bubble of an invalid field, the list of a
//! `<select>` or a `<datalist>`. Laying out megabytes of it would hold up our thread, and so every tab, for minutes.

use std::ptr;

use gtk::{
    glib::{self, ffi::gpointer, gobject_ffi, subclass::SignalId, translate::IntoGlib},
    prelude::*,
};
use sb_protocol::tools::shorten;

const LONGEST_TEXT: usize = 1000;

/// WebKit has no signal for most of them, so every label and list in the process is caught as it gets a parent. Call it once, after
/// the first widget was made.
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
    if let Some(widget) = widget.get::<&gtk::Widget>().ok().filter(|widget| widget.parent().is_some()) {
        if let Some(label) = widget.downcast_ref::<gtk::Label>() {
            keep_short(label.upcast_ref(), "label");
        }
        let columns = widget.downcast_ref::<gtk::TreeView>().map(TreeViewExt::columns).unwrap_or_default();
        let cells = columns.iter().flat_map(CellLayoutExt::cells);
        cells.filter(|cell| cell.is::<gtk::CellRendererText>()).for_each(|cell| keep_short(cell.upcast_ref(), "text"));
    }
    // The hook stays.
    true.into_glib()
}

fn keep_short(object: &glib::Object, property: &'static str) {
    let cut = move |object: &glib::Object| {
        let text = object.property::<Option<String>>(property).unwrap_or_default();
        let short = shorten(&text, LONGEST_TEXT);
        if short != text {
            object.set_property(property, short);
        }
    };
    cut(object);
    object.connect_notify_local(Some(property), move |object, _| cut(object));
}
