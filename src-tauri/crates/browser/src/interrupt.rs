//! Ending the calls that run in a session or a tab.

use sb_protocol::ToolError;
use tokio::sync::watch;

#[derive(Default)]
pub struct Interrupt(watch::Sender<Option<ToolError>>);

impl Interrupt {
    /// Ends the calls that have begun, and no later one.
    pub fn send(&self, error: ToolError) {
        self.0.send_replace(Some(error));
    }

    pub fn listen(&self) -> Interruption {
        Interruption(self.0.subscribe())
    }
}

#[derive(Clone)]
pub struct Interruption(watch::Receiver<Option<ToolError>>);

impl Interruption {
    /// Never ends if no error is sent.
    pub async fn error(mut self) -> ToolError {
        let error = self.0.changed().await.ok().and_then(|()| self.0.borrow().clone());
        match error {
            Some(error) => error,
            None => std::future::pending().await,
        }
    }
}
