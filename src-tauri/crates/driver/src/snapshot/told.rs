//! The lines that the agent has been given of a tab's page, so that a result need not give them again.

use std::{
    collections::{HashMap, HashSet},
    hash::{DefaultHasher, Hash, Hasher},
};

use sb_engine::FrameId;
use sb_protocol::Ref;

use crate::{
    nodes::Doc,
    refs::Refs,
    snapshot::lines::{Line, LineKey},
};

/// Past this, all is forgotten, which only costs a repetition.
const MOST_LINES: usize = 200_000;
/// A shorter navigation is cheaper to read again than to look up.
const FEWEST_IN_A_LANDMARK: usize = 6;

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// What is remembered of a line.
#[derive(Clone, Copy)]
pub struct Signature {
    key: LineKey,
    has_ref: bool,
    depth: usize,
    /// It is a part that a site has on each of its pages.
    is_landmark: bool,
    /// Without its state.
    caption: u64,
    words: u64,
}

impl Signature {
    pub fn of(line: &Line) -> Self {
        let state = line.state.rsplit_once(" scroll=").map_or(&*line.state, |(state, _)| state);
        let caption = hash((&line.role, &line.name, &line.address, line.flags.has_ref, line.flags.hidden));
        Self {
            key: line.key(),
            has_ref: line.flags.has_ref,
            depth: line.depth,
            is_landmark: matches!(&*line.role, "navigation" | "banner" | "contentinfo" | "complementary"),
            caption,
            words: hash((caption, state)),
        }
    }

    pub fn has_words_of(self, other: Self) -> bool {
        self.words == other.words
    }

    /// A control keeps its key when the page draws it again. A text does not, and goes by what leads up to it.
    fn position(self, previous: u64) -> u64 {
        if self.has_ref { hash(self.key) } else { hash((previous, self.words)) }
    }
}

/// The landmark that these lines begin with, if they do, and what it is known by.
fn landmark(lines: impl IntoIterator<Item = Signature>) -> Option<(u64, Vec<Signature>)> {
    let mut lines = lines.into_iter();
    let first = lines.next().filter(|first| first.is_landmark)?;
    let all: Vec<_> = std::iter::once(first).chain(lines.take_while(|line| line.depth > first.depth)).collect();
    let shape: Vec<_> = all.iter().map(|line| (line.depth - first.depth, line.caption)).collect();
    (all.len() >= FEWEST_IN_A_LANDMARK).then(|| (hash(shape), all))
}

#[derive(Default)]
pub struct Told {
    landmarks: HashMap<u64, Vec<Signature>>,
    /// Those of the document before this one, with their refs.
    last_landmarks: HashMap<u64, Vec<(Signature, Option<Ref>)>>,
    /// The words that each line was last given with.
    latest: HashMap<LineKey, u64>,
    /// What followed each position when it was last given.
    next: HashMap<u64, u64>,
    positions: HashSet<u64>,
}

impl Told {
    /// For lines that were given one after the other, as they are on the page.
    pub fn note(&mut self, lines: impl IntoIterator<Item = Signature>) {
        if self.latest.len() + self.positions.len() > MOST_LINES {
            *self = Self::default();
        }
        let lines: Vec<_> = lines.into_iter().collect();
        self.landmarks.extend((0..lines.len()).filter_map(|start| landmark(lines[start..].iter().copied())));
        let mut previous = 0;
        for line in lines {
            let position = line.position(previous);
            self.latest.insert(line.key, line.words);
            self.positions.insert(position);
            self.next.insert(previous, position);
            previous = position;
        }
    }

    /// For each of these lines, which follow each other on the page, whether it was given as it is now.
    pub fn known(&self, lines: impl IntoIterator<Item = Signature>) -> Vec<bool> {
        let mut position = 0;
        let is_known = |line: Signature| {
            position = line.position(position);
            self.is_latest(line) || (!line.has_ref && self.positions.contains(&position))
        };
        lines.into_iter().map(is_known).collect()
    }

    /// How many of these lines, from a control on, were last given as they are now and in this order.
    pub fn repeated(&self, lines: impl IntoIterator<Item = Signature>) -> usize {
        let mut previous = None;
        let repeats = |line: &Signature| {
            let position = line.position(previous.unwrap_or(0));
            let follows = previous.replace(position).map_or(line.has_ref, |at| self.next.get(&at) == Some(&position));
            follows && (!line.has_ref || self.is_latest(*line))
        };
        lines.into_iter().take_while(repeats).count()
    }

    /// The tab has another document. Call it while `refs` still has those of the old one.
    pub fn leave(&mut self, refs: &Refs) {
        let with_ref = |line: Signature| {
            let (doc, node, _) = line.key;
            let handle = refs.existing(&Doc { frame: FrameId::Main, id: doc }.node(node)).filter(|_| line.has_ref);
            (line, handle)
        };
        let landmarks = std::mem::take(self).landmarks.into_iter();
        self.last_landmarks =
            landmarks.map(|(shape, lines)| (shape, lines.into_iter().map(with_ref).collect())).collect();
    }

    /// If these lines begin with a landmark that the last document had too, its lines there. Each is given out once.
    pub fn take_last_landmark(
        &mut self,
        lines: impl IntoIterator<Item = Signature>,
    ) -> Option<Vec<(Signature, Option<Ref>)>> {
        let last = self.last_landmarks.remove(&landmark(lines)?.0)?;
        last.iter().all(|(line, handle)| handle.is_some() == line.has_ref).then_some(last)
    }

    fn is_latest(&self, line: Signature) -> bool {
        self.latest.get(&line.key) == Some(&line.words)
    }
}
