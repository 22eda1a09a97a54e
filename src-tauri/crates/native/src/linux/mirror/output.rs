//! Shows a tab to viewers as JPEG frames, and passes on what its frames report for them.

use std::{cell::Cell, rc::Rc, sync::Arc, time::Duration};

use gtk::{gio, glib, prelude::*};
use jpeg_encoder::{ColorType, Encoder};
use sb_engine::{Frame, FrameId, Viewers, place_on_canvas};
use sb_protocol::{Point, Size, mirror::MirrorEvent, settings::Settings};
use tokio::sync::{Notify, watch};
use webkit2gtk::WebView;

use crate::linux::{
    frames::{
        Frames,
        wire::{Command, MirrorReport},
    },
    host_link::HostLink,
    toolkit::within,
    view::{Capturer, Pixels, Placement},
};

const BETWEEN_FRAMES: Duration = Duration::from_millis(25);

const STILL_AFTER: Duration = Duration::from_millis(150);

const SHARP_QUALITY: u8 = 95;

fn encode(pixels: &[u8], (width, height): (u16, u16), quality: u8) -> Option<Arc<[u8]>> {
    let mut jpeg = Vec::new();
    Encoder::new(&mut jpeg, quality).encode(pixels, width, height, ColorType::Bgra).ok()?;
    Some(jpeg.into())
}

pub struct Mirror {
    host: Rc<HostLink>,
    frames: Rc<Frames>,
    placement: Rc<Placement>,
    capturer: Rc<Capturer>,
    settings: watch::Receiver<Settings>,
    viewers: Arc<Viewers>,
    /// The view has painted, or the last viewer has gone.
    changed: Notify,
    makes_frames: Cell<bool>,
    /// The view is being drawn for a frame of ours, which is no change.
    is_capturing: Cell<bool>,
    /// The frames report to a viewer, and leave lists and pickers to it.
    is_reporting: Cell<bool>,
    /// Where a viewer last pressed a button, in CSS pixels.
    pressed: Cell<Point>,
}

impl Mirror {
    pub fn new(
        view: &WebView,
        host: &Rc<HostLink>,
        frames: &Rc<Frames>,
        placement: &Rc<Placement>,
        capturer: &Rc<Capturer>,
        settings: &watch::Receiver<Settings>,
        viewers: Arc<Viewers>,
    ) -> Rc<Self> {
        let mirror = Rc::new(Self {
            host: host.clone(),
            frames: frames.clone(),
            placement: placement.clone(),
            capturer: capturer.clone(),
            settings: settings.clone(),
            viewers,
            changed: Notify::new(),
            makes_frames: Cell::default(),
            is_capturing: Cell::default(),
            is_reporting: Cell::default(),
            pressed: Cell::default(),
        });
        let drawn = mirror.clone();
        view.connect_draw(move |_, _| {
            if drawn.makes_frames.get() && !drawn.is_capturing.get() {
                drawn.changed.notify_one();
            }
            glib::Propagation::Proceed
        });
        mirror
    }

    pub fn viewers(&self) -> &Arc<Viewers> {
        &self.viewers
    }

    /// Runs until the last viewer has gone. A sharp frame follows when the page is still.
    pub async fn make_frames(self: Rc<Self>) {
        if self.makes_frames.replace(true) {
            return;
        }
        self.placement.set_mirrored(true);
        let _awake = self.placement.keep_awake();
        self.report_to_viewers(true);
        let mut is_still = false;
        while !self.viewers.is_empty() {
            let quality = if is_still { SHARP_QUALITY } else { self.settings.borrow().quality };
            self.publish_frame(quality).await;
            glib::timeout_future(BETWEEN_FRAMES).await;
            if is_still {
                self.changed.notified().await;
                is_still = false;
            } else {
                is_still = within(STILL_AFTER, self.changed.notified()).await.is_none();
            }
        }
        self.makes_frames.set(false);
        self.report_to_viewers(false);
        self.placement.set_mirrored(false);
        self.placement.arrange();
    }

    async fn publish_frame(&self, quality: u8) -> Option<()> {
        // Until a viewer has told its size, the page has another.
        self.viewers.pane()?;
        self.is_capturing.set(true);
        let pixels = self.capturer.copy_of_view();
        self.is_capturing.set(false);
        let (Pixels { size: pixel_size, words }, size) = (pixels?, self.host.status().size);
        let sides = (pixel_size.width.try_into().ok()?, pixel_size.height.try_into().ok()?);
        let image = gio::spawn_blocking(move || encode(&words, sides, quality)).await.ok()??;
        self.viewers.publish(Frame { size, image });
        Some(())
    }

    pub fn report_to_viewers(&self, on: bool) {
        if self.is_reporting.replace(on) != on {
            self.frames.channel().tell_all(&Command::Mirrored { on });
        }
    }

    /// For a document that has just begun.
    pub fn greet(&self, frame: &str, is_main: bool) {
        if self.is_reporting.get() {
            self.frames.channel().tell(frame, &Command::Mirrored { on: true });
        }
        if is_main {
            self.viewers.tell(&FrameId::Main, MirrorEvent::Replaced);
        }
    }

    pub fn show_to_viewer(&self, frame: FrameId, report: &str) {
        let Ok(MirrorReport { mut event, pressed }) = serde_json::from_str(report) else { return };
        // The page and the frame saw the same press, so the difference is where the frame is.
        let in_page = if frame == FrameId::Main { pressed } else { self.pressed.get() };
        place_on_canvas(
            &mut event,
            Point { x: in_page.x - pressed.x, y: in_page.y - pressed.y },
            self.host.status().zoom,
        );
        if self.viewers.wants(&event) {
            self.viewers.tell(&frame, event);
        }
    }

    /// The page now fits that viewer, and reports to it.
    pub(super) fn person_acts(&self, viewer: u64) {
        self.report_to_viewers(true);
        self.viewers.person_acts(viewer);
    }

    pub(super) fn fit_page_to(&self, viewer: u64) {
        if self.viewers.fit_page_to(viewer) {
            self.placement.arrange();
        }
    }

    pub(super) fn note_press(&self, at: Point) {
        self.pressed.set(at);
    }

    pub(super) fn resize(&self, viewer: u64, size: Size, pixel_ratio: f64, dark: bool) {
        self.viewers.resize(viewer, size, pixel_ratio, dark);
        self.placement.arrange();
        self.changed.notify_one();
    }

    pub(super) fn leave(&self, viewer: u64) {
        self.viewers.leave(viewer);
        self.changed.notify_one();
    }

    pub fn close(&self) {
        self.viewers.dismiss();
        self.changed.notify_one();
    }
}
