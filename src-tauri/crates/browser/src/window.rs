//! What has been asked of the window, or of the person at it, and is not yet done.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use tokio_util::sync::CancellationToken;

#[derive(Default)]
pub struct WindowRequests {
    keyboard_to_page: AtomicBool,
    asks_about_sandbox: AtomicBool,
    awaits_close_answer: AtomicBool,
    closing: CancellationToken,
}

impl WindowRequests {
    /// Whether the front tab is to have the keyboard, once it is in place. Gives what was wanted before.
    pub fn set_keyboard_to_page(&self, wanted: bool) -> bool {
        self.keyboard_to_page.swap(wanted, Relaxed)
    }

    /// A page was not opened for want of a sandbox.
    pub fn ask_about_sandbox(&self) {
        self.asks_about_sandbox.store(true, Relaxed);
    }

    pub fn asks_about_sandbox(&self) -> bool {
        self.asks_about_sandbox.load(Relaxed)
    }

    /// Gives whether an answer was awaited before.
    pub fn set_awaits_close_answer(&self, awaits: bool) -> bool {
        self.awaits_close_answer.swap(awaits, Relaxed)
    }

    /// The person has closed the window, and means it.
    pub fn close(&self) {
        self.closing.cancel();
    }

    pub async fn closed(&self) {
        self.closing.cancelled().await;
    }
}
