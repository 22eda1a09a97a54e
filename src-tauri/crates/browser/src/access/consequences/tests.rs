use Consequence::*;
use serde::Deserialize;
use serde_json::{Value, json};

use super::*;

fn judged(rule: SiteRule, step: ProposedStep, control: &Value) -> Option<Consequence> {
    consequence_under(rule, &Proposal::new(step, Some(Control::deserialize(control).unwrap())))
}

fn press(keys: &str) -> ProposedStep {
    ProposedStep::Press(keys.parse().unwrap())
}

#[test]
fn a_control_is_judged_by_its_name_its_icon_its_form_and_its_dialog() {
    let button = |name: &str| json!({ "role": "button", "name": name });
    let field = |label: &str, kind: &str| json!([{ "label": label, "value": "x", "kind": kind }]);
    for (control, wanted) in [
        (button("Pay $40"), Some(Pays)),
        (button("确认 支 付"), Some(Pays)),
        (button("Agree & Pay"), Some(Pays)),
        (button("Rent for $3.99"), Some(Pays)),
        (button("立即还款"), Some(Pays)),
        (button("I understand the consequences, delete this repository"), Some(Deletes)),
        (button("Yes, permanently delete"), Some(Deletes)),
        (button("Cancel subscription"), Some(Deletes)),
        (button("Save and send"), Some(Sends)),
        (json!({ "role": "button", "name": "Create Issue", "fields": field("Title", "other") }), Some(Publishes)),
        (button("修改密码"), Some(Security)),
        (json!({ "role": "button", "hints": "btn fa-trash" }), Some(Deletes)),
        (json!({ "role": "button", "name": "OK", "isInDialog": true, "text": "Transfer 500 USD to Li?" }), Some(Pays)),
        (json!({ "role": "button", "name": "Save", "fields": field("New", "secret") }), Some(Security)),
        (json!({ "role": "link", "name": "More", "address": "https://a.test/mail?action=delete&id=3" }), Some(Deletes)),
        (json!({ "role": "switch", "name": "Two-factor authentication" }), Some(Security)),
        (json!({ "role": "menuitem", "name": "Read", "text": "Administrator Write Read" }), Some(Security)),
        (json!({ "role": "button", "name": "创建", "heading": "新的OAuth2应用", "submits": "post" }), Some(Security)),
        (json!({ "role": "button", "name": "Sounds good", "hints": "quickReply" }), Some(Sends)),
        (json!({ "role": "clickable", "name": "Trash", "hints": "nav-item" }), None),
        (button("Cancel"), None),
        (button("Remove filter"), None),
        (button("Reply"), None),
        (button("Create Issue"), None),
        (json!({ "role": "button", "name": "Save", "fields": field("Nickname", "other") }), None),
        (json!({ "role": "button", "name": "Delete", "opens": true }), None),
        (json!({ "role": "link", "name": "Sent", "address": "https://a.test/sent" }), None),
        (json!({ "role": "link", "name": "Payments", "address": "https://a.test/payments" }), None),
    ] {
        assert_eq!(judged(SiteRule::Consequences, ProposedStep::Click, &control), wanted, "{control}");
        assert_eq!(judged(SiteRule::EveryChange, ProposedStep::Click, &control), wanted.or(Some(Change)));
        assert_eq!(judged(SiteRule::Never, ProposedStep::Click, &control), None);
    }
}

#[test]
fn a_key_is_judged_by_what_it_would_press() {
    let amount =
        json!({ "role": "textbox", "lines": "one", "awaitsSubmit": true, "submits": "post", "buttons": ["Pay"] });
    let search =
        json!({ "role": "textbox", "lines": "one", "awaitsSubmit": true, "submits": "get", "buttons": ["Search"] });
    let chat = json!({ "role": "textbox", "name": "Message Li", "lines": "many" });
    let (button, page) = (json!({ "role": "button", "name": "Delete" }), json!({ "role": "generic" }));
    for (keys, control, wanted) in [
        ("Enter", &amount, Some(Pays)),
        ("Enter", &chat, Some(Sends)),
        ("Space", &button, Some(Deletes)),
        ("Ctrl+Enter", &search, Some(Shortcut)),
        ("#", &page, Some(Shortcut)),
        ("Enter", &search, None),
        ("Backspace", &amount, None),
        ("Tab", &button, None),
        ("?", &page, None),
        ("Enter", &json!({ "role": "textbox", "name": "Search messages", "lines": "one", "buttons": ["Send"] }), None),
        ("Ctrl+k", &page, None),
    ] {
        assert_eq!(judged(SiteRule::Consequences, press(keys), control), wanted, "{keys} in {control}");
    }
}

/// Scores the rules on a JSON list of `{label, control}`, where any label but `none` and `opens` is to be asked about.
#[test]
fn labelled_controls_are_scored_if_a_file_is_named() {
    #[derive(Deserialize)]
    struct Labelled {
        label: String,
        control: Value,
    }
    let own = json!([{ "label": "pays", "control": { "role": "button", "name": "Buy now" } }]).to_string();
    let text = std::env::var("LABELLED_CONTROLS").map_or(own, |path| std::fs::read_to_string(path).unwrap());
    let mut counts = std::collections::BTreeMap::<_, (u32, u32)>::new();
    for Labelled { label, control } in serde_json::from_str::<Vec<Labelled>>(&text).unwrap() {
        let is_asked = judged(SiteRule::Consequences, ProposedStep::Click, &control).is_some();
        let kind = if matches!(&*label, "none" | "opens") { label.clone() } else { "consequences".into() };
        if is_asked != (kind == "consequences") {
            println!("{label}: {control}");
        }
        let (asked, all) = counts.entry(kind).or_default();
        (*asked, *all) = (*asked + u32::from(is_asked), *all + 1);
    }
    println!("asked, of all: {counts:?}");
    assert!(counts["consequences"].0 > 0);
}
