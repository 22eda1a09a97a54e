//! `run` and `flow`: they take the steps that a program asks for, and report on the whole.

mod flow;
mod functions;
mod report;
mod steps;

pub use flow::run_flow;
use sb_protocol::{Reply, Result, values::page::Detail};
pub use steps::Steps;

use self::report::Report;

pub async fn run(steps: Steps<'_>, code: &str) -> Result<Reply> {
    let mut report = Report::default();
    let ending = steps.take(code.into(), &mut report).await;
    let page = steps.last_page(ending.is_ok()).await;
    let text = report.lines().into_iter().chain(page).collect::<Vec<_>>().join("\n");
    match ending {
        Ok(()) => {
            let detail = Detail::Ran { steps: report.done(), printed: report.printed().into() };
            Ok(steps.call.reply(None, text, detail, Vec::new()))
        }
        Err(error) => Err(error.code.because(format!("{}\n{text}", error.message))),
    }
}
