//! Which batch a step belongs to.

use sb_protocol::tools::PageAction;

/// Numbers the batches, so that the page script can tell steps of one batch from separate calls.
#[derive(Default)]
pub struct Batches {
    count: u32,
    /// That of the latest call, if it is a batch.
    pub running: Option<u32>,
    /// Its steps leave their changes untold, and it gives what is left of them at its end.
    pub is_brief: bool,
}

impl Batches {
    pub fn begin_call(&mut self, action: &PageAction) {
        self.count = self.count.wrapping_add(1);
        self.running = matches!(action, PageAction::Batch { .. } | PageAction::Fill(_)).then_some(self.count);
        self.is_brief = matches!(action, PageAction::Batch { brief: true, .. });
    }
}
