//! A session's record as one HTML file, which has no script and loads nothing.

use std::collections::HashMap;

use base64::{Engine, prelude::BASE64_STANDARD};
use indexmap::IndexSet;
use sb_driver::Secrets;
use sb_protocol::ui::{ReportWords, Step};
use time::OffsetDateTime;

use crate::sessions::record::RecordedStep;

const STYLE: &str = include_str!("report.css");

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// `recorded` has results and pictures for the steps of this run of the app.
pub fn html(steps: &[Step], recorded: &[RecordedStep], words: &ReportWords, secrets: &Secrets) -> String {
    let recorded: HashMap<_, _> = recorded.iter().filter_map(|step| Some((step.listed_as?, step))).collect();
    let items: String = steps.iter().map(|step| item(step, recorded.get(&step.id).copied(), words, secrets)).collect();
    let (language, title, agent) = (escaped(&words.language), escaped(&words.title), escaped(&words.agent));
    let dates: IndexSet<_> =
        [steps.first(), steps.last()].iter().flatten().map(|step| local_time(step, words).date()).collect();
    let dates = dates.iter().map(ToString::to_string).collect::<Vec<_>>().join(" – ");
    let is_cut = steps.first().is_some_and(|first| first.id > 1);
    let cut = if is_cut { format!("<p role=\"note\">{}</p>\n", escaped(&words.start_missing)) } else { String::new() };
    format!(
        "<!doctype html>\n<html lang=\"{language}\">\n<meta charset=\"utf-8\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n<title>{title}</title>\n<style>{STYLE}</style>\n\
         <h1>{title}</h1>\n<p>{agent} · {dates}</p>\n{cut}<ol>\n{items}</ol>\n"
    )
}

fn local_time(step: &Step, words: &ReportWords) -> OffsetDateTime {
    let seconds = (step.at / 1000).cast_signed() + i64::from(words.utc_offset) * 60;
    OffsetDateTime::from_unix_timestamp(seconds).unwrap_or(OffsetDateTime::UNIX_EPOCH)
}

fn item(step: &Step, recorded: Option<&RecordedStep>, words: &ReportWords, secrets: &Secrets) -> String {
    // The person may have typed a secret since, which an earlier step had seen as plain text.
    let safe = |text: &str| escaped(&secrets.scrub(text));
    let heading = match (words.steps.get(&step.action), &step.subject) {
        (Some((_, with_subject)), Some(subject)) => with_subject.replace("%s", subject),
        (Some((bare, _)), None) => bare.clone(),
        (None, _) => step.action.clone(),
    };
    let approvals = step.approvals.iter().filter_map(|it| {
        let parts = [words.approvals.get(&it.outcome)?, &it.subject, &it.site, &it.detail];
        Some(parts.into_iter().filter(|part| !part.is_empty()).cloned().collect::<Vec<_>>().join(" · "))
    });
    let remarks = (step.detail.clone().into_iter().chain(approvals))
        .chain(step.outcome.and_then(|outcome| words.outcomes.get(&outcome)).cloned())
        .chain(step.error.and_then(|error| words.errors.get(&error)).cloned());
    let remarks: String = remarks.map(|remark| format!("<p class=\"remark\">{}</p>", safe(&remark))).collect();
    let told = recorded.map(|it| {
        format!("<details><summary>{}</summary><pre>{}</pre></details>", escaped(&words.told), safe(&it.result))
    });
    let picture = match recorded.map(|it| (&it.picture, it.moves.is_empty())) {
        Some((Some(jpeg), _)) => {
            format!("<img alt=\"\" src=\"data:image/jpeg;base64,{}\">", BASE64_STANDARD.encode(jpeg))
        }
        Some((None, false)) => format!("<p>{}</p>", escaped(&words.no_picture)),
        _ => String::new(),
    };
    let (class, number, heading) = (if step.error.is_none() { "ok" } else { "failed" }, step.id, safe(&heading));
    let ((hour, minute, second), told) = (local_time(step, words).to_hms(), told.unwrap_or_default());
    format!(
        "<li class=\"{class}\"><h2>{number}. {heading} <time>{hour:02}:{minute:02}:{second:02}</time></h2>{remarks}{told}{picture}</li>\n"
    )
}
