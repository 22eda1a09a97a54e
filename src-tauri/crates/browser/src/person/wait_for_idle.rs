//! How an agent waits for a person who uses a tab without having taken control.

use std::time::{Duration, Instant};

use sb_protocol::{ErrorCode, Result, TabId};
use tokio::time::{sleep_until, timeout};

use crate::{Browser, policy::Actor};

const IDLE_AFTER: Duration = Duration::from_secs(2);
const AGENT_PATIENCE: Duration = Duration::from_secs(10);
/// An agent takes over a prompt from a person who has not touched the tab for this long.
const ABANDONED_AFTER: Duration = Duration::from_secs(60);

impl Browser {
    /// Waits until the tab's page is not waiting for the person. What they left unanswered goes to the tab's policy.
    pub(crate) async fn await_prompts(&self, id: &TabId) -> Result<()> {
        if self.state().check_no_prompt(id).is_ok() {
            return Ok(());
        }
        let abandoned = {
            let mut state = self.edit();
            let has_audience = self.has_audience(&state);
            let tab = state.tab(id)?;
            let present = has_audience && tab.person_at.is_some_and(|at| at.elapsed() < ABANDONED_AFTER);
            let live = tab.live().cloned().filter(|_| !present);
            live.map(|live| (live, state.take_questions(id)))
        };
        if let Some((live, questions)) = abandoned {
            questions.into_iter().for_each(|question| live.driver.record(question));
        }
        let _ = timeout(AGENT_PATIENCE, self.until(|state| state.check_no_prompt(id).ok())).await;
        self.state().check_no_prompt(id)
    }

    pub(crate) async fn wait_for_idle(&self, id: &TabId) -> Result<()> {
        let busy_until = || Some(self.state().tabs.get(id)?.person_at? + IDLE_AFTER).filter(|it| *it > Instant::now());
        let still = async {
            while let Some(until) = busy_until() {
                sleep_until(until.into()).await;
            }
        };
        timeout(AGENT_PATIENCE, still).await.map_err(|_| {
            ErrorCode::HumanControl.because(format!("the person is using tab {id}; wait, or use another tab"))
        })
    }

    /// Once the person is still in the tab, what its page does next is the agent's doing.
    pub(crate) async fn take_turn_from_person(&self, id: &TabId) -> Result<()> {
        if self.state().check_no_secret_awaited(id).is_err() {
            let _ = timeout(AGENT_PATIENCE, self.until(|state| state.check_no_secret_awaited(id).ok())).await;
            self.state().check_no_secret_awaited(id)?;
        }
        self.wait_for_idle(id).await?;
        let mut state = self.edit_quietly();
        state.check_no_secret_awaited(id)?;
        state.check_no_prompt(id)?;
        state.tab_mut(id)?.acted_on_by(Actor::Agent);
        Ok(())
    }
}
