//! The steps of all agents that have ended, which outlast their sessions and the app.

use std::collections::VecDeque;

use sb_protocol::{
    SessionId,
    ui::{LoggedStep, Step},
};

pub const MOST_LOGGED_STEPS: usize = 5000;

/// What the file lacks.
pub enum Unsaved {
    Later(Vec<LoggedStep>),
    /// They take the place of all that it has.
    All(Vec<LoggedStep>),
}

impl Unsaved {
    pub fn is_empty(&self) -> bool {
        let (Self::Later(steps) | Self::All(steps)) = self;
        steps.is_empty()
    }
}

#[derive(Default)]
pub struct ActivityLog {
    /// Newest last.
    steps: VecDeque<LoggedStep>,
    unsaved: usize,
    /// The file grows by appending, and is written afresh when it has twice as many as are kept.
    in_file: usize,
    must_rewrite: bool,
}

impl ActivityLog {
    pub fn restored(mut steps: Vec<LoggedStep>) -> Self {
        let in_file = steps.len();
        Self { steps: steps.split_off(in_file.saturating_sub(MOST_LOGGED_STEPS)).into(), in_file, ..Self::default() }
    }

    pub fn add(&mut self, step: LoggedStep) {
        self.steps.drain(..(self.steps.len() + 1).saturating_sub(MOST_LOGGED_STEPS));
        self.steps.push_back(step);
        self.unsaved += 1;
    }

    pub fn clear(&mut self) {
        *self = Self { must_rewrite: true, ..Self::default() };
    }

    pub fn steps(&self) -> impl DoubleEndedIterator<Item = &LoggedStep> {
        self.steps.iter()
    }

    /// Of the latest session with this id, in the order in which they began.
    pub fn of_latest<'a>(&'a self, session: &SessionId) -> impl Iterator<Item = &'a Step> + use<'a> {
        let own: Vec<_> = self.steps.iter().filter(|it| it.session == *session).map(|it| &it.step).collect();
        let began = own.iter().rfind(|step| step.id == 1).map_or(0, |first| first.at);
        let mut own: Vec<_> = own.into_iter().filter(|step| step.at >= began).collect();
        own.sort_by_key(|step| step.id);
        own.into_iter()
    }

    pub fn take_unsaved(&mut self) -> Option<Unsaved> {
        let count = std::mem::take(&mut self.unsaved);
        self.in_file += count;
        if std::mem::take(&mut self.must_rewrite) || self.in_file > 2 * MOST_LOGGED_STEPS || count > self.steps.len() {
            self.in_file = self.steps.len();
            return Some(Unsaved::All(self.steps.iter().cloned().collect()));
        }
        (count > 0).then(|| Unsaved::Later(self.steps.range(self.steps.len() - count..).cloned().collect()))
    }

    pub fn note_failed_save(&mut self) {
        self.must_rewrite = true;
    }
}
