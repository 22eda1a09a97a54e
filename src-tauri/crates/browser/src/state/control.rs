//! Hand-overs between an agent and the person, and stopping agents.

use sb_protocol::{
    ErrorCode, Result, SessionId, TabId,
    tools::{quote, shorten},
    ui::LeaseState,
    values::browser::HumanOutcome,
};
use tokio::time::Instant;

use super::parts::State;
use crate::{
    access::{Actor, approval::Given, hosts::site_of},
    sessions::{ALL_STOPPED, PERSONS, STOPPED_BY_QUIT, lease::human_control},
    tabs::Tab,
};

pub const MAX_NOTE_CHARS: usize = 2000;

/// A tab that was sent has a profile of its own.
fn share_logins(state: &State, one: &SessionId, other: &SessionId) -> bool {
    let profiles = |id| {
        let own = state.sessions.get(id).map(|session| session.logins.profile());
        own.into_iter().chain(state.tabs.of(id).map(Tab::profile))
    };
    profiles(one).any(|profile| profiles(other).any(|others| others == profile))
}

/// Control of a session covers every other that could act with the same logins.
pub fn check_agent_has_control(state: &State, id: &SessionId) -> Result<()> {
    let mut driven = state.sessions.iter().filter(|session| session.lease.is_human());
    if state.sessions.person_drives(id) {
        Err(human_control())
    } else if driven.any(|session| share_logins(state, session.id(), id)) {
        let why = "the person has control of another session with the same logins; wait for them to hand it back";
        Err(ErrorCode::HumanControl.because(why))
    } else {
        Ok(())
    }
}

/// The person has got control of a session.
pub fn interrupt_covered_calls(state: &State, id: &SessionId) {
    for session in state.sessions.iter().filter(|session| share_logins(state, id, session.id())) {
        if let Err(error) = check_agent_has_control(state, session.id()) {
            session.interrupt.send(error);
        }
    }
}

/// Their calls end, and no later one is taken, until the person lets them go on.
pub fn stop_all(state: &mut State, on: bool) {
    state.stops.hold_all(on);
    state.tabs.iter_mut().for_each(|tab| tab.document_mut().approval.withdraw());
    for session in state.sessions.iter_mut().filter(|session| on && session.lease.state() != LeaseState::Idle) {
        session.lease.give_up(HumanOutcome::Cancelled);
        session.interrupt.send(ErrorCode::HumanControl.because(ALL_STOPPED));
        session.notices.add("The person stopped all agents for a while; your last step may be partly done.");
    }
}

pub fn take(state: &mut State, id: &SessionId) -> Result<()> {
    state.sessions.get_mut(id)?.lease.take(Instant::now());
    interrupt_covered_calls(state, id);
    state.tabs.iter_mut().filter(|tab| tab.session() == id).for_each(|tab| tab.document_mut().approval.withdraw());
    state.viewers.show(id.clone());
    Ok(())
}

/// `note` has no secret in it.
pub fn hand_back(state: &mut State, id: &SessionId, outcome: HumanOutcome, note: &str) -> Result<()> {
    let session = state.sessions.get_mut(id)?;
    if !note.is_empty() {
        session.notices.add_beyond_limit(format!("The person says: {}", quote(&shorten(note, MAX_NOTE_CHARS))));
    }
    if session.lease.is_human() {
        session.lease.hand_back(outcome);
        end_persons_turn(state, id);
    }
    Ok(())
}

/// The agent goes on in the tab that the person left in front, and need not wait for them to be still.
pub fn end_persons_turn(state: &mut State, id: &SessionId) {
    state.viewers.set_person_at(None);
    for tab in state.tabs.iter_mut().filter(|tab| tab.session() == id) {
        tab.interaction.set_person_at(None);
        tab.layout.choose_fit(None);
        tab.replacement.dismiss();
        tab.focus.hand_back();
    }
    if let Ok(session) = state.sessions.get_mut(id) {
        session.demonstration = None;
        // A sign-in at an identity provider ends on the site that it was for.
        if let Some(tab) = state.tabs.front(id).filter(|tab| session.logins.take_sign_in() && tab.profile() != PERSONS)
        {
            site_of(&tab.status().url)
                .map(|site| state.profiles.get_or_add(tab.profile()).note_given(site, Given::Lasting));
        }
        session.set_current_tab(state.tabs.front(id).map(|tab| tab.id().clone()));
        session.notices.add("The person had control, and pages may have changed; calls now go to the tab in front.");
    }
}

/// The person worked in a tab's page.
pub fn person_acted(state: &mut State, id: &TabId) -> Result<()> {
    let tab = state.tabs.get_mut(id)?;
    tab.acted_on_by(Actor::Person);
    tab.interaction.set_person_at(Some(Instant::now()));
    let session = tab.session().clone();
    person_used_ui(state, &session);
    let session = state.sessions.get_mut(&session)?;
    if session.lease.is_human() {
        session.record.note_persons_turn();
    }
    session.notify_of_person(format!("The person acted in tab {id}; its page may have changed."));
    Ok(())
}

/// The person is at work in the window, though perhaps not in a page.
pub fn person_used_ui(state: &mut State, shown: &SessionId) {
    let now = Instant::now();
    state.viewers.set_person_at(Some(now));
    if let Ok(session) = state.sessions.get_mut(shown) {
        session.lease.person_input(now);
    }
}

/// The person quits. Otherwise the next call of an agent at work would start the app again, and go on.
pub fn stop_agents_at_work(state: &mut State) {
    for session in
        state.sessions.iter_mut().filter(|it| it.lease.state() != LeaseState::Idle && it.activity.has_worked())
    {
        state.stops.stop(session, true);
        session.cancel(STOPPED_BY_QUIT);
    }
}
