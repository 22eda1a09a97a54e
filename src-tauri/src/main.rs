//! The `sidebar-browser` program: reads the command line and runs one command.

mod app;
mod call;
mod cli;
mod doctor;
mod dsh;
mod launch;
mod mcp;
mod output;
mod signals;
mod window;

use std::process::ExitCode;

use anyhow::Result;
use cli::{Cli, Command, Setup};
use output::{say, warn};
use sb_protocol::tools::Catalog;
use tokio::runtime;

fn main() -> ExitCode {
    let level = std::env::var("SIDEBAR_BROWSER_LOG").ok().and_then(|level| level.parse().ok());
    tracing_subscriber::fmt().with_writer(std::io::stderr).with_max_level(level.unwrap_or(tracing::Level::WARN)).init();
    run(Cli::read()).unwrap_or_else(|why| {
        warn(format_args!("{why:#}"));
        ExitCode::FAILURE
    })
}

fn run(cli: Cli) -> Result<ExitCode> {
    let options = cli.options.resolve()?;
    match cli.command {
        None => app::open_window(&options, cli.addresses)?,
        Some(Command::Serve) => app::serve(&options)?,
        Some(Command::Call(call)) => return briefly(call::run(&options.home, call)),
        Some(Command::Mcp(identity)) => briefly(mcp::run(options, identity))?,
        Some(Command::Link) => say(options.home.link(&launch::running(&options.home)?)?)?,
        Some(Command::Endpoint { start }) => {
            if start { briefly(launch::running_or_started(&options)) } else { launch::running(&options.home) }?;
            say(options.home.endpoint_file().display())?;
        }
        Some(Command::Tools) => say(serde_json::to_string(&Catalog::of(options.tools()))?)?,
        Some(Command::Setup(Setup::Dsh { profile, remove: false })) => dsh::add(&options, &profile)?,
        Some(Command::Setup(Setup::Dsh { profile, remove: true })) => dsh::remove(&profile)?,
        Some(Command::Doctor) => return briefly(doctor::run(&options)),
        Some(Command::Completions { shell }) => say(cli::completions(shell)?)?,
    }
    Ok(ExitCode::SUCCESS)
}

/// Runs a client's work, for which one thread is enough.
fn briefly<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
    let result = runtime.block_on(work);
    // A read of stdin cannot be cancelled, and must not hold up the exit.
    runtime.shutdown_background();
    result
}
