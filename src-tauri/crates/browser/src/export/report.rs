//! A session's record as one HTML file, which has no script and loads nothing.

use base64::{Engine, prelude::BASE64_STANDARD};
use sb_driver::Secrets;
use sb_protocol::ui::ReportWords;

use crate::sessions::record::RecordedStep;

const STYLE: &str = include_str!("report.css");

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

pub fn html(steps: &[RecordedStep], words: &ReportWords, secrets: &Secrets) -> String {
    let items: String = steps.iter().map(|step| item(step, words, secrets)).collect();
    let (language, title) = (escaped(&words.language), escaped(&words.title));
    format!(
        "<!doctype html>\n<html lang=\"{language}\">\n<meta charset=\"utf-8\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n<title>{title}</title>\n<style>{STYLE}</style>\n\
         <h1>{title}</h1>\n<ol>\n{items}</ol>\n"
    )
}

fn item(step: &RecordedStep, words: &ReportWords, secrets: &Secrets) -> String {
    // The person may have typed a secret since, which an earlier step had seen as plain text.
    let safe = |text: &str| escaped(&secrets.scrub(text));
    let heading = match (words.steps.get(step.action), &step.subject) {
        (Some((_, with_subject)), Some(subject)) => with_subject.replace("%s", subject),
        (Some((bare, _)), None) => bare.clone(),
        (None, _) => step.action.into(),
    };
    let second = ((step.at / 1000).cast_signed() + i64::from(words.utc_offset) * 60).rem_euclid(86_400);
    let time = format!("{:02}:{:02}:{:02}", second / 3600, second / 60 % 60, second % 60);
    let picture = match &step.picture {
        Some(jpeg) => format!("<img alt=\"\" src=\"data:image/jpeg;base64,{}\">", BASE64_STANDARD.encode(jpeg)),
        None if step.moves.is_empty() => String::new(),
        None => format!("<p>{}</p>", escaped(&words.no_picture)),
    };
    let (class, number) = (if step.ok { "ok" } else { "failed" }, step.number);
    let (heading, result) = (safe(&heading), safe(&step.result));
    format!("<li class=\"{class}\"><h2>{number}. {heading} <time>{time}</time></h2><pre>{result}</pre>{picture}</li>\n")
}
