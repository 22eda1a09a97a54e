//! A snapshot line, and its text.

use sb_protocol::{Ref, tools::quote};

use crate::{
    nodes::{Doc, Node},
    refs::Refs,
    script::{self, Flags},
    words,
};

#[derive(Clone, Debug)]
pub struct Line {
    pub depth: usize,
    pub node: Node,
    ordinal: u32,
    pub flags: Flags,
    pub role: String,
    pub name: String,
    pub state: String,
    pub address: String,
}

/// What a line is known by in later snapshots of its document.
pub type LineKey = (u32, u32, u32);

pub const OFFSCREEN: &str = " [offscreen]";

impl Line {
    pub fn new(doc: &Doc, line: &script::Line) -> Self {
        let script::Line(depth, node, ordinal, flags, role, name, state, address) = line.clone();
        Self { depth: depth as usize, node: doc.node(node), ordinal, flags, role, name, state, address }
    }

    pub fn inherit(&mut self, frame: &Self) {
        self.depth += frame.depth + 1;
        self.flags.offscreen |= frame.flags.offscreen;
        self.flags.hidden |= frame.flags.hidden;
    }

    pub fn handle(&self, refs: &Refs) -> Option<Ref> {
        self.flags.has_ref.then(|| refs.of(self.node.clone()))
    }

    pub fn key(&self) -> LineKey {
        (self.node.doc.id, self.node.id, self.ordinal)
    }

    /// Whether it goes on the line of `previous`, which is its row or a part of that.
    pub fn continues(&self, previous: &Self) -> bool {
        self.flags.inline && self.depth > 0 && self.depth == previous.depth + usize::from(!previous.flags.inline)
    }

    /// What it adds to the line that it [continues](Self::continues).
    pub fn continuation(&self, previous: &Self, handle: Option<Ref>) -> String {
        let follows_bare_row = self.depth > previous.depth && previous.name.is_empty();
        let separator = match self.flags.same_cell {
            _ if follows_bare_row => " ",
            true => ", ",
            false => " | ",
        };
        let words = if self.role == "text" { quote(&self.name) + &self.state } else { self.text(handle, false) };
        format!("{separator}{words}")
    }

    /// All but the indent and the dash.
    pub fn text(&self, handle: Option<Ref>, marks_offscreen: bool) -> String {
        let mut text = handle.map(|handle| format!("[{handle}] ")).unwrap_or_default();
        text.extend([&*self.role, &words::named(&self.name), &self.state]);
        if self.flags.hidden {
            text += " [hidden]";
        } else if marks_offscreen {
            text += OFFSCREEN;
        }
        if !self.address.is_empty() {
            text.extend([" href=", &self.address]);
        }
        text
    }
}
