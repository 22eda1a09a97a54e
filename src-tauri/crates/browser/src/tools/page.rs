//! `sidebar_page`: finding the tab, applying the policy, and handing the call to the tab's driver.

use sb_driver::Outcome;
use sb_engine::Navigation;
use sb_protocol::{
    ErrorCode, Reply, Result, TabId,
    tools::{LoadArgs, PageAction, PageCall, help},
    values::{
        browser::{View, Viewed},
        page::Detail,
    },
};
use url::Url;

use super::{Turn, activity, queue::Intent};
use crate::{policy::Actor, run::Move, tab::Live};

impl Turn {
    pub async fn page_action(&self, call: &PageCall) -> Result<Reply> {
        if let PageAction::Help { topic } = call.action {
            let help = help(topic);
            return Ok(self.reply(None, help.into(), Detail::Help { help }, Vec::new()));
        }
        if let PageAction::ExportTest(args) = &call.action {
            return self.export_test(args);
        }
        let (tab, outcome) = self.on_page(call).await?;
        let (mounted, expanded) = self.window();
        let active = self.browser.state().front(self.session()).is_some_and(|front| front.id == tab);
        let detail = Viewed { view: View { mounted, expanded, active }, value: outcome.value };
        Ok(self.reply(Some(tab), outcome.text, detail, outcome.images))
    }

    pub async fn on_page(&self, call: &PageCall) -> Result<(TabId, Outcome)> {
        activity::asked_for(&call.action).inspect(|subject| self.describe(subject));
        self.browser.policy(None, |policy| policy.check_action(&call.action))?;
        let intent =
            if call.action.sends_input() || call.action.acts_without_input() { Intent::Act } else { Intent::Look };
        let refs = self.browser.edit_quietly().session_mut(self.session())?.refs.clone();
        let of_ref =
            call.action.first_ref().filter(|_| call.tab_id.is_none()).and_then(|it| Some((it, refs.tab_of(it)?)));
        let tab = match of_ref {
            Some((handle, tab)) => self.find_tab(Some(&tab), intent).map_err(|_| {
                ErrorCode::StaleRef.because(format!("{handle} was in tab {tab}, which is gone; take a new snapshot"))
            })?,
            None => self.find_tab(call.tab_id.clone().or_else(|| self.tab_with_picks(call)).as_ref(), intent)?,
        };
        self.use_tab(&tab);
        let work = async {
            match &call.action {
                PageAction::Route(args) => self.route(&tab, args).await,
                PageAction::Emulate(args) => self.emulate(&tab, args).await,
                _ => self.drive(&tab, call).await,
            }
        };
        let outcome = self.in_turn(&tab, intent, work).await?;
        activity::subject(&call.action, &outcome).inspect(|subject| self.describe(subject));
        self.edit_step(|step| step.error = activity::shortfall(&outcome.value.detail));
        Ok((tab, outcome))
    }

    /// For `picked`: the one that the person had in front last, of those where they pointed at something.
    fn tab_with_picks(&self, call: &PageCall) -> Option<TabId> {
        let state = (call.action == PageAction::Picked).then(|| self.browser.state())?;
        let mut tabs: Vec<_> =
            state.tabs_of(self.session()).map(|tab| (tab.raised, tab.id.clone(), tab.live().cloned())).collect();
        drop(state);
        tabs.sort_by_key(|(raised, ..)| *raised);
        tabs.into_iter()
            .rfind(|(.., live)| live.as_ref().is_some_and(|live| live.driver.has_picks()))
            .map(|(_, id, _)| id)
    }

    /// Runs an action in a tab whose turn this call has.
    pub async fn drive(&self, id: &TabId, call: &PageCall) -> Result<Outcome> {
        let live = self.loaded(id).await?;
        if call.action.acts_without_input() {
            self.browser.edit_quietly().tab_mut(id)?.acted_on_by(Actor::Agent);
        }
        let url = self.url_of(id);
        let mut outcome = live.driver.run(call, &self.browser.file_rules(self.workspace()?)).await?;
        outcome.performed.drain(..).for_each(|done| self.note_move(id, url.clone(), Move::Act(Box::new(done))));
        Ok(outcome)
    }

    /// The tab's page, showing what the tab should, and open to the agent.
    pub async fn loaded(&self, id: &TabId) -> Result<Live> {
        let (deferred, refusal) = {
            let state = self.browser.state();
            let tab = state.tab(id)?;
            let url = Url::parse(&tab.facts().url).ok();
            let refusal = self.browser.policy(Some(tab), |policy| {
                let url = url.filter(|url| !policy.may_read(url.as_str()))?;
                policy.check_load(&url, Actor::Agent).err().map(|refusal| refusal.error(&url))
            });
            (tab.deferred().cloned(), refusal)
        };
        if let Some(refusal) = refusal {
            return Err(refusal);
        }
        if let Some(url) = deferred {
            self.browser.edit_quietly().tab_mut(id)?.acted_on_by(Actor::Agent);
            let wait = LoadArgs { timeout_ms: 20_000, ..LoadArgs::default() };
            if !self.load(id, Navigation::To(url), &wait, None).await?.committed {
                return Err(ErrorCode::NavigationTimeout.because(format!("tab {id} has not loaded yet; try again")));
            }
            let notice = format!("Tab {id} was not loaded, and has been loaded afresh; older refs do not work in it.");
            self.browser.edit_quietly().session_mut(self.session())?.notify(notice);
        }
        self.browser.page_of(id).await
    }

    /// Whether the window shows this session, and whether it is visible.
    pub fn window(&self) -> (bool, bool) {
        let visible = self.browser.setup.desktop.as_ref().is_some_and(|desktop| desktop.is_visible());
        let state = self.browser.state();
        let in_panel = state.viewers.values().any(|viewer| viewer.session.as_ref() == Some(self.session()));
        let mounted = in_panel || (state.shown == *self.session() && self.browser.has_audience(&state));
        (mounted, visible || state.viewers.values().any(|viewer| viewer.watching && !viewer.in_window))
    }
}
