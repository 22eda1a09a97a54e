//! `batch`.

use std::time::Duration;

use sb_protocol::{
    ErrorCode,
    tools::{OnDialog, PageAction, PageCall, Step},
    values::page::{Detail, StepResult},
};
use tokio::time::{Instant, timeout_at};

use super::{Done, Job};
use crate::{
    effects::observe::{NEW_ADDRESS, STILL_WORKING},
    words::{MOST_BYTES, count},
};

const DEADLINE: Duration = Duration::from_secs(300);

impl Job<'_> {
    pub(super) async fn batch(self, steps: &[Step], on_dialog: Option<OnDialog>) -> Done {
        let deadline = Instant::now() + DEADLINE;
        let (mut results, mut texts, mut stopped_at) = (Vec::new(), Vec::new(), None);
        let mut performed = Vec::new();
        for (index, step) in steps.iter().enumerate() {
            let call = PageCall { on_dialog: step.call.on_dialog.or(on_dialog), ..step.call.clone() };
            let tasks_only = index + 1 < steps.len() && matches!(&call.action, PageAction::Type(args) if !args.submit);
            let late = || ErrorCode::BatchTimeout.because("the batch ran for 300 s; split it into shorter ones");
            let outcome =
                timeout_at(deadline, Job { tasks_only, ..self }.run(&call)).await.unwrap_or_else(|_| Err(late()));
            let action = call.action.name();
            let (text, result) = match outcome {
                Ok(done) => {
                    let ok = !matches!(done.value.detail, Detail::Waited { matched: false, .. });
                    performed.extend(done.performed);
                    (done.text, StepResult { action, ok, value: Some(done.value), error: None })
                }
                Err(error) => (
                    format!("{action} failed: {error}"),
                    StepResult { action, ok: false, value: None, error: Some(error) },
                ),
            };
            let is_fatal = result
                .error
                .as_ref()
                .is_some_and(|error| error.code == ErrorCode::BatchTimeout || error.code.is_persons_doing());
            let stops = !result.ok && (!step.optional || is_fatal);
            texts.push(format!("{}. {text}", index + 1));
            results.push(result);
            if stops {
                stopped_at = Some(index + 1);
                break;
            }
        }
        let failed = results.iter().filter(|result| !result.ok).count();
        let heading = match stopped_at {
            Some(step) => format!("batch STOPPED at step {step} of {}; later steps did not run", steps.len()),
            None if failed > 0 => format!("batch ran {}; {failed} optional failed", count(steps.len(), "step")),
            None => format!("batch ran {}, all ok", count(steps.len(), "step")),
        };
        drop_repeated_pages(&mut texts, &results);
        let is_brief = self.observer.end_brief_batch();
        if is_brief {
            drop_outdated_lines(&mut texts);
        }
        let mut changes = if is_brief { self.observer.catch_up().await } else { None };
        if let Some(lines) = changes.as_mut().filter(|lines| lines.is_empty() && acted_and_told_nothing(&results)) {
            lines.push("after all steps, no visible change".into());
        }
        let changes = changes.unwrap_or_default();
        shorten(&mut texts, MOST_BYTES.saturating_sub(changes.iter().map(String::len).sum()));
        texts.extend(changes);
        let detail = Detail::Batch { steps: results, all_ok: failed == 0, stopped_at };
        Done { steps: performed, ..Done::new(detail, format!("{heading}\n{}", texts.join("\n"))) }
    }
}

fn acted_and_told_nothing(results: &[StepResult]) -> bool {
    let values = || results.iter().filter_map(|result| result.value.as_ref());
    let observed = || values().filter_map(|value| value.observed.as_ref());
    observed().next().is_some()
        && observed().all(|observed| !observed.url_changed && observed.changes.is_empty())
        && !values().any(|value| matches!(value.detail, Detail::Snapshot(_)))
}

/// A later step has seen how unfinished work went, and only the last address still holds.
fn drop_outdated_lines(texts: &mut [String]) {
    let mut address_changes_later = false;
    for (steps_after, text) in texts.iter_mut().rev().enumerate() {
        let is_outdated = |line: &&str| {
            (steps_after > 0 && line.starts_with(STILL_WORKING))
                || (address_changes_later && line.starts_with(NEW_ADDRESS))
        };
        *text = text.lines().filter(|line| !is_outdated(line)).collect::<Vec<_>>().join("\n");
        address_changes_later |= text.lines().any(|line| line.starts_with(NEW_ADDRESS));
    }
}

/// A step that leads to another page shows how it begins, which a later snapshot shows again.
fn drop_repeated_pages(texts: &mut [String], results: &[StepResult]) {
    let is_snapshot =
        |result: &StepResult| matches!(&result.value, Some(it) if matches!(it.detail, Detail::Snapshot(_)));
    let before_snapshot = results.iter().rposition(is_snapshot).unwrap_or(0);
    for (text, result) in texts.iter_mut().zip(results).take(before_snapshot) {
        if let Some(observed) = result.value.as_ref().and_then(|value| value.observed.as_ref()) {
            *text = text.replacen(&format!("\nit begins:\n{}", observed.changes), "", 1);
        }
    }
}

/// Cuts steps down to their first lines, the earliest first, until all fit in one result.
fn shorten(texts: &mut [String], most_bytes: usize) {
    let mut bytes: usize = texts.iter().map(String::len).sum();
    for text in texts.iter_mut().rev().skip(1).rev() {
        if let Some(end) = text.find('\n').filter(|_| bytes > most_bytes) {
            bytes -= text.len() - end;
            text.replace_range(end.., "\n(the rest is left out for length; run this step alone to see it)");
        }
    }
}
