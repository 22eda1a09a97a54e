//! WebKit's developer tools.

use gtk::{glib, prelude::*};
use sb_engine::Result;
use sb_protocol::ErrorCode;
use webkit2gtk::{SettingsExt, WebInspectorExt, WebView, WebViewExt};

use crate::linux::view::Pane;

/// Not sooner: with it, WebKit keeps whatever the page logs.
pub fn allow_inspector(view: &WebView) -> Option<webkit2gtk::WebInspector> {
    let (settings, inspector) = (WebViewExt::settings(view)?, view.inspector()?);
    if !settings.enables_developer_extras() {
        settings.set_enable_developer_extras(true);
        // Attached, it would take room from a page that an agent works in.
        inspector.connect_attach(|inspector| {
            let inspector = inspector.clone();
            glib::idle_add_local_once(move || inspector.detach());
            false
        });
    }
    Some(inspector)
}

pub fn inspect(view: &WebView, pane: &Pane) -> Result<()> {
    let inspector = allow_inspector(view).filter(|_| pane.overlay().is_mapped());
    inspector.ok_or_else(|| ErrorCode::Unsupported.because("a native tab's tools open in the app's window"))?.show();
    Ok(())
}
