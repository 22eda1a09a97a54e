//! The tools' actions as a program's functions.

use sb_program::Json;
use sb_protocol::{
    ErrorCode, Reply, Result, ToolError,
    tools::{OnDialog, PageAction, PageCall, Parsed, Tool, ToolCall},
};
use serde::Deserialize;
use serde_json::Value;

const REQUEST_HUMAN: &str = "requestHuman";

/// Each with its tool and its action.
fn all() -> impl Iterator<Item = (&'static str, Tool, Option<&'static str>)> {
    let actions_of = |tool: Tool| tool.signatures().iter().map(move |one| (tool, one.action.as_deref()));
    let tools = [Tool::SidebarBrowser, Tool::SidebarPage, Tool::BrowserRequestHuman];
    tools.into_iter().flat_map(actions_of).filter_map(|(tool, action)| match (tool, action) {
        (Tool::SidebarBrowser, Some("focus")) => Some(("focusTab", tool, action)),
        (_, Some("run" | "flow")) => None,
        _ => Some((action.unwrap_or(REQUEST_HUMAN), tool, action)),
    })
}

pub fn waits_for_person(function: &str) -> bool {
    function == REQUEST_HUMAN
}

/// It only checks what an earlier step did.
pub fn is_check(function: &str) -> bool {
    function.starts_with("wait")
}

pub fn names() -> Vec<String> {
    all().map(|(name, ..)| name.into()).collect()
}

/// `on_dialog` is for the steps that give none.
pub fn parse(function: &str, Json(arguments): &Json, on_dialog: Option<OnDialog>) -> Result<Parsed> {
    let (Some((_, tool, action)), Ok(Value::Object(mut given))) =
        (all().find(|(name, ..)| *name == function), serde_json::from_str(arguments))
    else {
        return Err(
            ErrorCode::BadArgs.because(format!("{function} takes one object, as in click({{contains: \"Save\"}})"))
        );
    };
    given.extend(action.map(|action| ("action".into(), action.into())));
    let mut parsed = tool.parse(given.into())?;
    match &mut parsed.call {
        // `options` can name another action.
        ToolCall::Page(PageCall { action: PageAction::Run { .. } | PageAction::Flow(_), .. }) => {
            return Err(ErrorCode::BadArgs.because("a program cannot start another"));
        }
        ToolCall::Page(call) => call.on_dialog = call.on_dialog.or(on_dialog),
        ToolCall::Browser(call) => call.on_dialog = call.on_dialog.or(on_dialog),
        ToolCall::Short(_) => {}
    }
    Ok(parsed)
}

/// A wait that ran out, a batch that stopped and help that did not come count too: no model reads their results before the next step.
pub fn failure_in(reply: &Reply) -> Option<ToolError> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Shortfall {
        matched: Option<bool>,
        stopped_at: Option<u32>,
        outcome: Option<String>,
    }
    let shortfall = reply.value.as_ref().and_then(|value| Shortfall::deserialize(value).ok());
    let falls_short = shortfall.is_some_and(|it| {
        it.matched == Some(false) || it.stopped_at.is_some() || it.outcome.is_some_and(|outcome| outcome != "released")
    });
    reply.error.clone().or_else(|| falls_short.then(|| ErrorCode::Unfulfilled.because(reply.text.clone())))
}
