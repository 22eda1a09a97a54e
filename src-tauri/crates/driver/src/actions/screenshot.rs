//! `screenshot`: captures the page, paints over secrets, labels refs, and fits the result to what models take.

use base64::{Engine, engine::general_purpose::STANDARD};
use sb_engine::FrameId;
use sb_protocol::{
    ErrorCode, Image, Point, Rect, Result,
    tools::{ScreenshotArgs, quote},
    values::page::{Detail, Screenshot},
};
use tokio::time::{Instant, timeout};

use super::{Done, Job};
use crate::{
    bitmap::{self, Marks, Shot},
    fault::Attempt,
    files,
    frames::{Reply, SCRIPT_DEADLINE, Tree, hung},
    script::{FrameBox, PageInfo, Places, op},
    words::count,
};

const TALLEST_PAGE: f64 = 20_000.0;
const WIDEST_PAGE: f64 = 4000.0;

impl Job<'_> {
    pub(super) async fn screenshot(self, args: &ScreenshotArgs, page: Reply<PageInfo>) -> Attempt<Done> {
        let info = &page.value;
        let destination = args
            .path
            .as_ref()
            .map(|path| self.files.destination(Some(path), &self.around.download_dir()))
            .transpose()?;
        let area = area_of(args, info)?;
        let viewport = Rect { x: 0.0, y: 0.0, width: info.viewport.width.into(), height: info.viewport.height.into() };
        // From here on, boxes are measured from the viewport's corner.
        let shown = area.map_or(viewport, |area| Rect { x: area.x - info.scroll.x, y: area.y - info.scroll.y, ..area });
        let mut marks = self.marks(shown, args.annotate).await?;
        let asked = Instant::now();
        let picture = timeout(SCRIPT_DEADLINE, self.page.capture(area)).await.map_err(|_| hung())??;
        tracing::trace!("capture took {:.1?}", asked.elapsed());
        if !marks.covers.is_empty() {
            // A secret may have moved while the page was captured.
            marks.covers.extend(self.marks(shown, false).await?.covers);
        }
        let (labels, covers) = (marks.labels.len(), marks.covers.len());
        let (tiled, keeps_whole) = (area.is_some(), destination.is_some());
        let developed =
            tokio::task::spawn_blocking(move || bitmap::develop(picture, shown, &marks, tiled, keeps_whole)).await;
        let Shot { tiles, size, whole } = developed.map_err(|_| bitmap::unreadable())??;
        let saved = destination
            .zip(whole)
            .map(|(destination, png)| files::write_new(self.around.staging(), &destination, "screenshot.png", &png))
            .transpose()?;
        let path = saved.map(|path| path.to_string_lossy().into_owned());

        let scale = (f64::from(size.width) / shown.width * 10_000.0).round() / 10_000.0;
        let full_page_truncated = args.full_page && args.clip.is_none() && f64::from(info.extent.height) > TALLEST_PAGE;
        let mut text = format!("screenshot {}x{}, scale={scale} image px for each CSS px", size.width, size.height);
        if area.is_some() {
            text += &format!(", its corner at x={} y={} of the viewport", shown.x.round(), shown.y.round());
        }
        let remarks = [
            (tiles.len() > 1).then(|| format!("{} from top to bottom", count(tiles.len(), "image"))),
            full_page_truncated.then(|| format!("the page is cut at {TALLEST_PAGE} of its {} px", info.extent.height)),
            args.annotate.then(|| format!("{} labelled with refs", count(labels, "control"))),
            (covers > 0).then(|| "secrets are painted over".into()),
            path.as_ref().map(|path| format!("saved as {}", quote(path))),
        ];
        text.extend(remarks.into_iter().flatten().map(|remark| format!("; {remark}")));
        let bytes = tiles.iter().map(Vec::len).sum();
        let screenshot = Screenshot {
            width: size.width,
            height: size.height,
            media_type: "image/png",
            scale,
            bytes,
            full_page_truncated,
            path,
        };
        let images =
            tiles.iter().map(|png| Image { media_type: "image/png".into(), data: STANDARD.encode(png) }).collect();
        Ok(Done { images, ..Done::new(Detail::Screenshot(screenshot), text) })
    }

    async fn marks(self, shown: Rect, controls: bool) -> Attempt<Marks> {
        let wanted = op::FindPlaces { area: Some(shown), texts: !self.secrets.is_empty(), controls };
        let top = self.ask_frame(&FrameId::Main, wanted.clone()).await?;
        let frames = |places: &Places| places.frames.iter().map(|(node, _)| *node).collect();
        let tree = self.descend(top, op::FindPlaces { area: None, ..wanted }, frames).await;
        let mut marks = Marks::default();
        self.gather_marks(&tree, &tree.top, &[], &mut marks);
        Ok(marks)
    }

    /// `frames` are those around the document, outermost first.
    fn gather_marks(self, tree: &Tree<Places>, reply: &Reply<Places>, frames: &[FrameBox], marks: &mut Marks) {
        let placed = |bounds: &Rect| frames.iter().rev().fold(*bounds, |inner, frame| frame.carry_out(inner));
        let places = &reply.value;
        let repeats =
            places.texts.iter().filter(|(text, _)| self.secrets.scrub(text) != *text).map(|(_, bounds)| bounds);
        marks.covers.extend(places.secrets.iter().chain(repeats).map(placed));
        for (node, bounds) in &places.controls {
            marks.labels.push((self.refs.lock().of(reply.doc.node(*node)), placed(bounds)));
        }
        for (node, frame) in &places.frames {
            match tree.inside(&reply.doc.node(*node)) {
                Ok(inner) => self.gather_marks(tree, inner, &[frames, &[*frame]].concat(), marks),
                // What cannot be read, or may not be, cannot be shown either.
                Err(_) if tree.has_gaps() => marks.covers.push(placed(&frame.content)),
                Err(_) => {}
            }
        }
    }
}

/// The part of the document to capture, or `None` for the viewport.
fn area_of(args: &ScreenshotArgs, info: &PageInfo) -> Result<Option<Rect>> {
    let (width, height) = (f64::from(info.extent.width), f64::from(info.extent.height));
    let Some(clip) = args.clip else {
        return Ok(args.full_page.then(|| Rect {
            x: 0.0,
            y: 0.0,
            width: width.min(WIDEST_PAGE),
            height: height.min(TALLEST_PAGE),
        }));
    };
    let corner = if args.full_page { Point::default() } else { info.scroll };
    let (left, top) = (clip.x + corner.x, clip.y + corner.y);
    let (x, y) = (left.max(0.0).round(), top.max(0.0).round());
    let (right, bottom) = ((left + clip.width).min(width).round(), (top + clip.height).min(height).round());
    if right - x < 1.0 || bottom - y < 1.0 {
        return Err(
            ErrorCode::BadArgs.because("the clip lies outside the page; give viewport CSS px, as read mode box does")
        );
    }
    Ok(Some(Rect { x, y, width: (right - x).min(WIDEST_PAGE), height: (bottom - y).min(TALLEST_PAGE) }))
}
