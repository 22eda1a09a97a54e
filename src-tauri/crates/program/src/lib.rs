//! Runs a JavaScript program on QuickJS, in a thread of its own. It has no files, network or timers: it can only print,
//! and ask its owner for steps. What a step is, and whether it may be taken, belongs to the owner.

mod interpreter;
mod limits;
#[cfg(test)]
mod tests;

use std::{io, thread};

pub use limits::{COMPUTING_TIME, MEMORY_BYTES};
use tokio::sync::{mpsc, oneshot};

pub enum Event {
    /// The program waits for the answer. Dropping `answer` ends it.
    Step {
        function: String,
        arguments: Json,
        line: Option<u32>,
        answer: oneshot::Sender<Result<Json, StepFailure>>,
    },
    Printed(String),
    Ended(Result<(), Failure>),
}

/// JSON text.
pub struct Json(pub String);

/// The program gets it as an `Error` with these two properties, and may catch it.
pub struct StepFailure {
    pub code: String,
    pub message: String,
}

#[derive(Debug, PartialEq)]
pub struct Failure {
    pub line: Option<u32>,
    /// That of the step, if a step's failure was not caught.
    pub code: Option<String>,
    pub message: String,
}

/// Dropping it stops the program.
pub struct Program(mpsc::Receiver<Event>);

impl Program {
    /// `source` is the body of an async function. What it returns is printed.
    pub fn start(source: String, functions: Vec<String>) -> io::Result<Self> {
        let (events, received) = mpsc::channel(1);
        thread::Builder::new().name("program".into()).stack_size(4 * limits::STACK_BYTES).spawn(move || {
            let ending = interpreter::run(&source, &functions, &events);
            let _ = events.blocking_send(Event::Ended(ending));
        })?;
        Ok(Self(received))
    }

    pub async fn next(&mut self) -> Event {
        self.0.recv().await.unwrap_or_else(|| Event::Ended(Err(Failure::plain("the interpreter stopped"))))
    }
}

impl Failure {
    fn plain(message: impl Into<String>) -> Self {
        Self { line: None, code: None, message: message.into() }
    }
}
