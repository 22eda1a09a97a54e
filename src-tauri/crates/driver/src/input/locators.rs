//! How a test would find again the elements that an action was about.

use parking_lot::Mutex;
use sb_protocol::Ref;

use crate::{
    frames::Frames,
    nodes::Node,
    script::{ElementLocator, LocateBy, op},
};

#[derive(Clone, Debug, PartialEq)]
pub struct FramedLocator {
    /// CSS selectors of the frames around it, outermost first.
    pub frames: Vec<String>,
    pub element: ElementLocator,
}

/// The elements that the running action has found, in order.
#[derive(Default)]
pub struct Locators(Mutex<Vec<(Ref, FramedLocator)>>);

impl Locators {
    /// Notes it before the input, which may take the element away.
    pub async fn note(&self, page_frames: &Frames, handle: Ref, node: &Node, element: Option<ElementLocator>) {
        let Some(element) = element else { return };
        let mut frames = Vec::new();
        for owner in page_frames.owners_of(&node.doc.frame).unwrap_or_default().iter().rev() {
            let asked = op::Describe { nodes: vec![owner.id], with_context: false, with_locator: true };
            let described =
                page_frames.ask(&owner.doc, asked).await.ok().and_then(|all| all.into_iter().next()?.locator);
            let Some(ElementLocator { by: LocateBy::Css { selector }, .. }) = described else { return };
            frames.push(selector);
        }
        let mut located = self.0.lock();
        if located.iter().all(|(known, _)| *known != handle) {
            located.push((handle, FramedLocator { frames, element }));
        }
    }

    pub fn restore(&self, located: Vec<(Ref, FramedLocator)>) {
        *self.0.lock() = located;
    }

    pub fn take(&self) -> Vec<(Ref, FramedLocator)> {
        std::mem::take(&mut self.0.lock())
    }
}
