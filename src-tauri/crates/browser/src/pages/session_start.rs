//! Starting a session, at an agent's first call or the person's first tab in its panel.

use std::sync::Arc;

use sb_protocol::{Caller, ErrorCode, Result, ui::LeaseState};

use super::session_end::remove_session;
use crate::{
    context::Context,
    sessions::MAX_SESSIONS,
    state::{State, logins},
};

pub fn start_unless_running(cx: &Arc<Context>, state: &mut State, caller: &Caller) -> Result<()> {
    if state.sessions.get(&caller.session).is_some() {
        return Ok(());
    }
    let profile = logins::profile_for(state, caller, cx.settings.current().share_logins);
    if state.sessions.is_full() {
        drop_an_empty_session(cx, state)?;
    }
    state.add_session(caller.session.clone(), profile, caller.workspace.clone());
    Ok(())
}

/// Agents that died without ending their sessions must not lock out those that come later.
fn drop_an_empty_session(cx: &Arc<Context>, state: &mut State) -> Result<()> {
    let empty = state.sessions.iter().filter(|session| {
        !session.id().is_default()
            && state.tabs.front(session.id()).is_none()
            && session.lease.state() == LeaseState::Idle
    });
    let oldest =
        empty.min_by_key(|session| session.seen_ms()).map(|session| session.id().clone()).ok_or_else(|| {
            ErrorCode::Limit.because(format!("there are {MAX_SESSIONS} sessions already; ask the user to end one"))
        })?;
    remove_session(cx, state, &oldest);
    Ok(())
}
