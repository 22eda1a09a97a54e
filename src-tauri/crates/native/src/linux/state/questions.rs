//! A page's open questions.

use std::{
    cell::{Cell, RefCell},
    path::PathBuf,
    time::{Duration, Instant},
};

/// Refuses one open question, and stops waiting for its answer.
pub type Refusal = Box<dyn FnOnce()>;

#[derive(Default)]
pub struct Questions {
    pub refusals: RefCell<Vec<(u64, Refusal)>>,
    pub asked: Cell<u64>,
    /// The page's process is waiting for an answer.
    pub dialog_open: Cell<bool>,
    pub dialog_closed: Cell<Option<Instant>>,
    /// The answer to the next file chooser.
    pub offered: RefCell<Option<Vec<PathBuf>>>,
}

impl Questions {
    pub fn withdraw(&self) {
        self.refusals.take().into_iter().for_each(|(_, refuse)| refuse());
    }

    /// Whether no dialog has held the page up in that time.
    pub fn calm_for(&self, time: Duration) -> bool {
        !self.dialog_open.get() && self.dialog_closed.get().is_none_or(|closed| closed.elapsed() >= time)
    }

    pub fn offer_files(&self, files: Vec<PathBuf>) -> Offer<'_> {
        self.offered.replace(Some(files));
        Offer(self)
    }
}

pub struct Offer<'a>(&'a Questions);

impl Offer<'_> {
    pub fn is_open(&self) -> bool {
        self.0.offered.borrow().is_some()
    }
}

impl Drop for Offer<'_> {
    fn drop(&mut self) {
        self.0.offered.take();
    }
}
