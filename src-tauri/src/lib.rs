//! The `sidebar-browser` program: reads the command line and runs one command.
//!
//! The window is not in here. On Linux it is a binary of its own, so that no other command loads WebKitGTK.

pub mod app;
mod call;
mod chain;
pub mod cli;
mod clients;
pub mod display;
mod doctor;
mod dsh;
mod launch;
mod lone_surrogates;
mod mcp;
pub mod output;
mod setup_arguments;
pub mod signals;
mod users_file;
mod verbs;
#[cfg(windows)]
pub mod windows;

use std::{path::Path, process::ExitCode};

use anyhow::Result;
use cli::{Cli, Command, Options, Setup};
use clients::Client;
use output::{say, warn};
use sb_protocol::tools::Catalog;
use tokio::runtime;
use tracing::Level;
use tracing_subscriber::{filter::Targets, fmt, prelude::*};

/// What a binary has of the window.
pub trait Window {
    fn open(&self, options: &Options, addresses: Vec<String>) -> Result<()>;

    /// Hands `doctor` over to a binary that can find out more, if there is one.
    fn delegate_doctor(&self) {}

    fn check_display(&self) -> Result<()>;

    /// Its name and version.
    fn web_engine(&self) -> Result<String>;

    /// What `doctor` says of native pages, by subject.
    fn native_findings(&self, _data_dir: &Path) -> Vec<(&'static str, Result<String>)> {
        Vec::new()
    }
}

pub fn main(window: &dyn Window) -> ExitCode {
    start_log();
    run(Cli::read(), window).unwrap_or_else(|why| {
        warn(format_args!("{why:#}"));
        ExitCode::FAILURE
    })
}

/// Only our own crates write to it: a library would log a call's arguments, and a password with them.
fn start_log() {
    let named = std::env::var("SIDEBAR_BROWSER_LOG").ok().and_then(|level| level.parse().ok());
    let ours = Targets::new().with_targets(["sb_", "sidebar_browser"].map(|name| (name, named.unwrap_or(Level::WARN))));
    tracing_subscriber::registry().with(fmt::layer().with_writer(std::io::stderr)).with(ours).init();
}

fn run(cli: Cli, window: &dyn Window) -> Result<ExitCode> {
    let mut options = cli.options.resolve()?;
    if let Some(chain) = cli.chain {
        // Here --engine is for one tab, not for the app that the command may start.
        options.overrides.retain(|setting| !setting.starts_with("engine=\"") || !chain.begins_with("open"));
        return briefly(chain.run(&options));
    }
    match cli.command {
        None => window.open(&options, cli.addresses)?,
        Some(Command::Serve) => app::serve(&options)?,
        Some(Command::Call(call)) => return briefly(call::run(&options.home, call)),
        Some(Command::Mcp { identity, find_display }) => {
            options.finds_display = find_display;
            briefly(mcp::run(options, identity))?;
        }
        Some(Command::Skill) => say(include_str!("../../skills/sidebar-browser/SKILL.md").trim_end())?,
        Some(Command::Link) => say(options.home.link(&launch::running(&options.home)?)?)?,
        Some(Command::Pair) => say(options.home.viewer_key()?)?,
        Some(Command::UiFiles) => say(serde_json::to_string(&app::UI)?)?,
        Some(Command::Endpoint { start }) => {
            if start { briefly(launch::running_or_started(&options)) } else { launch::running(&options.home) }?;
            say(options.home.endpoint_file().display())?;
        }
        Some(Command::Tools) => say(serde_json::to_string(&Catalog::of(options.tools()))?)?,
        Some(Command::Setup(setup)) => match setup {
            Setup::Dsh { profile, remove } => dsh::set_up(&options, profile, remove),
            Setup::Claude(given) => Client::Claude.set_up(&options, given.remove),
            Setup::Codex(given) => Client::Codex.set_up(&options, given.remove),
            Setup::Cursor(given) => Client::Cursor.set_up(&options, given.remove),
            Setup::Vscode(given) => Client::VsCode.set_up(&options, given.remove),
            Setup::Gemini(given) => Client::Gemini.set_up(&options, given.remove),
            #[cfg(windows)]
            Setup::Path(given) => windows::set_up_path(given.remove),
        }?,
        Some(Command::Doctor) => {
            window.delegate_doctor();
            return briefly(doctor::run(&options, window));
        }
        Some(Command::Completions { shell }) => say(cli::completions(shell)?)?,
    }
    Ok(ExitCode::SUCCESS)
}

/// Runs a client's work, for which one thread is enough.
fn briefly<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
    let result = runtime.block_on(work);
    // A write to a pipe that nobody empties must not hold up the exit.
    runtime.shutdown_background();
    result
}
