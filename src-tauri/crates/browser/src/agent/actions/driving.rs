//! Handing an action or a navigation to a tab's driver, once the call is first in that tab's queue.

use sb_driver::{Arrival, Outcome};
use sb_engine::Navigation;
use sb_protocol::{
    ErrorCode, Result, TabId,
    tools::{LoadArgs, OnDialog, PageCall},
};
use url::Url;

use crate::{
    access::Actor,
    agent::{call::Call, names},
    pages::opening,
    sessions::record::Move,
    tabs::LoadedPage,
};

pub async fn drive(call: &Call, id: &TabId, asked: &PageCall) -> Result<Outcome> {
    let loaded = loaded(call, id).await?;
    if asked.action.acts_without_input() {
        call.cx.state.edit_quietly().tabs.get_mut(id)?.acted_on_by(Actor::Agent);
    }
    let url = call.url_of(id);
    let mut outcome = loaded.driver.run(asked, &call.cx.local_files.file_rules(call.workspace()?)).await?;
    Some(names::entered(&outcome.performed)).filter(|it| !it.is_empty()).inspect(|entered| call.add_detail(entered));
    outcome.performed.drain(..).for_each(|done| call.note_move(id, url.clone(), Move::Act(Box::new(done))));
    Ok(outcome)
}

/// The tab's page, showing what the tab should, and open to the agent.
pub async fn loaded(call: &Call, id: &TabId) -> Result<LoadedPage> {
    let cx = &call.cx;
    let deferred = {
        let state = cx.state.read();
        let tab = state.tabs.get(id)?;
        if let Some(url) = Url::parse(&tab.status().url).ok().filter(|_| !cx.access(&state, tab).is_readable) {
            cx.policy(Some(tab), |policy| policy.check_load(&url, Actor::Agent)).map_err(|why| why.error(&url))?;
        }
        tab.content.deferred().cloned()
    };
    if let Some(url) = deferred {
        cx.state.edit_quietly().tabs.get_mut(id)?.acted_on_by(Actor::Agent);
        let wait = LoadArgs { timeout_ms: 20_000, ..LoadArgs::default() };
        if !load(call, id, Navigation::To(url), &wait, None).await?.committed {
            return Err(ErrorCode::NavigationTimeout.because(format!("tab {id} has not loaded yet; try again")));
        }
        call.notify(format!("Tab {id} was not loaded, and has been loaded afresh; older refs do not work in it."));
    }
    opening::page_of(cx, id).await
}

pub async fn load(
    call: &Call,
    id: &TabId,
    to: Navigation,
    wait: &LoadArgs,
    on_dialog: Option<OnDialog>,
) -> Result<Arrival> {
    opening::navigate_with(&call.cx, id, to, |page, to| async move {
        page.driver.navigator.navigate(to, wait, on_dialog).await
    })
    .await
}
