//! How an agent waits for a person who uses a tab without having taken control.

use std::time::Duration;

use sb_protocol::{ErrorCode, Result, TabId};
use tokio::time::{Instant, sleep_until, timeout};

use crate::{
    access::Actor,
    context::Context,
    state::{State, keyboard},
};

const IDLE_AFTER: Duration = Duration::from_secs(2);
const AGENT_PATIENCE: Duration = Duration::from_secs(10);
/// An agent takes over a prompt from a person who has not touched the tab for this long.
const ABANDONED_AFTER: Duration = Duration::from_secs(60);

/// Gives the check's last refusal if it does not pass in time.
async fn until_passed(cx: &Context, check: impl Fn(&State) -> Result<()>) -> Result<()> {
    let _ = timeout(AGENT_PATIENCE, cx.state.until(|state| check(state).ok())).await;
    check(&cx.state.read())
}

/// Waits until the tab's page is not waiting for the person. What they left unanswered goes to the tab's policy.
pub async fn for_prompts(cx: &Context, id: &TabId) -> Result<()> {
    if cx.state.read().prompts.check_none_stops(id).is_ok() {
        return Ok(());
    }
    let abandoned = {
        let mut state = cx.state.edit();
        let is_present =
            cx.has_audience(&state) && state.tabs.get(id)?.interaction.person_acted_within(ABANDONED_AFTER);
        state.page_of(id).filter(|_| !is_present).map(|page| (page, state.prompts.take_stopping(id)))
    };
    if let Some((page, questions)) = abandoned {
        questions.into_iter().for_each(|question| page.driver.record(question));
    }
    until_passed(cx, |state| state.prompts.check_none_stops(id)).await
}

pub async fn for_idle_person(cx: &Context, id: &TabId) -> Result<()> {
    let person_at = || cx.state.read().tabs.get(id).ok()?.interaction.person_at();
    let still = async {
        while let Some(until) = person_at().map(|at| at + IDLE_AFTER).filter(|until| *until > Instant::now()) {
            sleep_until(until).await;
        }
    };
    let why = || format!("the person is using tab {id}; wait, or use another tab");
    timeout(AGENT_PATIENCE, still).await.map_err(|_| ErrorCode::HumanControl.because(why()))
}

/// Once the person is still in the tab, what its page does next is the agent's doing.
pub async fn become_actor(cx: &Context, id: &TabId) -> Result<()> {
    let check_caret = |state: &State| state.tabs.get(id).map_or(Ok(()), keyboard::check_no_secret_is_awaited);
    until_passed(cx, check_caret).await?;
    for_idle_person(cx, id).await?;
    let mut state = cx.state.edit_quietly();
    check_caret(&state).and(state.prompts.check_none_stops(id))?;
    state.tabs.get_mut(id)?.acted_on_by(Actor::Agent);
    Ok(())
}
