//! WebKit's settings for a tab's view.

use std::ffi::CStr;

use gtk::glib::translate::{IntoGlib, ToGlibPtr};
use webkit2gtk::{HardwareAccelerationPolicy, Settings, SettingsExt, WebView, WebViewExt, ffi};

/// With it, a script may read the person's clipboard unasked if they copied from the same site.
const SCRIPTED_PASTE: &CStr = c"DOMPasteAccessRequests";

pub fn configure(view: &WebView) {
    let Some(settings) = WebViewExt::settings(view) else { return };
    settings.set_hardware_acceleration_policy(HardwareAccelerationPolicy::Always);
    turn_off(&settings, &[SCRIPTED_PASTE]);
    // A cached page would keep its memory, and come back with no line to the engine.
    settings.set_enable_page_cache(false);
    // A key or the wheel has then finished scrolling when the page has handled it.
    settings.set_enable_smooth_scrolling(false);
    settings.set_enable_media_stream(true);
}

/// They run outside the tab, with a copy of some tab's content filter that is never brought up to date.
pub fn turn_off_shared_workers(view: &WebView) {
    WebViewExt::settings(view).inspect(|settings| turn_off(settings, &[c"ServiceWorkers", c"SharedWorker"]));
}

fn turn_off(settings: &Settings, names: &[&CStr]) {
    // SAFETY: the list is ours until it is given back, and it keeps its features and their names alive.
    unsafe {
        let all = ffi::webkit_settings_get_all_features();
        for index in 0..ffi::webkit_feature_list_get_length(all) {
            let feature = ffi::webkit_feature_list_get(all, index);
            if names.contains(&CStr::from_ptr(ffi::webkit_feature_get_identifier(feature))) {
                ffi::webkit_settings_set_feature_enabled(settings.to_glib_none().0, feature, false.into_glib());
            }
        }
        ffi::webkit_feature_list_unref(all);
    }
}
