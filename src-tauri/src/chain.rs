//! The actions of one command line, which `then` may join: `click Compose then type To mei then click Send`.

use std::{ffi::OsString, process::ExitCode};

use anyhow::Result;
use clap::{ArgMatches, FromArgMatches};
use sb_protocol::{Caller, ToolError, tools::Tool};
use serde_json::{Value, json};

use crate::{
    call,
    cli::{Identity, Options},
    launch,
    verbs::{self, Verb},
};

const THEN: &str = "then";

pub struct Chain {
    first: (Verb, ArgMatches),
    rest: Vec<(Verb, ArgMatches)>,
}

/// The command line up to the first `then`, and the words of each later action. Before no action, it is a plain word.
pub fn split(arguments: Vec<OsString>) -> (Vec<OsString>, Vec<(Verb, Vec<OsString>)>) {
    let (mut first, mut later) = (Vec::new(), Vec::<(Verb, Vec<OsString>)>::new());
    let mut words = arguments.into_iter().peekable();
    while let Some(word) = words.next() {
        match words.peek().filter(|_| word == THEN).and_then(|next| verbs::named(next)) {
            Some(verb) => later.push((verb, Vec::new())),
            None => later.last_mut().map_or(&mut first, |(_, words)| words).push(word),
        }
    }
    (first, later)
}

fn as_batch(steps: &[Value]) -> Value {
    json!({ "action": "batch", "batch": steps, "brief": true })
}

impl Chain {
    pub fn new(first: (Verb, ArgMatches), rest: Vec<(Verb, ArgMatches)>) -> Self {
        Self { first, rest }
    }

    pub fn begins_with(&self, name: &str) -> bool {
        self.first.0.name() == name
    }

    fn actions(&self) -> impl Iterator<Item = &(Verb, ArgMatches)> {
        std::iter::once(&self.first).chain(&self.rest)
    }

    /// Actions that follow each other are one batch, as far as a batch can hold them.
    fn calls(&self) -> Result<Vec<(Tool, Value)>, ToolError> {
        let mut groups: Vec<(Tool, Vec<Value>)> = Vec::new();
        for (verb, matches) in self.actions() {
            let (tool, arguments) = (verb.tool(), Value::from(verb.arguments(matches)?));
            tool.parse(arguments.clone())?;
            let fits = |(earlier, steps): &&mut (Tool, Vec<Value>)| {
                let joined = [&steps[..], std::slice::from_ref(&arguments)].concat();
                *earlier == tool && tool == Tool::SidebarPage && tool.parse(as_batch(&joined)).is_ok()
            };
            match groups.last_mut().filter(fits) {
                Some((_, steps)) => steps.push(arguments),
                None => groups.push((tool, vec![arguments])),
            }
        }
        let call = |(tool, steps): (Tool, Vec<Value>)| match &steps[..] {
            [only] => (tool, only.clone()),
            several => (tool, as_batch(several)),
        };
        Ok(groups.into_iter().map(call).collect())
    }

    /// It stops at the first call that fails.
    pub async fn run(&self, options: &Options) -> Result<ExitCode> {
        let as_json = self.actions().any(|(_, matches)| matches.get_flag("json"));
        // A mistake needs no app.
        let calls = match self.calls() {
            Ok(calls) => calls,
            Err(error) => return call::print(error.into(), as_json),
        };
        let mut identity = Identity::from_arg_matches(&self.first.1)?;
        for (_, matches) in &self.rest {
            identity = identity.with(Identity::from_arg_matches(matches)?)?;
        }
        // A shell tool gives up on a command after a minute or two.
        let caller = Caller { impatient: true, ..identity.caller(verbs::own_session()) };
        let app = launch::running_or_started(options).await?;
        for (tool, mut arguments) in calls {
            let mut reply = app.call(&caller, tool, &arguments).await?;
            // A long flow comes in parts. The last line of each only says how to go on.
            while let Some(next) = reply.value.as_ref().and_then(|value| value.get("next")).cloned() {
                reply.text.truncate(reply.text.rfind('\n').unwrap_or(0));
                call::print(reply, as_json)?;
                (arguments["from"], arguments["again"]) = (next, false.into());
                reply = app.call(&caller, tool, &arguments).await?;
            }
            let code = call::print(reply, as_json)?;
            if code != ExitCode::SUCCESS {
                return Ok(code);
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}
