//! Which profile a session starts on, and keeping one for a workspace.

use std::path::Path;

use sb_protocol::{Caller, ErrorCode, Result, SessionId, ui::Logins};

use super::parts::State;
use crate::sessions::{PERSONS, Session};

/// The profile that the caller's session has, or would start on.
pub fn profile_for(state: &State, caller: &Caller, share_logins: bool) -> String {
    let profile_of = |id: &SessionId| Some(state.sessions.get(id)?.logins.profile());
    // A subagent names its parent, whose logins may be a workspace's or the person's by now.
    let named = || caller.profile.as_deref().map(|name| profile_of(&SessionId(name.into())).unwrap_or(name));
    let kept = || state.profiles.kept_for(caller.workspace.as_deref()?);
    let chosen = profile_of(&caller.session).or_else(named).or(share_logins.then_some(PERSONS)).or_else(kept);
    chosen.unwrap_or(&caller.session.0).into()
}

/// Taking it back gives the workspace the logins that it kept before.
pub fn keep_for_workspace(state: &mut State, id: &SessionId, keep: bool) -> Result<()> {
    let session = state.sessions.get_mut(id)?;
    let workspace = session.workspace().map(Path::to_owned).ok_or_else(|| {
        ErrorCode::Unsupported.because("this session named no workspace, so its logins cannot be kept for one")
    })?;
    let (own, now) = (session.logins.profile().to_owned(), state.profiles.kept_for(&workspace).map(String::from));
    if keep != (now.as_ref() == Some(&own)) {
        let before = session.logins.replace_kept_before(now.filter(|_| keep));
        state.profiles.keep_for(workspace, if keep { Some(own) } else { before }.as_deref());
    }
    Ok(())
}

pub fn kind_of(state: &State, session: &Session) -> Logins {
    let profile = session.logins.profile();
    if profile == PERSONS {
        Logins::Person
    } else if session.workspace().and_then(|workspace| state.profiles.kept_for(workspace)) == Some(profile) {
        Logins::Workspace
    } else if profile == session.id().0 {
        Logins::Own
    } else {
        Logins::Named
    }
}
