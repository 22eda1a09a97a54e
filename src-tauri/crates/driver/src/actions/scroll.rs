//! `scroll` and `scrollIntoView`.

use sb_engine::{FrameId, Input};
use sb_protocol::{
    ErrorCode, Point,
    tools::Target,
    values::page::{Detail, Offset},
};

use super::{Done, Job, unfulfilled};
use crate::{
    fault::{Attempt, Fault, patiently},
    input::target::Subject,
    script::{Needs, Scrolled, op},
};

impl Job<'_> {
    /// With no distance, it brings the target into view.
    pub(super) async fn scroll(self, target: Option<&Target>, dx: f64, dy: f64) -> Attempt<Done> {
        let subject = match target {
            Some(target) => Some(patiently!(self.targets.resolve(target, false).await)),
            None => None,
        };
        let over = if dx == 0.0 && dy == 0.0 { None } else { self.wheel_target(subject.as_ref(), dx, dy).await? };
        let turns_wheel = over.is_some();
        let subject = over.or(subject);
        let mut watch = self.observer.watch(subject.as_ref().map(|subject| &subject.node)).await?;
        watch.spare_no_ref();
        let whole_page = op::ScrollBy { node: None, dx, dy };
        let mut frame = subject.as_ref().map_or(FrameId::Main, |subject| subject.node.doc.frame.clone());
        let (at_first, mut text) = match &subject {
            Some(subject) if dx == 0.0 && dy == 0.0 => {
                (self.bring_into_view(subject).await?, format!("{} is in view", subject.words()))
            }
            Some(subject) if subject.element.role == "iframe" => {
                let inside = self.frames.ask_inside(&subject.node, whole_page).await?;
                frame = inside.doc.frame;
                (inside.value, format!("scrolled {}", subject.words()))
            }
            Some(subject) if turns_wheel => {
                let at = patiently!(self.targets.check_actionability(subject, Needs::Presence).await).point;
                let still = self
                    .targets
                    .ask_about(subject, op::ScrollBy { node: Some(subject.node.id), dx: 0.0, dy: 0.0 })
                    .await?;
                watch.input.send(&[Input::Wheel { at, dx, dy }]).await?;
                (still, format!("turned the wheel over {}", subject.words()))
            }
            Some(subject) => {
                let scrolled =
                    self.targets.ask_about(subject, op::ScrollBy { node: Some(subject.node.id), dx, dy }).await?;
                (scrolled, format!("scrolled the pane of {}", subject.words()))
            }
            None => (self.frames.ask_frame(&FrameId::Main, whole_page).await?.value, "scrolled the page".into()),
        };
        let mut seen = self.observe(watch).await;
        let settled = self.frames.ask_frame(&frame, op::RemeasureScroll {}).await.ok().and_then(|reply| reply.value);
        let has_moved = |scrolled: &Scrolled| scrolled.moved.x.hypot(scrolled.moved.y) >= 1.0;
        if has_moved(&at_first) && settled.as_ref().is_some_and(|settled| !has_moved(settled)) {
            let what = "the page scrolled back to where it was; close what holds it there, or use its own controls";
            return Err(unfulfilled(what.into(), &seen));
        }
        let Scrolled { position, moved, height, viewport_height, at_end } = settled.unwrap_or(at_first);
        let whole = |Point { x, y }| Offset { x: x.round() as i64, y: y.round() as i64 };
        let (position, moved) = (whole(position), whole(moved));
        let across = if moved.x == 0 && dx == 0.0 {
            String::new()
        } else {
            format!(", {} px across to x={}", moved.x, position.x)
        };
        // A map's own zoom or pan is no scroll position of ours.
        let is_native = !turns_wheel || moved.x != 0 || moved.y != 0;
        if is_native {
            text +=
                &format!(": moved {} px to y={} of {height}, showing {viewport_height}{across}", moved.y, position.y);
        }
        let at_end = at_end && is_native;
        if at_end && (dx != 0.0 || dy != 0.0) {
            text += "; it goes no further that way";
        }
        seen.observed.scroll_changed |= moved.x != 0 || moved.y != 0;
        seen.observed.changed |= seen.observed.scroll_changed;
        let detail = Detail::Scrolled {
            scroll_x: position.x,
            scroll_y: position.y,
            scroll_height: height.into(),
            viewport_height: viewport_height.into(),
            moved,
            at_end,
        };
        Ok(Done::new(detail, text).seen(seen).on(subject.as_ref().map_or("", |subject| &subject.label)))
    }

    async fn wheel_target(self, subject: Option<&Subject>, dx: f64, dy: f64) -> Attempt<Option<Subject>> {
        let Some(subject) = subject else {
            let reply = self.frames.ask_frame(&FrameId::Main, op::FindWheelTarget { node: None, dx, dy }).await?;
            let Some(node) = reply.value else { return Ok(None) };
            return Ok(Some(self.targets.subject(reply.doc.node(node)).await?));
        };
        let found =
            self.targets.ask_about(subject, op::FindWheelTarget { node: Some(subject.node.id), dx, dy }).await?;
        Ok(found.map(|_| subject.clone()))
    }

    async fn bring_into_view(self, subject: &Subject) -> Attempt<Scrolled> {
        let scrolled = self.targets.ask_about(subject, op::BringIntoView { node: subject.node.id }).await?;
        // A frame of another origin cannot scroll the page around it. A covering element is no reason to fail here.
        if subject.node.doc.frame != FrameId::Main
            && let Err(Fault::Passing(error)) = self.targets.check_actionability(subject, Needs::Presence).await
            && error.code == ErrorCode::NotVisible
        {
            return Err(error.into());
        }
        Ok(scrolled)
    }
}
