//! What the activity list says of a call.

use sb_driver::{ElementKind, Outcome, PLACEHOLDER, Performed};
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

/// Keys that type characters are typed text, which is the step's detail.
pub fn subject<'a>(action: &PageAction, outcome: &'a Outcome) -> Option<&'a String> {
    outcome.subject.as_ref().filter(|_| !matches!(action, PageAction::Press(args) if args.combos().iter().any(types)))
}

/// The scripts in a call.
pub fn scripts(call: &ToolCall) -> Option<String> {
    let ToolCall::Page(call) = call else { return None };
    let script = |action: &PageAction| match action {
        PageAction::Eval { code } | PageAction::Run { code } => Some(code.clone()),
        PageAction::Route(args) => args.body.clone(),
        _ => None,
    };
    call.action.each().into_iter().filter_map(script).reduce(|all, one| format!("{all}\n{one}"))
}

/// What the steps of a call entered or ran, a line each. Of several, each has its field's name.
pub fn entered(performed: &[Performed]) -> String {
    let line = |done: &Performed| {
        let element = done.target.as_ref().map(|target| &target.element);
        let text = match (&done.action, &done.detail) {
            (PageAction::Type(_), _) if element.is_none_or(|it| it.kind == ElementKind::SecretField) => {
                PLACEHOLDER.into()
            }
            (PageAction::Type(args), _) => args.text.clone(),
            (PageAction::Press(args), Some(Detail::Pressed { key, .. })) if args.combos().iter().any(types) => {
                key.clone()
            }
            (PageAction::Eval { code }, _) => code.clone(),
            (PageAction::CallTool(args), _) => serde_json::Value::from(args.input.0.clone()).to_string(),
            (_, Some(Detail::Selected { label, .. })) => label.clone(),
            _ => return None,
        };
        let field = element.and_then(|it| it.words.as_ref()).filter(|_| performed.len() > 1);
        Some(field.map_or(text.clone(), |field| format!("{}: {text}", field.name)))
    };
    performed.iter().filter_map(line).collect::<Vec<_>>().join("\n")
}

fn types(combo: &Combo) -> bool {
    combo.key.character().is_some() && combo.held.iter().all(|it| *it == Modifier::Shift)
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
