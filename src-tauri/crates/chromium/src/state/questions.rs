//! A page's open questions, and the permissions that it has been granted.

use sb_protocol::ui::DialogKind;
use std::collections::{HashSet, VecDeque};
use tokio::sync::oneshot;

#[derive(Default)]
pub struct Open {
    /// Dropping the sender withdraws the question, so that a late answer never goes to the next dialog.
    pub dialog: Option<(DialogKind, oneshot::Sender<()>)>,
    /// The latest requests that were asked for a password.
    pub challenged: VecDeque<String>,
    pub granted: HashSet<(String, &'static str)>,
}

impl Open {
    pub fn has_dialog(&self) -> bool {
        self.dialog.is_some()
    }

    /// Whether there was one.
    pub fn drop_dialog(&mut self) -> bool {
        self.dialog.take().is_some()
    }
}
