//! `browser_request_human`: asking the person to take over, and waiting for them.

use std::time::{Duration, Instant};

use sb_protocol::{
    Reply, Result, now_ms,
    tools::RequestHuman,
    ui::HumanRequest,
    values::browser::{HumanOutcome, ShortValue},
};
use tokio::time::timeout;

use super::{Turn, tabs::headline};
use crate::lease::{Asked, Ticket};

/// MCP clients give up on a call after 60 s.
const IMPATIENT_WAIT: Duration = Duration::from_secs(50);

/// Gives its ticket back however the call ends.
struct Waiter<'a> {
    turn: &'a Turn,
    ticket: Ticket,
    told: HumanOutcome,
}

impl Drop for Waiter<'_> {
    fn drop(&mut self) {
        if let Some(session) = self.turn.own_session(&mut self.turn.browser.edit()) {
            session.lease.leave(self.ticket, self.told);
        }
    }
}

impl Turn {
    pub async fn request_human(&self, args: &RequestHuman) -> Result<Reply> {
        self.describe(&args.reason);
        let limit = Duration::from_secs(args.timeout_seconds.into());
        let outcome = match self.ask(&args.reason, limit)? {
            Asked::Missed(outcome) => outcome,
            Asked::Joined(ticket) => self.wait(ticket, limit).await,
            Asked::New(ticket) => {
                self.browser.screen_take_over(self.session());
                if let Some(desktop) = &self.browser.setup.desktop {
                    desktop.request_attention();
                }
                self.wait(ticket, limit).await
            }
        };
        let state = self.browser.state();
        let still_theirs = state.person_drives(self.session());
        let front = state.current(self.session()).filter(|_| outcome == HumanOutcome::Released && !still_theirs);
        let front = front.map(|tab| (&tab.id, self.browser.facts_for_agent(tab)));
        let text = match (outcome, &front) {
            (HumanOutcome::Released, Some((id, facts))) => {
                format!("released: the person handed back. Tab {id} shows {}", headline(facts))
            }
            (HumanOutcome::Released, None) => "released: the person handed back.".into(),
            (HumanOutcome::Declined, _) => {
                "declined: the person will not do this. You have control again; do not ask for the same again.".into()
            }
            (HumanOutcome::Timeout, _) if still_theirs => {
                "timeout: the person has not finished, and keeps control. Call again to wait for them.".into()
            }
            (HumanOutcome::Timeout, _) => "timeout: the person did not hand back. You have control again.".into(),
            (HumanOutcome::Cancelled, _) => "cancelled: the request ended before the person handed back.".into(),
            (HumanOutcome::Waiting, _) if self.browser.has_audience(&state) => {
                "waiting: the person has not handed back yet. Call again to go on waiting.".into()
            }
            (HumanOutcome::Waiting, _) => "waiting: nobody can see the browser. Ask the user to run \
                `sidebar-browser link` and open that link, then call again."
                .into(),
        };
        let (url, title) = front.map(|(_, facts)| (facts.url, facts.title)).unzip();
        Ok(Reply::success(text, &ShortValue::Human { outcome, url, title }, Vec::new()))
    }

    fn ask(&self, reason: &str, limit: Duration) -> Result<Asked> {
        let shown = HumanRequest { reason: self.browser.secrets.scrub(reason), started_at: now_ms() };
        let mut state = self.browser.edit();
        let current = state.current(self.session()).map(|tab| tab.id.clone());
        let session = state.session_mut(self.session())?;
        let was_theirs = session.lease.is_human();
        let asked = session.lease.ask(Instant::now(), shown, limit, !self.caller.impatient);
        if session.lease.is_human() && !was_theirs {
            state.interrupt_for_person(self.session());
            state.follow(self.session());
            current.filter(|_| !state.holds_keyboard(self.session())).map(|tab| state.raise(&tab));
        }
        Ok(asked)
    }

    async fn wait(&self, ticket: Ticket, limit: Duration) -> HumanOutcome {
        let mut waiter = Waiter { turn: self, ticket, told: HumanOutcome::Cancelled };
        let (patience, otherwise) = if !self.caller.shows_requests && !self.browser.has_audience(&self.browser.state())
        {
            (Duration::ZERO, HumanOutcome::Waiting)
        } else if self.caller.impatient && limit > IMPATIENT_WAIT {
            (IMPATIENT_WAIT, HumanOutcome::Waiting)
        } else {
            (limit, HumanOutcome::Timeout)
        };
        let ended = self.browser.until(|state| match self.own_session(state) {
            Some(session) => session.lease.outcome(ticket),
            None => Some(HumanOutcome::Cancelled),
        });
        waiter.told = timeout(patience, ended).await.unwrap_or(otherwise);
        waiter.told
    }
}
