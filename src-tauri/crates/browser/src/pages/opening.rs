//! Giving a tab its page, and sending that page somewhere.

use std::sync::Arc;

use sb_engine::Navigation;
use sb_protocol::{
    ErrorCode, Result, TabId, ToolError,
    ui::{Problem, ProblemKind},
};

use super::{closing, cookie_sync, host::Host, reconciler::reconcile, stores};
use crate::{
    access::{
        Actor,
        address::{self, BLANK},
    },
    context::Context,
    tabs::{LoadedPage, PageConfig},
};

/// The tab's page, opened if it had none. A new page is blank, whatever address is deferred.
pub async fn page_of(cx: &Arc<Context>, id: &TabId) -> Result<LoadedPage> {
    let page = open_once(cx, id).await?;
    reconcile(cx, id, &page).await?;
    cookie_sync::between_engines(cx, id).await;
    Ok(page)
}

async fn open_once(cx: &Arc<Context>, id: &TabId) -> Result<LoadedPage> {
    if let Some(page) = cx.state.read().tabs.get(id)?.page() {
        return Ok(page.clone());
    }
    // A caller that gives up must not leave a page half open.
    let (owned, id) = (cx.clone(), id.clone());
    let opening = cx.runtime.spawn(async move {
        open(&owned, &id).await.inspect_err(|error| {
            if let Ok(tab) = owned.state.edit().tabs.get_mut(&id) {
                let (url, detail) = (tab.status().url, error.message.clone());
                tab.content.set_problem(Some(Problem { kind: ProblemKind::EngineUnavailable, url, detail }));
            }
        })
    });
    opening.await.map_err(|_| ErrorCode::EngineUnavailable.because("the page could not be opened; try again"))?
}

async fn open(cx: &Arc<Context>, id: &TabId) -> Result<LoadedPage> {
    let opening = cx.state.read().tabs.get(id)?.opening_lock();
    let _alone = opening.lock().await;
    cx.state.until(|state| (!state.tabs.get(id).is_ok_and(|tab| tab.content.awaits_popup())).then_some(())).await;
    loop {
        let (kind, profile, zoom) = {
            let state = cx.state.read();
            let tab = state.tabs.get(id)?;
            if let Some(page) = tab.page() {
                return Ok(page.clone());
            }
            (tab.engine(), tab.profile().to_owned(), tab.status().zoom)
        };
        if cx.quitting.is_cancelled() {
            return Err(ErrorCode::Cancelled.because("the browser is quitting; start it again"));
        }
        if cx.engines.is_held_back(kind, &cx.settings()) {
            return Err(ask_about_sandbox(cx, ErrorCode::EngineUnavailable.because("no page was opened")));
        }
        let _in_use = stores::lock_of(cx, &profile).read_owned().await;
        let (engine, store) = (cx.engines.get(kind)?, stores::prepare(cx, &profile, kind)?);
        let host = Host::new(cx, id);
        let mut page = engine.open(&store, host.clone()).await.map_err(ToolError::from);
        if page.as_ref().is_err_and(|error| error.code == ErrorCode::Limit)
            && stores::release_those_without_tabs(cx, kind).await
        {
            page = engine.open(&store, host.clone()).await.map_err(ToolError::from);
        }
        let page = page.map_err(|error| ask_about_sandbox(cx, error))?;
        let mut prepared = stores::fill(cx, &profile, kind, &store).await;
        if prepared.is_ok() && zoom != 1.0 {
            prepared = page.set_zoom(zoom).await.map_err(ToolError::from);
        }
        if prepared.is_ok()
            && let Some(loaded) = host.install(page.clone(), &profile, store, PageConfig::default())
        {
            return Ok(loaded);
        }
        // The tab was closed, or moved to another profile, while its page opened.
        page.close().await;
        prepared?;
    }
}

/// For an engine that did not open a page. Chromium does not start if its own sandbox is blocked too.
fn ask_about_sandbox(cx: &Context, mut error: ToolError) -> ToolError {
    if error.code == ErrorCode::EngineUnavailable && cx.engines.any_is_held_back(&cx.settings()) {
        cx.window.ask_about_sandbox();
        cx.state.announce();
        cx.desktop.as_ref().inspect(|desktop| desktop.request_attention());
        error.message += "; the native engine has no sandbox on this system, so the user must allow it in the window \
                          first, or mend that as `sidebar-browser doctor` says";
    }
    error
}

/// The tab's page for the person to see, on its way to the deferred address.
pub async fn page_to_show(cx: &Arc<Context>, id: &TabId) -> Result<LoadedPage> {
    let loaded = page_of(cx, id).await?;
    let deferred = {
        let mut state = cx.state.edit_quietly();
        let tab = state.tabs.get_mut(id)?;
        let deferred = tab.content.deferred().filter(|_| tab.is_due_to_load()).cloned();
        if let Some(url) = &deferred {
            tab.content.note_navigation(&loaded);
            // Only the person can have gone where the agent may not.
            if tab.session().is_default() || !cx.policy(Some(tab), |policy| policy.may_read(url.as_str())) {
                tab.acted_on_by(Actor::Person);
            }
        }
        deferred
    };
    if let Some(url) = deferred {
        reconcile(cx, id, &loaded).await?;
        loaded.page.navigate(Navigation::To(url)).await?;
    }
    Ok(loaded)
}

/// Begins a navigation, and does not wait for it.
pub async fn navigate(cx: &Arc<Context>, id: &TabId, to: Navigation) -> Result<()> {
    navigate_with(cx, id, to, |loaded, to| async move { Ok(loaded.page.navigate(to).await?) }).await
}

/// Runs a navigation. If the page is beyond reviving, as when its Chromium died, the tab gets a new one.
pub async fn navigate_with<T, F: Future<Output = Result<T>>>(
    cx: &Arc<Context>,
    id: &TabId,
    to: Navigation,
    go: impl Fn(LoadedPage, Navigation) -> F,
) -> Result<T> {
    let mut retried = false;
    loop {
        let loaded = page_of(cx, id).await?;
        let (to, was_crashed) = {
            let mut state = cx.state.edit_quietly();
            let tab = state.tabs.get_mut(id)?;
            let target = tab.content.reload_target().filter(|_| to == Navigation::Reload);
            let to = target.map_or_else(|| to.clone(), Navigation::To);
            if matches!(&to, Navigation::To(url) if !address::is_web(url)) {
                tab.content.cancel_deferred();
            }
            // An agent's address must not stand over another site's page.
            let is_shown = tab.interaction.person_navigates() || tab.status().url == BLANK;
            tab.content.set_destination(if let (Navigation::To(url), true) = (&to, is_shown) {
                Some(url)
            } else {
                None
            });
            tab.content.note_navigation(&loaded);
            tab.family.note_own_document();
            (to, tab.content.has_crashed())
        };
        let result = go(loaded, to).await;
        let is_dead = result.as_ref().is_err_and(|error| match error.code {
            ErrorCode::NoTab => true,
            ErrorCode::PageCrashed | ErrorCode::EngineUnavailable => was_crashed,
            _ => false,
        });
        if !is_dead || retried {
            return result;
        }
        retried = true;
        let closing = closing::unload(cx, &mut cx.state.edit(), id);
        let _ = closing.await;
    }
}
