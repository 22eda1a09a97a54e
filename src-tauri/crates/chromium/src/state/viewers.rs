//! Who watches a tab, and what they are told.

use parking_lot::Mutex;
use sb_engine::{Frame, FrameId};
use sb_protocol::{Size, mirror::MirrorEvent};
use std::time::{Duration, Instant};
use tokio::sync::{mpsc, watch};

/// How long after the person's input a list that opens, or text that is copied, is still their doing.
pub const CAUSED_WITHIN: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
pub struct Pane {
    pub size: Size,
    pub pixel_ratio: f64,
}

pub fn fit_for_page(pane: Size) -> Size {
    Size { width: pane.width.clamp(360, 7680), height: pane.height.clamp(300, 4320) }
}

#[derive(Default)]
pub struct Viewers(pub Mutex<Shared>);

impl Viewers {
    pub fn pane(&self) -> Option<Pane> {
        self.0.lock().viewers.iter().rev().find_map(|viewer| viewer.pane)
    }

    /// Takes a screencast frame, in base64.
    pub fn show(&self, jpeg: String) {
        if let Some(screencast) = &self.0.lock().screencast {
            screencast.send_replace(jpeg);
        }
    }

    pub fn focus_moved(&self, frame: FrameId) {
        self.0.lock().focused = Some(frame);
    }

    pub fn agent_acts(&self) {
        self.0.lock().acted = None;
    }

    /// Neither an agent nor a page by itself may open a list for the person, or fill their clipboard.
    pub fn wants(&self, event: &MirrorEvent) -> bool {
        let shared = self.0.lock();
        let caused = shared.acted.is_some_and(|at| at.elapsed() < CAUSED_WITHIN);
        !shared.viewers.is_empty()
            && (caused || matches!(event, MirrorEvent::Cursor { .. } | MirrorEvent::Field { .. }))
    }

    pub fn tell(&self, from: &FrameId, event: MirrorEvent) {
        let mut shared = self.0.lock();
        if matches!(event, MirrorEvent::List { .. } | MirrorEvent::Picker { .. }) {
            shared.asking = Some(from.clone());
        }
        if let Some(viewer) = shared.viewers.last() {
            // A page that floods a viewer loses events.
            let _ = viewer.events.try_send(event);
        }
    }

    /// The page is gone.
    pub fn dismiss(&self) {
        *self.0.lock() = Shared { dismissed: true, ..Shared::default() };
    }

    pub fn publish(&self, frame: Frame) {
        let mut shared = self.0.lock();
        for viewer in shared.viewers.iter().filter(|viewer| viewer.pane.is_some()) {
            viewer.frames.send_replace(Some(frame.clone()));
        }
        shared.latest = shared.screencast.is_some().then_some(frame);
    }

    /// Makes this the viewer that the page fits, and says whether it was another.
    pub fn put_first(&self, id: u64) -> bool {
        let viewers = &mut self.0.lock().viewers;
        let was_another = viewers.last().is_some_and(|viewer| viewer.id != id);
        viewers.sort_by_key(|viewer| viewer.id == id);
        was_another
    }

    pub fn resize(&self, id: u64, pane: Pane) {
        let shared = &mut *self.0.lock();
        if let Some(viewer) = shared.viewers.iter_mut().find(|viewer| viewer.id == id)
            && viewer.pane.replace(pane).is_none()
        {
            // A page that stays as it is makes no new frame for a second viewer.
            viewer.frames.send_replace(shared.latest.clone());
        }
    }

    pub fn leave(&self, id: u64) {
        let mut shared = self.0.lock();
        shared.viewers.retain(|viewer| viewer.id != id);
        if shared.viewers.is_empty() {
            (shared.screencast, shared.latest) = (None, None);
        }
    }
}

#[derive(Default)]
pub struct Shared {
    pub last_id: u64,
    /// The last is the one whose pane the page fits: the latest to resize or to act.
    pub viewers: Vec<Viewer>,
    /// Feeds the task that makes frames, which ends when this is dropped.
    pub screencast: Option<watch::Sender<String>>,
    pub latest: Option<Frame>,
    pub acted: Option<Instant>,
    pub focused: Option<FrameId>,
    /// The frame whose list or picker is open.
    pub asking: Option<FrameId>,
    pub dismissed: bool,
}

pub struct Viewer {
    pub id: u64,
    pub pane: Option<Pane>,
    pub frames: watch::Sender<Option<Frame>>,
    pub events: mpsc::Sender<MirrorEvent>,
}
