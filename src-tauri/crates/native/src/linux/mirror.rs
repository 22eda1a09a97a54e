//! Shows a tab to viewers as JPEG frames, and passes on what its frames report for them. Without a viewer, none of this runs.

use std::{rc::Rc, sync::Arc, time::Duration};

use gtk::{gio, glib, prelude::*};
use jpeg_encoder::{ColorType, Encoder};
use sb_engine::{Frame, FrameId, place_on_canvas};
use sb_protocol::{Point, mirror::MirrorEvent};

use super::{
    capture::Pixels,
    tab::Tab,
    timeout::within,
    wire::{Command, MirrorReport},
};

const BETWEEN_FRAMES: Duration = Duration::from_millis(25);
const STILL_AFTER: Duration = Duration::from_millis(150);
const SHARP_QUALITY: u8 = 95;

fn encode(pixels: &[u8], (width, height): (u16, u16), quality: u8) -> Option<Arc<[u8]>> {
    let mut jpeg = Vec::new();
    Encoder::new(&mut jpeg, quality).encode(pixels, width, height, ColorType::Bgra).ok()?;
    Some(jpeg.into())
}

impl Tab {
    pub(super) fn connect_mirror(self: &Rc<Self>) {
        let tab = self.clone();
        self.view.connect_draw(move |_, _| {
            if tab.mirror.makes_frames.get() && !tab.mirror.is_capturing.get() {
                tab.mirror.changed.notify_one();
            }
            glib::Propagation::Proceed
        });
    }

    /// Runs until the last viewer has gone. A sharp frame follows when the page is still.
    pub async fn make_frames(self: Rc<Self>) {
        if self.mirror.makes_frames.replace(true) {
            return;
        }
        let _awake = self.keep_awake();
        self.report_to_viewers(true);
        let mut is_still = false;
        while !self.mirror.viewers.is_empty() {
            let quality = if is_still { SHARP_QUALITY } else { self.hub.settings.borrow().quality };
            self.publish_frame(quality).await;
            glib::timeout_future(BETWEEN_FRAMES).await;
            if is_still {
                self.mirror.changed.notified().await;
                is_still = false;
            } else {
                is_still = within(STILL_AFTER, self.mirror.changed.notified()).await.is_none();
            }
        }
        self.mirror.makes_frames.set(false);
        self.report_to_viewers(false);
        self.arrange();
    }

    async fn publish_frame(&self, quality: u8) -> Option<()> {
        // Until a viewer has told its size, the page has another.
        self.mirror.viewers.pane()?;
        self.mirror.is_capturing.set(true);
        let pixels = self.copy_of_view();
        self.mirror.is_capturing.set(false);
        let (Pixels { size: pixel_size, words }, size) = (pixels?, self.status.lock().size);
        let sides = (pixel_size.width.try_into().ok()?, pixel_size.height.try_into().ok()?);
        let image = gio::spawn_blocking(move || encode(&words, sides, quality)).await.ok()??;
        self.mirror.viewers.publish(Frame { size, image });
        Some(())
    }

    pub fn report_to_viewers(&self, on: bool) {
        if self.mirror.is_reporting.replace(on) != on {
            self.channel.tell_all(&Command::Mirrored { on });
        }
    }

    /// For a document that has just begun.
    pub fn greet_for_mirror(&self, frame: &str, is_main: bool) {
        if self.mirror.is_reporting.get() {
            self.channel.tell(frame, &Command::Mirrored { on: true });
        }
        if is_main {
            self.mirror.viewers.tell(&FrameId::Main, MirrorEvent::Replaced);
        }
    }

    pub fn show_to_viewer(&self, frame: FrameId, report: &str) {
        let Ok(MirrorReport { mut event, pressed }) = serde_json::from_str(report) else { return };
        // The page and the frame saw the same press, so the difference is where the frame is.
        let in_page = if frame == FrameId::Main { pressed } else { self.mirror.pressed.get() };
        place_on_canvas(
            &mut event,
            Point { x: in_page.x - pressed.x, y: in_page.y - pressed.y },
            self.status.lock().zoom,
        );
        if self.mirror.viewers.wants(&event) {
            self.mirror.viewers.tell(&frame, event);
        }
    }
}
