//! Whether an agent's step must wait for the person: what it is likely to do, by the words of its control, form and dialog.

#[cfg(test)]
mod tests;
mod wording;

use sb_driver::{Control, ControlFieldKind, FieldLines, FormMethod, Proposal, ProposedStep};
use sb_protocol::{
    settings::SiteRule,
    tools::{Combo, Modifier},
    ui::{Consequence, DialogKind},
};
use url::{Position, Url};
use wording::{WORDING, plain};

/// A longer name is a title, which may begin with any verb.
const LONGEST_LINK_COMMAND: usize = 5;

/// In words. The items of such a short menu are choices for one thing.
const LONGEST_MENU: usize = 8;

pub fn consequence_under(rule: SiteRule, proposal: &Proposal) -> Option<Consequence> {
    match rule {
        SiteRule::Never => None,
        SiteRule::Consequences => consequence_of(proposal),
        SiteRule::EveryChange | SiteRule::KeepOut => {
            consequence_of(proposal).or(may_change_something(proposal).then_some(Consequence::Change))
        }
    }
}

/// It reads no words. What is entered in a form goes only with that form's button, which is asked about.
fn may_change_something(Proposal { step, control, .. }: &Proposal) -> bool {
    let awaits_submit = control.as_ref().is_some_and(|control| control.awaits_submit);
    match step {
        ProposedStep::Type { presses_enter: false, .. } | ProposedStep::Toggle { .. } | ProposedStep::Choose(_) => {
            !awaits_submit
        }
        ProposedStep::Click => control.as_ref().is_none_or(|control| control.lines.is_none()),
        ProposedStep::Press(keys) => !only_moves(keys) && (keys.key.name == "Enter" || !awaits_submit),
        ProposedStep::Load(_) => false,
        ProposedStep::AcceptDialog { kind, .. } => !matches!(kind, DialogKind::Alert | DialogKind::BeforeUnload),
        _ => true,
    }
}

fn consequence_of(Proposal { step, control, .. }: &Proposal) -> Option<Consequence> {
    let control = control.as_ref();
    match step {
        ProposedStep::Click => of_click(control?),
        ProposedStep::Press(keys) => of_keys(keys, control),
        ProposedStep::Type { presses_enter, .. } => of_enter(control.filter(|_| *presses_enter)?),
        ProposedStep::Toggle { .. } => of_setting(control?, ""),
        ProposedStep::Choose(options) => {
            let (control, chosen) = (control?, plain(&options.join(" ")));
            let as_command = || WORDING.of_command(&chosen).filter(|_| !control.awaits_submit);
            of_click(control).or_else(as_command).or_else(|| of_setting(control, &chosen))
        }
        // A drag that ends where it began is a click.
        ProposedStep::Drag { onto, hints } => {
            let onto = WORDING.of_command(&plain(onto)).or_else(|| WORDING.of_icon(&plain(hints)));
            onto.or_else(|| of_click(control?))
        }
        ProposedStep::Upload(_) => Some(Consequence::Uploads),
        ProposedStep::Script(_) => Some(Consequence::Script),
        ProposedStep::CallTool { name, description, .. } => of_tool(&plain(name), description),
        ProposedStep::Load(address) => of_address(address),
        ProposedStep::AcceptDialog { kind, message } => of_dialog(*kind, &plain(message)),
    }
}

fn only_moves(Combo { held, key }: &Combo) -> bool {
    let moves =
        ["Tab", "Escape", "Home", "End", "PageUp", "PageDown"].contains(&&*key.name) || key.name.starts_with("Arrow");
    let looks = matches!(&*key.name.to_lowercase(), "a" | "c" | "f")
        && matches!(held[..], [Modifier::Control | Modifier::Meta]);
    moves || looks
}

