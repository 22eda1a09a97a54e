//! Finds and removes what the person typed into secret fields, in each spelling that pages give it.

pub mod credentials;
mod decoded;
mod fingerprints;

use std::ops::Range;

use decoded::Decoded;
use encoding_rs::{Encoding, WINDOWS_1252};
pub use fingerprints::Fingerprints;
use parking_lot::Mutex;
use sb_protocol::Reply;
use serde_json::Value;

pub const PLACEHOLDER: &str = "•••";
const MOST_SECRETS: usize = 200;
/// Anything shorter is in every text.
const SHORTEST: usize = 3;
/// A shorter one, such as a card's code, counts only as a whole word.
const SHORTEST_INSIDE_A_WORD: usize = 6;
/// A shorter one of digits or small letters alone is a code or a word, and its fingerprint would give it away.
const SHORTEST_PLAIN_TO_STORE: usize = 9;

/// What the person typed into secret fields, in any tab.
#[derive(Default)]
pub struct Secrets(Mutex<Known>);

#[derive(Default)]
struct Known {
    /// In this run.
    typed: Vec<Secret>,
    from_earlier_runs: Fingerprints,
    /// Of both. `None` after a change.
    all: Option<Fingerprints>,
}

struct Secret {
    typed: String,
    spellings: Vec<Vec<u8>>,
    /// It was put into a field a key at a time, so it may be the start of a longer one.
    growing: bool,
}

impl Secrets {
    pub fn with(from_earlier_runs: Fingerprints) -> Self {
        Self(Mutex::new(Known { from_earlier_runs, ..Known::default() }))
    }

    /// Adds one that did not come through a page, such as an HTTP sign-in's password.
    pub fn keep(&self, secret: &str) {
        self.0.lock().add(secret, "", false);
    }

    /// A field's value after each key. Only the longest of a run is kept: its beginnings would match ordinary words.
    pub(crate) fn keep_typed(&self, value: &str, charsets: &str) {
        let mut known = self.0.lock();
        known.typed.pop_if(|last| last.growing && value.starts_with(&last.typed) && value != last.typed);
        known.add(value, charsets, true);
    }

    /// The page was left, so what was typed there is complete.
    pub(crate) fn seal(&self) {
        self.0.lock().typed.iter_mut().for_each(|secret| secret.growing = false);
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.lock().is_empty()
    }

    /// What a later run needs to find them, as when a site has kept one in its storage.
    pub fn to_store(&self) -> Fingerprints {
        let known = self.0.lock();
        let mut stored = known.fingerprints(|Secret { typed, .. }| {
            let is_plain =
                typed.bytes().all(|it| it.is_ascii_digit()) || typed.bytes().all(|it| it.is_ascii_lowercase());
            let is_a_beginning =
                known.typed.iter().any(|it| it.typed.starts_with(typed) && it.typed != *typed && it.growing);
            typed.len() >= if is_plain { SHORTEST_PLAIN_TO_STORE } else { SHORTEST_INSIDE_A_WORD } && !is_a_beginning
        });
        stored.keep_latest(MOST_SECRETS);
        stored
    }

    pub fn scrub(&self, text: &str) -> String {
        let mut text = text.to_owned();
        self.scrub_in_place(&mut text);
        text
    }

