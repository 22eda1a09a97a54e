//! Giving a tab its page, and taking it away again.

use std::sync::Arc;

use sb_driver::Driver;
use sb_engine::{Navigation, Page, Profile};
use sb_protocol::{
    ErrorCode, Result, SessionId, TabId, ToolError,
    settings::EngineKind,
    ui::{Problem, ProblemKind},
};
use tokio::task::JoinHandle;

use crate::{
    Browser,
    host::Host,
    policy::Actor,
    state::{State, no_tab},
    tab::Live,
};

impl Browser {
    /// The tab's page, opened if it had none. A new page is blank, whatever address is deferred.
    pub(crate) async fn page_of(self: &Arc<Self>, id: &TabId) -> Result<Live> {
        let live = self.open_page_once(id).await?;
        self.restrict_requests(id, &live).await?;
        self.apply_viewport(id, &live).await?;
        self.apply_overrides(id, &live).await?;
        self.apply_caret(id, &live).await?;
        self.sync_cookies_between_engines(id).await;
        Ok(live)
    }

    /// An agent's call sees to its own tab first. This follows the person and the settings. The agent's next call in a
    /// tab reports a failure.
    pub(crate) async fn keep_pages_current(self: Arc<Self>) {
        fn differs<T: PartialEq>(applied: &tokio::sync::Mutex<T>, wanted: T) -> bool {
            !applied.try_lock().is_ok_and(|applied| *applied == wanted)
        }
        let mut changes = self.changed.subscribe();
        while changes.changed().await.is_ok() {
            let state = self.state();
            for (tab, live) in state.tabs.values().filter_map(|tab| Some((tab, tab.live()?))) {
                let owned = || (self.clone(), tab.id.clone(), live.clone());
                if !tab.has_crashed() && differs(&live.allowed_hosts, self.hosts_allowed_in(&state, tab)) {
                    let (browser, id, live) = owned();
                    self.runtime.spawn(async move { browser.restrict_requests(&id, &live).await });
                }
                if differs(&live.viewport, self.wanted_viewport(&state, tab)) {
                    let (browser, id, live) = owned();
                    self.runtime.spawn(async move { browser.apply_viewport(&id, &live).await });
                }
                if differs(&live.caret, state.wanted_caret(tab)) {
                    let (browser, id, live) = owned();
                    self.runtime.spawn(async move { browser.apply_caret(&id, &live).await });
                }
                if !tab.has_crashed() && differs(&live.overrides, state.overrides_in_force(tab)) {
                    let (browser, id, live) = owned();
                    self.runtime.spawn(async move { browser.apply_overrides(&id, &live).await });
                }
            }
        }
    }

    async fn open_page_once(self: &Arc<Self>, id: &TabId) -> Result<Live> {
        if let Some(live) = self.state().tab(id)?.live() {
            return Ok(live.clone());
        }
        // A caller that gives up must not leave a page half open.
        let (browser, tab) = (self.clone(), id.clone());
        let opening = self.runtime.spawn(async move {
            browser.open_page(&tab).await.inspect_err(|error| {
                if let Ok(tab) = browser.edit().tab_mut(&tab) {
                    let (url, detail) = (tab.facts().url, error.message.clone());
                    tab.problem = Some(Problem { kind: ProblemKind::EngineUnavailable, url, detail });
                }
            })
        });
        opening.await.map_err(|_| ErrorCode::EngineUnavailable.because("the page could not be opened; try again"))?
    }

