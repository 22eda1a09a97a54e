//! `fill`: finds each field by its label, and works it with the action that its kind takes.

use sb_protocol::{
    ErrorCode, Ref,
    tools::{FillArgs, InputMode, MaybeTarget, PageAction, PageCall, PressArgs, SelectArgs, Target, TypeArgs, excerpt},
    values::page::{Detail, Element, StepResult},
};

use super::{Done, Job, Outcome, typing::combo};
use crate::{
    fault::{Attempt, Fault, patiently},
    script::{ElementKind, FieldQuery, Preference, Query},
    words::count,
};

fn is_on(value: &str) -> Option<bool> {
    match value.trim().to_lowercase().as_str() {
        "true" | "yes" | "on" | "1" | "checked" => Some(true),
        "false" | "no" | "off" | "0" | "unchecked" | "" => Some(false),
        _ => None,
    }
}

/// What a step says, without the change to its own field, which its first line has told.
fn without_echo(text: &str, own: Ref) -> String {
    let echo = format!("~ [{own}] ");
    let mut lines: Vec<_> =
        text.lines().filter(|line| !line.starts_with(&echo) && *line != "no visible change").collect();
    let is_change = |line: &&str| line.starts_with(['+', '~', '-', '=', '(']);
    if let Some(at) =
        lines.iter().position(|line| *line == "changes:").filter(|at| !lines.get(at + 1).is_some_and(is_change))
    {
        lines.remove(at);
    }
    lines.join("\n")
}

impl Job<'_> {
    pub(super) async fn fill(self, args: &FillArgs, call: &PageCall) -> Attempt<Done> {
        let (mut lines, mut results, mut performed, mut last_text) = (Vec::new(), Vec::new(), Vec::new(), None);
        let fields = &args.fields.0;
        let step = async |action, tasks_only| {
            Box::pin(Job { tasks_only, ..self }.run(&PageCall { action, tab_id: None, on_dialog: call.on_dialog }))
                .await
        };
        let mut keep = |action: &PageAction, own: Ref, done: Outcome, lines: &mut Vec<String>| {
            lines.push(without_echo(&done.text, own));
            performed.extend(done.performed);
            results.push(StepResult { action: action.name(), ok: true, value: Some(done.value), error: None });
        };
        let mut failed = 0;
        for (index, (label, values)) in fields.iter().enumerate() {
            let filled = async {
                let (field, kind, action) = self.action_for(label, values, failed == 0).await?;
                let is_typed = matches!(action, PageAction::Type(_));
                let more_follows = index + 1 < fields.len() || args.submit;
                let done = step(action.clone(), is_typed && more_follows).await?;
                last_text = (is_typed && kind != ElementKind::TextArea).then_some(field.r#ref).or(last_text);
                keep(&action, field.r#ref, done, &mut lines);
                Ok::<_, Fault>(())
            };
            match filled.await.map_err(sb_protocol::ToolError::from) {
                Ok(()) => {}
                Err(error)
                    if matches!(error.code, ErrorCode::HumanControl | ErrorCode::PageHung | ErrorCode::PageCrashed) =>
                {
                    lines.push(format!("{} and the rest NOT filled: {}", excerpt(label), error.message));
                    return Err(error.code.because(lines.join("\n")).into());
                }
                Err(error) => {
                    failed += 1;
                    lines.push(format!("{} NOT filled: {error}", excerpt(label)));
                }
            }
        }
        if failed > 0 {
            let unsent = if args.submit { ", so nothing was submitted" } else { "" };
            let heading = format!("{failed} of {} could not be filled{unsent}", count(fields.len(), "field"));
            return Err(ErrorCode::Unfulfilled.because(format!("{heading}\n{}", lines.join("\n"))).into());
        }
        if args.submit {
            let told = |why: &str| {
                ErrorCode::Unfulfilled.because(format!("filled, but NOT submitted: {why}\n{}", lines.join("\n")))
            };
            let field = last_text
                .ok_or_else(|| told("there is no one-line field to press Enter in; click the form's button"))?;
            let target = MaybeTarget(Some(Target::Ref(field)));
            let action =
                PageAction::Press(PressArgs { key: Some(combo("Enter")?), keys: Vec::new(), hold_ms: 0, target });
            let done = step(action.clone(), false).await.map_err(|error| told(&error.message))?;
            keep(&action, Ref(0), done, &mut lines);
        }
        let text = format!("filled {}\n{}", count(fields.len(), "field"), lines.join("\n"));
        Ok(Done { steps: performed, ..Done::new(Detail::Filled { fields: results }, text) })
    }

    /// A field may appear a moment after the one before it was set. That is not waited for once one has failed.
    async fn action_for(
        self,
        label: &str,
        values: &[String],
        waits: bool,
    ) -> Attempt<(Element, ElementKind, PageAction)> {
        let value = values.join(", ");
        let (field, kind) =
            if waits { patiently!(self.labelled(label, &value).await) } else { self.labelled(label, &value).await? };
        let target = Target::Ref(field.r#ref);
        let is_list = kind == ElementKind::PlainDropdown
            || matches!(field.role.as_str(), "combobox" | "listbox") && kind != ElementKind::FieldWithSuggestions;
        let action = match field.role.as_str() {
            // A label leads to the chosen button, also to one that is called "No".
            "radio" if Ref::in_label(label).is_none() => PageAction::Check(target),
            "checkbox" | "switch" | "radio" => match is_on(&value) {
                Some(true) => PageAction::Check(target),
                Some(false) => PageAction::Uncheck(target),
                None => {
                    return Err(ErrorCode::BadArgs
                        .because(format!("it is a {}; give true or false", field.role))
                        .into());
                }
            },
            _ if is_list => {
                let (label, values) =
                    if let [one] = values { (Some(one.clone()), Vec::new()) } else { (None, values.into()) };
                PageAction::SelectOption(SelectArgs { target, label, value: None, values, option_index: None })
            }
            _ if kind == ElementKind::FileInput => {
                return Err(ErrorCode::BadTarget.because("it takes files; use upload").into());
            }
            _ => {
                let target = MaybeTarget(Some(target));
                PageAction::Type(TypeArgs {
                    text: value,
                    target,
                    input_mode: InputMode::Auto,
                    clear: true,
                    submit: false,
                })
            }
        };
        Ok((field, kind, action))
    }

    async fn labelled(self, label: &str, value: &str) -> Attempt<(Element, ElementKind)> {
        let node = match Ref::in_label(label) {
            Some(handle) => self.refs.node(handle)?,
            None => {
                let field = Some(FieldQuery { label: label.into(), choice: value.into() });
                self.targets
                    .only_match_of(Query { field, prefers: Some(Preference::Field), ..Query::default() }, None)
                    .await?
            }
        };
        let subject = self.targets.subject(node).await?;
        Ok((subject.element, subject.kind))
    }
}
