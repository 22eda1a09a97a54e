//! What the agent is given of a page: its lines, one page of them, and what changed in them.

pub mod changes;
pub mod lines;
pub mod paging;
mod told;

use std::sync::Arc;

use parking_lot::Mutex;

use self::{
    changes::{Digest, Room},
    lines::Line,
    paging::Given,
    told::{Signature, Told},
};
use crate::{frames::Tree, nodes::Node, refs::Refs, script::Changes, secrets::Secrets};

#[derive(Clone)]
pub struct View {
    pub scope: Option<Node>,
    pub include_hidden: bool,
    pub interactive_only: bool,
}

/// What a generation's snapshot has given so far.
#[derive(Clone)]
pub struct Pages {
    pub view: View,
    pub given: Vec<Given>,
}

/// What the snapshots and results of one tab have given.
pub struct Snapshots {
    refs: Arc<Refs>,
    secrets: Arc<Secrets>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    told: Told,
    /// Counts the snapshots. A cursor belongs to one.
    generation: u32,
    pages: Option<Pages>,
}

impl Snapshots {
    pub fn new(refs: Arc<Refs>, secrets: Arc<Secrets>) -> Self {
        Self { refs, secrets, state: Mutex::default() }
    }

    /// The generation of a snapshot that begins anew, or of one that goes on.
    pub fn generation(&self, is_new: bool) -> u32 {
        let mut state = self.state.lock();
        state.generation += u32::from(is_new);
        state.generation
    }

    /// Those of these lines that were given as they are now.
    pub fn known(&self, lines: &[Line]) -> Given {
        let known = self.state.lock().told.known(lines.iter().map(Signature::of));
        lines.iter().zip(known).filter(|(_, is_known)| *is_known).map(|(line, _)| (line.key(), usize::MAX)).collect()
    }

    pub fn note_lines<'a>(&self, lines: impl Iterator<Item = &'a Line>) {
        self.state.lock().told.note(lines.map(Signature::of));
    }

    pub fn note_pages(&self, pages: Pages) {
        self.state.lock().pages = Some(pages);
    }

    /// The first `count` pages of a generation, if it is the latest.
    pub fn pages(&self, generation: u32, count: usize) -> Option<Pages> {
        let state = self.state.lock();
        let Pages { view, given } = state.pages.as_ref().filter(|_| generation == state.generation && count > 0)?;
        Some(Pages { view: view.clone(), given: given.get(..count)?.to_vec() })
    }

    /// `is_next_page` is for a document that has followed another of the same origin.
    pub fn digest(&self, tree: &Tree<Changes>, room: Room, is_next_page: bool) -> Digest {
        changes::digest(tree, room, is_next_page, &mut self.state.lock().told, &self.refs, &self.secrets)
    }

    /// Call it while the refs are still those of the old document.
    pub fn leave_document(&self) {
        let mut state = self.state.lock();
        state.told.leave(&self.refs);
        state.pages = None;
    }

    pub fn forget_lines(&self) {
        self.state.lock().told = Told::default();
    }

    pub fn forget(&self) {
        *self.state.lock() = State::default();
    }
}