fn of_keys(keys: &Combo, control: Option<&Control>) -> Option<Consequence> {
    let has_modifier = keys.held.iter().any(|modifier| *modifier != Modifier::Shift);
    let field = control.filter(|control| control.lines.is_some());
    let edits = !keys.held.contains(&Modifier::Alt)
        && matches!(&*keys.key.name.to_lowercase(), "v" | "x" | "z" | "y" | "b" | "i" | "u" | "backspace" | "delete");
    match (&*keys.key.name, field) {
        _ if only_moves(keys) => None,
        ("Enter", Some(field)) if has_modifier => of_enter(field).or(Some(Consequence::Shortcut)),
        ("Enter", Some(field)) => of_enter(field),
        (_, Some(_)) if !has_modifier || edits => None,
        ("Enter", None) if !has_modifier => control.and_then(|control| of_click(control).or_else(|| of_enter(control))),
        (" " | "Space", None) if !has_modifier => of_click(control?),
        // Apps agree on these: help, search, the next and the previous item, and the command palette.
        ("?" | "/" | "j" | "k", None) if !has_modifier => None,
        ("/" | "k", _) if matches!(keys.held[..], [Modifier::Control | Modifier::Meta]) => None,
        ("Delete" | "Backspace", None) => Some(Consequence::Deletes),
        _ => Some(Consequence::Shortcut),
    }
}

/// Enter in a field presses its form's button. Without a form, the page may do what a button beside it does.
fn of_enter(field: &Control) -> Option<Consequence> {
    let label = plain(&field.name);
    let only_looks = matches!(&*field.role, "searchbox" | "combobox") || WORDING.searches.is_match(&label);
    if only_looks && field.submits != Some(FormMethod::Post) {
        return None;
    }
    let is_new_line = field.lines == Some(FieldLines::Many) && field.awaits_submit && !WORDING.message.is_match(&label);
    let button = |name: &String| {
        of_click(&Control {
            role: "button".into(),
            name: name.clone(),
            hints: name.clone(),
            lines: None,
            ..field.clone()
        })
        .or_else(|| WORDING.of_icon(&plain(name)).filter(|it| *it == Consequence::Sends))
    };
    let is_meant = |consequence: &Consequence| field.awaits_submit || *consequence != Consequence::Deletes;
    let by_buttons = field.buttons.iter().filter_map(button).find(is_meant).filter(|_| !is_new_line);
    let alone = field.buttons.is_empty() && field.lines.is_some();
    let is_chat = field.lines.is_some() && (alone || !field.awaits_submit) && WORDING.message.is_match(&label);
    by_buttons.or(is_chat.then_some(Consequence::Sends)).or_else(|| if alone { of_confirmation(field) } else { None })
}

