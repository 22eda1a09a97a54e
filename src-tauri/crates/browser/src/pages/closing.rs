//! Taking a tab's page away. The state changes at once, and the handle ends when the engine has followed.

use std::sync::Arc;

use sb_protocol::{Result, TabId};
use tokio::task::JoinHandle;

use super::stores;
use crate::{
    context::Context,
    state::State,
    tabs::{LoadedPage, no_tab},
};

/// The tab stays, and comes back on demand.
pub fn unload(cx: &Arc<Context>, state: &mut State, id: &TabId) -> JoinHandle<()> {
    state.prompts.refuse_all_of(id);
    let (page, profile) = state.tabs.get_mut(id).map(|tab| (tab.unload(), tab.profile().into())).unwrap_or_default();
    close_page(cx, state, page, profile)
}

/// Closes a tab without asking its page. Its calls end with `no-tab`.
pub fn close_tab(cx: &Arc<Context>, state: &mut State, id: &TabId) -> Result<JoinHandle<()>> {
    let tab = state.remove_tab(id).ok_or_else(|| no_tab(id))?;
    tab.calls.interrupt(no_tab(id));
    Ok(close_page(cx, state, tab.page().cloned(), tab.profile().into()))
}

/// Closes the page, if there is one, and then tidies its profile if nothing else uses that.
pub fn close_page(cx: &Arc<Context>, state: &State, page: Option<LoadedPage>, profile: String) -> JoinHandle<()> {
    // Taken now, so that the profile is not released before the page has closed.
    let in_use = state.profiles.get(&profile).and_then(|record| record.lock().try_read_owned().ok());
    let owned = cx.clone();
    cx.runtime.spawn(async move {
        if let Some(loaded) = page {
            loaded.page.close().await;
        }
        drop(in_use);
        stores::tidy_if_unused(&owned, &profile).await;
    })
}
