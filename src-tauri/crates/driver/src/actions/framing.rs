//! Which part of the page a screenshot shows.

use sb_engine::CaptureMode;
use sb_protocol::{ErrorCode, Rect, Result, tools::ScreenshotArgs};

use crate::script::PageInfo;

const TALLEST_PAGE: f64 = 20_000.0;
const WIDEST_PAGE: f64 = 4000.0;

pub(super) struct Framing {
    /// As `Page::capture` takes it.
    pub area: Option<Rect>,
    /// The same from the viewport's corner, as the page's boxes are.
    pub shown: Rect,
    /// The whole document, from that corner too.
    pub document: Rect,
    /// What a picture of the full page lacks, in words.
    pub cut: Option<String>,
    pub drift: Drift,
}

/// What the picture may have elsewhere than the page has it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Drift {
    Nothing,
    Sticky,
    Anything,
}

impl Framing {
    pub fn of(args: &ScreenshotArgs, info: &PageInfo, mode: CaptureMode) -> Result<Self> {
        let PageInfo { scroll, viewport, extent, overhang, .. } = info;
        let screen = Rect { x: scroll.x, y: scroll.y, width: viewport.width.into(), height: viewport.height.into() };
        let document =
            Rect { x: -overhang.x, y: -overhang.y, width: extent.width.into(), height: extent.height.into() };
        // Past the viewport, Chromium paints vertical lines where they would be in a window of another width.
        let drawn = if mode == CaptureMode::InPlace && !info.vertical {
            document
        } else {
            Rect { x: 0.0, y: 0.0, width: document.width - overhang.x, height: document.height - overhang.y }
        };
        let page = start_of(drawn);
        let is_on_screen = |area: &Rect| screen.rounded().overlap(area) == Some(*area);
        let area = match args.clip {
            None => args.full_page.then_some(page),
            Some(clip) => {
                let corner = if args.full_page { page } else { screen };
                let asked = Rect { x: clip.x + corner.x, y: clip.y + corner.y, ..clip }.rounded();
                let part = asked.overlap(&document).filter(is_on_screen).or_else(|| asked.overlap(&drawn));
                let why = "the clip lies outside the page; give viewport CSS px, as read mode box does";
                let part = part.ok_or_else(|| ErrorCode::BadArgs.because(why))?;
                Some(Rect { width: part.width.min(WIDEST_PAGE), height: part.height.min(TALLEST_PAGE), ..part })
            }
        };
        let from_screen = |part: Rect| Rect { x: part.x - scroll.x, y: part.y - scroll.y, ..part };
        let drift = match mode {
            CaptureMode::InPlace => Drift::Nothing,
            _ if area.is_none_or(|area| is_on_screen(&area)) => Drift::Nothing,
            CaptureMode::Repainted { tallest } if document.height * info.pixel_ratio > tallest => Drift::Anything,
            CaptureMode::Repainted { .. } => Drift::Sticky,
        };
        let is_cut = args.full_page && args.clip.is_none() && page != document;
        Ok(Self {
            area,
            shown: from_screen(area.unwrap_or(screen)),
            document: from_screen(document),
            cut: is_cut.then(|| {
                format!(
                    "the page is cut at {}x{} of its {}x{} px",
                    page.width, page.height, extent.width, extent.height
                )
            }),
            drift,
        })
    }
}

/// As much as a screenshot takes, from the side where reading begins.
fn start_of(page: Rect) -> Rect {
    let (width, height) = (page.width.min(WIDEST_PAGE), page.height.min(TALLEST_PAGE));
    let (x, y) = (page.x + page.width - width, page.y + page.height - height);
    Rect { x: x.min(0.0), y: y.min(0.0), width, height }
}
