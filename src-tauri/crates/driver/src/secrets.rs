//! Finds and removes what the person typed into secret fields, in each spelling that pages give it.

use std::collections::BTreeSet;

use parking_lot::Mutex;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use sb_protocol::{Reply, tools::quote};
use serde_json::Value;

const PLACEHOLDER: &str = "•••";
const MOST_SECRETS: usize = 200;
/// Anything shorter is in every text.
const SHORTEST: usize = 3;
/// A shorter one, such as a card's code, counts only as a whole word.
const SHORTEST_INSIDE_A_WORD: usize = 6;

/// What `encodeURIComponent` escapes.
const URI_COMPONENT: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'-')
    .remove(b'_')
    .remove(b'.')
    .remove(b'!')
    .remove(b'~')
    .remove(b'*')
    .remove(b'\'')
    .remove(b'(')
    .remove(b')');

/// What the person typed into secret fields, in any tab. It is kept in memory only.
#[derive(Default)]
pub struct Secrets(Mutex<Vec<Secret>>);

struct Secret {
    typed: String,
    spellings: Vec<String>,
    /// It was put into a field a key at a time, so it may be the start of a longer one.
    growing: bool,
}

impl Secrets {
    /// Adds one that did not come through a page, such as an HTTP sign-in's password.
    pub fn keep(&self, secret: &str) {
        add(&mut self.0.lock(), secret, false);
    }

    /// A field's value after each key. Only the longest of a run is kept: its beginnings would match ordinary words.
    pub(crate) fn keep_typed(&self, value: &str) {
        let mut all = self.0.lock();
        let unfinished =
            all.last().filter(|last| last.growing && value.starts_with(&last.typed) && value != last.typed);
        if unfinished.is_some() {
            all.pop();
        }
        add(&mut all, value, true);
    }

    /// The page was left, so what was typed there is complete.
    pub(crate) fn seal(&self) {
        self.0.lock().iter_mut().for_each(|secret| secret.growing = false);
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.lock().is_empty()
    }

    pub fn scrub(&self, text: &str) -> String {
        let mut text = text.to_owned();
        self.scrub_in_place(&mut text);
        text
    }

    pub(crate) fn scrub_in_place(&self, text: &mut String) {
        let all = self.0.lock();
        let mut spellings: Vec<&str> = all.iter().flat_map(|secret| &secret.spellings).map(String::as_str).collect();
        spellings.sort_by_key(|spelling| std::cmp::Reverse(spelling.len()));
        for spelling in spellings {
            remove(text, spelling);
        }
        if text.contains('\\') {
            for secret in all.iter() {
                escaped_in(text, &secret.typed).iter().for_each(|spelling| remove(text, spelling));
            }
        }
    }

    pub fn scrub_reply(&self, reply: &mut Reply) {
        if self.is_empty() {
            return;
        }
        self.scrub_in_place(&mut reply.text);
        reply.error.iter_mut().for_each(|error| self.scrub_in_place(&mut error.message));
        reply.value.iter_mut().for_each(|value| self.scrub_value(value));
    }

    fn scrub_value(&self, value: &mut Value) {
        match value {
            Value::String(text) => self.scrub_in_place(text),
            Value::Array(items) => items.iter_mut().for_each(|item| self.scrub_value(item)),
            Value::Object(fields) => fields.values_mut().for_each(|field| self.scrub_value(field)),
            Value::Null | Value::Bool(_) | Value::Number(_) => {}
        }
    }
}

fn add(all: &mut Vec<Secret>, typed: &str, growing: bool) {
    if typed.trim().chars().count() < SHORTEST || all.iter().any(|secret| secret.typed == typed) {
        return;
    }
    if all.len() >= MOST_SECRETS {
        all.remove(0);
    }
    all.push(Secret { typed: typed.into(), spellings: spellings(typed), growing });
}

