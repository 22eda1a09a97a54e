//! Who watches a page's mirror, and what they are told.

use std::time::{Duration, Instant};

use parking_lot::Mutex;
use sb_protocol::{
    Point, Rect, Size,
    mirror::{Marker, MirrorEvent, MirrorInput},
};
use tokio::sync::{mpsc, watch};

use crate::{Frame, FrameId, Viewing};

/// How long after the person's input a list that opens, or text that is copied, is still their doing.
const CAUSED_WITHIN: Duration = Duration::from_secs(5);

/// The room that a viewer has for the page.
#[derive(Clone, Copy)]
pub struct ViewerPane {
    pub size: Size,
    pub pixel_ratio: f64,
    pub dark: bool,
}

pub fn fit_for_page(pane: Size) -> Size {
    Size { width: pane.width.clamp(360, 7680), height: pane.height.clamp(300, 4320) }
}

/// Moves an event's box from a frame whose corner is at `corner` to the canvas.
pub fn place_on_canvas(event: &mut MirrorEvent, corner: Point, zoom: f64) {
    if let Some(bounds) = event.bounds_mut() {
        let [x, y, width, height] =
            [corner.x + bounds.x, corner.y + bounds.y, bounds.width, bounds.height].map(|length| length * zoom);
        *bounds = Rect { x, y, width, height };
    }
}

#[derive(Default)]
pub struct Viewers(Mutex<Shared>);

#[derive(Default)]
struct Shared {
    last_id: u64,
    /// The last is the latest to resize or to act.
    viewers: Vec<Viewer>,
    /// The one whose pane the page fits.
    sized_by: u64,
    latest: Option<Frame>,
    acted: Option<Instant>,
    /// The frame whose list or picker is open.
    asking: Option<FrameId>,
    dismissed: bool,
}

struct Viewer {
    id: u64,
    pane: Option<ViewerPane>,
    frames: watch::Sender<Option<Frame>>,
    events: mpsc::Sender<MirrorEvent>,
}

impl Viewers {
    /// Also gives the new viewer's id and input, unless the page is gone.
    pub fn join(&self) -> (Viewing, Option<(u64, mpsc::Receiver<MirrorInput>)>) {
        let ((input, inputs), (tell, events)) = (mpsc::channel(256), mpsc::channel(64));
        let (show, frames) = watch::channel(None);
        let mut shared = self.0.lock();
        let joined = (!shared.dismissed).then(|| {
            shared.last_id += 1;
            let id = shared.last_id;
            shared.viewers.insert(0, Viewer { id, pane: None, frames: show, events: tell });
            (id, inputs)
        });
        (Viewing { input, frames, events }, joined)
    }

    pub fn is_empty(&self) -> bool {
        self.0.lock().viewers.is_empty()
    }

    pub fn pane(&self) -> Option<ViewerPane> {
        let shared = self.0.lock();
        let chosen = shared.viewers.iter().filter(|viewer| viewer.id == shared.sized_by);
        chosen.chain(shared.viewers.iter().rev()).find_map(|viewer| viewer.pane)
    }

    pub fn asking(&self) -> FrameId {
        self.0.lock().asking.clone().unwrap_or(FrameId::Main)
    }

    pub fn agent_acts(&self) {
        self.0.lock().acted = None;
    }

    /// Whether the person has used the page since the agent did.
    pub fn has_person_acted(&self) -> bool {
        self.0.lock().acted.is_some()
    }

    /// Lists and menus go to this viewer from now on.
    pub fn person_acts(&self, id: u64) {
        let mut shared = self.0.lock();
        shared.acted = Some(Instant::now());
        shared.viewers.sort_by_key(|viewer| viewer.id == id);
    }

    /// Makes this the viewer that the page fits, and says whether it was another.
    pub fn fit_page_to(&self, id: u64) -> bool {
        std::mem::replace(&mut self.0.lock().sized_by, id) != id
    }

    /// Neither an agent nor a page by itself may open a list for the person, or fill their clipboard.
    pub fn wants(&self, event: &MirrorEvent) -> bool {
        let shared = self.0.lock();
        let caused = shared.acted.is_some_and(|at| at.elapsed() < CAUSED_WITHIN);
        let is_harmless = match event {
            MirrorEvent::Suggestions { values, .. } => values.is_empty(),
            other => matches!(other, MirrorEvent::Cursor { .. } | MirrorEvent::Field { .. }),
        };
        !shared.viewers.is_empty() && (caused || is_harmless)
    }

    pub fn tell(&self, from: &FrameId, event: MirrorEvent) {
        let mut shared = self.0.lock();
        if matches!(event, MirrorEvent::List { .. } | MirrorEvent::Picker { .. } | MirrorEvent::Suggestions { .. }) {
            shared.asking = Some(from.clone());
        }
        if let Some(viewer) = shared.viewers.last() {
            // A page that floods a viewer loses events.
            let _ = viewer.events.try_send(event);
        }
    }

    pub fn mark(&self, marker: Marker, zoom: f64) {
        let marker = Marker { at: Point { x: marker.at.x * zoom, y: marker.at.y * zoom }, ..marker };
        for viewer in &self.0.lock().viewers {
            let _ = viewer.events.try_send(MirrorEvent::Marked { marker });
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
        shared.latest = (!shared.viewers.is_empty()).then_some(frame);
    }

    pub fn resize(&self, id: u64, size: Size, pixel_ratio: f64, dark: bool) {
        let pane = ViewerPane { size: fit_for_page(size), pixel_ratio: pixel_ratio.clamp(1.0, 4.0), dark };
        let shared = &mut *self.0.lock();
        shared.viewers.sort_by_key(|viewer| viewer.id == id);
        shared.sized_by = id;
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
            shared.latest = None;
        }
    }
}
