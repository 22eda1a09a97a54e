//! A session's latest calls, as the person sees them listed.

use std::collections::VecDeque;

use sb_protocol::{
    now_ms,
    ui::{AnsweredDialog, Step},
};

const MAX_STEPS: usize = 100;

#[derive(Default)]
pub struct Activity {
    /// Newest last.
    steps: VecDeque<Step>,
}

impl Activity {
    /// Gives the new step's id.
    pub fn begin(&mut self, action: &str) -> u32 {
        let id = self.steps.back().map_or(1, |last| last.id.wrapping_add(1));
        if self.steps.len() >= MAX_STEPS {
            self.steps.pop_front();
        }
        let (at, action) = (now_ms(), action.into());
        self.steps.push_back(Step { id, at, action, subject: None, dialog: None, running: true, error: None });
        id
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

    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }
}
