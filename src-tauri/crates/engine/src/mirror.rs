//! A page that the person sees as pictures, and works through a viewer.

use std::sync::Arc;

use sb_protocol::{
    Size,
    mirror::{MirrorEvent, MirrorInput},
};
use tokio::sync::{mpsc, watch};

pub trait Mirror: Send + Sync {
    fn watch(&self) -> Viewing;
}

/// One viewer's side of a page. Frames are made only while there is one; its channels close with the page.
pub struct Viewing {
    /// Dropping it lets go of the keys and buttons that the viewer holds.
    pub input: mpsc::Sender<MirrorInput>,
    /// The newest only.
    pub frames: watch::Receiver<Option<Frame>>,
    pub events: mpsc::Receiver<MirrorEvent>,
}

#[derive(Clone)]
pub struct Frame {
    /// Of the viewport at zoom 1; the image may have more pixels.
    pub size: Size,
    pub image: Arc<[u8]>,
}
