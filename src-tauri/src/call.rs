//! The `call` command.

use std::{
    io::{self, IsTerminal, Read, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::{Context, Result};
use base64::{Engine, prelude::BASE64_STANDARD};
use sb_protocol::{Image, Reply, tools::Tool};
use sb_server::{Home, MAX_BODY, parse_arguments};

use crate::{
    cli::Call,
    launch,
    output::{say, warn},
    verbs::own_session,
};

pub async fn run(home: &Home, call: Call) -> Result<ExitCode> {
    let mut json = call.arguments.unwrap_or_default().into_bytes();
    if json == b"-" {
        json.clear();
        io::stdin().take(MAX_BODY as u64 + 1).read_to_end(&mut json).context("cannot read stdin")?;
    }
    let reply: Reply = match (call.tool.parse::<Tool>(), parse_arguments(&json)) {
        (Ok(tool), Ok(arguments)) => {
            launch::running(home)?.call(&call.identity.caller(own_session()), tool, &arguments).await?
        }
        (Err(error), _) | (_, Err(error)) => error.into(),
    };
    print(reply, call.json)
}

pub fn print(reply: Reply, as_json: bool) -> Result<ExitCode> {
    let succeeded = reply.ok && !reply.value.as_ref().is_some_and(falls_short);
    let text = if as_json { serde_json::to_string(&reply)? } else { reply.text };
    say(if io::stdout().is_terminal() { without_controls(&text) } else { text })?;
    for image in &reply.images {
        let path = save(image).context("cannot save the image")?;
        if as_json {
            warn(format_args!("saved {}", path.display()));
        } else {
            say(path.display())?;
        }
    }
    Ok(if succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// A batch that stopped, a wait that ran out and a flow with rows left are answers to a tool call, and failures to a shell's `&&`.
fn falls_short(value: &serde_json::Value) -> bool {
    value["matched"] == false || value["stoppedAt"].is_number() || value["next"].is_number()
}

/// A page must not steer the terminal.
fn without_controls(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() && !matches!(letter, '\n' | '\t'), "\u{fffd}")
}

fn save(image: &Image) -> Result<PathBuf> {
    let suffix = format!(".{}", image.media_type.trim_start_matches("image/"));
    let mut file = tempfile::Builder::new().prefix("sidebar-browser-").suffix(&suffix).tempfile()?;
    file.write_all(&BASE64_STANDARD.decode(&image.data)?)?;
    Ok(file.keep()?.1)
}
