//! A timeout for GTK's thread, where tokio has no clock.

use std::time::Duration;

use gtk::glib;

pub async fn within<T>(limit: Duration, work: impl Future<Output = T>) -> Option<T> {
    glib::future_with_timeout(limit, work).await.ok()
}
