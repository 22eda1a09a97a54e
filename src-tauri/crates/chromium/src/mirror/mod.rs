//! Who watches a tab, and what they are told. `frames` makes their pictures and `person` takes their input.

mod frames;
mod person;

use std::time::{Duration, Instant};

use parking_lot::Mutex;
use sb_engine::{Frame, FrameId, Mirror, Viewing};
use sb_protocol::{Size, mirror::MirrorEvent};
use tokio::sync::{mpsc, watch};

use crate::tab::Tab;

/// How long after the person's input a list that opens, or text that is copied, is still their doing.
const CAUSED_WITHIN: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
pub struct Pane {
    pub size: Size,
    pub pixel_ratio: f64,
}

pub fn fit_for_page(pane: Size) -> Size {
    Size { width: pane.width.clamp(360, 7680), height: pane.height.clamp(300, 4320) }
}

#[derive(Default)]
pub struct Audience(Mutex<Seats>);

#[derive(Default)]
struct Seats {
    last_id: u64,
    /// The last is the one whose pane the page fits: the latest to resize or to act.
    viewers: Vec<Viewer>,
    /// Feeds the task that makes frames, which ends when this is dropped.
    screencast: Option<watch::Sender<String>>,
    latest: Option<Frame>,
    acted: Option<Instant>,
    focused: Option<FrameId>,
    /// The frame whose list or picker is open.
    asking: Option<FrameId>,
    dismissed: bool,
}

struct Viewer {
    id: u64,
    pane: Option<Pane>,
    frames: watch::Sender<Option<Frame>>,
    events: mpsc::Sender<MirrorEvent>,
}

impl Audience {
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
        let seats = self.0.lock();
        let caused = seats.acted.is_some_and(|at| at.elapsed() < CAUSED_WITHIN);
        !seats.viewers.is_empty() && (caused || matches!(event, MirrorEvent::Cursor { .. } | MirrorEvent::Field { .. }))
    }

    pub fn tell(&self, from: &FrameId, event: MirrorEvent) {
        let mut seats = self.0.lock();
        if matches!(event, MirrorEvent::List { .. } | MirrorEvent::Picker { .. }) {
            seats.asking = Some(from.clone());
        }
        if let Some(viewer) = seats.viewers.last() {
            // A page that floods a viewer loses events.
            let _ = viewer.events.try_send(event);
        }
    }

    /// The page is gone.
    pub fn dismiss(&self) {
        *self.0.lock() = Seats { dismissed: true, ..Seats::default() };
    }

    fn publish(&self, frame: Frame) {
        let mut seats = self.0.lock();
        for viewer in seats.viewers.iter().filter(|viewer| viewer.pane.is_some()) {
            viewer.frames.send_replace(Some(frame.clone()));
        }
        seats.latest = seats.screencast.is_some().then_some(frame);
    }

    /// Makes this the viewer that the page fits, and says whether it was another.
    fn put_first(&self, id: u64) -> bool {
        let viewers = &mut self.0.lock().viewers;
        let was_another = viewers.last().is_some_and(|viewer| viewer.id != id);
        viewers.sort_by_key(|viewer| viewer.id == id);
        was_another
    }

    fn resize(&self, id: u64, pane: Pane) {
        let seats = &mut *self.0.lock();
        if let Some(viewer) = seats.viewers.iter_mut().find(|viewer| viewer.id == id)
            && viewer.pane.replace(pane).is_none()
        {
            // A page that stays as it is makes no new frame for a second viewer.
            viewer.frames.send_replace(seats.latest.clone());
        }
    }

    fn leave(&self, id: u64) {
        let mut seats = self.0.lock();
        seats.viewers.retain(|viewer| viewer.id != id);
        if seats.viewers.is_empty() {
            (seats.screencast, seats.latest) = (None, None);
        }
    }
}

impl Mirror for Tab {
    fn watch(&self) -> Viewing {
        let ((input, inputs), (tell, events)) = (mpsc::channel(256), mpsc::channel(64));
        let (show, frames) = watch::channel(None);
        let mut seats = self.audience.0.lock();
        if let Some(tab) = self.strong().ok().filter(|_| !seats.dismissed) {
            seats.last_id += 1;
            let id = seats.last_id;
            seats.viewers.insert(0, Viewer { id, pane: None, frames: show, events: tell });
            seats.screencast.get_or_insert_with(|| {
                let (screencast, jpegs) = watch::channel(String::new());
                tokio::spawn(frames::make(tab.clone(), jpegs));
                screencast
            });
            tokio::spawn(person::serve(tab, id, inputs));
        }
        Viewing { input, frames, events }
    }
}
