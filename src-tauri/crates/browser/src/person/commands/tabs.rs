//! What the person does with tabs: opening, choosing, closing and sending them, and going somewhere.

use std::sync::Arc;

use sb_engine::{AllowedHost, Navigation};
use sb_protocol::{ErrorCode, Result, SessionId, TabId, settings::EngineKind, ui::UiEvent};
use url::Url;

use super::sender::Sender;
use crate::{
    access::{
        Actor,
        address::{self, BLANK},
    },
    context::Context,
    pages::{closing, opening, session_end},
    state::{State, control},
    tabs::TabLogins,
};

pub async fn open_addresses(cx: &Arc<Context>, addresses: &[String]) -> Result<()> {
    cx.desktop.as_ref().inspect(|desktop| desktop.set_visible(true));
    let urls: Vec<_> = addresses.iter().map(|it| cx.address_for(Actor::Person, it)).collect::<Result<_>>()?;
    for url in urls {
        let tab = add(cx, &SessionId::default(), url.as_str(), None)?;
        cx.state.edit().viewers.show(SessionId::default());
        opening::page_to_show(cx, &tab).await?;
    }
    Ok(())
}

pub fn open_start_page(cx: &Context) {
    let (url, persons) = (cx.settings().start_url, SessionId::default());
    if url != BLANK && cx.state.read().tabs.front(&persons).is_none() {
        // An empty session has room.
        let _ = add(cx, &persons, &url, None);
    }
}

/// The tab loads when it is seen.
fn add(cx: &Context, session: &SessionId, url: &str, engine: Option<EngineKind>) -> Result<TabId> {
    let engine = cx.engines.choose(engine, &cx.settings())?;
    let mut state = cx.state.edit();
    let tab = state.add_tab(session, engine, Actor::Person)?;
    tab.content.defer(url);
    tab.layout.choose_fit(Some(true));
    let id = tab.id().clone();
    state.tabs.raise(&id)?;
    control::person_used_ui(&mut state, session);
    Ok(id)
}

pub(super) fn new_tab(sender: &Sender, url: Option<String>, engine: Option<EngineKind>) -> Result<()> {
    let url = sender.cx.address_for(Actor::Person, &url.unwrap_or_else(|| sender.cx.settings().start_url))?;
    add(&sender.cx, &sender.shown_or_started()?, url.as_str(), engine).map(drop)
}

/// The new tab has the logins of the one with the link.
pub(super) fn open_link(cx: &Arc<Context>, from: &TabId, url: &str) -> Result<()> {
    let url = cx.address_for(Actor::Person, url)?;
    let mut state = cx.state.edit();
    let opener = state.tabs.get(from)?;
    let (session, engine, logins) = (opener.session().clone(), opener.engine(), opener.logins().clone());
    let tab = state.tabs.add(&session, engine, logins, Actor::Person)?;
    tab.content.defer(url.as_str());
    let (owned, id) = (cx.clone(), tab.id().clone());
    state.tabs.place_beside(&id, from)?;
    // A failure shows as the tab's problem.
    cx.runtime.spawn(async move { opening::page_to_show(&owned, &id).await.map(drop) });
    Ok(())
}

pub(super) fn select(sender: &Sender, id: &TabId) -> Result<()> {
    let mut state = sender.cx.state.edit();
    state.tabs.raise(id)?;
    let session = state.tabs.get(id)?.session().clone();
    control::person_used_ui(&mut state, &session);
    if sender.own_session().is_none() {
        state.viewers.show(session);
    }
    Ok(())
}

pub(super) fn close(cx: &Arc<Context>, id: &TabId) -> Result<()> {
    let mut state = cx.state.edit();
    let tab = state.tabs.get(id)?;
    let (session, url, engine) = (tab.session().clone(), tab.status().url, tab.engine());
    closing::close_tab(cx, &mut state, id)?;
    control::person_used_ui(&mut state, &session);
    let session = state.sessions.get_mut(&session)?;
    session.notify_of_person(format!("The person closed tab {id}."));
    if url != BLANK {
        session.remember_closed_tab(url, engine);
    }
    Ok(())
}

