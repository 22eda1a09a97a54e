//! What the activity list says of a `sidebar_page` action.

use sb_driver::Outcome;
use sb_protocol::{
    ErrorCode,
    tools::{Combo, Locator, Modifier, PageAction, Target},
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
