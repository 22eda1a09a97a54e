//! Who last acted in a tab, and when the person did.

use std::time::Duration;

use sb_protocol::{ErrorCode, Result};
use tokio::time::Instant;

use crate::access::Actor;

/// For each thing that someone does in a tab.
const MAX_POPUPS: u32 = 5;

#[derive(Clone)]
pub struct Interaction {
    actor: Actor,
    person_at: Option<Instant>,
    person_navigates: bool,
    /// Since anyone last acted.
    popups: u32,
}

impl Interaction {
    pub fn new(actor: Actor) -> Self {
        Self { actor, person_at: None, person_navigates: false, popups: 0 }
    }

    pub fn actor(&self) -> Actor {
        self.actor
    }

    pub(super) fn acted_on_by(&mut self, actor: Actor) {
        (self.actor, self.popups) = (actor, 0);
        self.person_navigates &= actor == Actor::Person;
    }

    pub fn person_at(&self) -> Option<Instant> {
        self.person_at
    }

    /// With `None`, no agent need wait for them.
    pub fn set_person_at(&mut self, at: Option<Instant>) {
        self.person_at = at;
    }

    pub fn person_acted_within(&self, time: Duration) -> bool {
        self.person_at.is_some_and(|at| at.elapsed() < time)
    }

    /// The person began the load that is on its way from the window's own controls.
    pub fn person_navigates(&self) -> bool {
        self.person_navigates
    }

    pub fn begin_persons_navigation(&mut self) {
        self.person_navigates = true;
    }

    pub fn end_navigation(&mut self) {
        self.person_navigates = false;
    }

    /// Gives what the popup begins with. It inherits the count, so that a chain of them ends too.
    pub fn count_popup(&mut self) -> Result<Self> {
        if self.popups >= MAX_POPUPS {
            return Err(ErrorCode::Limit.because(format!("a page may open {MAX_POPUPS} for each action")));
        }
        self.popups += 1;
        Ok(Self { person_navigates: false, ..self.clone() })
    }
}
