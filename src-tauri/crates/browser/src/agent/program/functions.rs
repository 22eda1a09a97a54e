//! The tools' actions as a program's functions.

use sb_program::Json;
use sb_protocol::{
    ErrorCode, Reply, Result, ToolError,
    tools::{OnDialog, PageAction, PageCall, Parsed, Tool, ToolCall},
};
use serde::Deserialize;
use serde_json::Value;

use super::report::StepKind;
use crate::access::hosts::site_of;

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

pub fn kind_of(function: &str, Json(arguments): &Json) -> StepKind {
    let submits = || serde_json::from_str::<Value>(arguments).is_ok_and(|given| given.get("submit").is_some());
    match function {
        "type" | "fill" | "selectOption" | "check" | "uncheck" | "clear" if !submits() => StepKind::Entry,
        _ if function.starts_with("wait") => StepKind::Check,
        _ => StepKind::Other,
    }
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

/// The parts of a step's value that tell that it fell short.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Shortfall {
    matched: Option<bool>,
    stopped_at: Option<u32>,
    outcome: Option<String>,
    cut_short: bool,
    /// Of a `fill`.
    fields: Vec<Part>,
    observed: Option<Seen>,
}

#[derive(Deserialize)]
struct Part {
    value: Option<Shortfall>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Seen {
    url: String,
    navigation_error: Option<String>,
    failed_requests: Vec<Request>,
}

#[derive(Deserialize)]
struct Request {
    method: String,
    url: String,
    status: Option<u16>,
}

impl Shortfall {
    fn is_one(&self, is_flow: bool) -> bool {
        // The site's own server has refused what the step sent.
        let is_refusal = |seen: &Seen, request: &Request| {
            request.method != "GET" && request.status.is_some() && site_of(&request.url) == site_of(&seen.url)
        };
        let has_failed =
            |seen: &Seen| seen.navigation_error.is_some() || seen.failed_requests.iter().any(|it| is_refusal(seen, it));
        self.matched == Some(false)
            || self.stopped_at.is_some()
            || self.outcome.as_ref().is_some_and(|outcome| outcome != "released")
            || self.cut_short
            || (is_flow && self.observed.as_ref().is_some_and(has_failed))
            || self.fields.iter().flat_map(|part| &part.value).any(|part| part.is_one(is_flow))
    }
}

/// A step that fell short counts too: no model reads its result before the next step.
pub fn failure_in(reply: &Reply, is_flow: bool) -> Option<ToolError> {
    let shortfall = reply.value.as_ref().and_then(|value| Shortfall::deserialize(value).ok());
    let falls_short = shortfall.is_some_and(|it| it.is_one(is_flow));
    reply.error.clone().or_else(|| falls_short.then(|| ErrorCode::Unfulfilled.because(reply.text.clone())))
}
