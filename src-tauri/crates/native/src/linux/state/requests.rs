//! A page's open requests.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    time::Instant,
};

#[derive(Default)]
pub struct Requests {
    pub last: Cell<u64>,
    /// With about what WebKit keeps of each in our process, in bytes.
    pub open: RefCell<BTreeMap<u64, usize>>,
    pub held: Cell<usize>,
    /// When this document's latest flood was stopped.
    pub flooded: Cell<Option<Instant>>,
    /// The one for the main frame's newest document, which outlives the document before it.
    pub document: Cell<Option<u64>>,
    pub exchanges: RefCell<super::exchanges::Exchanges>,
    /// It gives each new document the tab's routes.
    pub routes: RefCell<Option<webkit2gtk::UserScript>>,
    pub has_had_routes: Cell<bool>,
}
