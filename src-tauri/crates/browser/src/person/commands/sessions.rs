//! What the person does to a session.

use sb_protocol::{Result, SessionId, values::browser::HumanOutcome};
use tokio::time::Instant;

use super::{demonstration, sender::Sender};
use crate::{
    access::Actor,
    context::Context,
    pages::{script_guard, session_end::end_session},
    persistence,
    state::{State, control},
};

pub fn show(cx: &Context, id: &SessionId) -> Result<()> {
    let mut state = cx.state.edit();
    state.sessions.get_mut(id)?;
    state.viewers.show(id.clone());
    state.viewers.set_person_at(Some(Instant::now()));
    Ok(())
}

pub fn end(sender: &Sender, id: SessionId) -> Result<()> {
    {
        let State { sessions, stops, .. } = &mut *sender.cx.state.edit();
        let session = sessions.get_mut(&id)?;
        if !id.is_default() {
            stops.stop(session, false);
        }
    }
    sender.spawn(async move |cx| {
        end_session(&cx, Actor::Person, &id).await;
        Ok(())
    });
    Ok(())
}

pub fn stop_all(sender: &Sender, on: bool) {
    control::stop_all(&mut sender.cx.state.edit(), on);
    sender.spawn(async |cx| persistence::save(&cx).await);
}

pub fn take_control(cx: &Context, id: &SessionId) -> Result<()> {
    control::take(&mut cx.state.edit(), id)?;
    script_guard::check_at_take_over(cx, id);
    Ok(())
}

pub fn hand_back(sender: &Sender, id: SessionId, declined: bool, note: &str) -> Result<()> {
    let outcome = if declined { HumanOutcome::Declined } else { HumanOutcome::Released };
    let (cx, note) = (&sender.cx, sender.cx.secrets.scrub(note.trim()));
    if declined || cx.state.edit_quietly().sessions.get_mut(&id)?.demonstration.is_none() {
        return control::hand_back(&mut cx.state.edit(), &id, outcome, &note);
    }
    sender.spawn(async move |cx| {
        let finished = demonstration::finish(&cx, &id).await;
        control::hand_back(&mut cx.state.edit(), &id, outcome, &note).and(finished)
    });
    Ok(())
}
