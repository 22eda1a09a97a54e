//! Clears up what WebKit 2.50 would leave of a closed view in our process, for good.

use std::time::Duration;

use gtk::{gio, glib, prelude::*};
use webkit2gtk::{WebView, WebViewExt};

use super::procfs;
use crate::linux::toolkit::within;

const UNLOADING: Duration = Duration::from_secs(1);
/// For what the page stored or sent as it went, which leaves its process by another thread.
const LAST_MESSAGES: Duration = Duration::from_millis(50);

/// Each view has a hidden text widget, which turns keys into editing commands and outlives it.
pub fn free_text_widget_with(view: &WebView) {
    view.forall(|child| {
        // By the time that the view goes, it no longer lists this child, but is still its parent.
        if let Some(hidden) = child.downcast_ref::<gtk::TextView>().cloned() {
            view.connect_destroy(move |_| hidden.unparent());
        }
    });
}

/// An empty view, which keeps a page's process running while the page unloads, and then ends it. About one in fifteen
/// that exit by themselves leave a thread and a descriptor behind.
pub struct Reaper(WebView);

impl Reaper {
    pub fn beside(view: &WebView) -> Self {
        let empty = WebView::builder().related_view(view).build();
        free_text_widget_with(&empty);
        Self(empty)
    }

    /// Call it once the tab's view is destroyed. A process that may still have work is left to WebKit.
    pub async fn end_process(self) {
        // This is answered after the page's own handlers have run.
        if within(UNLOADING, self.0.evaluate_javascript_future("", None, None)).await.is_none() {
            return;
        }
        glib::timeout_future(LAST_MESSAGES).await;
        if let Ok(false) = gio::spawn_blocking(procfs::may_run_shared_workers).await {
            self.0.terminate_web_process();
        }
    }
}
