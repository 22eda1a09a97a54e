//! `picked`: the elements that the person pointed at.

use sb_engine::FrameId;
use sb_protocol::{
    Image, Rect, Size,
    tools::{ScreenshotArgs, quote},
    values::page::{Detail, Picked},
};
use tokio::time::Instant;

use super::{Done, Job};
use crate::{
    Driver, FileRules,
    recording::journal::Pick,
    script::op,
    words::{self, count},
};

/// What is around an element says what it is.
const PICTURE_MARGIN: f64 = 60.0;

impl Driver {
    /// Of the whole viewport, if the element is in a frame.
    pub async fn picture_of_latest_pick(&self, files: &FileRules) -> Option<Image> {
        let (doc, node) = self.recorder.journal().picked.last().map(|pick| (pick.doc.clone(), pick.described.node))?;
        let page = self.frames.document(Instant::now()).await.ok()?;
        let Rect { x, y, width, height } = self.frames.ask(&doc, op::Inspect { node }).await.ok()?.bounds;
        let (margin, both) = (PICTURE_MARGIN, 2.0 * PICTURE_MARGIN);
        let around = Rect { x: x - margin, y: y - margin, width: width + both, height: height + both };
        let Size { width, height } = page.value.viewport;
        let viewport = Rect { x: 0.0, y: 0.0, width: width.into(), height: height.into() };
        let clip = around.overlap(&viewport).filter(|_| doc.frame == FrameId::Main);
        let job = Job { driver: self, files, tasks_only: false };
        job.screenshot(&ScreenshotArgs { clip, ..ScreenshotArgs::default() }).await.ok()?.images.into_iter().next()
    }
}

impl Job<'_> {
    pub(super) fn picked(self) -> Done {
        // Each gets its ref now, so that a snapshot in between does not make it stale.
        let with_ref = |Pick { doc, described, selector, note }: &Pick| Picked {
            element: self.refs.element(doc, described),
            selector: selector.clone(),
            note: note.clone(),
        };
        let picked: Vec<_> = self.recorder.journal().picked.iter().map(with_ref).collect();
        let mut text = format!("# the person pointed at {}", count(picked.len(), "element"));
        for Picked { element, selector, note } in &picked {
            text += &format!("\n- {} selector={} note={}", words::element(element), quote(selector), quote(note));
        }
        Done::new(Detail::Picked { picked }, text)
    }
}
