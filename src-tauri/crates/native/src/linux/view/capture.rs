//! Pictures of a page.

use std::{cell::Cell, rc::Rc};

use gtk::{
    cairo::{self, Format, ImageSurface, ImageSurfaceDataOwned},
    glib::Propagation,
    prelude::*,
};
use sb_engine::{EngineError, FrameId, Picture, Result};
use sb_protocol::{ErrorCode, Point, Rect, Size};
use webkit2gtk::{LoadEvent, SnapshotOptions, SnapshotRegion, WebView, WebViewExt};

use super::container::Container;
use crate::linux::frames::{Frames, wire::Command};

/// In device pixels. It is Cairo's limit, to which a document is cropped for the moment of a capture.
pub const TALLEST_UNCUT: f64 = 32_767.0;
/// After that, the page is painted anew.
const MOST_WAITS: usize = 4;

/// Undoes what was done to the page for the picture, however the capture ends.
struct Restore<'a>(&'a Frames);

impl Drop for Restore<'_> {
    fn drop(&mut self) {
        self.0.channel().tell_main(&Command::RestoreAfterCapture);
    }
}

/// Cairo's pixels: one native-endian word each, with alpha in its top byte.
pub struct Pixels {
    pub size: Size,
    pub words: ImageSurfaceDataOwned,
}

impl Pixels {
    /// A page is opaque, so a last pixel that is not means that the view had no picture, or a smaller one.
    fn is_whole(&self) -> bool {
        self.words.last_chunk().is_some_and(|word| u32::from_ne_bytes(*word) >> 24 == 0xff)
    }
}

impl From<Pixels> for Picture {
    fn from(Pixels { size, words }: Pixels) -> Self {
        let (words, _) = words.as_chunks();
        let colours = words.iter().map(|word| {
            let [_, red, green, blue] = u32::from_ne_bytes(*word).to_be_bytes();
            [red, green, blue]
        });
        Self::Rgb { size, pixels: colours.collect::<Vec<_>>().into_flattened() }
    }
}

fn failed(why: impl std::fmt::Display) -> EngineError {
    ErrorCode::TooLarge.because(format!("WebKit could not draw the page ({why}); capture the viewport instead")).into()
}

pub struct Capturer {
    view: WebView,
    frames: Rc<Frames>,
    container: Rc<Container>,
    /// How often the view has been drawn since its document came.
    draws: Rc<Cell<u64>>,
}

impl Capturer {
    pub fn new(view: &WebView, frames: &Rc<Frames>, container: &Rc<Container>) -> Rc<Self> {
        // A view that moves to another window loses its picture, and a page that is still draws no new one.
        let mapped = frames.clone();
        view.connect_map(move |_| mapped.channel().tell_main(&Command::Repaint));
        let draws = Rc::new(Cell::new(0));
        let (counted, reset) = (draws.clone(), draws.clone());
        view.connect_draw(move |_, _| {
            counted.set(counted.get() + 1);
            Propagation::Proceed
        });
        view.connect_load_changed(move |_, event| {
            reset.set(if event == LoadEvent::Committed { 0 } else { reset.get() })
        });
        Rc::new(Self { view: view.clone(), frames: frames.clone(), container: container.clone(), draws })
    }

    /// The page's scroll position, once the view is known to hold the page as it is now. On a busy machine the page's
    /// frames can run ahead of the view, whose first draw after a commit may still show the document before.
    async fn wait_for_picture(&self) -> Result<Option<Point>> {
        let before = self.draws.get().max(1);
        for _ in 0..MOST_WAITS {
            let scroll = self.frames.composited().await?;
            if scroll.is_none() || self.draws.get() > before {
                return Ok(scroll);
            }
        }
        Ok(None)
    }

