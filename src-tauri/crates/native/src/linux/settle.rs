//! The call after input waits for the loads that the input set off, so that its caller knows of them all.

use sb_engine::{FrameId, Result};

use super::{tab::Tab, wire::Command};

impl Tab {
    /// Waits until the loads that the page has decided on have been reported.
    pub async fn settle(&self) {
        // A script's navigation waits for a timer of no delay, which fires before this is answered.
        self.ping().await.ok();
        self.expected.all_begun().await;
    }

    /// After input, the call's own round trip serves as the ping of [`Tab::settle`].
    pub async fn call(&self, frame: &FrameId, request: String) -> Result<String> {
        let follows_input = self.expected.follows_input.take();
        let answer = self.command(frame, Command::Call { request }).await;
        if follows_input {
            self.expected.all_begun().await;
        }
        answer
    }
}
