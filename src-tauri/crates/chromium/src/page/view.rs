//! The size, zoom and pixel ratio that a page is laid out at, and captures of it.
//!
//! Zoom is emulated as a browser does it: a smaller viewport at a higher pixel ratio. So CSS pixels are also the
//! units of input. The emulation's own `scale` is never used: it breaks hit testing of out-of-process frames.

use std::{sync::Arc, time::Duration};

use base64::prelude::*;
use parking_lot::Mutex;
use sb_engine::{EngineError, PageEvent, Result, Viewers};
use sb_protocol::{
    ErrorCode, Rect, Size,
    settings::{Settings, Theme},
    tools::ColorScheme,
    values::testing::Emulation,
};
use tokio::{
    sync::{RwLock, RwLockReadGuard, RwLockWriteGuard, watch},
    time::sleep,
};

use super::link::Link;
use crate::cdp::{CdpError, Session, commands::*};

pub struct View {
    link: Arc<Link>,
    settings: watch::Receiver<Settings>,
    viewers: Arc<Viewers>,
    state: Mutex<State>,
    /// A capture resizes the view while it runs, so it writes; input and changes of size read.
    resizing: RwLock<()>,
}

#[derive(Default)]
struct State {
    zoom: f64,
    /// As the host knows it.
    size: Size,
    emulation: Emulation,
    fixed: Option<Size>,
    /// The window's pane, while the tab is in front there. Its viewer takes a moment to come.
    placed: Option<Size>,
    /// The latest viewer's theme was dark. It stays when the viewer goes.
    viewer_is_dark: bool,
    applied: Option<Shape>,
}

#[derive(Clone, Copy, PartialEq)]
struct Shape {
    size: Size,
    zoom: f64,
    pixel_ratio: f64,
    dark: bool,
    reduced_motion: bool,
    mobile: bool,
    /// Of the frames, while somebody watches.
    quality: Option<u8>,
}

impl View {
    pub fn new(link: Arc<Link>, settings: watch::Receiver<Settings>, viewers: Arc<Viewers>) -> Self {
        let state = State { zoom: 1.0, ..State::default() }.into();
        let view = Self { link, settings, viewers, state, resizing: RwLock::default() };
        let size = view.wanted().size;
        view.state.lock().size = size;
        view
    }

    pub fn zoom(&self) -> f64 {
        self.state.lock().zoom
    }

    /// At zoom 1.
    pub fn size(&self) -> Size {
        self.state.lock().size
    }

    pub fn has_fixed_size(&self) -> bool {
        self.state.lock().fixed.is_some()
    }

    pub async fn set_zoom(&self, zoom: f64) -> Result<()> {
        self.change(|state| state.zoom = zoom);
        self.update().await
    }

    pub async fn set_fixed_size(&self, size: Option<Size>) -> Result<()> {
        self.state.lock().fixed = size;
        self.update().await
    }

    pub async fn emulate(&self, emulation: Emulation) -> Result<()> {
        self.state.lock().emulation = emulation;
        self.update().await
    }

    pub fn place(self: &Arc<Self>, size: Option<Size>) {
        self.state.lock().placed = size;
        self.update_later();
    }