pub(super) fn reopen_closed(cx: &Context, session: &SessionId) -> Result<()> {
    cx.state.read().tabs.check_room(session)?;
    let closed = cx.state.edit().sessions.get_mut(session)?.take_closed_tab();
    closed.map_or(Ok(()), |(url, engine)| add(cx, session, &url, Some(engine)).map(drop))
}

/// The tab keeps its page and its logins. If those are not the agent's own, it gets them for that site alone.
pub(super) fn send(cx: &Context, id: &TabId, to: &SessionId) -> Result<()> {
    {
        let State { tabs, sessions, .. } = &mut *cx.state.edit();
        if tabs.get(id)?.session() == to {
            return Ok(());
        }
        tabs.check_room(to)?;
        let tab = tabs.get_mut(id)?;
        let site = Url::parse(&tab.status().url).ok().as_ref().and_then(AllowedHost::around);
        let has_other_logins = tab.profile() != sessions.get_mut(to)?.logins.profile() && !to.is_default();
        if has_other_logins && site.is_none() {
            return Err(ErrorCode::Unsupported.because("only a tab that shows a site can be sent"));
        }
        tab.set_logins(TabLogins { profile: tab.profile().into(), allowed_site: site.filter(|_| has_other_logins) });
    }
    session_end::move_tab(cx, id, to)?;
    let page = cx.state.read().page_of(id);
    let pick = if page.is_some_and(|page| page.driver.picker.has_picks()) {
        " They pointed at an element; call picked."
    } else {
        ""
    };
    let mut state = cx.state.edit();
    state.sessions.notify(to, format!("The person sent you tab {id}.{pick}"));
    state.tabs.raise(id)
}

pub(super) fn suggest(sender: &Sender, text: String) {
    let places = sender.cx.state.read().places.suggest(&text);
    sender.outbox.post(UiEvent::Suggestions { text, places });
}

pub(super) fn list_history(sender: &Sender, text: String) {
    let visits = sender.cx.state.read().places.visits(&text);
    sender.outbox.post(UiEvent::History { text, visits });
}

/// `typed` may also be words to search for.
pub(super) fn go_to(sender: &Sender, tab: Option<TabId>, typed: &str) -> Result<()> {
    let (cx, shown) = (&sender.cx, sender.shown());
    let url = cx.address_for(Actor::Person, &address::or_search(typed, &cx.settings().search_url))?;
    match tab.or_else(|| Some(cx.state.read().tabs.front(&shown)?.id().clone())) {
        Some(tab) => navigate(sender, &tab, Navigation::To(url)),
        None => add(cx, &sender.shown_or_started()?, url.as_str(), None).map(drop),
    }
}

pub(super) fn navigate(sender: &Sender, id: &TabId, to: Navigation) -> Result<()> {
    {
        let mut state = sender.cx.state.edit();
        control::person_acted(&mut state, id)?;
        state.prompts.refuse_all_of(id);
        if let Some((demonstration, url)) = state.demonstration_in(id).filter(|_| to != Navigation::Stop) {
            demonstration.add_load(id, url, to.clone());
        }
        let tab = state.tabs.get_mut(id)?;
        if to == Navigation::Stop {
            tab.interaction.end_navigation()
        } else {
            tab.interaction.begin_persons_navigation()
        }
        if to == Navigation::Back && tab.content.has_document_under_problem() {
            tab.content.set_problem(None);
            let page = tab.page().cloned();
            drop(state);
            page.inspect(|page| page.driver.recorder.forget_failure());
            return Ok(());
        }
    }
    let (cx, tab) = (sender.cx.clone(), id.clone());
    sender.queue_on_tab(id, async move { opening::navigate(&cx, &tab, to).await })
}
