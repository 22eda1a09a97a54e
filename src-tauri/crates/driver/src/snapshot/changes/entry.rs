//! One line of a result's changes, and its text.

use sb_protocol::{
    Ref,
    tools::{quote, shorten},
};

use crate::{
    nodes::Doc,
    script::{Change, ChangeKind, Place, Relation},
    secrets::Secrets,
    snapshot::lines::Line,
    snapshot::told::Signature,
};

/// A message or a paragraph is given whole up to this.
const LONGEST_NAME: usize = 1000;
/// Of a line that is only pointed at.
pub const LONGEST_LABEL: usize = 40;
const DEEPEST_INDENT: usize = 8;

pub struct Entry {
    pub kind: ChangeKind,
    pub line: Line,
    /// The rest of its row, which is written on its line.
    pub parts: Vec<Line>,
    pub already_changing: bool,
    /// On the page, it does not follow the entry before it.
    pub begins: bool,
    pub opened: bool,
    /// It stands for a run of lines that the agent has been given before.
    pub repeats: Option<Repeats>,
    /// Of the lines that it stands for, before any cut.
    pub signatures: Vec<Signature>,
    place: String,
}

pub enum Repeats {
    /// From its own line to `last`.
    Run { last: Box<Line>, lines: usize },
    /// The content of a landmark that the last document had too.
    Landmark,
}

impl Entry {
    pub fn all(secrets: &Secrets, changes: &[(&Doc, &Change)]) -> Vec<Self> {
        let mut entries: Vec<Self> = Vec::new();
        for entry in changes.iter().map(|(doc, change)| Self::new(secrets, doc, change)) {
            match entries.last_mut().filter(|row| entry.line.continues(row.parts.last().unwrap_or(&row.line))) {
                Some(row) => {
                    row.parts.push(entry.line);
                    row.signatures.extend(entry.signatures);
                }
                None => entries.push(entry),
            }
        }
        entries
    }

    fn new(secrets: &Secrets, doc: &Doc, change: &Change) -> Self {
        let mut line = Line::new(doc, &change.line);
        // Before any cut, which could leave a part of one.
        secrets.scrub_in_place(&mut line.name);
        // A line that has moved is only pointed at.
        let signatures = (change.kind != ChangeKind::Moved).then(|| Signature::of(&line)).into_iter().collect();
        line.name = match change.kind {
            ChangeKind::Moved => shorten(&line.name, LONGEST_LABEL),
            _ => without_middle(&line.name),
        };
        let place = change.place.as_ref().map(|place| place_words(secrets, place)).unwrap_or_default();
        let Change { kind, already_changing, begins, opened, .. } = *change;
        Self { kind, line, parts: Vec::new(), already_changing, begins, opened, repeats: None, signatures, place }
    }

    pub fn lines(&self) -> impl Iterator<Item = &Line> {
        std::iter::once(&self.line).chain(&self.parts)
    }

    pub fn text(&self, offscreen: &str, mut ref_for: impl FnMut(&Line) -> Option<Ref>) -> String {
        let sign = match self.kind {
            ChangeKind::Added | ChangeKind::Shown => '+',
            ChangeKind::Changed | ChangeKind::Moved | ChangeKind::Renumbered => '~',
            ChangeKind::Remaining => '=',
            ChangeKind::Removed => '-',
        };
        let indent = "  ".repeat(self.line.depth.min(DEEPEST_INDENT));
        let mut own = self.line.text(ref_for(&self.line), false);
        for (previous, part) in self.lines().zip(&self.parts) {
            own += &part.continuation(previous, ref_for(part));
        }
        match &self.repeats {
            Some(Repeats::Run { last, lines }) => {
                format!("{sign} {indent}({lines} lines as before, from {own} to {})", last.text(ref_for(last), false))
            }
            Some(Repeats::Landmark) => format!("{sign} {indent}{own} (as on the last page, with the same refs)"),
            None if self.kind == ChangeKind::Moved => format!("{sign} {indent}{own} (moved{})", self.place),
            None => format!("{sign} {indent}{own}{offscreen}{}", self.place),
        }
    }
}

pub fn signatures<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> impl Iterator<Item = Signature> {
    entries.into_iter().flat_map(|entry| entry.signatures.iter().copied())
}

/// Only the first of several lines that are off screen is marked.
pub fn write(entries: &[&Entry], mut ref_for: impl FnMut(&Line) -> Option<Ref>) -> Vec<String> {
    let mut lines = Vec::new();
    for run in entries.chunk_by(|one, next| !next.begins && one.line.flags.offscreen == next.line.flags.offscreen) {
        for (index, entry) in run.iter().enumerate() {
            let offscreen = match (entry.line.flags.offscreen && index == 0, run.len()) {
                (false, _) => "",
                (true, 1) => crate::snapshot::lines::OFFSCREEN,
                (true, _) => " [offscreen from here]",
            };
            lines.push(entry.text(offscreen, &mut ref_for));
        }
    }
    lines
}

fn place_words(secrets: &Secrets, Place { relation, label }: &Place) -> String {
    let label = quote(&shorten(&secrets.scrub(label), LONGEST_LABEL));
    match relation {
        Relation::In => format!(" in {label}"),
        Relation::Under => format!(" under {label}"),
        Relation::After => format!(" after {label}"),
        Relation::FirstIn => format!(" to the top of {label}"),
        Relation::First => " to the top".into(),
    }
}

/// A traceback or a log has its message at the end.
fn without_middle(name: &str) -> String {
    let characters: Vec<char> = name.chars().collect();
    if characters.len() <= LONGEST_NAME {
        return name.into();
    }
    let half = LONGEST_NAME / 2;
    characters[..half].iter().chain(&['…']).chain(&characters[characters.len() - half..]).collect()
}
