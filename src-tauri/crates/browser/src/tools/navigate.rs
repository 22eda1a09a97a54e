//! `open`, `navigate`, `reload`, `back` and `forward`.

use sb_driver::Arrival;
use sb_engine::Navigation;
use sb_protocol::{
    ErrorCode, Result, TabId,
    settings::EngineKind,
    tools::{LoadArgs, OnDialog, PageAction, PageCall, SnapshotArgs, excerpt},
    ui::ProblemKind,
    values::{browser::Arrived, page::Detail},
};
use url::Url;

use super::{Turn, queue::Intent, tabs::headline};
use crate::{address::BLANK, policy::Actor, run::Move, tab::Tab};

/// A finished navigation.
pub struct Navigated {
    pub tab: TabId,
    pub value: Arrived,
    pub text: String,
}

/// Closes a new tab unless its `open` succeeds, the person takes over once it is loading, or they can accept its
/// certificate.
struct OnTrial<'a>(&'a Turn, Option<TabId>);

impl Drop for OnTrial<'_> {
    fn drop(&mut self) {
        let Self(turn, Some(tab)) = self else { return };
        let mut state = turn.browser.edit();
        let begun = state.tabs.get(tab).map(Tab::facts).is_some_and(|facts| facts.loading || facts.url != BLANK);
        let problem = state.tabs.get(tab).and_then(|tab| tab.problem.as_ref());
        if problem.is_some_and(|problem| problem.kind == ProblemKind::Certificate) {
            if let Some(session) = turn.own_session(&mut state) {
                session.current = Some(tab.clone());
            }
        } else if !(begun && state.person_drives(turn.session())) {
            // It may be gone already.
            let _ = turn.browser.close_tab(&mut state, tab);
        }
    }
}

impl Turn {
    /// An address that the agent may go to.
    pub fn destination(&self, text: &str) -> Result<Url> {
        self.describe(text);
        let file = self.browser.address_of_file(text, self.session(), self.workspace()?);
        file.unwrap_or_else(|| self.browser.address_for(Actor::Agent, text))
    }

    pub async fn open(
        &self,
        url: Url,
        engine: Option<EngineKind>,
        wait: &LoadArgs,
        on_dialog: Option<OnDialog>,
    ) -> Result<Navigated> {
        let engine = self.browser.choose_engine(engine)?;
        let id = self.browser.edit_quietly().add_tab(self.session(), engine, Actor::Agent)?.id.clone();
        let mut trial = OnTrial(self, Some(id.clone()));
        let _busy = self.take_place(&id)?;
        self.offer_front(&id).await?;
        let navigated = self.go(&id, Navigation::To(url), wait, on_dialog).await?;
        trial.1 = None;
        self.use_tab(&id);
        Ok(navigated)
    }

    /// The first tab on an address's host.
    pub fn tab_on_host(&self, url: &Url, engine: Option<EngineKind>) -> Option<TabId> {
        let state = self.browser.state();
        let host = |url: &Url| (url.host_str().map(String::from), url.port());
        let mut tabs = state.tabs_of(self.session()).filter(|tab| engine.is_none_or(|engine| engine == tab.engine));
        let tab = tabs.find(|tab| Url::parse(&tab.facts().url).is_ok_and(|shown| host(&shown) == host(url)))?;
        Some(tab.id.clone())
    }

    /// Brings a tab to the front of its session, and the window to the session.
    /// It waits for a person who is at work in the front tab, whose keys would otherwise go astray.
    pub async fn bring_forward(&self, id: &TabId) -> Result<()> {
        let front = self.browser.state().front(self.session()).map(|tab| tab.id.clone());
        if let Some(front) = front.filter(|front| front != id) {
            self.browser.wait_for_idle(&front).await?;
            if self.browser.state().holds_keyboard(self.session()) {
                let why = format!("the person is writing in tab {front}; give tabId, which works behind it too");
                return Err(ErrorCode::HumanControl.because(why));
            }
        }
        let mut state = self.browser.edit();
        state.follow(self.session());
        state.raise(id)
    }

    /// For `open`, which works as well behind the person's tab.
    pub async fn offer_front(&self, id: &TabId) -> Result<()> {
        if self.bring_forward(id).await.is_err() {
            let notice = format!("Tab {id} stays behind the one that the person is using.");
            self.browser.edit_quietly().session_mut(self.session())?.notify(notice);
        }
        Ok(())
    }

