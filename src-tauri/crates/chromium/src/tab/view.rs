//! The size, zoom and pixel ratio that a page is laid out at.
//!
//! Zoom is emulated as a browser does it: a smaller viewport at a higher pixel ratio. So CSS pixels are also the
//! units of input. The emulation's own `scale` is never used: it breaks hit testing of out-of-process frames.

use crate::state::view::Shape;
use sb_engine::{EngineError, Result};
use sb_protocol::{Size, settings::Theme, tools::ColorScheme};

use super::{Tab, Target};
use crate::cdp::{CdpError, commands::*};

const MAX_SCREENS: usize = 24;
/// Further apart than any is wide.
const SCREEN_SPACING: i32 = 20_000;

impl Tab {
    pub(super) fn wanted_view(&self) -> Shape {
        let (unwatched, quality, theme) = {
            let settings = self.config.settings.borrow();
            (Size { width: settings.width, height: settings.height }, settings.quality, settings.theme)
        };
        let pane = self.viewers.pane();
        let mut state = self.state.lock();
        state.view.viewer_is_dark = pane.map_or(state.view.viewer_is_dark, |pane| pane.dark);
        let is_dark_by_theme = theme == Theme::Dark || (theme == Theme::System && state.view.viewer_is_dark);
        Shape {
            size: state.view.fixed.or(pane.map(|pane| pane.size)).or(state.view.placed).unwrap_or(unwatched),
            zoom: state.status.zoom,
            pixel_ratio: pane.map_or(1.0, |pane| pane.pixel_ratio),
            dark: state.emulation.color_scheme.map_or(is_dark_by_theme, |scheme| scheme == ColorScheme::Dark),
            reduced_motion: state.emulation.reduced_motion,
            mobile: state.emulation.phone,
            quality: pane.map(|_| quality),
        }
    }

    /// Tells the page its shape if that has changed. The future ends when the page has taken it.
    pub(super) fn send_view(&self) -> Option<impl Future<Output = Result<serde::de::IgnoredAny, CdpError>> + use<>> {
        let shape = self.wanted_view();
        let Shape { size, zoom, pixel_ratio, mobile, quality, .. } = shape;
        self.change(|state| {
            state.status.size = size;
            if state.view.applied.replace(shape) == Some(shape) {
                return None;
            }
            let times = |side: u32, factor: f64| (f64::from(side) * factor).round() as u32;
            let session = &self.link.session;
            session.post(emulated_media(shape));
            let taken = session.send(SetMetrics {
                width: times(size.width, 1.0 / zoom),
                height: times(size.height, 1.0 / zoom),
                device_scale_factor: pixel_ratio * zoom,
                mobile,
            });
            session.post(StopScreencast {});
            if let Some(quality) = quality {
                let (max_width, max_height) = (times(size.width, pixel_ratio), times(size.height, pixel_ratio));
                session.post(StartScreencast { format: "jpeg", quality, max_width, max_height });
            }
            Some(taken)
        })
    }

    pub(super) async fn update_view(&self) -> Result<()> {
        let link = &self.link;
        let steady = self.steady.read().await;
        // One at a time, so that the last shape wins.
        let mut screens = link.instance.screens.lock().await;
        let shape = self.wanted_view();
        if link.instance.is_ours() && !link.instance.headed {
            // Older versions have no virtual screens; their frames are then blurred until the page is still.
            let scale = if shape.quality.is_some() { shape.pixel_ratio * shape.zoom } else { 1.0 };
            let _ = move_to_screen(link, &mut screens, scale).await;
        }
        let taken = self.send_view();
        drop((screens, steady));
        let Some(taken) = taken else { return Ok(()) };
        match self.reply(taken).await {
            // It takes the shape when it is revived.
            Err(EngineError::Crashed) => Ok(()),
            taken => taken.map(drop),
        }
    }

    pub fn send_view_again(&self) {
        self.change(|state| state.view.applied = None);
        self.update_view_later();
    }

    pub fn update_view_later(&self) {
        if let Ok(tab) = self.strong() {
            tokio::spawn(async move { tab.update_view().await });
        }
    }
}

fn emulated_media(Shape { dark, reduced_motion, .. }: Shape) -> EmulateMedia {
    let scheme = MediaFeature { name: "prefers-color-scheme", value: if dark { "dark" } else { "light" } };
    let motion = MediaFeature { name: "prefers-reduced-motion", value: if reduced_motion { "reduce" } else { "" } };
    EmulateMedia { features: vec![scheme, motion] }
}

/// Frames have the pixels of the window's screen, whatever is emulated. So each ratio gets a virtual screen.
async fn move_to_screen(link: &Target, screens: &mut Vec<(f64, Position)>, scale: f64) -> Result<(), CdpError> {
    let browser = &link.instance.browser;
    let bounds = match screens.iter().find(|(ratio, _)| *ratio == scale) {
        Some(&(_, position)) => position,
        None if scale <= 1.0 && screens.is_empty() => return Ok(()),
        None if scale <= 1.0 || screens.len() >= MAX_SCREENS => Position::default(),
        None => {
            let [width, height] = [1920.0, 1080.0].map(|side: f64| (side * scale) as u32);
            let left = SCREEN_SPACING * (screens.len() as i32 + 1);
            let added = browser.send(AddScreen { left, top: 0, width, height, device_pixel_ratio: scale }).await?;
            screens.push((scale, added.screen_info));
            added.screen_info
        }
    };
    let window_id = link.session.send(GetWindow {}).await?.window_id;
    browser.send(SetWindowBounds { window_id, bounds }).await.map(drop)
}
