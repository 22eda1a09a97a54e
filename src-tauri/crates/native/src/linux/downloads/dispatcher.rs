//! WebKit reports a download to the profile's context. This finds the tab that it belongs to.

use std::{
    cell::RefCell,
    ptr,
    rc::{Rc, Weak},
};

use gtk::glib::{
    self,
    gobject_ffi::{G_SIGNAL_MATCH_ID, g_signal_handler_disconnect, g_signal_handler_find, g_signal_lookup},
    prelude::*,
    translate::IntoGlib,
};
use sb_engine::Result;
use webkit2gtk::{DownloadExt, WebContext, WebContextExt, WebView, WebViewExt};
use wry::WebViewExtUnix;

use super::fetch::Downloads;
use crate::linux::profile::Store;

#[derive(Default)]
pub struct DownloadDispatcher {
    tabs: RefCell<Vec<Weak<Downloads>>>,
}

impl DownloadDispatcher {
    pub fn add(&self, downloads: &Rc<Downloads>) {
        let mut tabs = self.tabs.borrow_mut();
        tabs.retain(|tab| tab.strong_count() > 0);
        tabs.push(Rc::downgrade(downloads));
    }

    /// A view that saves nothing unasked.
    pub fn new_view(
        self: &Rc<Self>,
        store: &Store,
        canvas: &gtk::Layout,
        opener: Option<&WebView>,
    ) -> Result<wry::WebView> {
        let view = store.new_view(canvas, opener)?;
        view.webview().context().inspect(|context| self.take_over(context));
        Ok(view)
    }

    /// With each view, wry gives its context one more handler that saves any download unasked, and has no way to omit it.
    fn take_over(self: &Rc<Self>, context: &WebContext) {
        let object = context.upcast_ref::<glib::Object>().as_ptr();
        // SAFETY: the context is alive, and a search by signal alone reads none of the null pointers.
        unsafe {
            let signal = g_signal_lookup(c"download-started".as_ptr(), context.type_().into_glib());
            let (closure, any) = (ptr::null_mut(), ptr::null_mut());
            while let handler @ 1.. = g_signal_handler_find(object, G_SIGNAL_MATCH_ID, signal, 0, closure, any, any) {
                g_signal_handler_disconnect(object, handler);
            }
        }
        let dispatcher = self.clone();
        context.connect_download_started(move |_, download| {
            let tabs: Vec<_> = dispatcher.tabs.borrow().iter().filter_map(Weak::upgrade).collect();
            if !tabs.iter().any(|tab| tab.claim(download)) {
                download.cancel();
            }
        });
    }
}
