//! The tab of a popup: what it inherits, and whether it comes to the front.

use std::time::Duration;

use sb_protocol::{Result, TabId};
use tokio::time::Instant;

use crate::{
    access::Actor,
    state::{State, keyboard},
    tabs::Document,
};

/// A later popup is not the person's doing, as browsers judge it.
const ACTIVATION_LASTS: Duration = Duration::from_secs(5);

pub struct Popup {
    pub id: TabId,
    pub profile: String,
    pub is_news_for_agent: bool,
}

pub fn add(state: &mut State, opener_id: &TabId, in_background: bool) -> Result<Popup> {
    let opener = state.tabs.get(opener_id)?;
    let (session, engine, logins) = (opener.session().clone(), opener.engine(), opener.logins().clone());
    let (actor, person_drives) = (opener.interaction.actor(), state.sessions.person_drives(&session));
    let by_person = actor == Actor::Person;
    let is_asked_for = by_person && opener.interaction.person_acted_within(ACTIVATION_LASTS);
    let stays_behind = (by_person && in_background) || (!is_asked_for && keyboard::is_held_in(state, &session));
    let comes_to_front = state.tabs.is_front(opener) && !stays_behind;
    let takes_keyboard = (by_person || person_drives) && opener.focus.had_keyboard(Instant::now());
    let (layout, document) = (opener.layout.for_popup(), Document::opened_by(opener.document()));

    state.tabs.check_room(&session)?;
    let opener = state.tabs.get_mut(opener_id)?;
    let (interaction, family) = (opener.interaction.count_popup()?, opener.family.add_popup(opener_id.clone()));
    let tab = state.tabs.add(&session, engine, logins, actor)?;
    (tab.interaction, tab.family, tab.layout) = (interaction, family, layout);
    *tab.document_mut() = document;
    tab.layout.choose_fit((by_person && !in_background).then_some(true));
    tab.focus.succeed(comes_to_front && takes_keyboard);
    tab.content.set_awaits_popup(true);
    let popup = Popup { id: tab.id().clone(), profile: tab.profile().into(), is_news_for_agent: !person_drives };
    if let Some((demonstration, _)) = state.demonstration_in(opener_id) {
        demonstration.note_popup(&popup.id);
    }
    if by_person {
        state.tabs.place_beside(&popup.id, opener_id)?;
    }
    if comes_to_front {
        state.tabs.raise(&popup.id)?;
    }
    Ok(popup)
}
