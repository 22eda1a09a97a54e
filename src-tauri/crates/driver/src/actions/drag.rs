//! `drag`, by pointer events or as an HTML5 drag and drop.

use std::time::Duration;

use sb_engine::Input;
use sb_protocol::{
    ErrorCode, Point,
    tools::{DragArgs, Modifiers, Target, quote},
    values::page::Detail,
};
use tokio::time::sleep;

use super::{Done, Job, unfulfilled};
use crate::{
    effects::observe::Watch,
    fault::{Attempt, patiently, unless_stale},
    input::target::Subject,
    script::{Aim, ClickOutcome, Needs, op},
};

/// Pages and engines take a shorter move for a shaky click.
const DRAG_THRESHOLD: f64 = 8.0;
/// Libraries that sort lists look at the pointer from a timer, so it rests for some frames before the release.
const RESTING_FRAMES: u32 = 4;
/// A mouse reports more often than a screen draws.
const MOVES_IN_A_FRAME: u32 = 4;
const STEPS_TO_A_WAYPOINT: u32 = 2;

/// Far enough to begin a drag, and short of a neighbour, with which a sorted list would swap at once.
fn first_move(from: Point, to: Option<Point>) -> Point {
    let Some(to) = to else { return Point { y: from.y + 2.0 * DRAG_THRESHOLD, ..from } };
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let part = (2.0 * DRAG_THRESHOLD / dx.hypot(dy)).min(1.0 / 3.0);
    Point { x: from.x + dx * part, y: from.y + dy * part }
}

/// A list may take a card only before or after the middle of another, never on it.
fn past_middle(from: Point, middle: Point) -> Point {
    let past = |from: f64, middle: f64| middle + if middle > from { 1.0 } else { -1.0 };
    Point { x: past(from.x, middle.x), y: past(from.y, middle.y) }
}

