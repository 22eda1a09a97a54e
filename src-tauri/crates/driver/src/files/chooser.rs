//! Gives a page's file chooser to the `upload` that waits for it.

use std::path::PathBuf;

use parking_lot::Mutex;
use tokio::sync::oneshot;

pub struct Chooser {
    pub multiple: bool,
    pub answer: oneshot::Sender<Vec<PathBuf>>,
}

#[derive(Default)]
pub struct Choosers(Mutex<Option<oneshot::Sender<Chooser>>>);

impl Choosers {
    pub fn claim_next(&self) -> oneshot::Receiver<Chooser> {
        let (wanted, chooser) = oneshot::channel();
        *self.0.lock() = Some(wanted);
        chooser
    }

    /// Whether an `upload` took it.
    pub fn offer(&self, chooser: Chooser) -> bool {
        self.0.lock().take().is_some_and(|upload| upload.send(chooser).is_ok())
    }
}
