//! Finds and removes what the person typed into secret fields, in each spelling that pages give it.

pub mod credentials;
mod decoded;
mod fingerprints;
#[cfg(test)]
mod tests;
pub mod typed;

use std::{
    ops::Range,
    time::{Duration, Instant},
};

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
/// A value that has stood in its field for this long is stored like one that the person left there.
const AT_REST_AFTER: Duration = Duration::from_secs(5);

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
    stage: Stage,
    /// The person has not had it forgotten on disk.
    may_be_stored: bool,
}

/// A field of a document, by the numbers that the page script gave them.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct FieldId {
    pub doc: u32,
    pub field: u32,
}

/// What a value passes through while it is typed or erased is no secret: it would match ordinary words, and its
/// fingerprints would give the whole away letter by letter.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// The field's next value replaces it.
    Editing(FieldId, Instant),
    /// The field lost the focus with it. Only a value that goes on from it replaces it.
    Left(FieldId),
    /// It may have gone to the site.
    Sent,
}

impl Secrets {
    pub fn with(from_earlier_runs: Fingerprints) -> Self {
        Self(Mutex::new(Known { from_earlier_runs, ..Known::default() }))
    }

    /// Adds one that did not come through a page, such as an HTTP sign-in's password.
    pub fn keep(&self, secret: &str) {
        self.0.lock().add(secret, "", Stage::Sent);
    }

    /// A field's value after each key.
    pub(crate) fn field_edited(&self, field: FieldId, value: &str, charsets: &str) {
        let mut known = self.0.lock();
        known.typed.retain(|secret| match secret.stage {
            Stage::Editing(own, _) => own != field,
            Stage::Left(own) => own != field || !value.starts_with(&secret.typed),
            Stage::Sent => true,
        });
        known.add(value, charsets, Stage::Editing(field, Instant::now()));
    }

    pub(crate) fn field_left(&self, field: FieldId) {
        self.advance(|stage| matches!(stage, Stage::Editing(own, _) if own == field), Stage::Left(field));
    }

    /// The page may have sent what the fields of this document hold.
    pub(crate) fn fields_sent(&self, doc: u32) {
        self.advance(|stage| matches!(stage, Stage::Editing(own, _) | Stage::Left(own) if own.doc == doc), Stage::Sent);
    }

    /// A request after a click elsewhere is how a page without a form signs in. One at each key is not.
    pub(crate) fn request_started(&self, doc: u32) {
        self.advance(|stage| matches!(stage, Stage::Left(own) if own.doc == doc), Stage::Sent);
    }

    /// The app quits, so nothing is edited any more.
    pub fn end_editing(&self) {
        self.advance(|_| true, Stage::Sent);
    }

    fn advance(&self, from: impl Fn(Stage) -> bool, to: Stage) {
        self.0.lock().typed.iter_mut().filter(|secret| from(secret.stage)).for_each(|secret| secret.stage = to);
    }

    /// Those typed in this run stay hidden until it ends, since pages may still show them.
    pub fn forget_stored(&self) {
        let mut known = self.0.lock();
        (known.from_earlier_runs, known.all) = (Fingerprints::default(), None);
        known.typed.iter_mut().for_each(|secret| secret.may_be_stored = false);
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.lock().is_empty()
    }

    /// What a later run needs to find them, as when a site has kept one in its storage. Without
    /// `with_this_run`, it is what was stored before.
    pub fn to_store(&self, with_this_run: bool) -> Fingerprints {
        let known = self.0.lock();
        let mut stored = known.fingerprints(|Secret { typed, stage, may_be_stored, .. }| {
            let is_plain =
                typed.bytes().all(|it| it.is_ascii_digit()) || typed.bytes().all(|it| it.is_ascii_lowercase());
            let is_changing = matches!(stage, Stage::Editing(_, at) if at.elapsed() < AT_REST_AFTER);
            let shortest = if is_plain { SHORTEST_PLAIN_TO_STORE } else { SHORTEST_INSIDE_A_WORD };
            with_this_run && *may_be_stored && !is_changing && typed.len() >= shortest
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

    fn add(&mut self, typed: &str, charsets: &str, stage: Stage) {
        self.all = None;
        if typed.trim().chars().count() < SHORTEST {
            return;
        }
        let spellings = spellings(typed, charsets);
        if let Some(same) = self.typed.iter_mut().find(|secret| secret.typed == typed && secret.stage == Stage::Sent) {
            same.may_be_stored = true;
            same.spellings.retain(|spelling| !spellings.contains(spelling));
            return same.spellings.extend(spellings);
        }
        if self.typed.len() >= MOST_SECRETS {
            self.typed.remove(0);
        }
        self.typed.push(Secret { typed: typed.into(), spellings, stage, may_be_stored: true });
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