    /// Waits for any capture to end, and keeps the next from beginning.
    pub async fn pause_captures(&self) -> RwLockReadGuard<'_, ()> {
        self.resizing.read().await
    }

    /// `None` while input, a change of size or another capture is running.
    pub fn try_begin_capture(&self) -> Option<RwLockWriteGuard<'_, ()>> {
        self.resizing.try_write().ok()
    }

    fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let mut state = self.state.lock();
        let before = (state.zoom, state.size);
        let result = change(&mut state);
        let has_changed = (state.zoom, state.size) != before;
        drop(state);
        self.link.emit_all(has_changed.then_some(PageEvent::StatusChanged));
        result
    }

    fn wanted(&self) -> Shape {
        let (unwatched, quality, theme) = {
            let settings = self.settings.borrow();
            (Size { width: settings.width, height: settings.height }, settings.quality, settings.theme)
        };
        let pane = self.viewers.pane();
        let mut state = self.state.lock();
        state.viewer_is_dark = pane.map_or(state.viewer_is_dark, |pane| pane.dark);
        let is_dark_by_theme = theme == Theme::Dark || (theme == Theme::System && state.viewer_is_dark);
        Shape {
            size: state.fixed.or(pane.map(|pane| pane.size)).or(state.placed).unwrap_or(unwatched),
            zoom: state.zoom,
            pixel_ratio: pane.map_or(1.0, |pane| pane.pixel_ratio),
            dark: state.emulation.color_scheme.map_or(is_dark_by_theme, |scheme| scheme == ColorScheme::Dark),
            reduced_motion: state.emulation.reduced_motion,
            mobile: state.emulation.phone,
            quality: pane.map(|_| quality),
        }
    }

    /// Tells the page its shape if that has changed. The future ends when the page has taken it.
    pub fn send(&self) -> Option<impl Future<Output = Result<serde::de::IgnoredAny, CdpError>> + use<>> {
        let shape = self.wanted();
        let Shape { size, zoom, pixel_ratio, mobile, .. } = shape;
        self.change(|state| {
            state.size = size;
            if state.applied.replace(shape) == Some(shape) {
                return None;
            }
            let session = self.link.session();
            session.post(emulated_media(shape));
            let taken = session.send(SetMetrics {
                width: times(size.width, 1.0 / zoom),
                height: times(size.height, 1.0 / zoom),
                device_scale_factor: pixel_ratio * zoom,
                mobile,
            });
            restart_screencast(session, shape);
            Some(taken)
        })
    }

    /// Chromium copies and encodes no frames meanwhile. Afterwards it sends the page as it is then.
    pub async fn pause_screencast(&self, pause: Duration) {
        self.link.session().post(StopScreencast {});
        sleep(pause).await;
        self.state.lock().applied.inspect(|shape| restart_screencast(self.link.session(), *shape));
    }

    async fn update(&self) -> Result<()> {
        let instance = self.link.instance();
        let paused = self.pause_captures().await;
        // One at a time, so that the last shape wins.
        let mut screens = instance.screens.lock().await;
        let shape = self.wanted();
        if instance.is_ours() && !instance.headed {
            // Older versions have no virtual screens; their frames are then blurred until the page is still.
            let scale = if shape.quality.is_some() { shape.pixel_ratio * shape.zoom } else { 1.0 };
            let _ = screens.move_window(self.link.session(), scale).await;
        }
        let taken = self.send();
        drop((screens, paused));
        let Some(taken) = taken else { return Ok(()) };
        match self.link.reply(taken).await {
            // It takes the shape when it is revived.
            Err(EngineError::Crashed) => Ok(()),
            taken => taken.map(drop),
        }
    }

    pub fn send_again(self: &Arc<Self>) {
        self.state.lock().applied = None;
        self.update_later();
    }

    pub fn update_later(self: &Arc<Self>) {
        let this = self.clone();
        tokio::spawn(async move { this.update().await });
    }

    pub async fn capture_png(&self, area: Option<Rect>) -> Result<Vec<u8>> {
        let session = self.link.live()?;
        let mut capture = Capture { format: "png", optimize_for_speed: true, ..Capture::default() };
        if let Some(Rect { x, y, width, height }) = area {
            let Layout { css_layout_viewport: seen, css_visual_viewport: scroll } =
                self.link.reply(session.insist(GetLayout {})).await?;
            // A clip counts from the document's top left corner, as the layout viewport does and the visual one does not.
            let (x, y) = (x + (seen.page_x - scroll.page_x).round(), y + (seen.page_y - scroll.page_y).round());
            let within = |start: f64, length: f64, from: f64, room: f64| start >= from && start + length <= from + room;
            // Only where it must, since the page then sees a resize.
            capture.capture_beyond_viewport = !(within(x, width, seen.page_x, seen.client_width)
                && within(y, height, seen.page_y, seen.client_height));
            // Chromium never answers for an area that rounds to nothing.
            capture.clip = Some(Clip { x, y, width: width.max(1.0), height: height.max(1.0), scale: 1.0 });
        }
        let _resizing = self.resizing.write().await;
        let image = self.link.reply(session.insist(capture)).await?;
        BASE64_STANDARD
            .decode(image.data)
            .map_err(|_| ErrorCode::Unfulfilled.because("the capture is broken; try again").into())
    }
}

fn times(side: u32, factor: f64) -> u32 {
    (f64::from(side) * factor).round() as u32
}

fn restart_screencast(session: &Session, Shape { size, pixel_ratio, quality, .. }: Shape) {
    session.post(StopScreencast {});
    if let Some(quality) = quality {
        let (max_width, max_height) = (times(size.width, pixel_ratio), times(size.height, pixel_ratio));
        session.post(StartScreencast { format: "jpeg", quality, max_width, max_height });
    }
}

fn emulated_media(Shape { dark, reduced_motion, .. }: Shape) -> EmulateMedia {
    let scheme = MediaFeature { name: "prefers-color-scheme", value: if dark { "dark" } else { "light" } };
    let motion = MediaFeature { name: "prefers-reduced-motion", value: if reduced_motion { "reduce" } else { "" } };
    EmulateMedia { features: vec![scheme, motion] }
}
