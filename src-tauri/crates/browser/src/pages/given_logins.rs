//! The person gives an agent's profile their login for a site, and takes it back.

use std::{sync::Arc, time::Duration};

use futures_util::future::join_all;
use sb_engine::Cookie;
use sb_protocol::{ErrorCode, Result, SessionId, TabId, tools::excerpt};
use tokio::time::timeout;

use super::{closing, stores};
use crate::{
    access::{
        approval::{ANY_SITE, Given},
        hosts::site_of,
    },
    context::Context,
    sessions::PERSONS,
    state::State,
};

/// A page that hangs keeps its storage.
const PATIENCE: Duration = Duration::from_secs(1);

/// The person is signing in, in this tab.
pub fn note_sign_in(cx: &Arc<Context>, state: &mut State, id: &TabId) {
    let Ok(tab) = state.tabs.get(id) else { return };
    let (profile, session, site) = (tab.profile().to_owned(), tab.session().clone(), site_of(&tab.status().url));
    let Some(site) = site.filter(|_| profile != PERSONS) else { return };
    state.sessions.get_mut(&session).into_iter().for_each(|session| session.logins.note_sign_in());
    note_given(cx, state, &profile, site, Given::Lasting, Some(id));
}

pub fn note_given(
    cx: &Arc<Context>,
    state: &mut State,
    profile: &str,
    site: String,
    how: Given,
    in_use: Option<&TabId>,
) {
    if profile != PERSONS && state.profiles.get_or_add(profile).note_given(site, how) {
        end_scripts(cx, state, profile, in_use);
        cx.state.announce();
    }
}

/// An agent's scripts from before would act under the new login with nobody asked. Those in the tab that the person
/// uses have a guard of their own.
fn end_scripts(cx: &Arc<Context>, state: &mut State, profile: &str, in_use: Option<&TabId>) {
    if !cx.policy(None, |policy| policy.ever_asks()) {
        return;
    }
    for id in state.tabs.on_profile(profile, None) {
        let Ok(tab) = state.tabs.get_mut(&id) else { continue };
        let (session, is_scripted) = (tab.session().clone(), !tab.document().exposure().scripted_origins.is_empty());
        if tab.overrides.remove_answers() {
            state.sessions.notify(
                &session,
                format!("The routes that answered in tab {id} are gone, since the person gave a login."),
            );
        }
        if is_scripted && Some(&id) != in_use {
            let page = state.take_page(&id, "the person gave a login, and a script had run in it");
            closing::close_page(cx, state, page, profile.into());
        }
    }
}

fn tabs_on_site(state: &State, profile: &str, site: &str) -> Vec<TabId> {
    let is_there = |id: &TabId| {
        site == ANY_SITE || state.tabs.get(id).is_ok_and(|tab| site_of(&tab.status().url).as_deref() == Some(site))
    };
    state.tabs.on_profile(profile, None).into_iter().filter(is_there).collect()
}

async fn unload_site(cx: &Arc<Context>, profile: &str, site: &str, why: &str) {
    let closing: Vec<_> = {
        let mut state = cx.state.edit();
        let pages: Vec<_> = tabs_on_site(&state, profile, site).iter().map(|id| state.take_page(id, why)).collect();
        pages.into_iter().flatten().collect()
    };
    join_all(closing.iter().map(|loaded| loaded.page.close())).await;
}

/// The site of a session's tab, if the person has cookies there and the session is not on their profile.
pub async fn lendable(cx: &Context, session: &SessionId) -> Option<String> {
    let site = {
        let state = cx.state.read();
        site_of(&state.current_tab(session).filter(|tab| tab.profile() != PERSONS)?.status().url)?
    };
    (!stores::cookies_of_site(cx, PERSONS, &site).await.is_empty()).then_some(site)
}

/// The site's cookies take the place of those that the profile has for it.
pub async fn lend(cx: &Arc<Context>, profile: &str, site: &str, how: Given) -> Result<()> {
    let lent = stores::cookies_of_site(cx, PERSONS, site).await;
    if lent.is_empty() {
        return Err(ErrorCode::NoMatch.because(format!("you have no login for {} any more", excerpt(site))));
    }
    note_given(cx, &mut cx.state.edit(), profile, site.into(), how, None);
    let own = stores::cookies_of_site(cx, profile, site).await;
    stores::import_cookies(cx, profile, own.iter().map(Cookie::expired).chain(lent).collect()).await?;
    unload_site(cx, profile, site, "the person lent their login").await;
    Ok(())
}

pub async fn take_back(cx: &Arc<Context>, profile: &str, site: &str) -> Result<()> {
    let pages: Vec<_> = {
        let mut state = cx.state.edit();
        state.profiles.get_or_add(profile).note_given(site.into(), Given::TakenBack);
        for session in state.sessions.iter_mut().filter(|session| session.logins.profile() == profile) {
            session.notices.add(format!("The person took back their login for {}.", excerpt(site)));
        }
        let tabs = tabs_on_site(&state, profile, site);
        for tab in tabs.iter().filter_map(|id| state.tabs.get(id).ok()) {
            tab.calls.interrupt(ErrorCode::Cancelled.because("the person took back their login"));
        }
        tabs.iter().filter_map(|id| state.page_of(id)).collect()
    };
    join_all(pages.iter().map(|loaded| timeout(PATIENCE, loaded.driver.clear_web_storage()))).await;
    // First, so that no open page gets a fresh cookie afterwards.
    unload_site(cx, profile, site, "the person took back their login").await;
    let cookies = stores::cookies_of_site(cx, profile, site).await;
    stores::import_cookies(cx, profile, cookies.iter().map(Cookie::expired).collect()).await.map(drop)
}

pub async fn take_back_from(cx: &Arc<Context>, session: &SessionId) {
    let lent: Vec<_> = {
        let (state, until_now) = (cx.state.read(), Given::UntilEndOf(session.clone()));
        let all =
            state.profiles.iter().flat_map(|(name, record)| record.given_sites().iter().map(move |it| (name, it)));
        all.filter(|(_, (_, how))| **how == until_now)
            .map(|(name, (site, _))| (name.to_owned(), site.clone()))
            .collect()
    };
    for (profile, site) in lent {
        take_back(cx, &profile, &site).await.unwrap_or_else(|error| cx.warn(error));
    }
}
