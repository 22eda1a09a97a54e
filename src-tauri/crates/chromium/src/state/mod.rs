//! A tab's state, and its parts. None of them knows the tab.

pub mod frames;
pub mod load;
pub mod questions;
pub mod requests;
pub mod view;

use std::sync::Arc;

use sb_engine::{AllowedHost, EngineError, FrameId, PageEvent, PageHost, PageStatus};

pub struct State {
    pub host: Option<Arc<dyn PageHost>>,
    /// Why nothing can be done with the page.
    pub down: Option<EngineError>,
    pub status: PageStatus,
    pub frames: frames::Frames,
    pub load: load::Progress,
    pub requests: requests::Requests,
    pub view: view::View,
    pub emulation: sb_protocol::values::testing::Emulation,
    pub questions: questions::Open,
    /// The agent's, as in `MouseEvent.buttons`.
    pub buttons: u8,
    pub reports_console: bool,
    /// How many searches for closed shadow roots are running.
    pub adopting_roots: u32,
    pub allowed_hosts: Option<Vec<AllowedHost>>,
    /// The frame that gets what the person pastes.
    pub focused: FrameId,
    /// The person's latest click was with the middle button or Ctrl.
    pub opens_in_background: bool,
    /// Events for the host, which is called once the lock is free.
    pub outbox: Vec<PageEvent>,
}
