//! `fill`: finds each field by its label, and works it with the action that its kind takes.

use sb_protocol::{
    ErrorCode, Ref, ToolError,
    tools::{FillArgs, InputMode, MaybeTarget, PageAction, PageCall, PressArgs, SelectArgs, Target, TypeArgs, excerpt},
    values::page::{Detail, StepResult},
};

use super::{Done, Job, Outcome, typing::combo};
use crate::{
    Performed,
    fault::{Attempt, patiently},
    input::target::Subject,
    script::{ElementKind, FieldQuery, FieldValue, Preference, Query, op},
    words::count,
};

/// A field that has been set, with what it showed before and after that.
struct SetField<'a> {
    label: &'a str,
    subject: Subject,
    text: String,
    before: String,
    after: String,
    /// Enter in it sends the form.
    is_one_line: bool,
}

impl SetField<'_> {
    /// A page may write a text in its own form when the focus leaves. Any other change undoes what was set.
    fn is_lost(&self, now: &str) -> bool {
        now != self.after && (now.is_empty() || now == self.before || self.subject.kind == ElementKind::Select)
    }
}

#[derive(Default)]
struct Report {
    lines: Vec<String>,
    results: Vec<StepResult>,
    performed: Vec<Performed>,
    failed: usize,
}

impl Report {
    fn add(&mut self, action: &PageAction, own: Ref, done: Outcome) {
        self.lines.push(without_echo(&done.text, own));
        self.performed.extend(done.performed);
        self.results.push(StepResult { action: action.name(), ok: true, value: Some(done.value), error: None });
    }

    fn fail(&mut self, label: &str, why: impl std::fmt::Display) {
        self.failed += 1;
        self.lines.push(format!("{} NOT filled: {why}", excerpt(label)));
    }

    fn under(&self, heading: String) -> String {
        format!("{heading}\n{}", self.lines.join("\n"))
    }
}