    async fn open_page(self: &Arc<Self>, id: &TabId) -> Result<Live> {
        let opening = self.state().tab(id)?.opening.clone();
        let _alone = opening.lock().await;
        self.until(|state| (!state.tabs.get(id).is_some_and(|tab| tab.awaits_popup())).then_some(())).await;
        loop {
            let (kind, profile, zoom) = {
                let state = self.state();
                let tab = state.tab(id)?;
                if let Some(live) = tab.live() {
                    return Ok(live.clone());
                }
                (tab.engine, tab.profile.clone(), tab.facts().zoom)
            };
            if self.quitting.is_cancelled() {
                return Err(ErrorCode::Cancelled.because("the browser is quitting; start it again"));
            }
            self.check_sandbox(kind)?;
            let _in_use = self.profile_lock(&profile).read_owned().await;
            let (engine, store) = (self.engine(kind)?, self.prepare_store(&profile, kind)?);
            let host = Host::new(self, id);
            let mut page = engine.open(&store, host.clone()).await.map_err(ToolError::from);
            if page.as_ref().is_err_and(|error| error.code == ErrorCode::Limit)
                && self.release_empty_profiles(kind).await
            {
                page = engine.open(&store, host.clone()).await.map_err(ToolError::from);
            }
            let page = page.map_err(|error| self.ask_about_sandbox(error))?;
            self.store_opened(&profile, kind, &store);
            let prepared = async {
                self.fill_jar(&profile, kind, &store).await?;
                if zoom != 1.0 {
                    page.set_zoom(zoom).await?;
                }
                Ok::<_, ToolError>(())
            };
            let prepared = prepared.await;
            if prepared.is_ok()
                && let Some(live) = self.install(&host, page.clone(), &profile, store)
            {
                return Ok(live);
            }
            // The tab was closed, or moved to another profile, while its page opened.
            page.close().await;
            prepared?;
        }
    }

    /// Makes `page` the page of its host's tab, unless that tab is gone or no longer on `profile`.
    pub(crate) fn install(&self, host: &Arc<Host>, page: Arc<dyn Page>, profile: &str, store: Profile) -> Option<Live> {
        let refs = {
            let state = self.state();
            state.session(&state.tabs.get(&host.tab)?.session)?.refs.clone()
        };
        // A popup comes on the engine's thread.
        let _runtime = self.runtime.enter();
        let driver = Driver::new(host.tab.clone(), page.clone(), refs, self.secrets.clone(), host.clone());
        let live = Live {
            serial: host.serial,
            page,
            driver,
            store,
            allowed_hosts: Arc::default(),
            viewport: Arc::default(),
            overrides: Arc::default(),
            caret: Arc::default(),
        };
        {
            let mut state = self.edit();
            let tab = state.tabs.get_mut(&host.tab).filter(|tab| tab.profile == profile)?;
            tab.set_page(live.clone());
        }
        host.deliver_early_events();
        Some(live)
    }

    /// The tab's page for the person to see, on its way to the deferred address.
    pub(crate) async fn page_to_show(self: &Arc<Self>, id: &TabId) -> Result<Live> {
        let live = self.page_of(id).await?;
        let deferred = {
            let mut state = self.edit_quietly();
            let tab = state.tab_mut(id)?;
            let deferred = tab.deferred().filter(|_| tab.is_due_to_load()).cloned();
            if let Some(url) = &deferred {
                tab.note_navigation(&live);
                // Only the person can have gone where the agent may not.
                if tab.session.is_default() || !self.policy(Some(tab), |policy| policy.may_read(url.as_str())) {
                    tab.acted_on_by(Actor::Person);
                }
            }
            deferred
        };
        if let Some(url) = deferred {
            self.restrict_requests(id, &live).await?;
            live.page.navigate(Navigation::To(url)).await?;
        }
        Ok(live)
    }

    /// A tab's page for a viewer to mirror, loaded if it was not.
    pub async fn page_to_mirror(self: &Arc<Self>, tab: &TabId) -> Result<Arc<dyn Page>> {
        Ok(self.page_to_show(tab).await?.page)
    }

