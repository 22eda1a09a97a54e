//! The `doctor` command: what is found and missing, and the fix for each. It changes nothing.

use std::{fs, path::Path, process::ExitCode, time::Duration};

use anyhow::{Context, Result, ensure};
use sb_protocol::{VERSION, settings::Settings};
use sb_server::{Home, Port};
use tokio::process::Command;

use crate::{Window, cli::Options, dsh, output::say};

/// Fails only if the app could open no page at all.
pub async fn run(options: &Options, window: &dyn Window) -> Result<ExitCode> {
    say(format_args!("sidebar-browser {VERSION}, data in {}", options.home.path().display()))?;
    let loaded = options.settings().map(|store| store.subscribe().borrow().clone());
    let settings = loaded.as_ref().cloned().unwrap_or_default();
    let has_settings = report("settings", "broken", loaded.map(|_| "valid".into()))?;
    let has_display = report("display", "missing", window.check_display().map(|()| "a window can open".into()))?;
    let has_web_engine = report("web engine", "missing", window.web_engine())?;
    for (subject, finding) in window.native_findings(options.home.path()) {
        report(subject, "missing", finding)?;
    }
    let has_chromium = report("Chromium", "missing", chromium(&settings).await)?;
    let has_port = report("port", "broken", port(&options.home, settings.port).await)?;
    report("DSH", "missing", plugin())?;
    let has_engine = has_chromium || (cfg!(target_os = "linux") && has_display && has_web_engine);
    Ok(if has_settings && has_port && has_engine { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn report(subject: &str, otherwise: &str, finding: Result<String>) -> Result<bool> {
    match &finding {
        Ok(found) => say(format_args!("{:8} {subject}: {found}", "ok"))?,
        Err(why) => say(format_args!("{otherwise:8} {subject}: {why:#}"))?,
    }
    Ok(finding.is_ok())
}

async fn chromium(settings: &Settings) -> Result<String> {
    if settings.cdp_endpoint.as_ref().is_some_and(|endpoint| !endpoint.is_empty()) {
        return Ok("none is needed here, because cdpEndpoint names a running one (not tried)".into());
    }
    let programs = sb_chromium::find_executables(settings).map_err(|error| anyhow::anyhow!(error.message))?;
    let (mut found, mut first_fault) = (Vec::new(), None);
    for program in programs {
        match describe(&program).await {
            Ok(description) => found.push(description),
            Err(why) => first_fault = first_fault.or(Some(why)),
        }
    }
    first_fault.filter(|_| found.is_empty()).map_or_else(|| Ok(found.join(", or if that does not start, ")), Err)
}

async fn describe(program: &Path) -> Result<String> {
    // On Windows the flag opens a window.
    if cfg!(windows) {
        return Ok(program.display().to_string());
    }
    let broken = || format!("{} does not run; install it again, or set executablePath", program.display());
    Ok(format!("{} ({})", version_of(program).await.with_context(broken)?, program.display()))
}

async fn version_of(program: &Path) -> Result<String> {
    let asking = Command::new(program).arg("--version").kill_on_drop(true).output();
    let answer = tokio::time::timeout(Duration::from_secs(20), asking).await??;
    ensure!(answer.status.success(), "{} ({})", String::from_utf8_lossy(&answer.stderr).trim(), answer.status);
    Ok(String::from_utf8_lossy(&answer.stdout).trim().into())
}

async fn port(home: &Home, number: u16) -> Result<String> {
    if let Some(app) = home.endpoint()? {
        return Ok(format!("the app {} is running at {} (process {})", app.version, app.url, app.pid));
    }
    Ok(format!("{} is free, and the app is not running", Port::bind(number).await?.number))
}

fn plugin() -> Result<String> {
    let folder = dsh::profiles_folder()?;
    let profiles = fs::read_dir(&folder).into_iter().flatten().flatten().filter(|entry| dsh::has_plugin(&entry.path()));
    let mut names: Vec<_> = profiles.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect();
    names.sort();
    let folder = folder.display();
    ensure!(
        !names.is_empty(),
        "no profile in {folder} has the plugin; if you use DSH, run `sidebar-browser setup dsh`"
    );
    Ok(format!("the plugin is in these profiles: {}", names.join(", ")))
}
