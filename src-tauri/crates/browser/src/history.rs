//! Which of a tab's addresses go into the person's history and bookmarks.

use sb_protocol::{ErrorCode, Result, TabId};

use crate::{
    access::{Actor, address},
    context::Context,
    state::State,
    tabs::Tab,
};

const LONGEST_ADDRESS: usize = 2000;

/// A tab's address and title, unless the address is none to come back to, or holds a secret.
fn place_of(cx: &Context, tab: &Tab) -> Option<(String, String)> {
    let status = tab.status();
    let url = Some(status.url).filter(|url| url.starts_with("http") && url.len() <= LONGEST_ADDRESS)?;
    (cx.secrets.scrub(&address::without_password(&url)) == url).then(|| (url, cx.safe_title(&status.title)))
}

/// The tab has a new address or title. An agent's pages are not the person's history.
pub fn note(cx: &Context, state: &mut State, id: &TabId, is_visit: bool) {
    let is_kept = |tab: &&Tab| tab.interaction.actor() == Actor::Person && cx.settings.current().persistent_profile;
    let Some((url, title)) = state.tabs.get(id).ok().filter(is_kept).and_then(|tab| place_of(cx, tab)) else { return };
    if is_visit {
        state.places.visit(url.clone());
    }
    state.places.set_title(url, title);
}

pub fn bookmark(cx: &Context, id: &TabId, on: bool) -> Result<()> {
    let mut state = cx.state.edit();
    let place = state.tabs.get(id).ok().and_then(|tab| place_of(cx, tab));
    let (url, title) = place.ok_or_else(|| ErrorCode::Unsupported.because("this address cannot be bookmarked"))?;
    state.places.bookmark(url, title, on);
    Ok(())
}
