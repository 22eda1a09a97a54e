//! Ending a session, and moving a tab out of one.

use std::sync::Arc;

use futures_util::future::join_all;
use sb_protocol::{ErrorCode, Result, SessionId, TabId, tools::Mark};
use tokio::task::JoinHandle;

use super::{closing, given_logins};
use crate::{
    access::Actor,
    context::Context,
    persistence,
    state::{State, control},
};

/// Marked tabs go to the person. So do all the tabs of a session that an agent ends while the person works in it.
pub async fn end_session(cx: &Arc<Context>, actor: Actor, id: &SessionId) {
    let persons = SessionId::default();
    let (kept, closing) = {
        let mut state = cx.state.edit();
        let Ok(session) = state.sessions.get_mut(id) else { return };
        session.cancel(if actor == Actor::Person { "the person ended the session" } else { "the session was ended" });
        session.forget_agent();
        let in_use = actor == Actor::Agent && session.lease.person_has_acted();
        let (kept, others): (Vec<_>, Vec<_>) = state.tabs.of(id).partition(|tab| in_use || tab.mark() != Mark::None);
        let [kept, others] = [kept, others].map(|tabs| tabs.iter().map(|tab| tab.id().clone()).collect::<Vec<_>>());
        if in_use {
            let _ = control::take(&mut state, &persons);
        }
        let mut closing: Vec<_> =
            others.iter().filter_map(|tab| closing::close_tab(cx, &mut state, tab).ok()).collect();
        closing.extend(remove_session(cx, &mut state, id));
        (kept, closing)
    };
    for tab in kept.iter().filter(|_| *id != persons) {
        // The person may have closed it this moment.
        let _ = move_tab(cx, tab, &persons);
    }
    given_logins::take_back_from(cx, id).await;
    join_all(closing).await;
    if let Err(error) = persistence::save(cx).await {
        tracing::warn!("{}", error.message);
    }
}

/// The caller sees to its tabs.
pub fn remove_session(cx: &Arc<Context>, state: &mut State, id: &SessionId) -> Option<JoinHandle<()>> {
    let profile = state.sessions.get(id)?.logins.profile().into();
    state.sessions.remove(id);
    state.viewers.stop_showing(id);
    cx.local_files.end_session(id);
    Some(closing::close_page(cx, state, None, profile))
}

/// Moves a tab, with its page and its profile, to another session.
pub fn move_tab(cx: &Context, id: &TabId, to: &SessionId) -> Result<()> {
    let (page, refs) = {
        let mut state = cx.state.edit();
        let refs = state.sessions.get_mut(to)?.refs().clone();
        let tab = state.tabs.move_to_session(id, to)?;
        tab.calls.interrupt(ErrorCode::NoTab.because(format!("tab {id} went to another session; list the tabs")));
        cx.local_files.share(&tab.status().url, to);
        (tab.page().cloned(), refs)
    };
    if let Some(page) = page {
        page.driver.hand_over(refs);
    }
    Ok(())
}
