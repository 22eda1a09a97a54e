//! A session's steps, kept in memory for a flow, a test or a report.

use std::collections::VecDeque;

use sb_driver::Performed;
use sb_engine::Navigation;
use sb_protocol::{
    ErrorCode, Result, Size, TabId,
    values::testing::{Emulation, Route},
};
use tokio_util::task::AbortOnDropHandle;

/// Of those that did something, and of those that only looked or failed. Neither kind crowds the other out.
pub const MOST_STEPS_DONE: usize = 2000;
const MOST_OTHER_STEPS: usize = 500;
const MOST_PICTURES: usize = 100;

/// What a flow or a test has to do.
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

impl Move {
    pub fn is_input(&self) -> bool {
        matches!(self, Self::Act(done) if done.action.sends_input())
    }

    fn is_address(&self) -> bool {
        matches!(self, Self::Load { to: Navigation::To(_), .. })
    }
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
    /// Its id in the activity list. `None` if the person did it, to show the agent.
    pub listed_as: Option<u32>,
    pub action: &'static str,
    pub subject: Option<String>,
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
    /// The last step that did something and is no longer here.
    last_lost: u32,
    pauses: u32,
    taking_picture: Option<AbortOnDropHandle<()>>,
}

impl Record {
    /// Gives the number that the step gets.
    pub fn add(&mut self, mut step: RecordedStep) -> u32 {
        step.moves.retain(|_| self.pauses == 0);
        let is_alike = |other: &RecordedStep| other.moves.is_empty() == step.moves.is_empty();
        let most = if step.moves.is_empty() { MOST_OTHER_STEPS } else { MOST_STEPS_DONE };
        if self.steps.iter().filter(|other| is_alike(other)).count() >= most
            && let Some(oldest) = self.steps.iter().position(is_alike).and_then(|at| self.steps.remove(at))
            && !oldest.moves.is_empty()
        {
            self.last_lost = oldest.number;
        }
        self.count += 1;
        self.steps.push_back(RecordedStep { number: self.count, ..step });
        self.count
    }

    pub fn steps(&self) -> impl Iterator<Item = &RecordedStep> {
        self.steps.iter()
    }

    /// The steps that did something after the one numbered `since`, and those before them, without pictures.
    /// None from before the person's turn can be repeated.
    pub fn split_at(&self, since: u32) -> Result<(Vec<RecordedStep>, Vec<RecordedStep>)> {
        let since = since.max(self.persons_turn.unwrap_or(0));
        if since < self.last_lost {
            return Err(ErrorCode::Limit.because(format!(
                "the start is gone: the record keeps {MOST_STEPS_DONE} steps, and has none up to {}; give since with that \
                 number or a later one, or go through the job again",
                self.last_lost
            )));
        }
        let done = self.steps.iter().filter(|step| !step.moves.is_empty());
        let (earlier, later): (Vec<_>, Vec<_>) =
            done.map(|step| RecordedStep { picture: None, ..step.clone() }).partition(|step| step.number <= since);
        if later.is_empty() {
            let when = if since > 0 { format!(" after step {since}") } else { String::new() };
            let why = format!("you have done nothing{when} that could be repeated; go through the job first");
            return Err(ErrorCode::NoMatch.because(why));
        }
        Ok((earlier, later))
    }

    /// The step before the latest job: the one that the person showed, or the last address with actions after it.
    pub fn before_latest_job(&self) -> u32 {
        let has = |step: &RecordedStep, test: fn(&Move) -> bool| step.moves.iter().any(|one| test(&one.what));
        let mut from_last_action = self.steps.iter().rev().skip_while(|step| !has(step, Move::is_input));
        let start = from_last_action.find(|step| step.listed_as.is_none() || has(step, Move::is_address));
        start.filter(|step| step.listed_as.is_some()).map_or(self.persons_turn.unwrap_or(0), |step| step.number - 1)
    }

    /// Meanwhile steps are kept for a report alone.
    pub fn pause(&mut self, on: bool) {
        self.pauses = self.pauses.saturating_add_signed(if on { 1 } else { -1 });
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
