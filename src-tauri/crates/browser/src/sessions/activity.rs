//! A session's latest calls, as the person sees them listed.

use std::collections::VecDeque;

use sb_protocol::{
    now_ms,
    ui::{AnsweredDialog, Step},
};

const MAX_STEPS: usize = 100;
/// Of what a step typed or ran, and of the values in an approval.
pub const MAX_DETAIL_CHARS: usize = 1000;

#[derive(Default)]
pub struct Activity {
    /// Newest last.
    steps: VecDeque<Step>,
    last_id: u32,
    /// In this run of the app.
    has_worked: bool,
}

impl Activity {
    /// Gives the new step's id.
    pub fn begin(&mut self, action: &str) -> u32 {
        (self.last_id, self.has_worked) = (self.last_id.wrapping_add(1), true);
        // A program stays listed while its many steps come and go.
        if let Some(oldest) = self.steps.iter().position(|step| !step.running).filter(|_| self.steps.len() >= MAX_STEPS)
        {
            self.steps.remove(oldest);
        }
        let (id, at, action) = (self.last_id, now_ms(), action.into());
        self.steps.push_back(Step { id, at, action, running: true, ..Step::default() });
        id
    }

    pub fn restore(&mut self, steps: impl Iterator<Item = Step>) {
        self.steps = steps.collect();
        self.steps.drain(..self.steps.len().saturating_sub(MAX_STEPS));
        self.last_id = self.steps.back().map_or(0, |last| last.id);
    }

    pub fn clear_ended(&mut self) {
        self.steps.retain(|step| step.running);
    }

    pub fn step_mut(&mut self, id: u32) -> Option<&mut Step> {
        self.steps.iter_mut().rfind(|step| step.id == id)
    }

    pub fn note_dialog(&mut self, dialog: AnsweredDialog) {
        if let Some(step) = self.steps.back_mut() {
            step.dialog = Some(dialog);
        }
    }

    pub fn steps(&self) -> impl DoubleEndedIterator<Item = &Step> {
        self.steps.iter()
    }

    pub fn has_worked(&self) -> bool {
        self.has_worked
    }
}
