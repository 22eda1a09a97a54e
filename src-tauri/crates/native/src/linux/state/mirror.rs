//! What a tab knows of the viewers that watch it from outside the window.

use std::{cell::Cell, sync::Arc};

use sb_engine::Viewers;
use sb_protocol::Point;
use tokio::sync::Notify;

#[derive(Default)]
pub struct Mirror {
    pub viewers: Arc<Viewers>,
    /// The view has painted, or the last viewer has gone.
    pub changed: Notify,
    pub makes_frames: Cell<bool>,
    /// The view is being drawn for a frame of ours, which is no change.
    pub is_capturing: Cell<bool>,
    /// The frames report to a viewer, and leave lists and pickers to it.
    pub is_reporting: Cell<bool>,
    /// Where a viewer last pressed a button, in CSS pixels.
    pub pressed: Cell<Point>,
}
