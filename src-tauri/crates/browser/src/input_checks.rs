//! The queue of the person's inputs for which a page must first be checked for an agent's script.

use sb_protocol::TabId;
use tokio::sync::{mpsc, oneshot};

use crate::access::Occasion;

pub struct InputCheck {
    pub tab: TabId,
    pub occasion: Occasion,
    /// Dropping it keeps the input from the page.
    pub approval: oneshot::Sender<()>,
}

pub struct InputChecks(mpsc::UnboundedSender<InputCheck>);

impl InputChecks {
    pub fn new() -> (Self, mpsc::UnboundedReceiver<InputCheck>) {
        let (sender, checks) = mpsc::unbounded_channel();
        (Self(sender), checks)
    }

    /// The check is made whether or not anyone waits for its outcome.
    pub fn ask(&self, tab: TabId, occasion: Occasion) -> oneshot::Receiver<()> {
        let (approval, approved) = oneshot::channel();
        // Nothing is approved once the app quits.
        let _ = self.0.send(InputCheck { tab, occasion, approval });
        approved
    }
}
