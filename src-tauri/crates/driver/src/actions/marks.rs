//! Where a screenshot is painted over, and where it is labelled.

use sb_engine::FrameId;
use sb_protocol::{ErrorCode, Rect};

use super::Job;
use crate::{
    bitmap::Marks,
    fault::Attempt,
    frames::{Reply, Tree},
    script::{FrameBox, Places, op},
};

const SECRET_UNPLACED: &str = "a frame in an <embed> or a closed shadow root shows a secret, which cannot be painted \
                               over there; use snapshot or read on this page";

impl Job<'_> {
    pub(super) async fn marks(self, shown: Rect, controls: bool, only_sticky: bool) -> Attempt<Marks> {
        let wanted = op::FindPlaces { area: Some(shown), texts: !self.secrets.is_empty(), controls, only_sticky };
        let top = self.ask_frame(&FrameId::Main, wanted.clone()).await?;
        let frames = |places: &Places| places.frames.iter().map(|(node, ..)| *node).collect();
        let in_frames = op::FindPlaces { area: None, only_sticky: false, ..wanted };
        let tree = self.descend(top, in_frames.clone(), frames).await;
        self.refuse_unplaced(self.ask_rest(&tree, op::FindPlaces { controls: false, ..in_frames }).await?).await?;
        let mut marks = Marks::default();
        self.gather_marks(&tree, &tree.top, &[], &mut marks);
        Ok(marks)
    }

    /// A frame that was passed over may show a secret only if it has an element, which then is out of the picture.
    async fn refuse_unplaced(self, mut passed_over: Vec<Reply<Places>>) -> Attempt<()> {
        passed_over.retain(|reply| self.secrets_in(&reply.value).next().is_some());
        if passed_over.is_empty() {
            return Ok(());
        }
        let placed = self.ask_all(op::ListSecrets {}, |listed| listed.frames.clone()).await?;
        if passed_over.iter().all(|reply| placed.has(&reply.doc.frame)) {
            return Ok(());
        }
        Err(ErrorCode::Unfulfilled.because(SECRET_UNPLACED).into())
    }

    fn secrets_in(self, places: &Places) -> impl Iterator<Item = &Rect> {
        let repeats = places.texts.iter().filter(move |(text, _)| self.secrets.scrub(text) != *text);
        places.secrets.iter().chain(repeats.map(|(_, bounds)| bounds))
    }

    /// `frames` are those around the document, outermost first.
    fn gather_marks(self, tree: &Tree<Places>, reply: &Reply<Places>, frames: &[FrameBox], marks: &mut Marks) {
        let placed = |bounds: &Rect| frames.iter().rev().fold(*bounds, |inner, frame| frame.carry_out(inner));
        let places = &reply.value;
        marks.covers.extend(self.secrets_in(places).map(placed));
        for (node, bounds) in &places.controls {
            marks.labels.push((self.refs.lock().of(reply.doc.node(*node)), placed(bounds)));
        }
        for (node, frame, warped) in &places.frames {
            let (covers, labels) = (marks.covers.len(), marks.labels.len());
            match tree.inside(&reply.doc.node(*node)) {
                Ok(inner) => self.gather_marks(tree, inner, &[frames, &[*frame]].concat(), marks),
                // What cannot be read, or may not be, cannot be shown either.
                Err(_) if tree.has_gaps() => marks.covers.push(placed(&frame.content)),
                Err(_) => {}
            }
            if let Some(bounds) = warped {
                marks.covers[covers..].fill(placed(bounds));
                marks.labels.truncate(labels);
            }
        }
    }
}