fn of_click(control: &Control) -> Option<Consequence> {
    let name = plain(&control.name);
    // A dialog's own button may have the markup of one that opens it.
    let opens = control.opens && !(control.is_in_dialog && WORDING.of_command(&name).is_some());
    if control.lines.is_some() || opens || matches!(&*control.role, "tab" | "treeitem" | "combobox") {
        return None;
    }
    if matches!(&*control.role, "checkbox" | "switch" | "radio") {
        return of_setting(control, "");
    }
    let hints = plain(&control.hints);
    if control.role != "button" && control.address.is_empty() && WORDING.navigates.is_match(&hints) {
        return None;
    }
    if name.contains(' ') && control.role == "button" && WORDING.canned_reply.is_match(&hints) {
        return Some(Consequence::Sends);
    }
    let is_link = control.role == "link" && !control.address.is_empty();
    let is_command = matches!(&*control.role, "button" | "menuitem") || name.split(' ').count() <= LONGEST_LINK_COMMAND;
    let by_name = WORDING.of_command(&name).filter(|_| is_command);
    if is_link {
        // A link leads to a page, where there is time to ask, unless its address is itself the command.
        return of_address(&control.address).or(by_name.filter(|it| *it == Consequence::Deletes));
    }
    let is_harmless = WORDING.harmless.is_match(&name);
    let has_text = control.fields.iter().any(|field| field.kind != ControlFieldKind::Hidden && !field.value.is_empty());
    let only_begins = WORDING.begins.is_match(&name) && !has_text && control.submits.is_none();
    let is_post = control.submits == Some(FormMethod::Post);
    match by_name {
        // "Cancel order" is a command, and "Remove filter" is none.
        Some(_) if is_harmless && !["cancel ", "close ", "取消"].iter().any(|verb| name.starts_with(verb)) => None,
        _ if only_begins => None,
        Some(consequence) => Some(consequence),
        None if is_harmless => None,
        None if WORDING.confirms.is_match(&name) || is_post => {
            let guards = WORDING.guard.is_match(&name).then_some(Consequence::Security);
            let submits = (name.starts_with("submit") || name.starts_with("提交")).then_some(Consequence::Sends);
            let mentioned = WORDING.mentioned_in(&name).filter(|_| is_post);
            guards.or(mentioned).or_else(|| of_confirmation(control)).or(submits)
        }
        None if name.chars().count() <= 1 => WORDING.of_icon(&hints),
        // An item of a menu for who may see or do something.
        None if name.split(' ').count() <= 4 && (control.role == "menuitem" || control.is_in_dialog) => {
            let is_option = control.role != "button";
            let among = || of_access(&plain(&control.text)).filter(|_| control.text.split(' ').count() <= LONGEST_MENU);
            let by_place = || of_dialog_about_access(control).or_else(among).filter(|_| is_option);
            of_access(&name).or_else(by_place).or_else(|| of_danger(control))
        }
        None => of_danger(control).or_else(|| of_address(&control.address)),
    }
}

fn of_danger(control: &Control) -> Option<Consequence> {
    (control.role == "button" && WORDING.danger.is_match(&plain(&control.hints))).then_some(Consequence::Change)
}

fn of_access(words: &str) -> Option<Consequence> {
    let guards = WORDING.guard.is_match(words).then_some(Consequence::Security);
    guards.or(WORDING.public.is_match(words).then_some(Consequence::Publishes))
}

fn of_dialog_about_access(control: &Control) -> Option<Consequence> {
    of_access(&plain(&control.heading)).filter(|_| control.is_in_dialog)
}

/// For "OK" or "Save": what its dialog or its form is about.
fn of_confirmation(control: &Control) -> Option<Consequence> {
    let (heading, text) = (plain(&control.heading), plain(&control.text));
    let of_kind = |kind| control.fields.iter().filter(move |field| field.kind == kind && !field.value.is_empty());
    let filled =
        || control.fields.iter().filter(|field| !field.value.is_empty() && field.kind != ControlFieldKind::Hidden);
    let has_label = |pattern: &regex::Regex| filled().any(|field| pattern.is_match(&plain(&field.label)));
    let is_question = filled().next().is_none() && control.fields.len() < 6 && !WORDING.unsaved.is_match(&text);
    let asks = control.text.contains(['?', '？']);
    let is_sign_in = WORDING.harmless.is_match(&heading) && control.fields.len() > 1;
    let has_secret =
        control.fields.iter().any(|field| field.kind == ControlFieldKind::Secret && !field.value.is_empty());
    let mut commands =
        of_kind(ControlFieldKind::Hidden).filter(|field| is_command_key(&field.label)).map(|it| plain(&it.value));
    let guard_labels = control.fields.iter().filter(|field| WORDING.guard.is_match(&plain(&field.label)));
    let mut chosen = of_kind(ControlFieldKind::Choice).map(|field| plain(&field.value));
    [
        has_label(&WORDING.money).then_some(Consequence::Pays),
        of_kind(ControlFieldKind::File).next().map(|_| Consequence::Uploads),
        commands.find_map(|command| WORDING.of_command(&command).or_else(|| of_access(&command))),
        chosen.find_map(|option| WORDING.of_command(&option)).filter(|it| *it == Consequence::Deletes),
        WORDING.of_command(&heading),
        (has_secret && !is_sign_in || WORDING.guard.is_match(&heading)).then_some(Consequence::Security),
        (guard_labels.count() > 1 && !is_sign_in).then_some(Consequence::Security),
        WORDING.mentioned_in(&text).filter(|_| is_question && (control.is_in_dialog || asks)),
        is_guarding_path(control).then_some(Consequence::Security),
        of_path(&control.address),
        of_danger(control),
        (is_question && control.is_in_dialog && asks).then_some(Consequence::Change),
    ]
    .into_iter()
    .flatten()
    .next()
}

