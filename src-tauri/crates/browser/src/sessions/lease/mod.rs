//! Who drives a session. A pure state machine: the caller brings the time.

#[cfg(test)]
mod tests;

use std::time::Duration;

use sb_protocol::{
    ErrorCode, Result, ToolError,
    ui::{HumanRequest, LeaseState},
    values::browser::HumanOutcome,
};
use tokio::time::Instant;

const AGENT_IDLE: Duration = Duration::from_secs(60);

pub fn human_control() -> ToolError {
    ErrorCode::HumanControl.because("a human is controlling the side-panel browser; wait for them to hand it back")
}

#[derive(Clone, Debug, Default)]
pub struct Lease {
    calls: u32,
    /// When a call last began or ended, until that is a minute ago.
    last_call: Option<Instant>,
    hold: Option<Hold>,
    requests_made: u32,
    ended: Option<Ended>,
}

/// The person's turn.
#[derive(Clone, Debug)]
struct Hold {
    last_input: Instant,
    /// From then on, only the person or their own idleness ends it.
    acted: bool,
    request: Option<Request>,
}

#[derive(Clone, Debug)]
struct Request {
    shown: HumanRequest,
    deadline: Instant,
    waiters: u32,
}

/// How the last request ended.
#[derive(Clone, Copy, Debug)]
struct Ended {
    ticket: Ticket,
    outcome: HumanOutcome,
    /// No call was waiting, so the next one to ask gets it.
    missed: bool,
}

/// Names a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asked {
    New(Ticket),
    Joined(Ticket),
    Missed(HumanOutcome),
}

impl Lease {
    pub fn state(&self) -> LeaseState {
        match (&self.hold, self.last_call) {
            (Some(_), _) => LeaseState::Human,
            (None, Some(_)) => LeaseState::Agent,
            (None, None) => LeaseState::Idle,
        }
    }

    pub fn is_human(&self) -> bool {
        self.hold.is_some()
    }

    pub fn person_has_acted(&self) -> bool {
        self.hold.as_ref().is_some_and(|hold| hold.acted)
    }

    pub fn request(&self) -> Option<&HumanRequest> {
        Some(&self.hold.as_ref()?.request.as_ref()?.shown)
    }

    pub fn calls(&self) -> u32 {
        self.calls
    }

    /// Only a call that touches no page may begin in the person's turn.
    pub fn begin_call(&mut self, now: Instant, touches_pages: bool) -> Result<()> {
        if touches_pages && self.is_human() {
            return Err(human_control());
        }
        if let Some(ended) = self.ended.as_mut().filter(|_| touches_pages) {
            // The agent has moved on: its next request is a new one.
            ended.missed = false;
        }
        self.calls += 1;
        self.last_call = Some(now);
        Ok(())
    }

    pub fn end_call(&mut self, now: Instant) {
        self.calls = self.calls.saturating_sub(1);
        self.last_call = Some(now);
    }

    pub fn take(&mut self, now: Instant) {
        self.hold.get_or_insert(Hold { last_input: now, acted: true, request: None });
        self.person_input(now);
    }

    pub fn person_input(&mut self, now: Instant) {
        if let Some(hold) = &mut self.hold {
            (hold.last_input, hold.acted) = (now, true);
        }
    }

    pub fn hand_back(&mut self, outcome: HumanOutcome) {
        self.end_request(outcome);
        self.hold = None;
    }

    /// Asks for the person, or joins the request that stands. A caller that comes back every minute does not `extend`
    /// it, or it would never run out. A ticket goes back through [`Lease::leave`].
    pub fn ask(&mut self, now: Instant, shown: HumanRequest, limit: Duration, extend: bool) -> Asked {
        if let Some(ended) = self.ended.as_mut().filter(|ended| ended.missed) {
            ended.missed = false;
            // A hand-back is no longer true once the person has taken control again.
            if self.hold.is_none() || ended.outcome != HumanOutcome::Released {
                return Asked::Missed(ended.outcome);
            }
        }
        let hold = self.hold.get_or_insert(Hold { last_input: now, acted: false, request: None });
        if let Some(request) = &mut hold.request {
            request.waiters += 1;
            request.shown.reason = shown.reason;
            if extend {
                request.deadline = request.deadline.max(now + limit);
            }
            return Asked::Joined(Ticket(self.requests_made));
        }
        hold.request = Some(Request { shown, deadline: now + limit, waiters: 1 });
        self.requests_made += 1;
        Asked::New(Ticket(self.requests_made))
    }

    pub fn outcome(&self, ticket: Ticket) -> Option<HumanOutcome> {
        match self.ended {
            Some(ended) if ended.ticket == ticket => Some(ended.outcome),
            _ => (ticket.0 != self.requests_made).then_some(HumanOutcome::Cancelled),
        }
    }

    /// A call stops waiting, having told its caller `told`. The last one to give up withdraws the request.
    pub fn leave(&mut self, ticket: Ticket, told: HumanOutcome) {
        let standing = self.hold.as_mut().and_then(|hold| hold.request.as_mut());
        if let Some(request) = standing.filter(|_| ticket.0 == self.requests_made) {
            request.waiters = request.waiters.saturating_sub(1);
            if request.waiters == 0 && told != HumanOutcome::Waiting {
                self.give_up(told);
                self.ended = self.ended.map(|ended| Ended { missed: false, ..ended });
            }
        } else if let Some(ended) = self.ended.as_mut().filter(|ended| ended.ticket == ticket) {
            ended.missed = told == HumanOutcome::Waiting;
        }
    }

    /// Ends the request. The person keeps control if they have begun to act.
    pub fn give_up(&mut self, outcome: HumanOutcome) {
        self.end_request(outcome);
        self.hold.take_if(|hold| !hold.acted);
    }

    /// Applies what time alone does, and says whether anything changed.
    pub fn tick(&mut self, now: Instant, human_idle: Option<Duration>) -> bool {
        let before = (self.state(), self.request().is_some());
        if let Some(hold) = &self.hold {
            if human_idle.is_some_and(|limit| now >= hold.last_input + limit) {
                self.end_request(HumanOutcome::Timeout);
                self.hold = None;
            } else if hold.request.as_ref().is_some_and(|request| now >= request.deadline) {
                self.give_up(HumanOutcome::Timeout);
            }
        }
        if self.calls == 0 {
            self.last_call.take_if(|at| now >= *at + AGENT_IDLE);
        }
        before != (self.state(), self.request().is_some())
    }

    fn end_request(&mut self, outcome: HumanOutcome) {
        if let Some(request) = self.hold.as_mut().and_then(|hold| hold.request.take()) {
            self.ended = Some(Ended { ticket: Ticket(self.requests_made), outcome, missed: request.waiters == 0 });
        }
    }
}
