//! Which tab a call is for, and its wait for its turn there.

use std::{sync::Arc, time::Duration};

use sb_protocol::{ErrorCode, Result, TabId, ToolError, tools::excerpt, ui::Problem};
use tokio::time::{Instant, sleep, timeout};

use super::call::Call;
use crate::{
    context::Context,
    interrupt::Interruption,
    pages::{cookie_sync, waiting},
    state::State,
};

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

/// While a call holds a place in a tab's queue, the tab counts as busy.
pub struct Place {
    cx: Arc<Context>,
    tab: TabId,
    interruption: Interruption,
}

impl Place {
    pub fn take(cx: &Arc<Context>, id: &TabId) -> Result<Self> {
        let interruption = cx.state.edit().tabs.get_mut(id)?.calls.enter();
        Ok(Self { cx: cx.clone(), tab: id.clone(), interruption })
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        if let Ok(tab) = self.cx.state.edit().tabs.get_mut(&self.tab) {
            tab.calls.leave();
            tab.content.note_use(Instant::now());
        }
    }
}

/// The tab that a call names, or else the one that the agent last used.
pub fn find_tab(call: &Call, named: Option<&TabId>, intent: Intent) -> Result<TabId> {
    let state: &mut State = &mut call.cx.state.edit_quietly();
    let fallback = state.current_tab(call.session()).map(|tab| tab.id().clone());
    let session = state.sessions.get_mut(call.session())?;
    let open = || state.tabs.of(call.session()).map(|tab| tab.id());
    let advice = || match open().map(ToString::to_string).collect::<Vec<_>>().join(", ").as_str() {
        "" => "open one first".into(),
        open => format!("give one of {open}"),
    };
    if let Some(named) = named {
        let id = TabId(format!("t{}", named.0.trim().trim_start_matches(['t', 'T'])));
        let missing =
            || ErrorCode::NoTab.because(format!("this session has no tab {}; {}", excerpt(&named.0), advice()));
        return open().any(|open| *open == id).then_some(id).ok_or_else(missing);
    }
    let id = fallback.ok_or_else(|| ErrorCode::NoTab.because(format!("this session has no tab; {}", advice())))?;
    if let Some(gone) = session.current_tab().filter(|current| **current != id).cloned() {
        session.set_current_tab(None);
        if intent != Intent::Look {
            return Err(
                ErrorCode::NoTab.because(format!("tab {gone}, which you last used, is gone; {} as tabId", advice()))
            );
        }
        session.notices.add(format!("Tab {gone}, which you last used, is gone; this is tab {id}."));
    }
    Ok(id)
}

/// Runs `work` when the calls before it in the tab are done. If it is dropped sooner, it never runs.
pub async fn in_order<T>(call: &Call, id: &TabId, intent: Intent, work: impl Future<Output = Result<T>>) -> Result<T> {
    let cx = &call.cx;
    let mut place = Place::take(cx, id)?;
    let _first = loop {
        let queue = cx.state.read().tabs.get(id)?.calls.queue();
        tokio::select! {
            biased;
            error = place.interruption.clone().error() => return Err(error),
            first = queue.lock_owned() => break first,
            () = until_hung(cx, id), if intent == Intent::Leave => {
                let why = format!("the page of tab {id} was hung, and another call replaced it; take a snapshot");
                place.interruption = cx.state.read().tabs.get(id)?.calls.interrupt(ErrorCode::PageHung.because(why));
            }
        }
    };
    let work = async {
        waiting::for_prompts(cx, id).await?;
        cx.state.edit_quietly().tabs.get_mut(id)?.calls.begin_turn(call.as_running());
        work.await
    };
    let result = tokio::select! {
        biased;
        error = place.interruption.clone().error() => return Err(error),
        result = work => result,
    };
    if intent != Intent::Look {
        cookie_sync::after_action(cx, id).await;
    }
    result.map_err(|error| explain(&cx.state.read(), id, error))
}

async fn until_hung(cx: &Context, id: &TabId) {
    loop {
        sleep(PROBE_EVERY).await;
        let page = {
            let state = cx.state.read();
            state.prompts.check_none_stops(id).ok().and_then(|()| state.page_of(id))
        };
        if let Some(page) = page
            && timeout(HUNG_AFTER, page.driver.metrics()).await.is_err()
        {
            return;
        }
    }
}

/// Gives the cause of an error where the browser knows more than the driver.
fn explain(state: &State, id: &TabId, error: ToolError) -> ToolError {
    match (error.code, state.tabs.get(id)) {
        (ErrorCode::PageHung, _) => state.prompts.check_none_stops(id).err().unwrap_or(error),
        (ErrorCode::Denied, Ok(tab)) => tab.calls.refused_load().cloned().unwrap_or(error),
        (ErrorCode::NoTab, Ok(_)) => ErrorCode::PageCrashed.because("the page's process died; reload or navigate"),
        (ErrorCode::PageCrashed, Ok(tab)) => match tab.content.problem().filter(|_| tab.content.has_crashed()) {
            Some(Problem { detail, .. }) if !detail.is_empty() => {
                ErrorCode::PageCrashed.because(format!("{detail}; reload or navigate"))
            }
            _ => error,
        },
        _ => error,
    }
}