    /// Runs a navigation. If the page is beyond reviving, as when its Chromium died, the tab gets a new one.
    pub(crate) async fn navigate_with<T, F: Future<Output = Result<T>>>(
        self: &Arc<Self>,
        id: &TabId,
        to: Navigation,
        go: impl Fn(Live, Navigation) -> F,
    ) -> Result<T> {
        let mut retried = false;
        loop {
            let live = self.page_of(id).await?;
            let (to, was_crashed) = {
                let mut state = self.edit_quietly();
                let tab = state.tab_mut(id)?;
                let to = tab.retry().filter(|_| to == Navigation::Reload).map_or_else(|| to.clone(), Navigation::To);
                if matches!(&to, Navigation::To(url) if !crate::address::is_web(url)) {
                    tab.cancel_deferred();
                }
                tab.note_navigation(&live);
                tab.opener = None;
                (to, tab.has_crashed())
            };
            let result = go(live, to).await;
            let dead = result.as_ref().is_err_and(|error| match error.code {
                ErrorCode::NoTab => true,
                ErrorCode::PageCrashed | ErrorCode::EngineUnavailable => was_crashed,
                _ => false,
            });
            if !dead || retried {
                return result;
            }
            retried = true;
            let closing = self.unload(&mut self.edit(), id);
            let _ = closing.await;
        }
    }

    /// Closes a tab's page. The tab stays, and comes back on demand.
    pub(crate) fn unload(self: &Arc<Self>, state: &mut State, id: &TabId) -> JoinHandle<()> {
        state.drop_prompts(id);
        let tab = state.tabs.get_mut(id);
        let (live, profile) = tab.map(|tab| (tab.unload(), tab.profile.clone())).unwrap_or_default();
        self.close_page(state, live, profile)
    }

    /// Closes a tab without asking its page. Its calls end with `no-tab`.
    pub(crate) fn close_tab(self: &Arc<Self>, state: &mut State, id: &TabId) -> Result<JoinHandle<()>> {
        let tab = state.remove_tab(id).ok_or_else(|| no_tab(id))?;
        tab.calls.interrupt.send_replace(Some(no_tab(id)));
        Ok(self.close_page(state, tab.live().cloned(), tab.profile))
    }

    pub(crate) fn close_page(
        self: &Arc<Self>,
        state: &mut State,
        live: Option<Live>,
        profile: String,
    ) -> JoinHandle<()> {
        // Taken now, so that the profile is not released before the page has closed.
        let in_use = state.profiles.get(&profile).and_then(|record| record.lock.clone().try_read_owned().ok());
        let browser = self.clone();
        self.runtime.spawn(async move {
            if let Some(live) = live {
                live.page.close().await;
            }
            drop(in_use);
            browser.retire_profile(&profile).await;
        })
    }

    /// Moves a tab, with its page and its profile, to another session.
    pub(crate) fn move_tab(&self, id: &TabId, to: &SessionId) -> Result<()> {
        let (live, refs) = {
            let mut state = self.edit();
            let refs = state.session_mut(to)?.refs.clone();
            let tab = state.tab_mut(id)?;
            let (from, live) = (std::mem::replace(&mut tab.session, to.clone()), tab.live().cloned());
            let gone = ErrorCode::NoTab.because(format!("tab {id} went to another session; list the tabs"));
            tab.calls.interrupt.send_replace(Some(gone));
            tab.allowed_site.take_if(|_| to.is_default());
            self.local_files.share(&tab.facts().url, to);
            (tab.opened_by_agent, tab.fits_pane, tab.overrides) = (false, None, Default::default());
            if let Ok(from) = state.session_mut(&from) {
                from.tabs.retain(|other| other != id);
            }
            state.session_mut(to)?.tabs.push(id.clone());
            (live, refs)
        };
        if let Some(live) = live {
            live.driver.hand_over(refs);
        }
        Ok(())
    }

    pub(crate) fn choose_engine(&self, asked: Option<EngineKind>) -> Result<EngineKind> {
        let kind = asked.unwrap_or_else(|| self.default_engine());
        self.engine(kind).map(|_| kind)
    }
}

impl State {
    /// Takes a tab's page from under its calls, for the caller to close.
    pub fn take_page(&mut self, id: &TabId, why: &str) -> Option<Live> {
        self.drop_prompts(id);
        let tab = self.tabs.get_mut(id)?;
        let error = ErrorCode::Cancelled.because(format!("tab {id} is loading again because {why}; take a snapshot"));
        tab.calls.interrupt.send_replace(Some(error));
        tab.unload()
    }
}
