//! Stops a page that starts requests faster than they can end.

use std::{
    cell::Cell,
    rc::Rc,
    time::{Duration, Instant},
};

use gtk::glib;
use webkit2gtk::{WebView, WebViewExt};

use crate::linux::loads::{Ending, Loads};

/// Past this, a page's open requests are all stopped: it starts them faster than they can end.
const MOST_HELD: usize = 48 << 20;

/// A page that floods again so soon is ended.
const RELAPSE: Duration = Duration::from_secs(60);

/// About what WebKit keeps of an open request in our process, in bytes.
pub fn weight_of(url: &str) -> usize {
    // A `data:` address ends at once, however long it is.
    if url.starts_with("data:") { 0 } else { 3000 + 3 * url.len() }
}

pub struct FloodGuard {
    view: WebView,
    loads: Rc<Loads>,
    /// The weight of all open requests.
    held: Cell<usize>,
    /// When this document's latest flood was stopped.
    flooded: Cell<Option<Instant>>,
}

impl FloodGuard {
    pub fn new(view: &WebView, loads: &Rc<Loads>) -> Self {
        Self { view: view.clone(), loads: loads.clone(), held: Cell::default(), flooded: Cell::default() }
    }

    pub fn add(&self, weight: usize) {
        let before = self.held.replace(self.held.get() + weight);
        // We hear of a flood late. A navigation that we have asked for since will end it, and a stop would cancel that.
        if (before + weight) / MOST_HELD > before / MOST_HELD && !self.loads.is_asked() {
            self.stop_flood(before < MOST_HELD);
        }
    }

    pub fn remove(&self, weight: usize) {
        self.held.update(|held| held - weight);
    }

    pub fn end_document(&self) {
        self.flooded.take();
    }

    /// A stop does nothing to a page that begins anew each time. Reports would pile up in our process, and requests in
    /// the network process, where they hold up the profile's other tabs.
    fn stop_flood(&self, is_new: bool) {
        self.view.stop_loading();
        let earlier = is_new.then(|| self.flooded.replace(Some(Instant::now()))).flatten();
        if earlier.is_some_and(|earlier| earlier.elapsed() < RELAPSE) {
            let loads = self.loads.clone();
            // WebKit is still at work on the request that it is reporting.
            glib::spawn_future_local(async move {
                if !loads.is_asked() {
                    loads.end_process(Ending::Because(
                        "the page was ended, since it kept starting thousands of requests at once",
                    ));
                }
            });
        }
    }
}
