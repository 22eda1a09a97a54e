//! Keys go where the person sees the caret, and only the person moves them away from a field.
//!
//! All that would put another page in front, or act in the one that is there, asks here first.

use std::time::Duration;

use sb_protocol::{ErrorCode, Result, SessionId};
use tokio::time::Instant;

use super::parts::State;
use crate::tabs::Tab;

/// A page that never loads again would else hold the window for good.
const DRAFT_LIFE: Duration = Duration::from_secs(600);
/// A person who has not begun to type their secret after this long has gone.
const SECRET_FIELD_PATIENCE: Duration = Duration::from_secs(60);

/// Whether the person has their caret in one of the tab's fields, or has typed text there that they may not have sent.
pub fn is_held_by(tab: &Tab) -> bool {
    let has_draft = tab.document().has_persons_typing() && tab.page().is_some_and(|page| page.driver.is_edited());
    tab.focus.has_persons_caret(Instant::now()) || (has_draft && tab.interaction.person_acted_within(DRAFT_LIFE))
}

/// Whether the person writes in the session's front tab or in the UI around it, so that both must stay.
pub fn is_held_in(state: &State, session: &SessionId) -> bool {
    state.viewers.write_beside(session)
        || (state.viewers.watch(session) && state.tabs.front(session).is_some_and(is_held_by))
}

/// Says why an agent cannot move the focus in this tab, if the person is about to type a secret there. Once they have,
/// the agent may be the one to send it.
pub fn check_no_secret_is_awaited(tab: &Tab) -> Result<()> {
    let is_awaited = tab.focus.awaits_secret() && !tab.document().exposure().has_persons_secret;
    if is_awaited && tab.interaction.person_acted_within(SECRET_FIELD_PATIENCE) {
        let why = format!("the person has the caret in a password field of tab {}; wait, or use another tab", tab.id());
        return Err(ErrorCode::HumanControl.because(why));
    }
    Ok(())
}

/// Turns the window to a session, unless the person wants it where it is.
pub fn follow(state: &mut State, session: &SessionId) {
    let shown = state.viewers.shown();
    let stays = state.viewers.want_shown_session() || state.sessions.person_drives(shown) || is_held_in(state, shown);
    if !stays && state.sessions.get(session).is_some() {
        state.viewers.show(session.clone());
    }
}
