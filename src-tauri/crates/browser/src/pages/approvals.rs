//! Asking the person to approve an agent's step, and waiting for their answer.

use std::{
    sync::atomic::{AtomicU32, Ordering},
    time::Duration,
};

use sb_driver::{Proposal, ProposedStep};
use sb_protocol::{
    ErrorCode, Result, TabId, ToolError,
    tools::{excerpt, quote, shorten},
    ui::{ApprovalAnswer, ApprovalOutcome, ApprovalRecord, ApprovalRequest, Consequence},
};
use tokio::time::timeout;

use crate::{
    access::approval,
    context::Context,
    sessions::MAX_DETAIL_CHARS,
    state::{State, keyboard},
    tabs::RunningCall,
};

/// MCP clients give up on a call after 60 s, and a batch or a program after 300 s.
const IMPATIENT_WAIT: Duration = Duration::from_secs(50);
const LONGEST_WAIT: Duration = Duration::from_secs(240);
const LONGEST_SUBJECT: usize = 200;
const LONGEST_GIVEN: usize = 20_000;

static LAST_ID: AtomicU32 = AtomicU32::new(0);

pub fn may_be_needed(cx: &Context, id: &TabId) -> bool {
    let state = cx.state.read();
    let has_given_login = state.tabs.get(id).is_ok_and(|tab| !state.given_logins(tab).is_empty());
    has_given_login && cx.policy(None, |policy| policy.ever_asks())
}

/// The site and the reason.
pub fn needed(cx: &Context, id: &TabId, proposal: &Proposal) -> Option<(String, Consequence)> {
    let state = cx.state.read();
    let tab = state.tabs.get(id).ok()?;
    cx.policy(None, |policy| approval::needed(policy, state.given_logins(tab), &tab.status().url, proposal))
}

fn request_for(
    cx: &Context,
    tab: &TabId,
    (site, consequence): (String, Consequence),
    proposal: &Proposal,
) -> ApprovalRequest {
    let control = proposal.control.clone().unwrap_or_default();
    let (name, none) = (control.name, String::new);
    let (action, subject, given) = match &proposal.step {
        ProposedStep::Click => ("click", name, none()),
        ProposedStep::Press(keys) => match &control.buttons[..] {
            [button] if control.awaits_submit => ("press", keys.to_string(), format!("{name} → {button}")),
            _ => ("press", keys.to_string(), name),
        },
        ProposedStep::Type { text, .. } => ("type", name, text.clone()),
        ProposedStep::Toggle { on } => (if *on { "check" } else { "uncheck" }, name, none()),
        ProposedStep::Choose(options) => ("selectOption", name, options.join(", ")),
        ProposedStep::Drag { onto, .. } => ("drag", name, format!("→ {onto}")),
        ProposedStep::Upload(paths) => ("upload", name, paths.join("\n")),
        ProposedStep::Script(code) => ("eval", none(), code.clone()),
        ProposedStep::CallTool { name, input, .. } => ("callTool", name.clone(), input.clone()),
        ProposedStep::Load(address) => ("navigate", address.clone(), none()),
        ProposedStep::AcceptDialog { .. } => ("dialog", name, none()),
    };
    let text = match &proposal.step {
        ProposedStep::AcceptDialog { message, .. } => message,
        ProposedStep::CallTool { description, .. } => description,
        _ => &control.text,
    };
    let safe = |text: &str| cx.secrets.scrub(text);
    ApprovalRequest {
        id: LAST_ID.fetch_add(1, Ordering::Relaxed),
        tab: tab.clone(),
        site,
        consequence,
        action,
        subject: safe(&subject),
        text: shorten(&safe(text), LONGEST_GIVEN),
        given: safe(&given),
        values: control.fields.iter().map(|field| (safe(&field.label), safe(&field.value))).collect(),
        flow: None,
    }
}

/// Withdraws the request when its call is cancelled, unless the call has told its agent to come back for it.
struct Waiter<'a> {
    cx: &'a Context,
    request: &'a ApprovalRequest,
    outcome: ApprovalOutcome,
    note: Option<String>,
    stands: bool,
}

impl Drop for Waiter<'_> {
    fn drop(&mut self) {
        let state: &mut State = &mut self.cx.state.edit();
        let Ok(tab) = state.tabs.get_mut(&self.request.tab) else { return };
        if !self.stands && tab.document().approval.has(self.request.id) {
            tab.document_mut().approval.withdraw();
        }
        let ApprovalRequest { site, subject, text, action, given, values, .. } = self.request;
        let subject = match *action {
            "dialog" => text.clone(),
            "press" if !given.is_empty() => format!("{subject}: {given}"),
            _ => subject.clone(),
        };
        let values = values.iter().filter(|(_, value)| !value.is_empty());
        let lines = self.note.iter().cloned().chain(values.map(|(label, value)| format!("{label}: {value}")));
        let detail = shorten(&lines.collect::<Vec<_>>().join("\n"), MAX_DETAIL_CHARS);
        let subject = shorten(&subject, LONGEST_SUBJECT);
        let session = state.sessions.get_mut(tab.session()).ok();
        if let Some(step) = session.and_then(|session| session.activity.step_mut(tab.calls.running().step)) {
            step.approvals.push(ApprovalRecord { site: site.clone(), subject, outcome: self.outcome, detail });
        }
    }
}

