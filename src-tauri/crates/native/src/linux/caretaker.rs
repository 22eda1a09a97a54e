//! Ends a closed tab's process. When WebKit 2.50 lets one exit by itself, about one time in fifteen it leaves a thread
//! and a descriptor behind in ours, for good.

use std::time::Duration;

use gtk::{gio, glib};
use webkit2gtk::{WebView, WebViewExt};

use super::{processes, remote::within};

const UNLOADING: Duration = Duration::from_secs(1);
/// For what the page stored or sent as it went, which leaves its process by another thread.
const LAST_MESSAGES: Duration = Duration::from_millis(50);

/// An empty view, which keeps the process running while the page unloads.
pub struct Caretaker(WebView);

impl Caretaker {
    pub fn beside(view: &WebView) -> Self {
        Self(WebView::builder().related_view(view).build())
    }

    /// Call it once the tab's view is destroyed. A process that may still have work is left to WebKit.
    pub async fn end_process(self) {
        // This is answered after the page's own handlers have run.
        if within(UNLOADING, self.0.evaluate_javascript_future("", None, None)).await.is_none() {
            return;
        }
        glib::timeout_future(LAST_MESSAGES).await;
        if let Ok(false) = gio::spawn_blocking(processes::may_run_shared_workers).await {
            self.0.terminate_web_process();
        }
    }
}
