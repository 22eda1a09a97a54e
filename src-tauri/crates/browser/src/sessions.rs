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
const STOPPED_BY_QUIT: &str = "the person quit the browser to stop the work; do not go on by other means, tell them where \
    you were, and wait until they press \"Let back in\"";

impl State {
    pub fn take_control(&mut self, id: &SessionId) -> Result<()> {
        self.session_mut(id)?.lease.take(Instant::now());
        self.interrupt_for_person(id);
        self.shown = id.clone();
        Ok(())
    }

    /// The person has got control of a session. That stops the calls of all that could act with the same logins.
    pub fn interrupt_for_person(&self, id: &SessionId) {
        for session in self.sessions.iter().filter(|session| self.share_logins(id, &session.id)) {
            session.interrupt.send_replace(self.check_not_under_control(&session.id).err());
        }
    }

    pub fn check_not_under_control(&self, id: &SessionId) -> Result<()> {
        if self.person_drives(id) {
            Err(human_control())
        } else if self.is_under_control(id) {
            let why = "the person has control of another session with the same logins; wait for them to hand it back";
            Err(ErrorCode::HumanControl.because(why))
        } else {
            Ok(())
        }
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

    /// Refuses the calls of a session that the person ends.
    pub fn stop(&mut self, id: &SessionId) -> Result<()> {
        if id.is_default() { Ok(()) } else { self.refuse_calls(id, false) }
    }

    /// The person quits. Otherwise the next call of an agent at work would start the app again, and go on.
    pub fn stop_agents_at_work(&mut self) {
        let at_work = self.sessions.iter().filter(|it| it.lease.state() != LeaseState::Idle && !it.activity.is_empty());
        for id in at_work.map(|session| session.id.clone()).collect::<Vec<_>>() {
            let _ = self.refuse_calls(&id, true);
            if let Ok(session) = self.session_mut(&id) {
                session.cancel(STOPPED_BY_QUIT);
            }
        }
    }

    fn refuse_calls(&mut self, id: &SessionId, by_quit: bool) -> Result<()> {
        let workspace = self.session_mut(id)?.workspace.as_ref().map(|path| path.display().to_string());
        self.stopped.retain(|stopped| stopped.id != *id);
        self.stopped.insert(0, StoppedSession { id: id.clone(), workspace, by_quit });
        self.stopped.truncate(MAX_STOPPED);
        Ok(())
    }

    /// `profile` is the one that the caller has, or would start on.
    fn check_not_stopped(&self, caller: &Caller, profile: &str) -> Result<()> {
        let stop = self.stopped.iter().find(|stop| {
            // A subagent names its parent as its profile.
            let is_callers = stop.id == caller.session || Some(&stop.id.0) == caller.profile.as_ref();
            is_callers || (stop.by_quit && self.session(&stop.id).is_some_and(|session| session.profile == profile))
        });
        let Some(stop) = stop else { return Ok(()) };
        Err(ErrorCode::HumanControl.because(if stop.by_quit {
            STOPPED_BY_QUIT
        } else {
            "the person ended this session and closed its tabs; stop using the browser until they press \"Let back in\" \
             under Sessions"
        }))
    }

    pub fn let_back_in(&mut self, id: &SessionId) {
        self.let_back.splice(..0, self.stopped.extract_if(.., |stopped| stopped.id == *id));
        self.let_back.truncate(MAX_STOPPED);
    }

    /// The agent goes on in the tab that the person left in front, and need not wait for them to be still.
    pub fn after_persons_turn(&mut self, id: &SessionId) {
        let front = self.front(id).map(|tab| tab.id.clone());
        self.person_at = None;
        for tab in self.tabs.values_mut().filter(|tab| tab.session == *id) {
            (tab.person_at, tab.fits_pane, tab.scripted.was_replaced) = (None, None, false);
            tab.focus.hand_back();
        }
        if let Ok(session) = self.session_mut(id) {
            session.current = front;
            session.notify("The person had control, and pages may have changed; calls now go to the tab in front.");
        }
    }
}

impl Browser {
    /// The caller's session, started if there is none.
    pub(crate) fn enter<'a>(self: &Arc<Self>, state: &'a mut State, caller: &Caller) -> Result<&'a mut Session> {
        let share_logins = self.setup.settings.current().share_logins;
        let known = state.session(&caller.session).map(|session| session.profile.clone());
        let profile = known.clone().unwrap_or_else(|| state.profile_for(caller, share_logins));
        state.check_not_stopped(caller, &profile)?;
        let lifted = state.let_back.extract_if(.., |stop| stop.id == caller.session).last();
        if known.is_none() {
            if state.sessions.len() > MAX_SESSIONS {
                self.drop_an_empty_session(state)?;
            }
            state.add_session(caller.session.clone(), profile, None);
        }
        let session = state.session_mut(&caller.session)?;
        if let Some(stop) = lifted {
            session.notify(if stop.by_quit {
                "The person quit the browser while you worked, and has let you back in; your last step may be partly done."
            } else {
                "The person ended this session and has let you back in; its earlier tabs are closed."
            });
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
