//! What a document and an element are known by outside the page.

use sb_engine::FrameId;

/// A document in a frame.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Doc {
    pub frame: FrameId,
    pub id: u32,
}

/// An element of a document.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Node {
    pub doc: Doc,
    pub id: u32,
}

impl Doc {
    pub fn node(&self, id: u32) -> Node {
        Node { doc: self.clone(), id }
    }
}
