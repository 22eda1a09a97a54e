//! "Show the agent": the person does a job, and the agent gets it as a flow.

use std::time::Duration;

use sb_driver::as_data;
use sb_protocol::{Result, SessionId, tools::quote};
use tokio::time::timeout;

use super::sessions::take_control;
use crate::{
    context::Context,
    export::flow::{self, site_of},
    flows::Flows,
    sessions::demonstration::{Demonstration, MOST_SHOWN_STEPS},
};

/// A page that hangs gives no sign of what the last step did.
const PATIENCE: Duration = Duration::from_secs(1);

pub fn begin(cx: &Context, id: &SessionId) -> Result<()> {
    take_control(cx, id)?;
    cx.state.edit().sessions.get_mut(id)?.demonstration.get_or_insert_default();
    Ok(())
}

pub fn discard(cx: &Context, id: &SessionId) -> Result<()> {
    cx.state.edit().sessions.get_mut(id)?.demonstration = None;
    Ok(())
}

/// Just before the hand-back.
pub async fn finish(cx: &Context, id: &SessionId) -> Result<()> {
    let front = cx.state.read().tabs.front(id).and_then(|tab| Some((tab.id().clone(), tab.page()?.clone())));
    let lines = match &front {
        Some((_, loaded)) => timeout(PATIENCE, loaded.driver.shown_steps.lines()).await.ok().flatten(),
        None => None,
    };
    let (shown, workspace) = {
        let mut state = cx.state.edit();
        let session = state.sessions.get_mut(id)?;
        (session.demonstration.take(), session.workspace().map(Into::into))
    };
    let Some(mut shown) = shown.filter(|shown| shown.len() > 0) else { return Ok(()) };
    if let Some((tab, loaded)) = front {
        shown.note_effect(&tab, &loaded.page.status().url, lines.as_deref());
    }
    let notice = save(cx, &shown, &Flows(&cx.local_files.file_rules(workspace)))?;
    let mut state = cx.state.edit();
    let session = state.sessions.get_mut(id)?;
    session.notices.add_beyond_limit(notice);
    session.record.note_persons_turn();
    for step in shown.into_steps() {
        session.record.add(step);
    }
    Ok(())
}

/// Gives the words for the agent.
fn save(cx: &Context, shown: &Demonstration, flows: &Flows) -> Result<String> {
    if shown.is_too_long() {
        return Ok(format!(
            "The person showed you a job of over {MOST_SHOWN_STEPS} steps, which is too long for a flow."
        ));
    }
    let code = flow::write(shown.moves(), &[], &cx.secrets)?.code;
    let site = shown.moves().last().map(|last| site_of(&last.url)).unwrap_or_default();
    let host = site.split(':').next().unwrap_or_default();
    let name = (1..).map(|number| format!("shown {host} {number}")).find(|name| !flows.has(name)).unwrap_or_default();
    let fate = match flows.save(&name, code.clone()) {
        Ok(flow) => format!("It is saved as the flow {}", quote(&flow.info.name)),
        Err(error) => format!("It could not be saved as a flow ({}); run takes its text", error.message),
    };
    Ok(format!(
        "The person showed you a job, and did it once. {fate}. Use flow with name, and input or rows; saveFlow gives it \
         another name or other parameters.\n{}",
        as_data(code.trim_end())
    ))
}