fn spellings(typed: &str) -> Vec<String> {
    let escaped = |text: &str| quote(text).get(1..quote(text).len() - 1).unwrap_or_default().to_owned();
    let markup = typed.replace('&', "&amp;");
    let mut in_query = url::Url::parse("http://host/").ok();
    in_query.iter_mut().for_each(|url| url.set_query(Some(typed)));
    let mut all = vec![
        typed.to_owned(),
        typed.split_whitespace().collect::<Vec<_>>().join(" "),
        escaped(typed),
        escaped(&escaped(typed)),
        markup.replace('<', "&lt;").replace('>', "&gt;"),
        markup.replace('"', "&quot;"),
        markup.replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;"),
        url::form_urlencoded::byte_serialize(typed.as_bytes()).collect(),
        utf8_percent_encode(typed, URI_COMPONENT).to_string(),
        utf8_percent_encode(typed, URI_COMPONENT).to_string().replace('\'', "%27"),
    ];
    all.extend(in_query.and_then(|url| url.query().map(String::from)));
    // A card number is shown in groups, or without them.
    if typed.chars().all(|character| character.is_ascii_digit() || character == ' ') {
        all.push(typed.replace(' ', ""));
    }
    all.sort();
    all.dedup();
    all
}

/// How `text` spells a secret as Markdown, where a backslash before a punctuation mark depends on what is around it.
fn escaped_in(text: &str, typed: &str) -> BTreeSet<String> {
    let Some(first) = typed.chars().next() else { return BTreeSet::new() };
    let spelling_at = |start: usize| {
        let rest = typed.chars().try_fold(&text[start..], |rest, character| {
            let escaped = rest.strip_prefix('\\').filter(|_| character.is_ascii_punctuation());
            escaped.and_then(|rest| rest.strip_prefix(character)).or_else(|| rest.strip_prefix(character))
        })?;
        Some(text[start..text.len() - rest.len()].to_owned())
    };
    text.match_indices(first).filter_map(|(start, _)| spelling_at(start)).collect()
}

fn remove(text: &mut String, spelling: &str) {
    let whole_word_only = spelling.chars().count() < SHORTEST_INSIDE_A_WORD;
    if text.contains(spelling) {
        let mut clean = String::with_capacity(text.len());
        let mut copied = 0;
        for (start, _) in text.match_indices(spelling) {
            let end = start + spelling.len();
            let joined = text[..start].chars().next_back().into_iter().chain(text[end..].chars().next());
            if !whole_word_only || !joined.into_iter().any(|neighbour| neighbour.is_ascii_alphanumeric()) {
                clean.extend([&text[copied..start], PLACEHOLDER]);
                copied = end;
            }
        }
        *text = clean + &text[copied..];
    }
    // A cut through a secret leaves its beginning.
    if text.contains('…') {
        for (end, _) in spelling.char_indices().skip(SHORTEST + 1).collect::<Vec<_>>().into_iter().rev() {
            let cut = format!("{}…", &spelling[..end]);
            if text.contains(&cut) {
                *text = text.replace(&cut, &format!("{PLACEHOLDER}…"));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    fn typed(secret: &str) -> Secrets {
        let secrets = Secrets::default();
        secret.char_indices().for_each(|(at, key)| secrets.keep_typed(&secret[..at + key.len_utf8()]));
        secrets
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
        secrets.seal();
        secrets.keep_typed("hunter2-more");
        assert_eq!(secrets.scrub("hunter2 hunter2-more"), "••• •••");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn no_spelling_is_left(secret in "[a-z][ -~中é]{6,20}[a-z]", before in "\\PC{0,20}", after in "\\PC{0,20}") {
            let secrets = typed(&secret);
            let form: String = url::form_urlencoded::byte_serialize(secret.as_bytes()).collect();
            for shown in [secret.clone(), quote(&secret), form] {
                let clean = secrets.scrub(&format!("{before}{shown}{after}"));
                prop_assert!(clean.contains(PLACEHOLDER) && !clean.contains(&shown), "{clean}");
            }
        }
    }
}