    pub(crate) fn scrub_in_place(&self, text: &mut String) {
        let mut found = self.0.lock().find(text);
        if found.is_empty() {
            return;
        }
        found.sort_by_key(|place| place.start);
        let (mut clean, mut copied) = (String::with_capacity(text.len()), 0);
        for place in found {
            let start = text.floor_char_boundary(place.start);
            if start >= copied {
                clean.extend([&text[copied..start], PLACEHOLDER]);
            }
            copied = copied.max(text.ceil_char_boundary(place.end));
        }
        *text = clean + &text[copied..];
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

impl Known {
    fn is_empty(&self) -> bool {
        self.typed.is_empty() && self.from_earlier_runs.is_empty()
    }

    fn add(&mut self, typed: &str, charsets: &str, growing: bool) {
        self.all = None;
        if typed.trim().chars().count() < SHORTEST {
            return;
        }
        let spellings = spellings(typed, charsets);
        if let Some(same) = self.typed.iter_mut().find(|secret| secret.typed == typed) {
            same.spellings.retain(|spelling| !spellings.contains(spelling));
            return same.spellings.extend(spellings);
        }
        if self.typed.len() >= MOST_SECRETS {
            self.typed.remove(0);
        }
        self.typed.push(Secret { typed: typed.into(), spellings, growing });
    }

    fn fingerprints(&self, wanted: impl Fn(&&Secret) -> bool) -> Fingerprints {
        let mut all = self.from_earlier_runs.clone();
        self.typed.iter().filter(wanted).flat_map(|secret| &secret.spellings).for_each(|spelling| all.add(spelling));
        all
    }

    /// The places in `text` that hold a secret. They may overlap.
    fn find(&mut self, text: &str) -> Vec<Range<usize>> {
        if self.is_empty() {
            return Vec::new();
        }
        let all = self.all.take().unwrap_or_else(|| self.fingerprints(|_| true));
        let written = Decoded::of(text.as_bytes());
        let unescaped = written.unescaped();
        let inner = unescaped.as_ref().unwrap_or(&written).base64_contents(all.shortest());
        let mut found = Vec::new();
        for layer in [inner.unescaped(), Some(inner), unescaped, Some(written)].into_iter().flatten() {
            let folded = layer.folded();
            let whole = all.find(&folded.bytes).into_iter().filter(|place| stands_out(&folded.bytes, place));
            let cut = if text.contains('…') { self.find_cut(&folded.bytes) } else { Vec::new() };
            found.extend(whole.chain(cut).map(|place| folded.source_of(place)));
        }
        self.all = Some(all);
        found
    }

    /// A cut through a secret leaves its beginning.
    fn find_cut(&self, text: &[u8]) -> Vec<Range<usize>> {
        let cuts = (0..text.len()).filter(|at| text[*at..].starts_with("…".as_bytes()));
        let beginning_before = |cut: usize, spelling: &Vec<u8>| {
            let length = (SHORTEST + 1..spelling.len()).rfind(|length| text[..cut].ends_with(&spelling[..*length]))?;
            Some(cut - length..cut)
        };
        let spellings = || self.typed.iter().flat_map(|secret| &secret.spellings);
        cuts.flat_map(|cut| spellings().filter_map(move |spelling| beginning_before(cut, spelling))).collect()
    }
}

fn stands_out(text: &[u8], place: &Range<usize>) -> bool {
    let mut neighbours = text[..place.start].last().into_iter().chain(text.get(place.end));
    place.len() >= SHORTEST_INSIDE_A_WORD || !neighbours.any(u8::is_ascii_alphanumeric)
}

/// The bytes that a secret may come down to, once [`Decoded`] has done its work on a text.
fn spellings(typed: &str, charsets: &str) -> Vec<Vec<u8>> {
    let named = charsets.split([' ', ',']).filter_map(|label| Encoding::for_label(label.as_bytes()));
    // `btoa` and `escape` write Latin-1.
    let mut all: Vec<Vec<u8>> = named.chain([WINDOWS_1252]).map(|charset| charset.encode(typed).0.into()).collect();
    // A server that reads a form in the wrong charset shows these.
    all.extend(all.clone().iter().map(|bytes| String::from_utf8_lossy(bytes).as_bytes().into()));
    all.extend([typed.into(), WINDOWS_1252.decode(typed.as_bytes()).0.as_bytes().into()]);
    // A card number is shown in groups, or without them.
    if typed.chars().all(|character| character.is_ascii_digit() || character == ' ') {
        all.push(typed.replace(' ', "").into());
    }
    // The secret may itself look like an escape.
    let layers = all.iter().map(|bytes| Decoded::of(bytes)).flat_map(|written| [written.unescaped(), Some(written)]);
    let mut all: Vec<Vec<u8>> = layers.flatten().map(|layer| layer.folded().bytes.trim_ascii().into()).collect();
    all.retain(|spelling| spelling.len() >= SHORTEST);
    all.sort();
    all.dedup();
    all
}

#[cfg(test)]
mod tests {
    use base64::prelude::*;
    use proptest::{prelude::*, test_runner::RngSeed};
    use sb_protocol::tools::quote;

    use super::*;

    fn typed(secret: &str) -> Secrets {
        let secrets = Secrets::default();
        secret.char_indices().for_each(|(at, key)| secrets.keep_typed(&secret[..at + key.len_utf8()], "gbk"));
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
        secrets.keep_typed("hunter2-more", "");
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
        let stored = serde_json::to_string(&secrets.to_store()).unwrap();
        let later = Secrets::with(serde_json::from_str(&stored).unwrap());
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
}
