//! What the activity list says of a call.

use sb_driver::Outcome;
use sb_protocol::{
    ErrorCode,
    tools::{
        BrowserAction, Combo, HistoryMove, Locator, Modifier, PageAction, ShortCall, TabsAction, Target, ToolCall,
    },
    values::page::Detail,
};

/// What the call names, which stands until the page has a better name for it. A selector means nothing to a person.
pub fn asked_for(action: &PageAction) -> Option<&String> {
    match (action, action.target()) {
        (PageAction::Wait { contains, .. } | PageAction::WaitForSelector { contains, .. }, _) => contains.as_ref(),
        (PageAction::WaitForUrl { url, .. }, _) => Some(url),
        (PageAction::Find(args), _) => args.contains.as_ref(),
        (PageAction::Download(args), None) => args.url.as_ref(),
        (PageAction::Press(_), _) => None,
        (_, Some(Target::Match { locator: Locator { contains, .. }, .. })) => contains.as_ref(),
        _ => None,
    }
}

/// Keys that type characters are typed text, which the list never holds.
pub fn subject<'a>(action: &PageAction, outcome: &'a Outcome) -> Option<&'a String> {
    let types = |combo: &Combo| combo.key.character().is_some() && combo.held.iter().all(|it| *it == Modifier::Shift);
    outcome.subject.as_ref().filter(|_| !matches!(action, PageAction::Press(args) if args.combos().iter().any(types)))
}

/// How a call that succeeded fell short: a wait that ran out, or a batch that stopped.
pub fn shortfall(detail: &Detail) -> Option<ErrorCode> {
    match detail {
        Detail::Waited { matched: false, .. } => Some(ErrorCode::NoMatch),
        Detail::Batch { steps, stopped_at: Some(stop), .. } => {
            let failed = steps.get(stop.checked_sub(1)?).and_then(|step| step.error.as_ref());
            Some(failed.map_or(ErrorCode::NoMatch, |error| error.code))
        }
        _ => None,
    }
}

/// A `browser_*` call goes by the action that it spells.
pub fn action_of(call: &ToolCall) -> &'static str {
    match call {
        ToolCall::Page(call) => call.action.name(),
        ToolCall::Browser(call) => match call.action {
            BrowserAction::Status => "status",
            BrowserAction::List => "list",
            BrowserAction::Open { .. } => "open",
            BrowserAction::Navigate { .. } => "navigate",
            BrowserAction::Reload(_) => "reload",
            BrowserAction::Back(_) => "back",
            BrowserAction::Forward(_) => "forward",
            BrowserAction::Focus => "focus",
            BrowserAction::Close => "close",
            BrowserAction::Show => "show",
            BrowserAction::Hide => "hide",
            BrowserAction::Zoom { .. } => "zoom",
            BrowserAction::Viewport { .. } => "viewport",
            BrowserAction::Finalize { .. } => "finalize",
        },
        ToolCall::Short(call) => match call {
            ShortCall::Open(_) => "open",
            ShortCall::Read(_) => "read",
            ShortCall::Snapshot(_) => "snapshot",
            ShortCall::Click(_) => "click",
            ShortCall::Type(_) => "type",
            ShortCall::Press(_) => "press",
            ShortCall::Screenshot(_) => "screenshot",
            ShortCall::Navigate(call) => match call.action {
                HistoryMove::Back => "back",
                HistoryMove::Forward => "forward",
                HistoryMove::Reload => "reload",
            },
            ShortCall::Tabs(call) => match call.action {
                TabsAction::List => "list",
                TabsAction::Select => "focus",
                TabsAction::Create => "open",
                TabsAction::Close => "close",
            },
            ShortCall::RequestHuman(_) => "requestHuman",
        },
    }
}
