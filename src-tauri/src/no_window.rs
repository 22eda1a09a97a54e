//! Stands in for the window in a build that needs no WebKitGTK. The npm package has a full build beside it.

use std::{path::PathBuf, process::Command};

use anyhow::{Context, Result, ensure};

use crate::cli::Options;

fn full_build() -> Result<PathBuf> {
    let program = std::env::current_exe()?.with_file_name("sidebar-browser-window");
    ensure!(program.exists(), "this build has no window; `sidebar-browser serve` runs without one");
    let runs = Command::new(&program).arg("--version").output().is_ok_and(|asked| asked.status.success());
    ensure!(runs, "the window needs WebKitGTK 4.1; install it, or run `sidebar-browser serve`, which has no window");
    Ok(program)
}

pub fn open(_: &Options, _: Vec<String>) -> Result<()> {
    let mut command = Command::new(full_build()?);
    command.args(std::env::args_os().skip(1));
    #[cfg(unix)]
    let ended: std::io::Result<std::process::ExitStatus> = Err(std::os::unix::process::CommandExt::exec(&mut command));
    #[cfg(not(unix))]
    let ended = command.status();
    ensure!(ended.context("cannot start the window")?.success(), "the window failed");
    Ok(())
}

pub fn check_display() -> Result<()> {
    crate::display::check()
}

pub fn web_engine() -> Result<String> {
    full_build().map(|_| "WebKitGTK".into())
}

pub fn sandbox() -> Option<Result<String>> {
    None
}
