//! Where a screenshot is painted over, and where it is labelled.

use sb_engine::FrameId;
use sb_protocol::{ErrorCode, Rect};

use super::Job;
use crate::{
    actions::bitmap::Marks,
    fault::Attempt,
    frames::{Children, Reply, Tree},
    script::{FrameBox, Places, op},
};

const SECRET_UNPLACED: &str = "a frame in a closed shadow root may show a secret, which cannot be painted over there; \
                               use snapshot or read on this page";

impl Job<'_> {
    pub(super) async fn marks(self, shown: Rect, controls: bool, only_sticky: bool) -> Attempt<Marks> {
        let wanted = op::FindPlaces { area: Some(shown), texts: !self.secrets.is_empty(), controls, only_sticky };
        let top = self.frames.ask_frame(&FrameId::Main, wanted.clone()).await?;
        let frames = |places: &Places| places.frames.iter().map(|(node, ..)| *node).collect();
        let in_frames = op::FindPlaces { area: None, only_sticky: false, ..wanted };
        let tree = self.frames.descend(top, in_frames.clone(), frames).await;
        let rest = op::FindPlaces { controls: false, ..in_frames };
        let passed_over = self.frames.ask_children(rest, |frame| !tree.has(frame)).await?;
        let covers_embeds = self.must_cover_embeds(passed_over).await?;
        let mut marks = Marks::default();
        self.gather_marks(&tree, &tree.top, &[], covers_embeds, &mut marks);
        Ok(marks)
    }

    /// A frame that was passed over is out of the picture if it has an `<iframe>`. Any other may be in any `<embed>`.
    async fn must_cover_embeds(self, Children { replies, silent }: Children<Places>) -> Attempt<bool> {
        let with_secrets = replies.iter().filter(|reply| self.secrets_in(&reply.value).next().is_some());
        let doubtful: Vec<_> = with_secrets.map(|reply| &reply.doc.frame).chain(&silent).collect();
        let is_unplaced = |frame: &&FrameId| self.frames.owners_of(frame).is_err();
        if !doubtful.iter().any(is_unplaced) {
            return Ok(false);
        }
        // This finds the element of every frame that has one.
        let all = self.frames.ask_all(op::ListSecrets { before_script: false }, |listed| listed.frames.clone()).await?;
        let unplaced = doubtful.into_iter().filter(is_unplaced).count();
        let embeds: u32 = all.replies().map(|reply| reply.value.embeds).sum();
        if embeds == 0 && unplaced > 0 && !(self.secrets.is_empty() && silent.len() >= unplaced) {
            return Err(ErrorCode::Unfulfilled.because(SECRET_UNPLACED).into());
        }
        Ok(unplaced > 0)
    }

    fn secrets_in(self, places: &Places) -> impl Iterator<Item = &Rect> {
        let repeats = places.texts.iter().filter(move |(text, _)| self.secrets.scrub(text) != *text);
        places.secrets.iter().chain(repeats.map(|(_, bounds)| bounds))
    }

    /// `frames` are those around the document, outermost first.
    fn gather_marks(
        self,
        tree: &Tree<Places>,
        reply: &Reply<Places>,
        frames: &[FrameBox],
        covers_embeds: bool,
        marks: &mut Marks,
    ) {
        let placed = |bounds: &Rect| frames.iter().rev().fold(*bounds, |inner, frame| frame.carry_out(inner));
        let places = &reply.value;
        marks.masks.extend(self.secrets_in(places).map(placed));
        marks.masks.extend(places.embeds.iter().filter(|_| covers_embeds).map(placed));
        for (node, bounds) in &places.controls {
            marks.labels.push((self.refs.of(reply.doc.node(*node)), placed(bounds)));
        }
        for (node, frame, warped) in &places.frames {
            let (masks, labels) = (marks.masks.len(), marks.labels.len());
            match tree.inside(&reply.doc.node(*node)) {
                Ok(inner) => self.gather_marks(tree, inner, &[frames, &[*frame]].concat(), covers_embeds, marks),
                // What cannot be read, or may not be, cannot be shown either.
                Err(_) if tree.has_gaps() => marks.masks.push(placed(&frame.content)),
                Err(_) => {}
            }
            if let Some(bounds) = warped {
                marks.masks[masks..].fill(placed(bounds));
                marks.labels.truncate(labels);
            }
        }
    }
}
