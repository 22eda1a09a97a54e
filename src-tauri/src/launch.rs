//! Finds the running app for a client, or starts one that outlives the client.

use std::{ffi::OsString, fs::File, path::PathBuf, process::Stdio, time::Duration};

use anyhow::{Context, Result, bail};
use sb_server::{Endpoint, Home};
use tokio::process::Command;

use crate::{cli::Options, display, output::warn};

const START_LIMIT: Duration = Duration::from_secs(40);

/// For another program's settings.
pub fn own_command() -> Result<PathBuf> {
    let program = std::env::current_exe()?;
    if program.components().any(|part| part.as_os_str() == "_npx") {
        warn(
            "this copy is in npx's cache, which may be emptied; for one that lasts, run `npm install -g sidebar-browser`",
        );
    }
    Ok(dunce::simplified(&program).into())
}

pub fn running(home: &Home) -> Result<Endpoint> {
    home.endpoint()?.with_context(|| {
        let folder = home.path().display();
        format!("the app is not running on {folder}; start `sidebar-browser`, or `sidebar-browser serve`")
    })
}

pub async fn running_or_started(options: &Options) -> Result<Endpoint> {
    if let Some(endpoint) = options.home.endpoint()? {
        return Ok(endpoint);
    }
    options.home.create()?;
    let log_path = options.home.path().join("app.log");
    let log = sb_disk::open_private(&log_path, true).with_context(|| format!("cannot write {}", log_path.display()))?;
    // A display that is named may be gone, as in an old terminal session.
    let found = if options.finds_display && display::check().is_err() { display::from_ancestors() } else { Vec::new() };
    let has_display = display::check().is_ok() || !found.is_empty();
    let modes: &[Option<&str>] = if has_display { &[None, Some("serve")] } else { &[Some("serve")] };
    for &mode in modes {
        let started = tokio::time::timeout(START_LIMIT, start(options, mode, &found, log.try_clone()?)).await;
        let late = || format!("the app was not ready after {START_LIMIT:?}; see {}", log_path.display());
        if let Some(endpoint) = started.ok().with_context(late)?? {
            return Ok(endpoint);
        }
    }
    let said = std::fs::read_to_string(&log_path).unwrap_or_default();
    let last_words = said.rsplit("sidebar-browser: ").next().unwrap_or_default();
    bail!("the app did not start: {}", last_words.trim())
}

/// `None` if it ends before any app is ready.
async fn start(
    options: &Options,
    mode: Option<&str>,
    variables: &[(String, OsString)],
    log: File,
) -> Result<Option<Endpoint>> {
    let mut command = Command::new(std::env::current_exe()?);
    command.args(mode).args(options.as_arguments()?).envs(variables.iter().cloned());
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(log);
    // Ctrl+C in the client's terminal is not meant for the app.
    #[cfg(unix)]
    let spawned = command.process_group(0).spawn();
    #[cfg(windows)]
    let spawned = crate::windows::spawn_detached(&mut command);
    let mut app = spawned.context("cannot start the app")?;
    let waiting = tokio::spawn(async move { app.wait().await });
    loop {
        // In this order: a start that lost to another ends only once the winner is ready.
        let (ended, endpoint) = (waiting.is_finished(), options.home.endpoint()?);
        if ended || endpoint.is_some() {
            return Ok(endpoint);
        }
        tokio::time::sleep(Duration::from_millis(2)).await;
    }
}
