//! A session's steps, kept in memory for a test or a report.

use std::collections::VecDeque;

use sb_driver::Performed;
use sb_engine::Navigation;
use sb_protocol::{
    Size, TabId,
    values::testing::{Emulation, Route},
};
use tokio_util::task::AbortOnDropHandle;

const MOST_STEPS: usize = 500;
const MOST_PICTURES: usize = 100;

/// What a test has to do.
#[derive(Clone)]
pub enum Move {
    Load {
        to: Navigation,
        title: Option<String>,
    },
    Act(Box<Performed>),
    /// All that the tab has from then on.
    Routes(Vec<Route>),
    Emulate(Emulation),
    Viewport(Size),
    Close,
}

#[derive(Clone)]
pub struct TabMove {
    pub tab: TabId,
    /// What the tab showed before.
    pub url: String,
    pub what: Move,
}

#[derive(Clone)]
pub struct RecordedStep {
    pub number: u32,
    pub at: u64,
    pub action: &'static str,
    pub subject: Option<String>,
    pub ok: bool,
    /// The start of what the agent was told.
    pub result: String,
    pub moves: Vec<TabMove>,
    /// A JPEG.
    pub picture: Option<Vec<u8>>,
}

#[derive(Default)]
pub struct Record {
    steps: VecDeque<RecordedStep>,
    count: u32,
    persons_turn: Option<u32>,
    taking_picture: Option<AbortOnDropHandle<()>>,
}

impl Record {
    /// Gives the number that the step gets.
    pub fn add(&mut self, step: RecordedStep) -> u32 {
        if self.steps.len() == MOST_STEPS {
            self.steps.pop_front();
        }
        self.count += 1;
        self.steps.push_back(RecordedStep { number: self.count, ..step });
        self.count
    }

    pub fn steps(&self) -> impl Iterator<Item = &RecordedStep> {
        self.steps.iter()
    }

    /// The next call ends the task, so that a picture never holds a call up.
    pub fn set_picture_task(&mut self, task: Option<AbortOnDropHandle<()>>) {
        self.taking_picture = task;
    }

    pub fn add_picture(&mut self, number: u32, jpeg: Vec<u8>) {
        if let Some(step) = self.steps.iter_mut().rfind(|step| step.number == number) {
            step.picture = Some(jpeg);
        }
        let with_pictures = self.steps.iter_mut().rev().filter(|step| step.picture.is_some());
        with_pictures.skip(MOST_PICTURES).for_each(|step| step.picture = None);
    }

    /// The person, in control, last worked in a page after the step with this number.
    pub fn persons_turn(&self) -> Option<u32> {
        self.persons_turn
    }

    pub fn note_persons_turn(&mut self) {
        (self.persons_turn, self.taking_picture) = (Some(self.count), None);
    }
}
