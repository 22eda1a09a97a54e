//! Refs: the session's numbers, and what each one means in its tab.

use std::{collections::HashMap, sync::Arc};

use parking_lot::Mutex;
use sb_protocol::{ErrorCode, Ref, Result, TabId, tools::quote, values::page::Element};

use crate::{
    nodes::{Doc, Node},
    script::Described,
    words,
};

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
    table: Mutex<Table>,
}

#[derive(Default)]
struct Table {
    book: Arc<RefBook>,
    nodes: HashMap<Ref, Node>,
    refs: HashMap<Node, Ref>,
}

impl Refs {
    pub fn new(tab: TabId, book: Arc<RefBook>) -> Self {
        Self { tab, table: Mutex::new(Table { book, ..Table::default() }) }
    }

    /// The tab moved to the session whose numbers these are.
    pub fn move_to(&self, book: Arc<RefBook>) {
        *self.table.lock() = Table { book, ..Table::default() };
    }

    /// The tab has another document, to which no ref so far applies.
    pub fn forget(&self) {
        let table = &mut *self.table.lock();
        (table.nodes, table.refs) = Default::default();
    }

    pub fn of(&self, node: Node) -> Ref {
        let Table { book, nodes, refs } = &mut *self.table.lock();
        *refs.entry(node).or_insert_with_key(|node| {
            let handle = book.issue(&self.tab);
            nodes.insert(handle, node.clone());
            handle
        })
    }

    pub fn existing(&self, node: &Node) -> Option<Ref> {
        self.table.lock().refs.get(node).copied()
    }

    /// A ref of the last document passes to the same control in this one.
    pub fn pass_on(&self, handle: Ref, node: Node) {
        let mut table = self.table.lock();
        table.nodes.insert(handle, node.clone());
        table.refs.insert(node, handle);
    }

    /// The characters of the longest ref that `more` new ones would bring.
    pub fn width(&self, more: usize) -> usize {
        Ref(self.table.lock().book.last() + more as u64).to_string().len()
    }

    pub fn element(&self, doc: &Doc, described: &Described) -> Element {
        let handle = self.of(doc.node(described.node));
        Element { r#ref: handle, role: described.role.clone(), name: described.name.clone() }
    }

    /// An element as a snapshot line would have it, and the text around it.
    pub fn mention(&self, doc: &Doc, described: &Described) -> String {
        let context =
            if described.context.is_empty() { String::new() } else { format!(" in {}", quote(&described.context)) };
        format!("{}{}{context}", words::element(&self.element(doc, described)), described.state)
    }

    pub fn node(&self, handle: Ref) -> Result<Node> {
        let table = self.table.lock();
        if let Some(node) = table.nodes.get(&handle) {
            return Ok(node.clone());
        }
        let why = match table.book.tab_of(handle) {
            None => "was not given out for any open tab; take a snapshot and use a ref from it",
            Some(tab) if tab != self.tab => {
                return Err(ErrorCode::BadTarget
                    .because(format!("{handle} is in tab {tab}, not {}; call with that tabId", self.tab)));
            }
            Some(_) => "is from an earlier page; use a ref from the last result, or take a snapshot",
        };
        Err(ErrorCode::StaleRef.because(format!("{handle} {why}")))
    }
}
