//! `screenshot`: captures the page, paints over secrets, labels refs, and fits the result to what models take.

use base64::{Engine, engine::general_purpose::STANDARD};
use sb_engine::{FrameId, Picture};
use sb_protocol::{
    ErrorCode, Image,
    tools::{ScreenshotArgs, quote},
    values::page::{Detail, Screenshot},
};
use tokio::time::{Instant, timeout};

use super::{
    Done, Job,
    framing::{Drift, Framing},
};
use crate::{
    Driver, FileRules,
    actions::bitmap::{self, Marks, Shot},
    fault::Attempt,
    files,
    frames::{SCRIPT_DEADLINE, hung},
    script::{PageInfo, op},
    words::count,
};

const SECRET_ADRIFT: &str = "the page shows a secret that this engine cannot paint over in a picture that goes past the \
                             viewport; scroll, and take screenshots of the viewport";

/// A new Chromium tab can lose its scrollbar, get its size from the window, and lose the scrollbar again.
const MOST_TAKES: usize = 5;

struct Take {
    framing: Framing,
    picture: Picture,
    marks: Marks,
}

impl Driver {
    /// A small JPEG of the viewport, with secrets painted over.
    pub async fn thumbnail(&self, files: &FileRules) -> Option<Vec<u8>> {
        let began = Instant::now();
        let page = self.frames.document(began).await.ok()?.value;
        let job = Job { driver: self, files, tasks_only: false };
        let Take { framing, picture, marks } = job.take(&ScreenshotArgs::default(), page, began).await.ok()?;
        tokio::task::spawn_blocking(move || bitmap::encode_thumbnail(picture, framing.shown, &marks)).await.ok()?
    }
}

impl Job<'_> {
    pub(super) async fn screenshot(self, args: &ScreenshotArgs) -> Attempt<Done> {
        let began = Instant::now();
        let page = self.parsed_page().await?;
        let destination =
            args.path.as_ref().map(|path| self.files.destination(Some(path), &self.host.download_dir())).transpose()?;
        let Take { framing: Framing { area, shown, cut, .. }, picture, marks } =
            self.take_unrolled(args, page.value, began).await?;
        let (labels, masks) = (marks.labels.len(), marks.masks.len());
        let (tiled, keeps_whole) = (area.is_some(), destination.is_some());
        let developed =
            tokio::task::spawn_blocking(move || bitmap::encode_shot(picture, shown, &marks, tiled, keeps_whole)).await;
        let Shot { tiles, size, whole } = developed.map_err(|_| bitmap::unreadable())??;
        let saved = destination
            .zip(whole)
            .map(|(destination, png)| files::write_new(self.host.staging(), &destination, "screenshot.png", &png))
            .transpose()?;
        let path = saved.map(|path| path.to_string_lossy().into_owned());

        let scale = (f64::from(size.width) / shown.width * 10_000.0).round() / 10_000.0;
        let full_page_truncated = cut.is_some();
        let mut text = format!("screenshot {}x{}, scale={scale} image px for each CSS px", size.width, size.height);
        if area.is_some() {
            text += &format!(", its corner at x={} y={} of the viewport", shown.x.round(), shown.y.round());
        }
        let remarks = [
            (tiles.len() > 1).then(|| format!("{} from top to bottom", count(tiles.len(), "image"))),
            cut,
            args.annotate.then(|| format!("{} labelled with refs", count(labels, "control"))),
            (masks > 0).then(|| "secrets are painted over".into()),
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

    /// An app whose body does not scroll keeps its content in a pane, which is made as tall as that for the picture.
    async fn take_unrolled(self, args: &ScreenshotArgs, page: PageInfo, began: Instant) -> Attempt<Take> {
        let is_whole = args.full_page && args.clip.is_none();
        if !is_whole || !self.frames.ask_frame(&FrameId::Main, op::Unroll { on: true }).await?.value {
            return self.take(args, page, began).await;
        }
        let taken = async {
            self.frames.ask_frame(&FrameId::Main, op::Tick {}).await?;
            self.take(args, self.parsed_page().await?.value, Instant::now()).await
        };
        let taken = taken.await;
        self.frames.ask_frame(&FrameId::Main, op::Unroll { on: false }).await?;
        taken
    }

    /// A picture, with a framing and marks that held while it was taken. The page has only been read since `began`.
    async fn take(self, args: &ScreenshotArgs, mut before: PageInfo, mut began: Instant) -> Attempt<Take> {
        for _ in 0..MOST_TAKES {
            let framing = Framing::of(args, &before, self.page.capture_mode())?;
            let Framing { area, shown, document, drift, .. } = framing;
            if drift != Drift::Nothing && !self.marks(document, false, drift == Drift::Sticky).await?.masks.is_empty() {
                return Err(ErrorCode::Unfulfilled.because(SECRET_ADRIFT).into());
            }
            let mut marks = self.marks(shown, args.annotate, false).await?;
            let asked = Instant::now();
            // A mask fits only a picture that is at least as new.
            let as_of = if marks.masks.is_empty() { began } else { asked }.into_std();
            let picture = timeout(SCRIPT_DEADLINE, self.page.capture(area, as_of)).await.map_err(|_| hung())??;
            tracing::trace!("capture took {:.1?}", asked.elapsed());
            if !marks.masks.is_empty() {
                // A secret may have moved while the page was captured.
                marks.masks.extend(self.marks(shown, false, false).await?.masks);
            }
            let after = self.frames.ask_frame(&FrameId::Main, op::Info { parsed_within_ms: 0 }).await?.value;
            let covers_slipped = area.is_some() && !marks.masks.is_empty() && after.scroll != before.scroll;
            // A new tab gets its size a moment after it opens, and Chromium takes the scrollbar away for a whole page.
            let resized =
                after.viewport != before.viewport || (area.is_some() && after.extent.width != before.extent.width);
            if !resized && !covers_slipped {
                return Ok(Take { framing, picture, marks });
            }
            (before, began) = (after, Instant::now());
        }
        let why = "the page keeps scrolling or changing its size; wait until it is still, then try again";
        Err(ErrorCode::Unfulfilled.because(why).into())
    }
}
