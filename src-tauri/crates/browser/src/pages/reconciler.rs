//! Gives each page the configuration that its tab wants: its filter, size, routes, emulation and caret.

use std::{sync::Arc, time::Duration};

use sb_protocol::{ErrorCode, Result, TabId, settings::Settings, values::testing::Emulation};
use tokio::time::timeout;

use crate::{
    context::Context,
    state::State,
    tabs::{LoadedPage, PageConfig, Surroundings, Tab},
};

/// A page that hangs takes these when it answers again.
const PATIENCE_FOR_SIZE: Duration = Duration::from_secs(1);
const PATIENCE_FOR_EMULATION: Duration = Duration::from_secs(3);

pub fn surroundings<'a>(state: &State, tab: &Tab, settings: &'a Settings) -> Surroundings<'a> {
    Surroundings {
        settings,
        in_agents_session: !tab.session().is_default(),
        person_drives: state.sessions.person_drives(tab.session()),
        emulates_phone: tab.overrides.emulation().phone,
        is_fullscreen: tab.document().is_fullscreen(),
    }
}

fn wanted_config(cx: &Context, state: &State, tab: &Tab) -> PageConfig {
    let access = cx.access(state, tab);
    let emulation = tab.overrides.emulation();
    let viewport = tab.layout.wanted_size(&surroundings(state, tab, &cx.settings.current()));
    PageConfig {
        allowed_hosts: access.filters_requests.then(|| cx.policy(None, |policy| policy.allowed_hosts())).flatten(),
        viewport,
        routes: if access.uses_routes { tab.overrides.routes().into() } else { Vec::new() },
        emulation: Emulation { offline: emulation.offline && access.may_go_offline, ..emulation.clone() },
        caret: tab.focus.caret(state.sessions.person_drives(tab.session())),
        marks_control: tab.document().approval.marks_control(),
        reports_steps: state.sessions.get(tab.session()).is_some_and(|session| session.demonstration.is_some()),
    }
}

pub async fn reconcile(cx: &Context, id: &TabId, loaded: &LoadedPage) -> Result<()> {
    let mut applied = loaded.applied.lock().await;
    let wanted = {
        let state = cx.state.read();
        wanted_config(cx, &state, state.tabs.get(id)?)
    };
    let page = &loaded.page;
    if wanted.allowed_hosts != applied.allowed_hosts {
        page.restrict_requests(wanted.allowed_hosts.clone()).await?;
        applied.allowed_hosts = wanted.allowed_hosts;
    }
    if wanted.routes != applied.routes {
        page.set_routes(wanted.routes.clone()).await?;
        applied.routes = wanted.routes;
    }
    if std::mem::replace(&mut applied.reports_steps, wanted.reports_steps) != wanted.reports_steps {
        loaded.driver.shown_steps.report(wanted.reports_steps);
    }
    if std::mem::replace(&mut applied.marks_control, wanted.marks_control) != wanted.marks_control {
        loaded.driver.control_mark.show(wanted.marks_control);
    }
    // These are not tried again unasked, however they end.
    if std::mem::replace(&mut applied.viewport, wanted.viewport) != wanted.viewport {
        timeout(PATIENCE_FOR_SIZE, page.set_viewport(wanted.viewport)).await.unwrap_or(Ok(()))?;
    }
    if std::mem::replace(&mut applied.caret, wanted.caret) != wanted.caret {
        loaded.driver.carets.set(wanted.caret).await;
    }
    if wanted.emulation != applied.emulation {
        let taken = timeout(PATIENCE_FOR_EMULATION, page.emulate(wanted.emulation.clone())).await;
        applied.emulation = wanted.emulation;
        taken.map_err(|_| ErrorCode::PageHung.because("the page did not take what it is to emulate; reload it"))??;
    }
    Ok(())
}

/// The page gets it first, so that the tab never wants what its engine refuses.
pub async fn set_emulation(cx: &Context, id: &TabId, loaded: &LoadedPage, emulation: Emulation) -> Result<()> {
    let mut applied = loaded.applied.lock().await;
    if let Err(refused) = loaded.page.emulate(emulation.clone()).await {
        loaded.page.emulate(applied.emulation.clone()).await?;
        return Err(refused.into());
    }
    applied.emulation = emulation.clone();
    cx.state.edit().tabs.get_mut(id)?.overrides.set_emulation(emulation);
    Ok(())
}

/// An agent's call sees to its own tab first. This follows the person and the settings. The agent's next call in a tab
/// reports a failure.
pub async fn reconcile_after_each_change(cx: Arc<Context>) {
    let mut changes = cx.state.changes();
    while changes.changed().await.is_ok() {
        let state = cx.state.read();
        for tab in state.tabs.iter().filter(|tab| !tab.content.has_crashed()) {
            let Some(loaded) = tab.page() else { continue };
            if !loaded.applied.try_lock().is_ok_and(|applied| *applied == wanted_config(&cx, &state, tab)) {
                let (owned, id, loaded) = (cx.clone(), tab.id().clone(), loaded.clone());
                cx.runtime.spawn(async move { reconcile(&owned, &id, &loaded).await });
            }
        }
    }
}
