//! `browser_request_human`: asking the person to take over, and waiting for them.

use std::time::Duration;

use sb_protocol::{
    Reply, Result, now_ms,
    tools::RequestHuman,
    ui::HumanRequest,
    values::browser::{HumanOutcome, ShortValue},
};
use tokio::time::{Instant, timeout};

use crate::{
    agent::{call::Call, status},
    pages::{given_logins, script_guard},
    sessions::lease::{Asked, Ticket},
    state::{control, keyboard},
};

/// MCP clients give up on a call after 60 s.
const IMPATIENT_WAIT: Duration = Duration::from_secs(50);

/// Gives its ticket back however the call ends.
struct Waiter<'a> {
    call: &'a Call,
    ticket: Ticket,
    told: HumanOutcome,
}

impl Drop for Waiter<'_> {
    fn drop(&mut self) {
        if let Some(session) = self.call.own_session(&mut self.call.cx.state.edit()) {
            session.lease.leave(self.ticket, self.told);
        }
    }
}

pub async fn request_human(call: &Call, args: &RequestHuman) -> Result<Reply> {
    let cx = &call.cx;
    call.describe(&args.reason);
    let limit = Duration::from_secs(args.timeout_seconds.into());
    call.add_detail(&args.reason);
    let lendable = given_logins::lendable(cx, call.session()).await;
    let shown = HumanRequest { reason: cx.secrets.scrub(&args.reason), started_at: now_ms(), lendable };
    let outcome = match ask(call, shown, limit)? {
        Asked::Missed(outcome) => outcome,
        Asked::Joined(ticket) => wait(call, ticket, limit).await,
        Asked::New(ticket) => {
            script_guard::check_at_take_over(cx, call.session());
            cx.desktop.as_ref().inspect(|desktop| desktop.request_attention());
            wait(call, ticket, limit).await
        }
    };
    call.edit_step(|step| step.outcome = Some(outcome));
    let state = cx.state.read();
    let still_theirs = state.sessions.person_drives(call.session());
    let front = state.current_tab(call.session()).filter(|_| outcome == HumanOutcome::Released && !still_theirs);
    let front = front.map(|tab| (tab.id(), status::of_tab(cx, &state, tab)));
    let text = match (outcome, &front) {
        (HumanOutcome::Released, Some((id, tab))) => {
            format!("released: the person handed back. Tab {id} shows {}", status::headline(tab))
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
        (HumanOutcome::Waiting, _) if cx.has_audience(&state) => {
            "waiting: the person has not handed back yet. Call again to go on waiting.".into()
        }
        (HumanOutcome::Waiting, _) => "waiting: nobody can see the browser. Ask the user to run \
            `sidebar-browser link` and open that link, then call again."
            .into(),
    };
    let (url, title) = front.map(|(_, tab)| (tab.url, tab.title)).unzip();
    Ok(Reply::success(text, &ShortValue::Human { outcome, url, title }, Vec::new()))
}

fn ask(call: &Call, shown: HumanRequest, limit: Duration) -> Result<Asked> {
    let mut state = call.cx.state.edit();
    let current = state.current_tab(call.session()).map(|tab| tab.id().clone());
    let lease = &mut state.sessions.get_mut(call.session())?.lease;
    let was_theirs = lease.is_human();
    let asked = lease.ask(Instant::now(), shown, limit, !call.caller.impatient);
    if lease.is_human() && !was_theirs {
        control::interrupt_covered_calls(&state, call.session());
        keyboard::follow(&mut state, call.session());
        current.filter(|_| !keyboard::is_held_in(&state, call.session())).map(|tab| state.tabs.raise(&tab));
    }
    Ok(asked)
}

async fn wait(call: &Call, ticket: Ticket, limit: Duration) -> HumanOutcome {
    let mut waiter = Waiter { call, ticket, told: HumanOutcome::Cancelled };
    let (patience, otherwise) = if !call.caller.shows_requests && !call.cx.has_audience(&call.cx.state.read()) {
        (Duration::ZERO, HumanOutcome::Waiting)
    } else if call.caller.impatient && limit > IMPATIENT_WAIT {
        (IMPATIENT_WAIT, HumanOutcome::Waiting)
    } else {
        (limit, HumanOutcome::Timeout)
    };
    let ended = call.cx.state.until(|state| match call.own_session(state) {
        Some(session) => session.lease.outcome(ticket),
        None => Some(HumanOutcome::Cancelled),
    });
    waiter.told = timeout(patience, ended).await.unwrap_or(otherwise);
    waiter.told
}