/// Whether a text means a ticked box, as spreadsheets and people write that.
pub fn is_on(value: &str) -> Option<bool> {
    match value.trim().to_lowercase().as_str() {
        "true" | "yes" | "on" | "1" | "checked" | "y" | "x" | "✓" | "是" => Some(true),
        "false" | "no" | "off" | "0" | "unchecked" | "n" | "否" | "" => Some(false),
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

fn typing(field: Ref, text: String) -> PageAction {
    let target = MaybeTarget(Some(Target::Ref(field)));
    PageAction::Type(TypeArgs { text, target, input_mode: InputMode::Auto, clear: true, submit: false })
}

fn action_for(label: &str, field: &Subject, values: &[String]) -> Attempt<PageAction> {
    let (value, role, target) = (values.join(", "), field.element.role.as_str(), Target::Ref(field.element.r#ref));
    let is_list = field.kind == ElementKind::PlainDropdown
        || matches!(role, "combobox" | "listbox") && field.kind != ElementKind::FieldWithSuggestions;
    Ok(match role {
        // A label leads to the chosen button, also to one that is called "No".
        "radio" if Ref::in_label(label).is_none() => PageAction::Check(target),
        "checkbox" | "switch" | "radio" => match is_on(&value) {
            Some(true) => PageAction::Check(target),
            Some(false) => PageAction::Uncheck(target),
            None => return Err(ErrorCode::BadArgs.because(format!("it is a {role}; give true or false")).into()),
        },
        _ if is_list => {
            let (label, values) =
                if let [one] = values { (Some(one.clone()), Vec::new()) } else { (None, values.into()) };
            PageAction::SelectOption(SelectArgs { target, label, value: None, values, option_index: None })
        }
        _ if field.kind == ElementKind::FileInput => {
            return Err(ErrorCode::BadTarget.because("it takes files; use upload").into());
        }
        _ => typing(field.element.r#ref, value),
    })
}

impl Job<'_> {
    pub(super) async fn fill(self, args: &FillArgs, call: &PageCall) -> Attempt<Done> {
        let (fields, mut report, mut set) = (&args.fields.0, Report::default(), Vec::<SetField>::new());
        for (index, (label, values)) in fields.iter().enumerate() {
            let job = Job { tasks_only: index + 1 < fields.len(), ..self };
            match job.set_field(label, values, call, &mut report).await.map_err(ToolError::from) {
                Ok(field) => {
                    set.retain(|earlier| earlier.subject.element.r#ref != field.subject.element.r#ref);
                    set.push(field);
                }
                Err(error)
                    if error.code.is_persons_doing()
                        || matches!(error.code, ErrorCode::PageHung | ErrorCode::PageCrashed) =>
                {
                    report.lines.push(format!("{} and the rest NOT filled: {}", excerpt(label), error.message));
                    return Err(error.code.because(report.lines.join("\n")).into());
                }
                Err(error) => report.fail(label, error),
            }
        }
        self.read_again(&set, &mut report).await?;
        let all = count(fields.len(), "field");
        if report.failed > 0 {
            let unsent = if args.submit { ", so nothing was submitted" } else { "" };
            let heading = format!("{} of {all} could not be filled{unsent}", report.failed);
            return Err(ErrorCode::Unfulfilled.because(report.under(heading)).into());
        }
        if args.submit {
            let told =
                |why: &str| ErrorCode::Unfulfilled.because(report.under(format!("filled, but NOT submitted: {why}")));
            let field = set
                .iter()
                .rfind(|field| field.is_one_line)
                .ok_or_else(|| told("there is no one-line field to press Enter in; click the form's button"))?;
            let target = MaybeTarget(Some(Target::Ref(field.subject.element.r#ref)));
            let action =
                PageAction::Press(PressArgs { key: Some(combo("Enter")?), keys: Vec::new(), hold_ms: 0, target });
            let done = self.step(&action, call).await.map_err(|error| match told(&error.message) {
                own if error.code.is_persons_doing() => error.code.because(own.message),
                own => own,
            })?;
            report.add(&action, Ref(0), done);
        }
        let text = report.under(format!("filled {all}"));
        Ok(Done { steps: report.performed, ..Done::new(Detail::Filled { fields: report.results }, text) })
    }

    async fn step(self, action: &PageAction, call: &PageCall) -> sb_protocol::Result<Outcome> {
        let tasks_only = self.tasks_only && matches!(action, PageAction::Type(_));
        let call = PageCall { action: action.clone(), tab_id: None, on_dialog: call.on_dialog };
        Box::pin(Job { tasks_only, ..self }.run(&call)).await
    }

    async fn set_field<'a>(
        self,
        label: &'a str,
        values: &[String],
        call: &PageCall,
        report: &mut Report,
    ) -> Attempt<SetField<'a>> {
        let text = values.join(", ");
        // A field may appear a moment after the one before it was set. That is not waited for once one has failed.
        let subject = match report.failed {
            0 => patiently!(self.labelled(label, &text).await),
            _ => self.labelled(label, &text).await?,
        };
        let (own, mut action) = (subject.element.r#ref, action_for(label, &subject, values)?);
        let before = self.held_by(&subject, &text).await?.map(|held| held.value).unwrap_or_default();
        let mut attempt = self.step(&action, call).await;
        // The last field's calendar or suggestions may lie over this one, until the focus leaves.
        if attempt.as_ref().is_err_and(|error| error.code == ErrorCode::Covered) && !report.results.is_empty() {
            report.lines.extend(self.leave_field(&subject).await?);
            attempt = self.step(&action, call).await;
        }
        let done = match attempt {
            Err(error) if error.code == ErrorCode::NoMatch && values.len() == 1 => {
                action = typing(own, text.clone());
                self.enter_free_text(&subject, &action, &text, call).await?.ok_or(error)?
            }
            other => other?,
        };
        report.add(&action, own, done);
        let after = self.held_by(&subject, &text).await?.map(|held| held.value).unwrap_or_default();
        let is_search = matches!(subject.element.role.as_str(), "combobox" | "searchbox");
        let is_one_line = matches!(action, PageAction::Type(_)) && (subject.kind != ElementKind::TextArea || is_search);
        Ok(SetField { label, subject, text, before, after, is_one_line })
    }

    /// A search box has suggestions too, and takes any text. One that wants a choice drops the text when it is left.
    async fn enter_free_text(
        self,
        list: &Subject,
        typing: &PageAction,
        text: &str,
        call: &PageCall,
    ) -> Attempt<Option<Outcome>> {
        if !self
            .after_input(list, op::FindAriaList { node: list.node.id })
            .await?
            .flatten()
            .is_some_and(|it| it.takes_text)
        {
            return Ok(None);
        }
        let Ok(mut done) = self.step(typing, call).await else { return Ok(None) };
        done.text.extend(self.leave_field(list).await?.iter().map(|line| format!("\n{line}")));
        let now = self.held_by(list, "").await?;
        Ok(now.is_some_and(|now| now.value == text).then_some(done))
    }

    /// Takes the focus from whichever field of this one's document has it, and gives what came of that.
    async fn leave_field(self, field: &Subject) -> Attempt<Vec<String>> {
        Ok(self.observer.watch_from(&field.node, op::LeaveField {}).await?.0.finish(false).await.lines)
    }

    /// Leaving a field, or setting a later one, may have changed it.
    async fn read_again(self, set: &[SetField<'_>], report: &mut Report) -> Attempt<()> {
        for field in set {
            let Some(FieldValue { value, secret }) = self.held_now(field).await? else {
                report.lines.push(format!("{} has left the page, so it could not be read again", excerpt(field.label)));
                continue;
            };
            let shown = match field.subject.element.role.as_str() {
                "checkbox" | "switch" | "radio" => {
                    if value.is_empty() { "is not checked" } else { "is checked" }.into()
                }
                _ if value.is_empty() => "is empty".into(),
                _ if secret => "holds another text".into(),
                _ => format!("holds {}", excerpt(&self.secrets.scrub(&value))),
            };
            if field.is_lost(&value) {
                let advice = "choose one of its suggestions, or set it after the field that it depends on";
                report.fail(field.label, format!("the page undid it, and it {shown} now; {advice}"));
            } else if value != field.after {
                report.lines.push(format!("{} {shown} now", field.subject.words()));
            }
        }
        Ok(())
    }

    /// A field that the page has drawn again may have lost its ref, and still has its label.
    async fn held_now(self, field: &SetField<'_>) -> Attempt<Option<FieldValue>> {
        match self.held_by(&field.subject, &field.text).await? {
            None => match self.labelled(field.label, &field.text).await {
                Ok(again) if again.node.doc == field.subject.node.doc => self.held_by(&again, &field.text).await,
                _ => Ok(None),
            },
            held => Ok(held),
        }
    }

    /// Of the control that stands for it now. `None` if the page has taken it away.
    async fn held_by(self, field: &Subject, text: &str) -> Attempt<Option<FieldValue>> {
        Ok(self.after_input(field, op::Holds { node: field.node.id, text: text.into() }).await?.flatten())
    }

    async fn labelled(self, label: &str, value: &str) -> Attempt<Subject> {
        let node = match Ref::in_label(label) {
            Some(handle) => self.refs.node(handle)?,
            None => {
                let field = Some(FieldQuery { label: label.into(), choice: value.into() });
                self.targets
                    .only_match_of(Query { field, prefers: Some(Preference::Field), ..Query::default() }, None)
                    .await?
            }
        };
        self.targets.subject(node).await
    }
}
