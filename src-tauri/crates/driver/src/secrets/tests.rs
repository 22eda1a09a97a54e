use base64::prelude::*;
use proptest::{prelude::*, test_runner::RngSeed};
use sb_protocol::tools::quote;

use super::*;

const FIELD: FieldId = FieldId { doc: 1, field: 1 };

/// The field goes from one value to another by a key at a time, erasing what must be erased.
fn edit(secrets: &Secrets, from: &str, to: &str) {
    let mut value = from.to_owned();
    while value != to {
        match to.strip_prefix(&value).and_then(|rest| rest.chars().next()) {
            Some(key) => value.push(key),
            None => drop(value.pop()),
        }
        secrets.field_edited(FIELD, &value, "gbk");
    }
}

fn typed(secret: &str) -> Secrets {
    let secrets = Secrets::default();
    edit(&secrets, "", secret);
    secrets
}

fn after_restart(secrets: &Secrets) -> Secrets {
    secrets.end_editing();
    Secrets::with(serde_json::from_str(&serde_json::to_string(&secrets.to_store(true)).unwrap()).unwrap())
}

#[test]
fn what_was_erased_is_no_secret_now_or_after_a_restart() {
    let secrets = typed("Password-9");
    edit(&secrets, "Password-9", "");
    assert!(secrets.is_empty());
    edit(&secrets, "", "Password-8x");
    edit(&secrets, "Password-8x", "Password-7");
    for secrets in [&secrets, &after_restart(&secrets)] {
        assert_eq!(secrets.scrub("Password reset: Password-8, Password-7"), "Password reset: Password-8, •••");
    }
}

#[test]
fn nothing_is_stored_while_it_is_being_typed() {
    let secrets = typed("Password");
    assert!(secrets.to_store(true).is_empty());
    secrets.field_left(FIELD);
    assert!(!secrets.to_store(true).is_empty());
}

#[test]
fn a_visit_to_the_show_button_makes_no_secret_of_the_beginning() {
    let secrets = typed("Password");
    secrets.field_left(FIELD);
    edit(&secrets, "Password", "Password-9");
    assert_eq!(secrets.scrub("Password reset: Password-9"), "Password reset: •••");
}

#[test]
fn what_was_left_or_sent_stays_secret_when_the_field_changes() {
    let left = typed("Password-9");
    left.field_left(FIELD);
    edit(&left, "Password-9", "");
    assert_eq!(left.scrub("Password reset: Password-9"), "Password reset: •••");

    let sent = typed("hunter2");
    sent.field_left(FIELD);
    sent.request_started(FIELD.doc);
    edit(&sent, "hunter2", "hunter2-more");
    assert_eq!(sent.scrub("hunter2 hunter2-more"), "••• •••");
}

#[test]
fn a_request_at_each_key_makes_no_secret_of_the_beginnings() {
    let secrets = typed("Password");
    secrets.request_started(FIELD.doc);
    edit(&secrets, "Password", "Password-9");
    assert_eq!(secrets.scrub("Password reset"), "Password reset");
}

#[test]
fn each_field_keeps_its_own() {
    let secrets = typed("hunter2");
    secrets.field_edited(FieldId { field: 2, ..FIELD }, "hunter2-more", "");
    assert_eq!(secrets.scrub("hunter2 hunter2-more"), "••• •••");
}

#[test]
fn what_the_person_has_forgotten_is_not_stored_and_stays_hidden_in_its_own_run() {
    let secrets = after_restart(&typed("Password-1"));
    edit(&secrets, "", "Password-2");
    secrets.forget_stored();
    assert_eq!(secrets.scrub("Password-1 Password-2"), "Password-1 •••");
    assert!(after_restart(&secrets).is_empty());
}

#[test]
fn the_beginnings_of_a_password_stay_ordinary_words() {
    assert_eq!(typed("password-9").scrub("Forgot your password? password-9"), "Forgot your password? •••");
}

#[test]
fn a_short_code_goes_only_as_a_word() {
    assert_eq!(typed("123").scrub("[e123] port 41234, code 123."), "[e123] port 41234, code •••.");
}

#[test]
fn a_secret_goes_from_markdown_too() {
    assert_eq!(typed(r"p*a_s|s\[1]").scrub(r"| p\*a_s\|s\\\[1\] |"), "| ••• |");
}

#[test]
fn a_secret_cut_short_goes_too() {
    assert_eq!(typed("hunter2-moon").scrub("\"you typed hunter2-m…\""), "\"you typed •••…\"");
}

#[test]
fn a_password_from_an_earlier_page_survives_a_longer_one() {
    let secrets = typed("hunter2");
    secrets.fields_sent(FIELD.doc);
    secrets.field_edited(FIELD, "hunter2-more", "");
    assert_eq!(secrets.scrub("hunter2 hunter2-more"), "••• •••");
}

#[test]
fn a_secret_goes_in_other_charsets_too() {
    for shown in ["p%E4ss%26%2333590%3Bword", "p%26%23228%3Bss%B2%E8word", "p\\u00e4ss\\u8336word", "pÃ¤ssèŒ¶word"]
    {
        assert_eq!(typed("päss茶word").scrub(&format!("?pw={shown}&a")), "?pw=•••&a");
    }
}

#[test]
fn a_later_run_finds_a_password_but_no_short_code() {
    let secrets = typed("Tr0ub4dor&3");
    secrets.keep("493817");
    let later = after_restart(&secrets);
    assert_eq!(later.scrub("Tr0ub4dor%263 493817 Tr0ub4"), "••• 493817 Tr0ub4");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_spelling_is_left(secret in "[a-z][ -~中é]{6,20}[a-z]", before in "\\PC{0,20}", after in "\\PC{0,20}") {
        let secrets = typed(&secret);
        let form = |text: &str| url::form_urlencoded::byte_serialize(text.as_bytes()).collect::<String>();
        let base64 = BASE64_STANDARD.encode(format!("{before}:{secret}"));
        let token = BASE64_URL_SAFE_NO_PAD.encode(quote(&secret));
        for shown in [secret.clone(), quote(&secret), form(&secret), form(&form(&secret)), form(&base64), base64, token] {
            let clean = secrets.scrub(&format!("{before}{shown}{after}"));
            prop_assert!(clean.contains(PLACEHOLDER) && !clean.contains(&shown), "{clean}");
        }
    }
}
