//! Keeps the person's keys from a page in which an agent's script may be listening, by loading that page afresh.

use std::{sync::Arc, time::Duration};

use futures_util::future::join_all;
use sb_engine::Navigation;
use sb_protocol::{ErrorCode, Result, SessionId, TabId};
use tokio::{
    sync::mpsc,
    time::{Instant, timeout},
};
use url::Url;

use super::{closing, opening};
use crate::{
    access::{Actor, Occasion, ScriptsToEnd, address::BLANK, scripts_to_end},
    context::Context,
    input_checks::InputCheck,
    state::State,
    tabs::Tab,
};

/// A page that takes longer to answer gets no key, and one that takes longer to leave is closed.
const PAGE_PATIENCE: Duration = Duration::from_secs(3);
const WHY: &str = "the person is about to type where a script of yours may still run";

pub async fn answer_checks(cx: Arc<Context>, mut checks: mpsc::UnboundedReceiver<InputCheck>) {
    while let Some(InputCheck { tab, occasion, approval }) = checks.recv().await {
        let owned = cx.clone();
        cx.runtime.spawn(async move { admits_input(&owned, &tab, occasion).await && approval.send(()).is_ok() });
    }
}

/// A sign-in page is replaced at once, so that the person does not begin on one that will go.
pub fn check_at_take_over(cx: &Context, session: &SessionId) {
    if let Some(front) = cx.state.read().tabs.front(session) {
        drop(cx.input_checks.ask(front.id().clone(), Occasion::TakeOver));
    }
}

/// Says whether the person's input may go to the tab's page. If it may not, the page is replaced.
async fn admits_input(cx: &Arc<Context>, id: &TabId, occasion: Occasion) -> bool {
    let (page, person_drives) = {
        let state = cx.state.read();
        let Ok(tab) = state.tabs.get(id) else { return false };
        let Some(page) = tab.page().cloned().filter(|_| !tab.replacement.is_running()) else { return false };
        if !cx.access(&state, tab).may_have_script {
            return true;
        }
        (page, state.sessions.person_drives(tab.session()))
    };
    let asked = timeout(PAGE_PATIENCE, page.driver.exposure(occasion == Occasion::TakeOver)).await;
    let State { tabs, profiles, .. } = &mut *cx.state.edit();
    let Ok(tab) = tabs.get_mut(id) else { return false };
    let exposure = tab.document().exposure();
    let frames = match asked {
        Ok(Ok(frames)) => frames,
        // No script of an agent has run in a page that it may not read.
        Ok(Err(error)) if error.code == ErrorCode::Denied => return true,
        _ => return exposure.scripted_origins.is_empty(),
    };
    let ever_scripted = |origin: &str| profiles.was_scripted(tab.profile(), origin);
    let Some(scripts) = scripts_to_end(occasion, person_drives, &frames, exposure, ever_scripted) else {
        return !tab.replacement.is_running();
    };
    if tab.replacement.begin(occasion == Occasion::Key, Instant::now()) {
        let (owned, id) = (cx.clone(), id.clone());
        cx.runtime.spawn(async move {
            if let Err(error) = replace_page(&owned, &id, &scripts).await {
                owned.warn(error);
            }
            owned.state.edit().tabs.get_mut(&id).map(|tab| tab.replacement.end())
        });
    }
    false
}

async fn replace_page(cx: &Arc<Context>, id: &TabId, scripts: &ScriptsToEnd) -> Result<()> {
    leave_document(cx, id).await?;
    end_scripts_elsewhere(cx, id, scripts).await?;
    let deferred = {
        let mut state = cx.state.edit();
        let tab = state.tabs.get_mut(id)?;
        tab.document_mut().forget_scripts();
        tab.content.deferred().cloned()
    };
    match deferred {
        Some(url) => opening::navigate(cx, id, Navigation::To(url)).await,
        None => Ok(()),
    }
}

/// By way of a blank page, since a reload would send a form again. The tab keeps its history and session storage.
async fn leave_document(cx: &Arc<Context>, id: &TabId) -> Result<()> {
    let (page, blank) = {
        let State { tabs, sessions, prompts, .. } = &mut *cx.state.edit();
        prompts.refuse_all_of(id);
        let tab = tabs.get_mut(id)?;
        // They would put the script back. While the person has control, they are off anyway.
        if !sessions.person_drives(tab.session()) {
            tab.overrides.clear_routes();
        }
        tab.calls.interrupt(ErrorCode::Cancelled.because(format!("tab {id} is loading again because {WHY}")));
        tab.content.defer(&tab.status().url);
        tab.acted_on_by(Actor::Person);
        let page = tab.page().cloned().inspect(|page| tab.content.note_navigation(page));
        sessions.notify(
            tab.session(),
            format!(
                "Tab {id} was loaded afresh, because the person was about to type where a script of yours could still \
                 run; what you had entered or set up there is gone."
            ),
        );
        (page, Url::parse(BLANK).ok().filter(|_| tab.content.deferred().is_some()))
    };
    let is_blank = |state: &mut State| (state.tabs.get(id).ok()?.document().committed_url() == BLANK).then_some(());
    if let (Some(loaded), Some(blank)) = (page, blank)
        && loaded.page.navigate(Navigation::To(blank)).await.is_ok()
        && timeout(PAGE_PATIENCE, cx.state.until(is_blank)).await.is_ok()
    {
        return Ok(());
    }
    let closing = closing::unload(cx, &mut cx.state.edit(), id);
    let _ = closing.await;
    Ok(())
}

/// Closes the pages that could put the script back, and removes what it may have left with a service worker.
async fn end_scripts_elsewhere(cx: &Arc<Context>, id: &TabId, scripts: &ScriptsToEnd) -> Result<()> {
    fn origins_in(tab: &Tab) -> &std::collections::BTreeSet<String> {
        &tab.document().exposure().scripted_origins
    }
    let (profile, pages) = {
        let mut state = cx.state.edit();
        let own = state.tabs.get(id)?;
        let others = state.tabs.iter().filter(|tab| {
            let can_reach =
                tab.family.is_same(&own.family) || (scripts.has_service_worker && tab.profile() == own.profile());
            tab.id() != id && can_reach && !origins_in(tab).is_disjoint(&scripts.origins)
        });
        let (profile, others) = (own.profile().to_owned(), others.map(|tab| tab.id().clone()).collect::<Vec<_>>());
        (profile, others.iter().filter_map(|other| state.take_page(other, WHY)).collect::<Vec<_>>())
    };
    join_all(pages.iter().map(|loaded| loaded.page.close())).await;
    let loaded = opening::page_of(cx, id).await?;
    for origin in scripts.origins.iter().filter_map(|origin| Url::parse(origin).ok()) {
        loaded.page.remove_service_workers(&origin).await?;
    }
    let State { tabs, profiles, .. } = &mut *cx.state.edit();
    for origin in &scripts.origins {
        if !tabs.iter().any(|tab| tab.id() != id && tab.profile() == profile && origins_in(tab).contains(origin)) {
            profiles.get_or_add(&profile).forget_script(origin);
        }
    }
    Ok(())
}
