//! Screenshots.

use base64::prelude::*;
use sb_engine::Result;
use sb_protocol::{ErrorCode, Rect};

use super::Tab;
use crate::cdp::commands::*;

impl Tab {
    pub(super) async fn capture_png(&self, area: Option<Rect>) -> Result<Vec<u8>> {
        let session = self.live()?;
        let mut capture = Capture { format: "png", optimize_for_speed: true, ..Capture::default() };
        if let Some(Rect { x, y, width, height }) = area {
            let Layout { css_layout_viewport: seen, css_visual_viewport: scroll } =
                self.reply(session.insist(GetLayout {})).await?;
            // A clip counts from the document's top left corner, as the layout viewport does and the visual one does not.
            let (x, y) = (x + (seen.page_x - scroll.page_x).round(), y + (seen.page_y - scroll.page_y).round());
            let within = |start: f64, length: f64, from: f64, room: f64| start >= from && start + length <= from + room;
            // Only where it must, since the page then sees a resize.
            capture.capture_beyond_viewport = !(within(x, width, seen.page_x, seen.client_width)
                && within(y, height, seen.page_y, seen.client_height));
            // Chromium never answers for an area that rounds to nothing.
            capture.clip = Some(Clip { x, y, width: width.max(1.0), height: height.max(1.0), scale: 1.0 });
        }
        let _resizing = self.steady.write().await;
        let image = self.reply(session.insist(capture)).await?;
        BASE64_STANDARD
            .decode(image.data)
            .map_err(|_| ErrorCode::Unfulfilled.because("the capture is broken; try again").into())
    }
}
