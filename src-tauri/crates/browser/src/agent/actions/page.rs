//! `sidebar_page`: finding the tab, applying the policy, and handing the call on.

use sb_driver::Outcome;
use sb_protocol::{
    ErrorCode, Reply, Result, TabId,
    tools::{PageAction, PageCall, help},
    values::{
        browser::{View, Viewed},
        page::Detail,
    },
};

use super::{driving::drive, export_test::export_test, flows::save_flow, overrides};
use crate::agent::{
    call::Call,
    names,
    queue::{Intent, find_tab, in_order},
    status,
};

pub async fn run(call: &Call, asked: &PageCall) -> Result<Reply> {
    if let PageAction::Help { topic } = asked.action {
        let help = help(topic);
        return Ok(call.reply(None, help.into(), Detail::Help { help }, Vec::new()));
    }
    if let PageAction::ExportTest(args) = &asked.action {
        return export_test(call, args);
    }
    if let PageAction::SaveFlow(args) = &asked.action {
        return save_flow(call, args);
    }
    let (tab, outcome) = on_page(call, asked).await?;
    let (mounted, expanded) = status::of_window(&call.cx, &call.caller);
    let active = call.cx.state.read().tabs.front(call.session()).is_some_and(|front| *front.id() == tab);
    let detail = Viewed { view: View { mounted, expanded, active }, value: outcome.value };
    Ok(call.reply(Some(tab), outcome.text, detail, outcome.images))
}

pub async fn on_page(call: &Call, asked: &PageCall) -> Result<(TabId, Outcome)> {
    let action = &asked.action;
    names::asked_for(action).inspect(|subject| call.describe(subject));
    call.cx.policy(None, |policy| policy.check_action(action))?;
    let intent = if action.sends_input() || action.acts_without_input() { Intent::Act } else { Intent::Look };
    let refs = call.cx.state.edit_quietly().sessions.get_mut(call.session())?.refs().clone();
    let of_ref = action.first_ref().filter(|_| asked.tab_id.is_none()).and_then(|it| Some((it, refs.tab_of(it)?)));
    let tab = match of_ref {
        Some((handle, tab)) => find_tab(call, Some(&tab), intent).map_err(|_| {
            ErrorCode::StaleRef.because(format!("{handle} was in tab {tab}, which is gone; take a new snapshot"))
        })?,
        None => find_tab(call, asked.tab_id.clone().or_else(|| tab_with_picks(call, action)).as_ref(), intent)?,
    };
    call.use_tab(&tab);
    let work = async {
        match action {
            PageAction::Route(args) => overrides::route(call, &tab, args).await,
            PageAction::Emulate(args) => overrides::emulate(call, &tab, args).await,
            _ => drive(call, &tab, asked).await,
        }
    };
    let outcome = in_order(call, &tab, intent, work).await?;
    names::subject(action, &outcome).inspect(|subject| call.describe(subject));
    call.edit_step(|step| step.error = names::shortfall(&outcome.value.detail));
    Ok((tab, outcome))
}

/// For `picked`: the one that the person had in front last, of those where they pointed at something.
fn tab_with_picks(call: &Call, action: &PageAction) -> Option<TabId> {
    let state = (*action == PageAction::Picked).then(|| call.cx.state.read())?;
    let loaded = state.tabs.of(call.session()).filter_map(|tab| Some((tab.id().clone(), tab.page()?.driver.clone())));
    let mut tabs: Vec<_> = loaded.collect();
    tabs.sort_by_key(|(id, _)| state.tabs.rank(id));
    drop(state);
    tabs.into_iter().rfind(|(_, driver)| driver.picker.has_picks()).map(|(id, _)| id)
}