    pub async fn navigate(
        &self,
        named: Option<&TabId>,
        to: Navigation,
        wait: &LoadArgs,
        on_dialog: Option<OnDialog>,
    ) -> Result<Navigated> {
        let id = self.find_tab(named, Intent::Leave)?;
        self.use_tab(&id);
        self.go(&id, to, wait, on_dialog).await
    }

    async fn go(&self, id: &TabId, to: Navigation, wait: &LoadArgs, on_dialog: Option<OnDialog>) -> Result<Navigated> {
        let work = async {
            self.browser.take_turn_from_person(id).await?;
            self.check_departure(id, &to)?;
            let before = self.url_of(id);
            let arrival = self.load(id, to.clone(), wait, on_dialog).await?;
            let landed = self.land(id, &arrival, wait).await?;
            // Until the page has settled, its title may be a placeholder.
            let title = Some(landed.value.facts.title.clone()).filter(|title| wait.snapshot && !title.is_empty());
            if !arrival.downloaded {
                self.note_move(id, before, Move::Load { to, title });
            }
            Ok(landed)
        };
        self.in_turn(id, Intent::Leave, work).await
    }

    /// What `may_load` cannot refuse in good words, or at all.
    fn check_departure(&self, id: &TabId, to: &Navigation) -> Result<()> {
        let state = self.browser.state();
        let tab = state.tab(id)?;
        let url = match to {
            Navigation::To(url) => Some(url.clone()),
            Navigation::Reload => Url::parse(&tab.facts().url).ok().filter(crate::address::is_web),
            _ if tab.deferred().is_some() => {
                let why = format!("tab {id} was unloaded, and its history with it; navigate to the address instead");
                return Err(ErrorCode::NoHistory.because(why));
            }
            _ => None,
        };
        let Some(url) = url else { return Ok(()) };
        self.browser.policy(Some(tab), |policy| policy.check_load(&url, Actor::Agent)).map_err(|why| why.error(&url))
    }

    pub async fn load(
        &self,
        id: &TabId,
        to: Navigation,
        wait: &LoadArgs,
        on_dialog: Option<OnDialog>,
    ) -> Result<Arrival> {
        self.browser
            .navigate_with(id, to, |live, to| async move { live.driver.navigate(to, wait, on_dialog).await })
            .await
    }

    async fn land(&self, id: &TabId, arrival: &Arrival, wait: &LoadArgs) -> Result<Navigated> {
        let live = self.browser.page_of(id).await?;
        let (mut news, mut lines) = live.driver.take_news();
        let mut snapshot = None;
        if wait.snapshot && arrival.committed {
            let call =
                PageCall { action: PageAction::Snapshot(SnapshotArgs::default()), tab_id: None, on_dialog: None };
            match self.drive(id, &call).await {
                Ok(outcome) => {
                    lines.push(outcome.text);
                    snapshot = if let Detail::Snapshot(taken) = outcome.value.detail { Some(taken) } else { None };
                }
                // The navigation happened all the same.
                Err(error) => {
                    news.notices.push(format!("There is no snapshot: {error}"));
                    lines.extend(news.notices.last().cloned());
                }
            }
        }
        let (mut facts, history) = {
            let state = self.browser.state();
            let tab = state.tab(id)?;
            (self.browser.facts_for_agent(tab), tab.facts())
        };
        facts.loading |= !arrival.committed && !arrival.downloaded;
        let place = headline(&facts);
        let mut text = match arrival {
            Arrival { downloaded: true, .. } => {
                format!("The address is a file to download. Tab {id} still shows {place}")
            }
            Arrival { committed: false, .. } => format!(
                "The server has not answered after {} ms; use waitForNavigation. Tab {id} still shows {place}",
                wait.timeout_ms
            ),
            _ => format!("Tab {id} shows {place}"),
        };
        if let Some(status) = arrival.status.filter(|status| *status >= 400) {
            text += &format!(", an error page with HTTP status {status}");
        }
        if arrival.committed && !self.browser.policy(None, |policy| policy.may_read(&history.url)) {
            text += &format!(". You may not read it: {} is not in the allowedHosts setting", excerpt(&facts.url));
        }
        let text = [text].into_iter().chain(lines).collect::<Vec<_>>().join("\n");
        let (can_go_back, can_go_forward) = (history.can_go_back, history.can_go_forward);
        let value =
            Arrived { facts, can_go_back, can_go_forward, status: arrival.status, reused: None, snapshot, news };
        Ok(Navigated { tab: id.clone(), value, text })
    }
}
