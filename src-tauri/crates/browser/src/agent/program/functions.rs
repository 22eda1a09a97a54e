//! The tools' actions as a program's functions.

use sb_program::Json;
use sb_protocol::{
    ErrorCode, Reply, Result, ToolError,
    tools::{OnDialog, PageAction, PageCall, Parsed, Tool, ToolCall},
};
use serde::Deserialize;
use serde_json::Value;

/// Each with its tool and its action.
fn all() -> impl Iterator<Item = (&'static str, Tool, &'static str)> {
    let actions_of = |tool: Tool| tool.signatures().iter().filter_map(move |one| Some((tool, one.action.as_deref()?)));
    [Tool::SidebarBrowser, Tool::SidebarPage].into_iter().flat_map(actions_of).filter_map(|(tool, action)| {
        match (tool, action) {
            (Tool::SidebarBrowser, "focus") => Some(("focusTab", tool, action)),
            (_, "run") => None,
            _ => Some((action, tool, action)),
        }
    })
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
    given.insert("action".into(), action.into());
    let mut parsed = tool.parse(given.into())?;
    match &mut parsed.call {
        // `options` can name another action.
        ToolCall::Page(PageCall { action: PageAction::Run { .. }, .. }) => {
            return Err(ErrorCode::BadArgs.because("a program cannot start another"));
        }
        ToolCall::Page(call) => call.on_dialog = call.on_dialog.or(on_dialog),
        ToolCall::Browser(call) => call.on_dialog = call.on_dialog.or(on_dialog),
        ToolCall::Short(_) => {}
    }
    Ok(parsed)
}

/// A wait that ran out and a batch that stopped count too: no model reads their results before the next step.
pub fn failure_in(reply: &Reply) -> Option<ToolError> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Shortfall {
        matched: Option<bool>,
        stopped_at: Option<u32>,
    }
    let shortfall = reply.value.as_ref().and_then(|value| Shortfall::deserialize(value).ok());
    let falls_short = shortfall.is_some_and(|it| it.matched == Some(false) || it.stopped_at.is_some());
    reply.error.clone().or_else(|| falls_short.then(|| ErrorCode::Unfulfilled.because(reply.text.clone())))
}
