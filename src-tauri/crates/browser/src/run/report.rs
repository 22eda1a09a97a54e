//! A run as one HTML file, which has no script and loads nothing.

use base64::{Engine, prelude::BASE64_STANDARD};
use sb_protocol::{ErrorCode, Result, SessionId, TabId, ui::ReportWords};

use super::RunStep;
use crate::Browser;

const STYLE: &str = include_str!("report.css");

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

impl Browser {
    pub(crate) fn save_report(&self, session: &SessionId, words: &ReportWords) -> Result<()> {
        let (steps, tab) = {
            let state = self.state();
            let steps = state.session(session).map(|session| session.run.steps.clone()).unwrap_or_default();
            (steps, state.front(session).map_or(TabId(String::new()), |tab| tab.id.clone()))
        };
        if steps.is_empty() {
            return Err(ErrorCode::NoMatch.because("this session has no steps yet"));
        }
        let items: String = steps.iter().map(|step| self.report_item(step, words)).collect();
        let (language, title) = (escaped(&words.language), escaped(&words.title));
        let html = format!(
            "<!doctype html>\n<html lang=\"{language}\">\n<meta charset=\"utf-8\">\n\
             <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">\n\
             <meta name=\"viewport\" content=\"width=device-width\">\n<title>{title}</title>\n<style>{STYLE}</style>\n\
             <h1>{title}</h1>\n<ol>\n{items}</ol>\n"
        );
        let name = format!("{}.html", words.title);
        let saved = sb_driver::save_for_person(&self.staging, self.download_dir(), &name, html.as_bytes())?;
        self.edit().list_download(&tab, saved);
        Ok(())
    }

    fn report_item(&self, step: &RunStep, words: &ReportWords) -> String {
        // The person may have typed a secret since, which an earlier step had seen as plain text.
        let safe = |text: &str| escaped(&self.secrets.scrub(text));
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
        format!(
            "<li class=\"{class}\"><h2>{number}. {heading} <time>{time}</time></h2><pre>{result}</pre>{picture}</li>\n"
        )
    }
}
