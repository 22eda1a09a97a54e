//! `run`: takes the steps that an agent's program asks for, and reports on the whole.

mod functions;
mod report;

use std::time::Duration;

use futures_util::future::BoxFuture;
use sb_program::{Event, Failure, Json, Program, StepFailure};
use sb_protocol::{
    ErrorCode, Reply, Result, TabId, ToolError,
    tools::{OnDialog, Parsed},
    values::page::Detail,
};
use tokio::time::timeout;

use self::report::Report;
use super::{
    call::Call,
    queue::{Intent, find_tab},
};

const MOST_STEPS: usize = 2000;
const TIME_LIMIT: Duration = Duration::from_secs(300);
/// The page at the end: its main text, or after a failure its controls too.
const AFTER_SUCCESS: (&str, &str) = ("read", r#"{"maxChars": 600}"#);
const AFTER_FAILURE: (&str, &str) = ("snapshot", r#"{"maxChars": 5000}"#);

pub type Gate = for<'a> fn(&'a Call, Parsed) -> BoxFuture<'a, Reply>;

pub async fn run(
    call: &Call,
    code: &str,
    tab: Option<&TabId>,
    on_dialog: Option<OnDialog>,
    gate: Gate,
) -> Result<Reply> {
    if tab.is_some() {
        call.use_tab(&find_tab(call, tab, Intent::Look)?);
    }
    let program = Program::start(code.into(), functions::names())
        .map_err(|why| ErrorCode::Limit.because(format!("the program could not be started: {why}")))?;
    let mut report = Report::default();
    let ending =
        timeout(TIME_LIMIT, take_steps(call, program, on_dialog, gate, &mut report)).await.unwrap_or_else(|_| {
            let why = format!("it was stopped after {} s, perhaps in mid-step; run the rest", TIME_LIMIT.as_secs());
            Err(at_line(report.line(), ErrorCode::BatchTimeout.because(why)))
        });
    let page = last_page(call, gate, if ending.is_ok() { AFTER_SUCCESS } else { AFTER_FAILURE }).await;
    let text = report.lines().into_iter().chain(page).collect::<Vec<_>>().join("\n");
    match ending {
        Ok(()) => {
            Ok(call.reply(None, text, Detail::Ran { steps: report.done(), printed: report.into_printed() }, Vec::new()))
        }
        Err(error) => Err(error.code.because(format!("{}\n{text}", error.message))),
    }
}

async fn take_steps(
    call: &Call,
    mut program: Program,
    on_dialog: Option<OnDialog>,
    gate: Gate,
    report: &mut Report,
) -> Result<()> {
    let mut last_failure = None::<ToolError>;
    loop {
        match program.next().await {
            Event::Printed(text) => report.print(text),
            Event::Ended(ending) => return ending.map_err(|failure| explained(failure, last_failure, report)),
            Event::Step { function, arguments, line, answer } => {
                if report.begin_step(line) > MOST_STEPS {
                    let why = format!("a program may take {MOST_STEPS} steps; run the rest");
                    return Err(at_line(line, ErrorCode::Limit.because(why)));
                }
                let reply = match functions::parse(&function, &arguments, on_dialog) {
                    Ok(step) => gate(call, step).await,
                    Err(error) => error.into(),
                };
                let error = functions::failure_in(&reply);
                report.end_step(&reply, error.is_none());
                let _ = answer.send(match &error {
                    // No program goes on past these.
                    Some(error @ ToolError { code: ErrorCode::HumanControl | ErrorCode::Cancelled, .. }) => {
                        return Err(at_line(line, error.clone()));
                    }
                    Some(error) => Err(StepFailure { code: error.code.to_string(), message: error.message.clone() }),
                    None => Ok(Json(reply.value.unwrap_or_default().to_string())),
                });
                last_failure = error.or(last_failure);
            }
        }
    }
}

fn explained(
    Failure { line, code, message }: Failure,
    last_failure: Option<ToolError>,
    report: &mut Report,
) -> ToolError {
    let of_step = last_failure.filter(|step| Some(step.code.to_string()) == code && step.message == message);
    of_step.inspect(|_| report.note_uncaught()).map_or_else(
        || at_line(line, ErrorCode::ScriptError.because(format!("the program threw {}", report::thrown(&message)))),
        |error| at_line(line, error),
    )
}

fn at_line(line: Option<u32>, error: ToolError) -> ToolError {
    let place = line.map_or("the program stopped".into(), |line| format!("the program stopped at line {line}"));
    error.code.because(format!("{place}: {}", error.message))
}

/// The agent has seen none of the steps' results, so nothing in a later one may refer to them.
async fn last_page(call: &Call, gate: Gate, (function, arguments): (&str, &str)) -> Option<String> {
    let drivers: Vec<_> =
        call.cx.state.read().tabs.of(call.session()).filter_map(|tab| Some(tab.page()?.driver.clone())).collect();
    drivers.iter().for_each(|driver| driver.forget_given_lines());
    drivers.first()?;
    let reply = gate(call, functions::parse(function, &Json(arguments.into()), None).ok()?).await;
    Some(if reply.ok { reply.text } else { format!("the page cannot be shown: {}", reply.text) })
}
