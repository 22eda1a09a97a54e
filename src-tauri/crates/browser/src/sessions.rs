//! A session's life: its start, the hand-overs between agent and person, and its end.

use std::{sync::Arc, time::Instant};

use futures_util::future::join_all;
use sb_protocol::{
    Caller, ErrorCode, Result, SessionId, now_ms,
    tools::{Mark, quote, shorten},
    ui::{LeaseState, StoppedSession},
    values::browser::HumanOutcome,
};

use crate::{
    Browser,
    lease::human_control,
    policy::Actor,
    state::{Session, State},
};

/// Besides the person's own.
const MAX_SESSIONS: usize = 32;
const MAX_STOPPED: usize = 100;
const MAX_NOTE_CHARS: usize = 2000;

impl State {
    pub fn take_control(&mut self, id: &SessionId) -> Result<()> {
        let session = self.session_mut(id)?;
        session.lease.take(Instant::now());
        session.interrupt.send_replace(Some(human_control()));
        self.shown = id.clone();
        Ok(())
    }

    /// `note` has no secret in it.
    pub fn hand_back(&mut self, id: &SessionId, outcome: HumanOutcome, note: &str) -> Result<()> {
        let session = self.session_mut(id)?;
        if !note.is_empty() {
            session.notices.push(format!("The person says: {}", quote(&shorten(note, MAX_NOTE_CHARS))));
        }
        if session.lease.is_human() {
            session.lease.hand_back(outcome);
            self.after_persons_turn(id);
        }
        Ok(())
    }

    /// Refuses the session's calls from now on.
    pub fn stop(&mut self, id: &SessionId) -> Result<()> {
        let workspace = self.session_mut(id)?.workspace.as_ref().map(|path| path.display().to_string());
        if !id.is_default() && self.stopped.iter().all(|stopped| stopped.id != *id) {
            self.stopped.insert(0, StoppedSession { id: id.clone(), workspace });
            self.stopped.truncate(MAX_STOPPED);
        }
        Ok(())
    }

    pub fn let_back_in(&mut self, id: &SessionId) {
        self.let_back.splice(..0, self.stopped.extract_if(.., |stopped| stopped.id == *id).map(|stopped| stopped.id));
        self.let_back.truncate(MAX_STOPPED);
    }

    /// The agent goes on in the tab that the person left in front, and need not wait for them to be still.
    pub fn after_persons_turn(&mut self, id: &SessionId) {
        let front = self.front(id).map(|tab| tab.id.clone());
        self.person_at = None;
        self.tabs
            .values_mut()
            .filter(|tab| tab.session == *id)
            .for_each(|tab| (tab.person_at, tab.fits_pane, tab.scripted.was_replaced) = (None, None, false));
        if let Ok(session) = self.session_mut(id) {
            session.current = front;
            session.notify("The person had control, and pages may have changed; calls now go to the tab in front.");
        }
    }
}

impl Browser {
    /// The caller's session, started if there is none.
    pub(crate) fn enter<'a>(self: &Arc<Self>, state: &'a mut State, caller: &Caller) -> Result<&'a mut Session> {
        // A subagent names its parent as its profile.
        if state.stopped.iter().any(|it| it.id == caller.session || Some(&it.id.0) == caller.profile.as_ref()) {
            return Err(ErrorCode::HumanControl.because(
                "the person ended this session and closed its tabs; stop using the browser until they press \"Let back in\" \
                 under Sessions",
            ));
        }
        let was_stopped = state.let_back.extract_if(.., |id| *id == caller.session).count() > 0;
        if state.session(&caller.session).is_none() {
            if state.sessions.len() > MAX_SESSIONS {
                self.drop_an_empty_session(state)?;
            }
            let profile = state.profile_for(caller, self.setup.settings.current().share_logins);
            state.add_session(caller.session.clone(), profile, None);
        }
        let session = state.session_mut(&caller.session)?;
        if was_stopped {
            session.notify("The person ended this session and has let you back in; its earlier tabs are closed.");
        }
        session.seen_ms = now_ms();
        session.workspace = caller.workspace.clone().or(session.workspace.take());
        Ok(session)
    }

    /// Agents that died without ending their sessions must not lock out those that come later.
    fn drop_an_empty_session(self: &Arc<Self>, state: &mut State) -> Result<()> {
        let empty = state.sessions.iter().filter(|session| {
            !session.id.is_default() && session.tabs.is_empty() && session.lease.state() == LeaseState::Idle
        });
        let oldest = empty.min_by_key(|session| session.seen_ms).map(|it| (it.id.clone(), it.profile.clone()));
        let (id, profile) = oldest.ok_or_else(|| {
            ErrorCode::Limit.because(format!("there are {MAX_SESSIONS} sessions already; ask the user to end one"))
        })?;
        remove_session(state, &id);
        self.local_files.end_session(&id);
        self.close_page(state, None, profile);
        Ok(())
    }

    pub async fn end_session(self: &Arc<Self>, session: &SessionId) {
        self.end_session_as(Actor::Agent, session).await;
    }

    /// Marked tabs go to the person. So do all the tabs of a session that an agent ends while the person works in it.
    pub(crate) async fn end_session_as(self: &Arc<Self>, actor: Actor, id: &SessionId) {
        let persons = SessionId::default();
        let (kept, closing) = {
            let mut state = self.edit();
            let Ok(session) = state.session_mut(id) else { return };
            session.cancel(if actor == Actor::Person {
                "the person ended the session"
            } else {
                "the session was ended"
            });
            let in_use = actor == Actor::Agent && session.lease.person_has_acted();
            let profile = session.profile.clone();
            (session.current, session.notices, session.run) = (None, Vec::new(), Default::default());
            let (kept, others): (Vec<_>, Vec<_>) = state.tabs_of(id).partition(|tab| in_use || tab.mark != Mark::None);
            let [kept, others] = [kept, others].map(|tabs| tabs.iter().map(|tab| tab.id.clone()).collect::<Vec<_>>());
            if in_use {
                let _ = state.take_control(&persons);
            }
            remove_session(&mut state, id);
            self.local_files.end_session(id);
            let mut closing: Vec<_> = others.iter().filter_map(|tab| self.close_tab(&mut state, tab).ok()).collect();
            closing.push(self.close_page(&mut state, None, profile));
            (kept, closing)
        };
        for tab in kept.iter().filter(|_| *id != persons) {
            // The person may have closed it this moment.
            let _ = self.move_tab(tab, &persons);
        }
        join_all(closing).await;
        if let Err(error) = self.save().await {
            tracing::warn!("{}", error.message);
        }
    }
}

fn remove_session(state: &mut State, id: &SessionId) {
    state.sessions.retain(|session| session.id != *id || id.is_default());
    if state.shown == *id {
        (state.shown, state.pinned) = (SessionId::default(), false);
    }
}
