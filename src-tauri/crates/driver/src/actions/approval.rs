//! Holds an action back until the person has approved it, where they gave the login.

use std::time::Duration;

use sb_engine::FrameId;
use sb_protocol::{
    ErrorCode, ToolError,
    tools::{InputMode, MaybeTarget, PageAction, PressArgs, Target, TypeArgs},
    values::page::Detail,
};
use serde_json::Value;
use tokio::time::sleep;

use super::{Done, Job, typing::combo};
use crate::{
    Proposal, ProposedStep,
    effects::observe::Observation,
    fault::{Attempt, Fault, patiently},
    input::target::{Subject, words_of},
    nodes::Node,
    script::{Control, FieldLines, Needs, op},
};

const BETWEEN_LOOKS: Duration = Duration::from_millis(500);

/// What came of two parts of one action.
fn joined(earlier: Option<Observation>, mut later: Option<Observation>) -> Option<Observation> {
    if let Some((earlier, later)) = earlier.zip(later.as_mut()) {
        later.observed.changed |= earlier.observed.changed;
        later.lines.splice(..0, earlier.lines);
    }
    later
}

impl Job<'_> {
    /// An action of several keys goes a key at a time, so that each is judged by the page that it meets.
    pub(super) async fn act_with_approval(self, action: &PageAction) -> Attempt<Done> {
        let press = |key, target, hold_ms| {
            PageAction::Press(PressArgs { key: Some(key), keys: Vec::new(), hold_ms, target: MaybeTarget(target) })
        };
        match action {
            PageAction::Type(args) if args.submit => {
                let mut typed = self.approved(&PageAction::Type(TypeArgs { submit: false, ..args.clone() })).await?;
                let located = self.targets.take_locators();
                let pressed = self.approved(&press(combo("Enter")?, None, 0)).await.map_err(|fault| {
                    let ToolError { code, message } = fault.into();
                    code.because(format!("{}, and Enter was NOT pressed: {message}", typed.text))
                })?;
                self.targets.restore_locators(located);
                if let Detail::Typed { submitted, .. } = &mut typed.detail {
                    *submitted = true;
                }
                typed.text += "; then pressed Enter";
                Ok(Done { seen: joined(typed.seen, pressed.seen), ..typed })
            }
            PageAction::Press(args) if args.combos().len() > 1 => {
                let (mut target, mut seen, mut names) = (args.target.0.clone(), None, Vec::new());
                for key in args.combos() {
                    let one =
                        self.approved(&press(key.clone(), target.take(), args.hold_ms)).await.map_err(|fault| {
                            let ToolError { code, message } = fault.into();
                            code.because(format!("after {} of the keys: {message}", names.len()))
                        })?;
                    names.extend(one.subject);
                    seen = joined(seen, one.seen);
                }
                let key = names.join(" ");
                let done = Done::new(Detail::Pressed { key: key.clone(), combos: names }, format!("pressed {key}"));
                Ok(Done { seen, ..done.on(&key) })
            }
            _ => self.approved(action).await,
        }
    }

    async fn approved(self, action: &PageAction) -> Attempt<Done> {
        let Some(proposal) = patiently!(self.propose(action).await) else { return self.perform(action).await };
        self.ask(action, &proposal, None).await?;
        let done = self.perform(action).await;
        let Some(dialog) = self.recorder.journal().held_dialog.take() else { return done };
        // The page has been told no. If the person says yes, it is asked again.
        let Some(again) = self.propose(action).await.ok().flatten().filter(|again| again.node == proposal.node) else {
            return done;
        };
        self.ask(action, &again, Some(dialog)).await?;
        self.recorder.journal().forget_dismissed_dialog();
        let mut repeated = self.perform(action).await?;
        repeated.seen = joined(done.ok().and_then(|first| first.seen), repeated.seen);
        Ok(repeated)
    }

    /// `dialog` is asked about in place of the proposal's own step.
    async fn ask(self, action: &PageAction, proposal: &Proposal, dialog: Option<ProposedStep>) -> Attempt<()> {
        let asked = Proposal { step: dialog.unwrap_or_else(|| proposal.step.clone()), ..proposal.clone() };
        if let Some(consequence) = self.host.consequence_of(&asked) {
            let page_changes = async {
                sleep(BETWEEN_LOOKS).await;
                while self.is_unchanged(action, proposal).await {
                    sleep(BETWEEN_LOOKS).await;
                }
            };
            tokio::select! {
                biased;
                answer = self.host.approve(&asked) => answer?,
                () = page_changes => return Err(self.host.void_approval().into()),
            }
            self.host.before_input().await?;
            let now = patiently!(self.propose(action).await);
            if now.as_ref() != Some(proposal) {
                return Err(self.host.void_approval().into());
            }
            self.recorder.journal().approved.push((asked.step, consequence));
        }
        self.targets.take_locators();
        Ok(())
    }

    /// It does not scroll, since the person may be looking around.
    async fn is_unchanged(self, action: &PageAction, Proposal { control, node, .. }: &Proposal) -> bool {
        let Some(node) = node else { return true };
        let now = self.control_of(node, matches!(action, PageAction::Press(_))).await;
        now.is_ok_and(|now| Some(now) == *control)
    }

    async fn control_of(self, node: &Node, takes_keys: bool) -> Attempt<Control> {
        self.control_mark.note_frame(&node.doc.frame);
        self.frames.ask_verified(node, op::DescribeControl { node: Some(node.id), takes_keys }).await
    }

    /// The element that a press of the pointer would really meet, also inside a frame.
    async fn under_pointer(self, target: &Target, needs: Needs) -> Attempt<Subject> {
        let (_, hit_point) = self.targets.ready(target, needs).await?;
        self.targets.resolve(&Target::Point(hit_point.point), false).await
    }

    async fn key_receiver(self, target: Option<&Target>) -> Attempt<Option<Subject>> {
        match target {
            Some(target) => self.targets.resolve(target, false).await.map(Some),
            None => self.targets.focused().await,
        }
    }

    /// `None` for an action that changes nothing.
    async fn propose(self, action: &PageAction) -> Attempt<Option<Proposal>> {
        let alone = |step| Ok(Some(Proposal::new(step, None)));
        let (mut step, subject) = match action {
            PageAction::Click(args) | PageAction::Dblclick(args) | PageAction::RightClick(args) => {
                (ProposedStep::Click, Some(self.under_pointer(&args.target, Needs::Pointer).await?))
            }
            PageAction::Press(args) => {
                let key = args.combos().first().ok_or_else(|| ErrorCode::BadArgs.because("give key"))?;
                let receiver = self.key_receiver(args.target.0.as_ref()).await?;
                if args.target.0.is_some() && receiver.as_ref().is_some_and(|it| it.element.role == "iframe") {
                    return Err(ErrorCode::BadTarget
                        .because("give the control inside the frame, not the frame")
                        .into());
                }
                (ProposedStep::Press(key.clone()), receiver)
            }
            PageAction::Type(TypeArgs { text, target, input_mode, .. }) => {
                let presses_enter = *input_mode == InputMode::Keyboard;
                let field = self.field_for(target.0.as_ref(), text).await?;
                (ProposedStep::Type { text: text.clone(), presses_enter }, field)
            }
            PageAction::Clear(target) => (
                ProposedStep::Type { text: String::new(), presses_enter: false },
                self.field_for(Some(target), "").await?,
            ),
            PageAction::Check(target) | PageAction::Uncheck(target) => {
                let on = matches!(action, PageAction::Check(_));
                match self.find_toggle(target, on).await? {
                    (_, checked) if checked == Some(on) => return Ok(None),
                    (toggle, _) => (ProposedStep::Toggle { on }, Some(toggle)),
                }
            }
            PageAction::SelectOption(args) => {
                let options = args.label.iter().chain(&args.value).chain(&args.values).cloned().collect();
                (ProposedStep::Choose(options), Some(self.targets.resolve(&args.target.as_field(), true).await?))
            }
            PageAction::Drag(args) => {
                let Some(goal) = args.destination() else { return Ok(None) };
                let onto = self.control_of(&self.under_pointer(&goal, Needs::Presence).await?.node, false).await?;
                let source = self.under_pointer(&args.target, Needs::Pointer).await?;
                (ProposedStep::Drag { onto: onto.name, hints: onto.hints }, Some(source))
            }
            PageAction::Upload { paths, target } => {
                (ProposedStep::Upload(paths.clone()), Some(self.targets.resolve(target, true).await?))
            }
            PageAction::Download(args) => match (&args.url, &args.target.0) {
                (Some(url), _) => {
                    let whole = url::Url::parse(&self.page.status().url).and_then(|page| page.join(url));
                    return alone(ProposedStep::Load(whole.map_or_else(|_| url.clone(), String::from)));
                }
                (None, target) => (ProposedStep::Click, self.key_receiver(target.as_ref()).await?),
            },
            PageAction::Eval { code } => return alone(ProposedStep::Script(code.clone())),
            PageAction::CallTool(args) => {
                let tools = self.frames.ask_frame(&FrameId::Main, op::ListPageTools {}).await?.value;
                let Some(tool) = tools.into_iter().find(|tool| Some(&tool.name) == args.name.as_ref()) else {
                    return Ok(None);
                };
                let input = Value::from(args.input.0.clone()).to_string();
                return alone(ProposedStep::CallTool { name: tool.name, description: tool.description, input });
            }
            _ => return Ok(None),
        };
        let Some(subject) = subject else { return alone(step) };
        let control = self.control_of(&subject.node, matches!(action, PageAction::Press(_))).await.map_err(passing)?;
        if let ProposedStep::Type { text, presses_enter } = &mut step {
            // An engine takes a line break in a one-line field for Enter, however it arrives.
            *presses_enter = text.contains(['\n', '\r']) && (*presses_enter || control.lines == Some(FieldLines::One));
            if subject.kind == crate::ElementKind::SecretField {
                *text = crate::PLACEHOLDER.into();
            }
        }
        Ok(Some(Proposal { step, control: Some(control), node: Some(subject.node) }))
    }

    async fn field_for(self, target: Option<&Target>, text: &str) -> Attempt<Option<Subject>> {
        let Some(given) = self.key_receiver(target.map(Target::as_field).as_ref()).await? else { return Ok(None) };
        let words = target.and_then(words_of);
        let find = op::FindField { node: given.node.id, text: text.into(), checks: false, words };
        let field = self.targets.ask_about(&given, find).await?;
        self.targets.narrow(given, field.node).await.map(Some)
    }
}

/// The page may have drawn the control again this moment.
fn passing(fault: Fault) -> Fault {
    if fault.is_stale() { Fault::Gone } else { fault }
}
