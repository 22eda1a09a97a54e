//! Refs: the session's numbers, and what each one means in its tab.

use std::{
    collections::{HashMap, VecDeque},
    sync::Arc,
};

use parking_lot::Mutex;
use sb_protocol::{ErrorCode, Ref, Result, TabId};

use crate::frames::Node;

/// Older refs are still refused, only without naming the element's new one.
const REMEMBERED_GENERATIONS: usize = 3;

/// The numbers of one session's refs.
#[derive(Default)]
pub struct RefBook(Mutex<Numbers>);

#[derive(Default)]
struct Numbers {
    last: u64,
    /// The first number of each run that went to one tab.
    runs: Vec<(u64, TabId)>,
}

impl RefBook {
    /// For a session that has used the numbers up to `last` before a restart.
    pub fn after(last: u64) -> Self {
        Self(Mutex::new(Numbers { last, runs: Vec::new() }))
    }

    pub fn last(&self) -> u64 {
        self.0.lock().last
    }

    pub fn tab_of(&self, Ref(number): Ref) -> Option<TabId> {
        let numbers = self.0.lock();
        let run = numbers.runs.partition_point(|(first, _)| *first <= number).checked_sub(1)?;
        numbers.runs.get(run).filter(|_| number <= numbers.last).map(|(_, tab)| tab.clone())
    }

    fn issue(&self, tab: &TabId) -> Ref {
        let mut numbers = self.0.lock();
        numbers.last += 1;
        let number = numbers.last;
        if numbers.runs.last().is_none_or(|(_, last)| last != tab) {
            numbers.runs.push((number, tab.clone()));
        }
        Ref(number)
    }
}

/// One tab's refs.
pub struct Refs {
    tab: TabId,
    book: Arc<RefBook>,
    generation: u32,
    nodes: HashMap<Ref, Node>,
    refs: HashMap<Node, Ref>,
    past: VecDeque<HashMap<Ref, Node>>,
}

impl Refs {
    pub fn new(tab: TabId, book: Arc<RefBook>) -> Self {
        Self { tab, book, generation: 0, nodes: HashMap::new(), refs: HashMap::new(), past: VecDeque::new() }
    }

    pub fn in_book(&self, book: Arc<RefBook>) -> Self {
        Self::new(self.tab.clone(), book)
    }

    pub fn generation(&self) -> u32 {
        self.generation
    }

    pub fn next_generation(&mut self) {
        self.generation += 1;
        self.refs.clear();
        self.past.push_front(std::mem::take(&mut self.nodes));
        self.past.truncate(REMEMBERED_GENERATIONS);
    }

    /// The tab has another document, to which no ref so far applies.
    pub fn forget(&mut self) {
        (self.nodes, self.refs, self.past) = Default::default();
    }

    pub fn of(&mut self, node: Node) -> Ref {
        *self.refs.entry(node).or_insert_with_key(|node| {
            let handle = self.book.issue(&self.tab);
            self.nodes.insert(handle, node.clone());
            handle
        })
    }

    /// The characters of the longest ref that `more` new ones would bring.
    pub fn width(&self, more: usize) -> usize {
        Ref(self.book.last() + more as u64).to_string().len()
    }

    pub fn node(&self, handle: Ref) -> Result<Node> {
        if let Some(node) = self.nodes.get(&handle) {
            return Ok(node.clone());
        }
        let old = self.past.iter().find_map(|generation| generation.get(&handle));
        let why = match (self.book.tab_of(handle), old.map(|node| self.refs.get(node))) {
            (None, _) => "was not given out for any open tab; take a snapshot and use a ref from it".into(),
            (Some(tab), _) if tab != self.tab => {
                return Err(ErrorCode::BadTarget
                    .because(format!("{handle} is in tab {tab}, not {}; call with that tabId", self.tab)));
            }
            (_, Some(Some(new))) => format!("is from an older snapshot; that element is now {new}"),
            (_, Some(None)) => "is from an older snapshot; use a ref from the latest one".into(),
            (_, None) => {
                "is from an earlier page or snapshot; use a ref from the last result, or take a snapshot".into()
            }
        };
        Err(ErrorCode::StaleRef.because(format!("{handle} {why}")))
    }
}
