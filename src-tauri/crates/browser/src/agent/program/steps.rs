//! Takes one program's steps through the gate.

use std::time::Duration;

use futures_util::future::BoxFuture;
use sb_program::{Event, Failure, Json, Program, StepFailure};
use sb_protocol::{
    ErrorCode, Reply, Result, TabId, ToolError,
    tools::{OnDialog, Parsed},
};
use tokio::time::{Instant, timeout_at};

use super::{
    functions,
    report::{self, Report},
};
use crate::agent::{
    call::Call,
    queue::{Intent, find_tab},
};

const MOST_STEPS: usize = 2000;
/// The time that the person takes does not count.
const TIME_LIMIT: Duration = Duration::from_secs(300);
/// The page at the end: its main text, or after a failure its controls too.
const AFTER_SUCCESS: (&str, &str) = ("read", r#"{"maxChars": 600}"#);
const AFTER_FAILURE: (&str, &str) = ("snapshot", r#"{"maxChars": 5000}"#);

pub type Gate = for<'a> fn(&'a Call, Parsed) -> BoxFuture<'a, Reply>;

#[derive(Clone, Copy)]
pub struct Steps<'a> {
    pub call: &'a Call,
    /// For the steps that give none.
    on_dialog: Option<OnDialog>,
    gate: Gate,
    is_flow: bool,
}

impl<'a> Steps<'a> {
    pub fn new(call: &'a Call, tab: Option<&TabId>, on_dialog: Option<OnDialog>, gate: Gate) -> Result<Self> {
        if tab.is_some() {
            call.use_tab(&find_tab(call, tab, Intent::Look)?);
        }
        Ok(Self { call, on_dialog, gate, is_flow: false })
    }

    pub fn of_flow(self) -> Self {
        Self { is_flow: true, ..self }
    }

    /// A flow leaves the form that its last run stopped in, but none that the person has typed into.
    fn for_step(self, function: &str, number: usize) -> Self {
        let state = self.call.cx.state.read();
        let is_persons = state.current_tab(self.call.session()).is_some_and(|tab| tab.document().has_persons_typing());
        let leaves = self.is_flow && number == 1 && function == "navigate" && !is_persons;
        Self { on_dialog: self.on_dialog.or(leaves.then_some(OnDialog::Accept)), ..self }
    }

    pub async fn take_one(self, function: &str, arguments: &Json) -> Reply {
        match functions::parse(function, arguments, self.on_dialog) {
            Ok(step) => (self.gate)(self.call, step).await,
            Err(error) => error.into(),
        }
    }

    pub async fn take(self, code: String, report: &mut Report) -> Result<()> {
        let mut program = Program::start(code, functions::names())
            .map_err(|why| ErrorCode::Limit.because(format!("the program could not be started: {why}")))?;
        let (mut deadline, mut last_failure) = (Instant::now() + TIME_LIMIT, None::<ToolError>);
        loop {
            let (function, arguments, line, answer) = match program.next().await {
                Event::Step { function, arguments, line, answer } => (function, arguments, line, answer),
                Event::Ended(ending) => return ending.map_err(|failure| explained(failure, last_failure, report)),
                Event::Printed(text) => {
                    report.print(text);
                    continue;
                }
            };
            let number = report.begin_step(line, functions::kind_of(&function, &arguments));
            if number > MOST_STEPS {
                let why = format!("a program may take {MOST_STEPS} steps; run the rest");
                return Err(at_line(line, ErrorCode::Limit.because(why)));
            }
            let (start, step) = (Instant::now(), self.for_step(&function, number).take_one(&function, &arguments));
            let reply = if functions::waits_for_person(&function) {
                let reply = step.await;
                deadline += start.elapsed();
                reply
            } else {
                let why = format!("it was stopped after {} s, perhaps in mid-step; run the rest", TIME_LIMIT.as_secs());
                timeout_at(deadline, step).await.map_err(|_| at_line(line, ErrorCode::BatchTimeout.because(why)))?
            };
            let error = functions::failure_in(&reply, self.is_flow);
            report.end_step(&reply, error.is_none());
            let _ = answer.send(match &error {
                // No program goes on past these.
                Some(error) if error.code.is_persons_doing() || error.code == ErrorCode::Cancelled => {
                    return Err(at_line(line, error.clone()));
                }
                Some(error) => Err(StepFailure { code: error.code.to_string(), message: error.message.clone() }),
                None => Ok(Json(reply.value.unwrap_or_default().to_string())),
            });
            last_failure = error.or(last_failure);
        }
    }

    /// The agent has seen none of the steps' results, so nothing in a later one may refer to them.
    pub fn forget_given_lines(self) {
        let drivers: Vec<_> = {
            let state = self.call.cx.state.read();
            state.tabs.of(self.call.session()).filter_map(|tab| Some(tab.page()?.driver.clone())).collect()
        };
        drivers.iter().for_each(|driver| driver.forget_given_lines());
    }

    pub async fn last_page(self, has_worked: bool) -> Option<String> {
        self.forget_given_lines();
        self.call.cx.state.read().tabs.of(self.call.session()).find_map(|tab| tab.page())?;
        let (function, arguments) = if has_worked { AFTER_SUCCESS } else { AFTER_FAILURE };
        let reply = self.take_one(function, &Json(arguments.into())).await;
        Some(if reply.ok { reply.text } else { format!("the page cannot be shown: {}", reply.text) })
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