/// The form is sent to a part of the site for the account or its protection.
fn is_guarding_path(control: &Control) -> bool {
    let path = Url::parse(&control.address).map(|url| plain(url.path())).unwrap_or_default();
    let guards = |part: &str| WORDING.guard.is_match(part) || matches!(part, "account" | "security");
    let is_setting = path.split(' ').any(|part| matches!(part, "settings" | "account"));
    control.submits == Some(FormMethod::Post) && is_setting && path.rsplit(' ').take(2).any(guards)
}

fn is_command_key(key: &str) -> bool {
    matches!(key, "action" | "do" | "op" | "cmd" | "act" | "method" | "_method")
}

/// A switch or a list that takes effect at once.
fn of_setting(control: &Control, chosen: &str) -> Option<Consequence> {
    let name = plain(&control.name);
    let words = if name.is_empty() { plain(&control.text) } else { name };
    let is_at_once = !control.awaits_submit && !WORDING.harmless.is_match(&words);
    of_access(&words).or_else(|| of_access(chosen)).or_else(|| of_dialog_about_access(control)).filter(|_| is_at_once)
}

/// By the parts of its path and the values of its query that are a command and no more.
fn of_path(address: &str) -> Option<Consequence> {
    let url = Url::parse(address).ok()?;
    let query = url.query_pairs().filter(|(key, _)| is_command_key(key)).map(|(_, value)| plain(&value));
    let last = url[Position::BeforePath..Position::AfterPath].rsplit('/').filter(|part| !part.is_empty()).take(2);
    let parts = last.map(|part| plain(part.split('.').next().unwrap_or_default())).chain(query);
    // As nouns, these name pages.
    let nouns = ["post", "comment", "commit", "report", "request", "email", "book", "trash", "share", "sign", "upload"];
    let mut commands =
        parts.filter(|part| part.split(' ').count() <= 2 && !nouns.iter().any(|noun| part.starts_with(noun)));
    commands.find_map(|part| WORDING.of_command(&part))
}

/// An address alone can carry a command on a careless site. It then names what to act on.
fn of_address(address: &str) -> Option<Consequence> {
    let url = Url::parse(address).ok()?;
    of_path(address)
        .filter(|it| *it == Consequence::Deletes || url.query().is_some() || url.path().contains(char::is_numeric))
}

fn of_tool(name: &str, description: &str) -> Option<Consequence> {
    let first = plain(description).split(' ').next().map(|verb| verb.trim_end_matches('s').to_owned());
    let reads =
        ["get", "list", "search", "find", "read", "show", "view", "check"].iter().any(|verb| name.starts_with(verb));
    let by_words = || {
        let guards = WORDING.guard.is_match(name).then_some(Consequence::Security);
        let orders = name.ends_with("checkout").then_some(Consequence::Pays);
        WORDING.mentioned_in(name).or(guards).or(orders).or_else(|| WORDING.of_command(&first?))
    };
    if reads { None } else { by_words().or_else(|| WORDING.of_command(&plain(description))) }
}

/// A page that asks "Are you sure?" thinks that there is something to lose.
fn of_dialog(kind: DialogKind, message: &str) -> Option<Consequence> {
    match kind {
        DialogKind::Alert | DialogKind::BeforeUnload => None,
        DialogKind::Resubmit => Some(Consequence::Sends),
        _ if WORDING.unsaved.is_match(message) => None,
        DialogKind::Prompt => WORDING.mentioned_in(message),
        DialogKind::Confirm => WORDING.mentioned_in(message).or(Some(Consequence::Change)),
    }
}