impl Job<'_> {
    pub(super) async fn drag(self, args: &DragArgs) -> Attempt<Done> {
        let goal =
            args.destination().ok_or_else(|| ErrorCode::BadArgs.because("drag has no destination; give toRef"))?;
        // The destination is checked first, so that a refusal comes before anything is pressed.
        let (mut destination, _) = patiently!(self.targets.ready(&goal, Needs::Presence).await);
        let (source, mut start) = patiently!(self.targets.ready(&args.target, Needs::Pointer).await);
        let mut column = None;
        if source.node.doc == destination.node.doc && !source.is_point() && !destination.is_point() {
            let find = op::FindDropZone { node: destination.node.id, card: source.node.id };
            let zone = self.targets.ask_about(&destination, find).await?;
            column = (zone != destination.node.id).then(|| format!("the list under {}", destination.words()));
            destination = self.targets.narrow(destination, zone).await?;
            let aim = Aim::Drag { destination: destination.node.id };
            start = self.targets.aim_at(&source, Needs::Pointer, Some(aim)).await.unwrap_or(start);
        }
        let in_view = self.point_in_view(&destination).await?;
        let position = op::FindPosition { node: source.node.id };
        let before = self.after_input(&source, position.clone()).await?.flatten();
        let mut watch = self.observer.watch(Some(&source.node)).await?;
        watch.spare_no_ref();
        let (from, button, modifiers) = (start.point, args.button, Modifiers::default());
        let emulates = !self.page.drags_natively();
        self.frames.ask(&source.node.doc, op::WatchDrag { emulates }).await?;
        self.targets.ask_about(&source, op::InterceptClick { node: source.node.id, holds_back: true }).await?;
        watch
            .input
            .send(&[
                Input::MouseMove { at: from, modifiers },
                Input::MouseDown { at: from, button, count: 1, modifiers },
            ])
            .await?;
        if self.frames.ask(&source.node.doc, op::EndInterception {}).await? == ClickOutcome::Missed {
            return Err(ErrorCode::Covered
                .because(format!("{} moved when the pointer came; try again", source.words()))
                .into());
        }
        sleep(Duration::from_millis(args.hold_ms.into())).await;
        let (mut at, mut to) = (from, in_view.unwrap_or(from));
        for &waypoint in &args.path.0 {
            self.glide(&mut watch, &source, at, waypoint, STEPS_TO_A_WAYPOINT).await?;
            at = waypoint;
        }
        if !destination.is_point() && args.path.0.is_empty() {
            // A page makes room for drop zones as a drag begins, and must not scroll under the pointer before that.
            at = first_move(from, in_view);
            self.glide(&mut watch, &source, from, at, 2).await?;
            let goal = column.is_none().then_some(&goal);
            let Some(found) = self.follow_destination(goal, &destination, in_view).await? else {
                self.abandon_drag(&mut watch, &source, from, args).await?;
                let what = format!(
                    "{} went out of reach when the drag began, so nothing was dropped on it; take a new snapshot",
                    destination.words()
                );
                return Err(unfulfilled(what, &self.observe(watch).await));
            };
            (destination, to) = found;
        }
        let to = if destination.is_point() { to } else { past_middle(from, to) };
        self.glide(&mut watch, &source, at, to, if at == to { 0 } else { args.drag_steps }).await?;
        self.glide(&mut watch, &source, to, to, RESTING_FRAMES).await?;
        let crosses = source.node.doc != destination.node.doc;
        if emulates && crosses && self.after_input(&source, op::EndDrag {}).await?.is_some_and(|drag| drag.started) {
            return Err(ErrorCode::Unsupported
                .because("an HTML5 drag cannot leave its frame on this engine; open the page with engine chromium")
                .into());
        }
        watch.input.send(&[Input::MouseUp { at: to, button, count: 1, modifiers }]).await?;
        let ended = self.after_input(&source, op::EndDrag {}).await?;
        let mut seen = self.observe(watch).await;
        let place = column.unwrap_or_else(|| destination.words());
        if ended.is_some_and(|drag| drag.started && !drag.dropped) && !crosses {
            let what =
                format!("{} was dragged, and {place} did not take the drop; drag it onto a drop zone", source.words());
            return Err(unfulfilled(what, &seen));
        }
        // What is placed by its style moves without a change to any line.
        if !seen.observed.changed
            && let Some((before, after)) = before.zip(self.after_input(&source, position).await?.flatten())
            && before.corner != after.corner
        {
            let (dx, dy) = (after.corner.x - before.corner.x, after.corner.y - before.corner.y);
            let over =
                if after.over.is_empty() { String::new() } else { format!(", and begins over {}", quote(&after.over)) };
            seen.lines.push(format!("it moved by {dx:.0},{dy:.0} px{over}"));
            seen.observed.changed = true;
        }
        if !seen.observed.changed && args.hold_ms == 0 && !destination.is_point() {
            self.recorder.notify("nothing moved; if it lifts only after a long press, give holdMs, such as 500".into());
        }
        let place = if destination.is_point() { format!("{},{}", to.x, to.y) } else { place };
        Ok(Done::new(Detail::Dragged { from, to }, format!("dragged {} to {place}", source.words()))
            .seen(seen)
            .on(&source.label))
    }

    /// Where the destination is once the drag has begun. Many pages draw their drop zones anew for a drag.
    /// `goal` is how to find it again, if the agent's words were for this very element.
    async fn follow_destination(
        self,
        goal: Option<&Target>,
        destination: &Subject,
        was_at: Option<Point>,
    ) -> Attempt<Option<(Subject, Point)>> {
        if let Some(point) = unless_stale(self.point_in_view(destination).await)?.flatten() {
            return Ok(Some((destination.clone(), point)));
        }
        let Some(goal) = goal else { return Ok(was_at.map(|point| (destination.clone(), point))) };
        let looks_the_same = |found: &Subject| {
            (&found.element.role, &found.element.name) == (&destination.element.role, &destination.element.name)
        };
        let found = match (self.targets.resolve(goal, false).await, was_at) {
            (Ok(found), _) => Some(found),
            (Err(_), Some(point)) => {
                self.targets.resolve(&Target::Point(point), false).await.ok().filter(looks_the_same)
            }
            (Err(_), None) => None,
        };
        let Some(found) = found else { return Ok(None) };
        if was_at.is_none()
            && self.frames.ask(&found.node.doc, op::BringIntoView { node: found.node.id }).await.is_err()
        {
            return Ok(None);
        }
        Ok(unless_stale(self.point_in_view(&found).await)?.flatten().or(was_at).map(|point| (found, point)))
    }

    /// Lets go where it took hold. An HTML5 drag ends without a drop.
    async fn abandon_drag(self, watch: &mut Watch, source: &Subject, at: Point, args: &DragArgs) -> Attempt<()> {
        let modifiers = Modifiers::default();
        self.after_input(source, op::CancelDrag {}).await?;
        let release = Input::MouseUp { at, button: args.button, count: 1, modifiers };
        watch.input.send(&[Input::MouseMove { at, modifiers }, release]).await?;
        self.after_input(source, op::EndDrag {}).await.map(drop)
    }

    /// A point on it, if one can be reached without scrolling.
    async fn point_in_view(self, subject: &Subject) -> Attempt<Option<Point>> {
        if subject.is_point() {
            return Ok(Some(self.targets.check_actionability(subject, Needs::Presence).await?.point));
        }
        let Some(Point { x, y }) =
            self.frames.ask(&subject.node.doc, op::HitPointInView { node: subject.node.id }).await?
        else {
            return Ok(None);
        };
        let placed =
            self.targets.to_main(&subject.node.doc.frame, sb_protocol::Rect { x, y, width: 0.0, height: 0.0 }).await?;
        Ok(Some(Point { x: placed.x, y: placed.y }))
    }

    async fn glide(self, watch: &mut Watch, source: &Subject, from: Point, to: Point, steps: u32) -> Attempt<()> {
        for step in 1..=steps {
            let part = f64::from(step) / f64::from(steps);
            let at =
                Point { x: (from.x + (to.x - from.x) * part).round(), y: (from.y + (to.y - from.y) * part).round() };
            watch.input.send(&[Input::MouseMove { at, modifiers: Modifiers::default() }]).await?;
            if from == to || step == steps || step.is_multiple_of(MOVES_IN_A_FRAME) {
                self.after_input(source, op::Tick {}).await?;
            }
        }
        Ok(())
    }
}
