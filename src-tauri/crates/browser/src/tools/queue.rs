//! Which tab a call is for, and its wait for its turn there.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use sb_protocol::{ErrorCode, Result, TabId, ToolError, tools::excerpt, ui::Problem};
use tokio::{
    sync::{OwnedMutexGuard, watch},
    time::{sleep, timeout},
};

use super::{Turn, interruption};
use crate::Browser;

/// A page that takes longer than this over the simplest question is hung.
const HUNG_AFTER: Duration = Duration::from_secs(2);
const PROBE_EVERY: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Intent {
    /// It changes nothing, so it does no harm in another tab than the one meant.
    Look,
    Act,
    /// It replaces the document, so it need not wait behind calls that a hung page holds up.
    Leave,
}

/// A call's place in a tab's queue.
pub struct Place {
    browser: Arc<Browser>,
    pub tab: TabId,
    interrupt: watch::Receiver<Option<ToolError>>,
}

impl Drop for Place {
    fn drop(&mut self) {
        if let Ok(tab) = self.browser.edit().tab_mut(&self.tab) {
            (tab.calls.count, tab.used_at) = (tab.calls.count - 1, Instant::now());
        }
    }
}

impl Turn {
    /// The tab that a call names, or else the one that the agent last used.
    pub fn find_tab(&self, named: Option<&TabId>, intent: Intent) -> Result<TabId> {
        let mut state = self.browser.edit_quietly();
        let fallback = state.current(self.session()).map(|tab| tab.id.clone());
        let session = state.session_mut(self.session())?;
        let open = session.tabs.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ");
        let advice = match open.as_str() {
            "" => "open one first".into(),
            open => format!("give one of {open}"),
        };
        if let Some(named) = named {
            let id = TabId(format!("t{}", named.0.trim().trim_start_matches(['t', 'T'])));
            let missing =
                || ErrorCode::NoTab.because(format!("this session has no tab {}; {advice}", excerpt(&named.0)));
            return session.tabs.contains(&id).then_some(id).ok_or_else(missing);
        }
        let id = fallback.ok_or_else(|| ErrorCode::NoTab.because(format!("this session has no tab; {advice}")))?;
        match session.current.take_if(|current| *current != id) {
            Some(gone) if intent != Intent::Look => {
                return Err(
                    ErrorCode::NoTab.because(format!("tab {gone}, which you last used, is gone; {advice} as tabId"))
                );
            }
            Some(gone) => session.notify(format!("Tab {gone}, which you last used, is gone; this is tab {id}.")),
            None => {}
        }
        Ok(id)
    }

    /// Makes a tab the one that calls without `tabId` go to.
    pub fn use_tab(&self, id: &TabId) {
        if let Some(session) = self.own_session(&mut self.browser.edit_quietly()) {
            session.current = Some(id.clone());
        }
    }

    /// While a call holds a place, its tab counts as busy.
    pub fn take_place(&self, id: &TabId) -> Result<Place> {
        let mut state = self.browser.edit();
        let tab = state.tab_mut(id)?;
        tab.calls.count += 1;
        Ok(Place { browser: self.browser.clone(), tab: id.clone(), interrupt: tab.calls.interrupt.subscribe() })
    }

    /// Runs `work` when the calls before it in the tab are done. If it is dropped sooner, it never runs.
    pub async fn in_turn<T>(&self, id: &TabId, intent: Intent, work: impl Future<Output = Result<T>>) -> Result<T> {
        let mut place = self.take_place(id)?;
        let _turn = loop {
            let (queue, interrupt) = (self.browser.state().tab(id)?.calls.queue.clone(), place.interrupt.clone());
            let turn: OwnedMutexGuard<()> = tokio::select! {
                biased;
                error = interruption(interrupt) => return Err(error),
                turn = queue.lock_owned() => turn,
                () = self.until_hung(id), if intent == Intent::Leave => {
                    let why = format!("the page of tab {id} was hung, and another call replaced it; take a snapshot");
                    self.browser.state().tab(id)?.calls.interrupt.send_replace(Some(ErrorCode::PageHung.because(why)));
                    place.interrupt.mark_unchanged();
                    continue;
                }
            };
            break turn;
        };
        let work = async {
            self.browser.await_prompts(id).await?;
            self.browser.edit_quietly().tab_mut(id)?.calls.refusal = None;
            work.await
        };
        let result = tokio::select! {
            biased;
            error = interruption(place.interrupt.clone()) => return Err(error),
            result = work => result,
        };
        if intent != Intent::Look {
            self.browser.sync_cookies_after_action(id).await;
        }
        result.map_err(|error| self.explain(&place.tab, error))
    }

    async fn until_hung(&self, id: &TabId) {
        loop {
            sleep(PROBE_EVERY).await;
            let live = {
                let state = self.browser.state();
                state.check_no_prompt(id).ok().and_then(|()| state.tabs.get(id)?.live().cloned())
            };
            if let Some(live) = live
                && timeout(HUNG_AFTER, live.driver.metrics()).await.is_err()
            {
                return;
            }
        }
    }

    /// Gives the cause of an error where the browser knows more than the driver.
    fn explain(&self, id: &TabId, error: ToolError) -> ToolError {
        let state = self.browser.state();
        match (error.code, state.tabs.get(id)) {
            (ErrorCode::PageHung, _) => state.check_no_prompt(id).err().unwrap_or(error),
            (ErrorCode::Denied, Some(tab)) => tab.calls.refusal.clone().unwrap_or(error),
            (ErrorCode::NoTab, Some(_)) => {
                ErrorCode::PageCrashed.because("the page's process died; reload or navigate")
            }
            (ErrorCode::PageCrashed, Some(tab)) => match tab.problem.as_ref().filter(|_| tab.has_crashed()) {
                Some(Problem { detail, .. }) if !detail.is_empty() => {
                    ErrorCode::PageCrashed.because(format!("{detail}; reload or navigate"))
                }
                _ => error,
            },
            _ => error,
        }
    }
}
