//! The agents' calls on a tab, which run one at a time.

use std::sync::Arc;

use sb_protocol::ToolError;
use tokio::sync::Mutex;

use crate::interrupt::{Interrupt, Interruption};

/// The call whose turn it is.
#[derive(Clone, Copy, Default)]
pub struct RunningCall {
    /// In its session's activity list.
    pub step: u32,
    /// As in [`sb_protocol::Caller`].
    pub impatient: bool,
    pub shows_requests: bool,
}

#[derive(Default)]
pub struct Calls {
    /// Those that run or wait to.
    count: u32,
    queue: Arc<Mutex<()>>,
    interrupt: Interrupt,
    running: RunningCall,
    refused_load: Option<ToolError>,
}

impl Calls {
    pub fn enter(&mut self) -> Interruption {
        self.count += 1;
        self.interrupt.listen()
    }

    pub fn leave(&mut self) {
        self.count = self.count.saturating_sub(1);
    }

    pub fn are_running(&self) -> bool {
        self.count > 0
    }

    pub fn running(&self) -> RunningCall {
        self.running
    }

    pub fn begin_turn(&mut self, call: RunningCall) {
        (self.running, self.refused_load) = (call, None);
    }

    pub fn queue(&self) -> Arc<Mutex<()>> {
        self.queue.clone()
    }

    /// Ends them all. What it gives ends only at a later interruption.
    pub fn interrupt(&self, error: ToolError) -> Interruption {
        self.interrupt.send(error);
        self.interrupt.listen()
    }

    /// Why a load was last refused, during the call that runs now.
    pub fn refused_load(&self) -> Option<&ToolError> {
        self.refused_load.as_ref()
    }

    pub fn set_refused_load(&mut self, why: Option<ToolError>) {
        self.refused_load = why;
    }
}