    pub async fn capture(&self, area: Option<Rect>) -> Result<Pixels> {
        let scroll = self.wait_for_picture().await?;
        let scale = self.container.widget_pixels_per_css_pixel();
        let (width, height) = (f64::from(self.view.allocated_width()), f64::from(self.view.allocated_height()));
        let viewport = Rect { x: 0.0, y: 0.0, width, height };
        let seen_from = |corner: Point, area: Rect| Rect {
            x: (area.x - corner.x) * scale,
            y: (area.y - corner.y) * scale,
            width: area.width * scale,
            height: area.height * scale,
        };
        let in_sight = |part: &Rect| {
            part.x >= 0.0 && part.y >= 0.0 && part.x + part.width <= width && part.y + part.height <= height
        };
        // Copying what the view holds takes a few ms; a snapshot paints the page anew.
        let part = scroll.map(|scroll| area.map_or(viewport, |area| seen_from(scroll, area))).filter(in_sight);
        if let Some(copy) = part.and_then(|part| self.copy_part(part)) {
            return Ok(copy);
        }
        let visible = match scroll.and_then(|_| self.copy_of_view()) {
            Some(copy) => (*copy.words.into_inner()).clone(),
            None => self.snapshot(SnapshotRegion::Visible).await?,
        };
        let Some(area) = area else { return self.compose(viewport, &[(visible, Point::default())]) };

        let _restore = Restore(&self.frames);
        let scroll: Point = self.frames.ask(&FrameId::Main, Command::HideFixed).await?;
        let tallest = TALLEST_UNCUT / scale / f64::from(self.view.scale_factor());
        let is_cut = self
            .frames
            .ask(&FrameId::Main, Command::CropDocument { top: area.y, height: area.height, tallest })
            .await?;
        let top = if is_cut { area.y } else { 0.0 };
        let document = self.snapshot(SnapshotRegion::FullDocument).await?;
        let visible_corner = Point { x: (scroll.x * scale).round(), y: ((scroll.y - top) * scale).round() };
        self.compose(
            seen_from(Point { x: 0.0, y: top }, area),
            &[(document, Point::default()), (visible, visible_corner)],
        )
    }

    /// The picture that the view holds, if it holds one.
    pub fn copy_of_view(&self) -> Option<Pixels> {
        let (width, height) = (self.view.allocated_width().into(), self.view.allocated_height().into());
        self.copy_part(Rect { x: 0.0, y: 0.0, width, height })
    }

    fn copy_part(&self, part: Rect) -> Option<Pixels> {
        // GTK draws no widget that waits for its layout.
        self.container.allocate(self.view.allocated_width(), self.view.allocated_height());
        let copy = self.draw(part, |canvas| {
            self.view.draw(canvas);
            Ok(())
        });
        copy.ok().filter(Pixels::is_whole)
    }

    async fn snapshot(&self, region: SnapshotRegion) -> Result<cairo::Surface> {
        let snapshot = self.view.snapshot_future(region, SnapshotOptions::INCLUDE_SELECTION_HIGHLIGHTING);
        let snapshot = self.frames.in_document(async { snapshot.await.map_err(failed) }).await?;
        let density = f64::from(self.view.scale_factor());
        snapshot.set_device_scale(density, density);
        Ok(snapshot)
    }

    /// Lays snapshots over one another, each with its corner at its point.
    fn compose(&self, part: Rect, layers: &[(cairo::Surface, Point)]) -> Result<Pixels> {
        self.draw(part, |canvas| {
            // The area may reach past the document's edge.
            canvas.set_source_rgb(1.0, 1.0, 1.0);
            canvas.paint()?;
            layers.iter().try_for_each(|(snapshot, corner)| {
                canvas.set_source_surface(snapshot, corner.x, corner.y)?;
                canvas.paint()
            })
        })
    }

    /// `part` is in the widget's pixels.
    fn draw(&self, part: Rect, paint: impl FnOnce(&cairo::Context) -> Result<(), cairo::Error>) -> Result<Pixels> {
        let density = f64::from(self.view.scale_factor());
        let side = |length: f64| (length * density).round().max(1.0) as i32;
        let (width, height) = (side(part.width), side(part.height));
        let surface = ImageSurface::create(Format::ARgb32, width, height).map_err(failed)?;
        surface.set_device_scale(density, density);
        let canvas = cairo::Context::new(&surface).map_err(failed)?;
        // Whole pixels, or the copy would be blurred.
        canvas.translate(-(part.x * density).round() / density, -(part.y * density).round() / density);
        paint(&canvas).map_err(failed)?;
        drop(canvas);
        let words = surface.take_data().map_err(failed)?;
        Ok(Pixels { size: Size { width: width.unsigned_abs(), height: height.unsigned_abs() }, words })
    }
}
