//! `click`, `dblclick`, `rightClick` and `hover`.

use sb_engine::Input;
use sb_protocol::{
    ErrorCode,
    tools::{Modifier, Modifiers, MouseButton, PointerArgs, Target},
    values::page::Detail,
};

use super::{Done, Job, unfulfilled};
use crate::{
    effects::observe::{Observation, Watch},
    fault::{Attempt, Fault, Patience, patiently, unless_stale},
    input::target::{HitPoint, Subject},
    script::{ClickOutcome, Needs, Operation, op},
};

/// A click that has gone in, and is still being watched.
pub struct Clicked {
    pub subject: Subject,
    pub hit_point: HitPoint,
    pub watch: Watch,
    outcome: ClickOutcome,
}

impl Job<'_> {
    pub(super) async fn click(self, args: &PointerArgs, button: MouseButton, clicks: u8) -> Attempt<Done> {
        let Clicked { subject, watch, outcome, .. } =
            self.press_and_hold(&args.target, (button, clicks), &args.modifiers, args.hold_ms).await?;
        let seen = self.observe(watch).await;
        let verb = match (outcome, button, clicks) {
            (ClickOutcome::Slipped, ..) => {
                let how = match clicks {
                    2 => "too soon to get a double click; see what the first press did",
                    _ => "between the press and the release, so it got no click; click it again",
                };
                return Err(unfulfilled(format!("{} moved away {how}", subject.words()), &seen));
            }
            (ClickOutcome::Pressed, ..) => "pressed (the page took it away or covered it before the release)",
            (_, MouseButton::Right, _) => "right-clicked",
            (_, _, 2) => "double-clicked",
            _ => "clicked",
        };
        Ok(pointed(verb, subject, seen))
    }

    pub(super) async fn left_click(self, target: &Target) -> Attempt<Clicked> {
        self.press_and_hold(target, (MouseButton::Left, 1), &[], 0).await
    }

    /// Gets the target ready and clicks it. A press that the page diverts elsewhere is held back and tried again.
    async fn press_and_hold(
        self,
        target: &Target,
        (button, clicks): (MouseButton, u8),
        held: &[Modifier],
        hold_ms: u32,
    ) -> Attempt<Clicked> {
        let mut patience = Patience::new();
        let mut watching = None;
        loop {
            let (subject, hit_point) = patiently!(patience, self.targets.ready(target, Needs::Pointer).await);
            let mut watch = match watching.take() {
                Some(watch) => watch,
                None => self.observer.watch(Some(&subject.node)).await?,
            };
            watch.input.hold = std::time::Duration::from_millis(hold_ms.into());
            let fault = match self.checked_click(&mut watch, &subject, hit_point, (button, clicks), held).await {
                Ok(outcome) => return Ok(Clicked { subject, hit_point, watch, outcome }),
                Err(fault) => fault,
            };
            watching = Some(watch);
            patience.endure(fault).await?;
        }
    }

    pub(super) async fn checked_click(
        self,
        watch: &mut Watch,
        subject: &Subject,
        hit_point: HitPoint,
        (button, clicks): (MouseButton, u8),
        held: &[Modifier],
    ) -> Attempt<ClickOutcome> {
        let arm = op::InterceptClick { node: subject.node.id, holds_back: !subject.is_point() };
        match self.targets.ask_about(subject, arm).await {
            // A point stays, though the page may replace what is there in every frame.
            Err(fault) if subject.is_point() && fault.is_stale() => {}
            armed => armed?,
        }
        watch.input.click(hit_point.point, button, clicks, held).await?;
        let outcome = self.after_input(subject, op::EndInterception {}).await?.unwrap_or(ClickOutcome::Clicked);
        match outcome {
            _ if subject.is_point() => Ok(ClickOutcome::Clicked),
            ClickOutcome::Missed => Err(Fault::Passing(ErrorCode::Covered.because(format!(
                "{} moves or is covered whenever the pointer comes, so nothing was clicked; hover over it to see why",
                subject.words()
            )))),
            // The press may have gone to a frame that slid in between, so it is not repeated.
            ClickOutcome::Unseen if subject.element.role != "iframe" => Err(ErrorCode::Unfulfilled
                .because(format!(
                    "the click did not arrive at {}; take a snapshot to see the page now",
                    subject.words()
                ))
                .into()),
            outcome => Ok(outcome),
        }
    }

    /// Asks the subject's document, unless the input has replaced it or closed its tab.
    pub(super) async fn after_input<O: Operation>(self, subject: &Subject, args: O) -> Attempt<Option<O::Reply>> {
        match self.frames.ask(&subject.node.doc, args).await {
            Err(Fault::Final(error)) if matches!(error.code, ErrorCode::NoTab | ErrorCode::Denied) => Ok(None),
            other => unless_stale(other),
        }
    }

    pub(super) async fn hover(self, args: &PointerArgs) -> Attempt<Done> {
        let (subject, hit_point) = patiently!(self.targets.ready(&args.target, Needs::Presence).await);
        let mut watch = self.observer.watch(Some(&subject.node)).await?;
        let over = Input::MouseMove { at: hit_point.point, modifiers: Modifiers::of(&args.modifiers) };
        watch.input.holding(&args.modifiers, vec![over]).await?;
        Ok(pointed("hovered over", subject, self.observe(watch).await))
    }
}

fn pointed(verb: &str, subject: Subject, seen: Observation) -> Done {
    let among = subject.among.map(|matches| format!(", the first of {matches} visible matches")).unwrap_or_default();
    let text = format!("{verb} {}{among}", subject.words());
    let (url, title) = (seen.observed.url.clone(), seen.observed.title.clone());
    let detail = Detail::Pointed { target: subject.element.clone(), url, title, matches: subject.among };
    Done::new(detail, text).seen(seen).on(&subject.label)
}
