//! What the person does with tabs: opening, closing, sending, and errands on their pages.

use std::{sync::Arc, time::Duration};

use sb_engine::Navigation;
use sb_protocol::{Result, SessionId, TabId, settings::EngineKind};
use url::Url;

use super::Viewer;
use crate::{Browser, address::BLANK, hosts::HostRule, policy::Actor, tab::Live};

const MAX_REOPENABLE: usize = 20;
/// How long a task waits for the one before it, which may be stuck on a hung page.
const ERRAND_PATIENCE: Duration = Duration::from_secs(1);

impl Browser {
    /// Opens addresses from the command line in the person's session, and shows the window.
    pub async fn open_for_person(self: &Arc<Self>, addresses: &[String]) -> Result<()> {
        if let Some(desktop) = &self.setup.desktop {
            desktop.set_visible(true);
        }
        let urls: Vec<_> = addresses.iter().map(|it| self.address_for(Actor::Person, it)).collect::<Result<_>>()?;
        for url in urls {
            let tab = self.new_tab_for_person(&SessionId::default(), url.as_str(), None)?;
            self.edit().shown = SessionId::default();
            self.page_to_show(&tab).await?;
        }
        Ok(())
    }

    pub(crate) fn open_start_page(&self) {
        let (url, persons) = (self.settings().start_url, SessionId::default());
        if url != BLANK && self.state().front(&persons).is_none() {
            // An empty session has room.
            let _ = self.new_tab_for_person(&persons, &url, None);
        }
    }

    /// The tab loads when it is seen.
    pub(super) fn new_tab_for_person(
        &self,
        session: &SessionId,
        url: &str,
        engine: Option<EngineKind>,
    ) -> Result<TabId> {
        let engine = self.choose_engine(engine)?;
        let mut state = self.edit();
        let tab = state.add_tab(session, engine, Actor::Person)?;
        tab.defer(url);
        tab.fits_pane = Some(true);
        let id = tab.id.clone();
        state.raise(&id)?;
        state.person_used_ui(session);
        Ok(id)
    }

    /// The new tab has the logins of the one with the link.
    pub(super) fn open_link(self: &Arc<Self>, from: &TabId, url: &str) -> Result<()> {
        let url = self.address_for(Actor::Person, url)?;
        let mut state = self.edit();
        let opener = state.tab(from)?;
        let (session, engine) = (opener.session.clone(), opener.engine);
        let logins = (opener.profile.clone(), opener.allowed_site.clone());
        let tab = state.add_tab(&session, engine, Actor::Person)?;
        (tab.profile, tab.allowed_site) = logins;
        tab.defer(url.as_str());
        let (browser, id) = (self.clone(), tab.id.clone());
        state.place_beside(&id, from)?;
        // A failure shows as the tab's problem.
        self.runtime.spawn(async move { browser.page_to_show(&id).await.map(drop) });
        Ok(())
    }

    pub(super) fn close_tab_for_person(self: &Arc<Self>, id: &TabId) -> Result<()> {
        let mut state = self.edit();
        let tab = state.tab(id)?;
        let (session, url, engine) = (tab.session.clone(), tab.facts().url, tab.engine);
        self.close_tab(&mut state, id)?;
        state.person_used_ui(&session);
        let session = state.session_mut(&session)?;
        session.notify_of_person(format!("The person closed tab {id}."));
        if url != BLANK {
            session.closed.truncate(MAX_REOPENABLE - 1);
            session.closed.push_front((url, engine));
        }
        Ok(())
    }

    pub(super) fn reopen_tab(&self, session: &SessionId) -> Result<()> {
        self.state().check_room(session)?;
        let closed = self.edit().session_mut(session)?.closed.pop_front();
        closed.map_or(Ok(()), |(url, engine)| self.new_tab_for_person(session, &url, Some(engine)).map(drop))
    }

    /// The tab keeps its page and its logins. If those are not the agent's own, it gets them for that site alone.
    pub(super) fn send_tab(&self, id: &TabId, to: &SessionId) -> Result<()> {
        {
            let mut state = self.edit();
            if state.tab(id)?.session == *to {
                return Ok(());
            }
            state.check_room(to)?;
            let profile = state.session_mut(to)?.profile.clone();
            let tab = state.tab_mut(id)?;
            let site = Url::parse(&tab.facts().url).ok().as_ref().and_then(HostRule::around);
            let has_other_logins = tab.profile != profile && !to.is_default();
            if has_other_logins && site.is_none() {
                return Err(sb_protocol::ErrorCode::Unsupported.because("only a tab that shows a site can be sent"));
            }
            tab.allowed_site = site.filter(|_| has_other_logins);
        }
        self.move_tab(id, to)?;
        let live = self.state().tab(id)?.live().cloned();
        let pick = if live.is_some_and(|live| live.driver.has_picks()) {
            " They pointed at an element; call picked."
        } else {
            ""
        };
        let mut state = self.edit();
        state.raise(id)?;
        state.session_mut(to)?.notify(format!("The person sent you tab {id}.{pick}"));
        Ok(())
    }
}

impl Viewer {
    pub(super) fn navigate(&self, id: &TabId, to: Navigation) -> Result<()> {
        {
            let mut state = self.browser.edit();
            state.person_acted(id)?;
            state.drop_prompts(id);
            let tab = state.tab_mut(id)?;
            tab.person_navigates = to != Navigation::Stop;
            if to == Navigation::Back && tab.document_behind_problem() {
                tab.problem = None;
                let live = tab.live().cloned();
                drop(state);
                live.inspect(|live| live.driver.forget_failure());
                return Ok(());
            }
        }
        let (browser, tab) = (self.browser.clone(), id.clone());
        self.person_task(id, async move {
            browser.navigate_with(&tab, to, |live, to| async move { Ok(live.page.navigate(to).await?) }).await
        })
    }

    pub(super) fn on_page<F>(&self, id: &TabId, work: impl FnOnce(Live) -> F + Send + 'static) -> Result<()>
    where
        F: Future<Output = Result<()>> + Send,
    {
        let shown = self.shown();
        self.browser.edit_quietly().person_used_ui(&shown);
        let (browser, tab) = (self.browser.clone(), id.clone());
        self.person_task(id, async move { work(browser.page_to_show(&tab).await?).await })
    }

    /// Errands on one tab run in order, outside the agents' queue.
    fn person_task(&self, id: &TabId, work: impl Future<Output = Result<()>> + Send + 'static) -> Result<()> {
        let mut state = self.browser.edit_quietly();
        let tab = state.tab_mut(id)?;
        let (before, outbox, command) = (tab.person_task.take(), self.outbox.clone(), self.command);
        tab.person_task = Some(self.browser.runtime.spawn(async move {
            if let Some(before) = before {
                let _ = tokio::time::timeout(ERRAND_PATIENCE, before).await;
            }
            outbox.report(Some(command), work.await);
        }));
        Ok(())
    }
}