/// It returns at once if no approval is needed.
pub async fn ask(cx: &Context, id: &TabId, proposal: &Proposal) -> Result<()> {
    let Some(reason) = needed(cx, id, proposal) else { return Ok(()) };
    let request = request_for(cx, id, reason, proposal);
    if request.given.chars().count() > LONGEST_GIVEN {
        let why = format!("the person must approve this, and is shown at most {LONGEST_GIVEN} characters; send less");
        return Err(ErrorCode::TooLarge.because(why));
    }
    let session = cx.state.read().tabs.get(id)?.session().clone();
    if cx.state.edit_quietly().sessions.get_mut(&session)?.flow_approvals.use_for(&request) {
        drop(Waiter { cx, request: &request, outcome: ApprovalOutcome::AllowedForRows, note: None, stands: false });
        return Ok(());
    }
    let (request, call, is_seen) = show(cx, proposal, request)?;
    let mut waiter = Waiter { cx, request: &request, outcome: ApprovalOutcome::Unanswered, note: None, stands: false };
    let patience = if call.impatient { IMPATIENT_WAIT } else { LONGEST_WAIT };
    let answered = cx.state.until(|state| match state.tabs.get_mut(id).map(|tab| &mut tab.document_mut().approval) {
        Ok(approval) if approval.has(request.id) => approval.take_answer().map(Some),
        _ => Some(None),
    });
    let Ok(answer) = timeout(if is_seen { patience } else { Duration::ZERO }, answered).await else {
        waiter.stands = true;
        let nobody = if is_seen {
            ""
        } else {
            "nobody can see the browser, so ask the user to run `sidebar-browser link`, then "
        };
        return Err(ErrorCode::NeedsApproval.because(format!(
            "not done: under the person's login for {}, this waits for their approval; {nobody}repeat it to go on waiting",
            excerpt(&request.site)
        )));
    };
    let Some((answer, note)) = answer else {
        waiter.outcome = ApprovalOutcome::Void;
        return Err(void());
    };
    waiter.outcome = match answer {
        ApprovalAnswer::Once => ApprovalOutcome::Allowed,
        ApprovalAnswer::Always => ApprovalOutcome::AllowedAlways,
        ApprovalAnswer::Refuse => ApprovalOutcome::Refused,
    };
    waiter.note = (!note.is_empty()).then(|| format!("“{note}”"));
    let said = (!note.is_empty()).then(|| format!("The person says: {}", quote(&note)));
    if answer == ApprovalAnswer::Refuse {
        let why = "not done: the person refused this; do not try it by other means";
        return Err(ErrorCode::Refused.because([why.into()].into_iter().chain(said).collect::<Vec<_>>().join("\n")));
    }
    let mut state = cx.state.edit_quietly();
    let session = state.sessions.get_mut(&session)?;
    session.flow_approvals.add(request.clone());
    said.into_iter().for_each(|said| session.notices.add_beyond_limit(said));
    Ok(())
}

/// Also gives whether anybody can see it.
fn show(
    cx: &Context,
    proposal: &Proposal,
    mut request: ApprovalRequest,
) -> Result<(ApprovalRequest, RunningCall, bool)> {
    let mut state = cx.state.edit();
    let (id, own) = (request.tab.clone(), request.id);
    let session = state.tabs.get(&id)?.session().clone();
    request.flow = state.sessions.get_mut(&session)?.flow_approvals.rows();
    let tab = state.tabs.get_mut(&id)?;
    let (call, request) = (tab.calls.running(), tab.document_mut().approval.ask(proposal, request).clone());
    if request.id == own {
        keyboard::follow(&mut state, &session);
        if !keyboard::is_held_in(&state, &session) {
            state.tabs.raise(&id)?;
        }
    }
    let is_seen = call.shows_requests || cx.has_audience(&state);
    drop(state);
    cx.desktop.as_ref().filter(|_| request.id == own).inspect(|desktop| desktop.request_attention());
    Ok((request, call, is_seen))
}

fn void() -> ToolError {
    ErrorCode::NeedsApproval.because(
        "not done: the page changed while the person was asked, which voids an approval; look again, then repeat it",
    )
}

/// The driver has seen the page change.
pub fn note_void(cx: &Context, id: &TabId) -> ToolError {
    let State { tabs, sessions, .. } = &mut *cx.state.edit();
    let step = tabs
        .get(id)
        .ok()
        .and_then(|tab| sessions.get_mut(tab.session()).ok()?.activity.step_mut(tab.calls.running().step));
    step.and_then(|step| step.approvals.last_mut())
        .into_iter()
        .for_each(|record| record.outcome = ApprovalOutcome::Void);
    void()
}
