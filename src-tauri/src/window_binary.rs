//! Leaves the window to `sidebar-browser-window`, which lies beside this binary unless the build has no window.

use std::{convert::Infallible, path::PathBuf, process::Command};

use anyhow::{Context, Result, ensure};
use sb_cli::{Window, cli::Options};

pub struct WindowBinary;

fn find() -> Result<PathBuf> {
    let program = std::env::current_exe()?.with_file_name("sidebar-browser-window");
    ensure!(
        cfg!(target_os = "linux") && program.exists(),
        "there is no {} to open the window; `sidebar-browser serve` runs without one",
        program.display()
    );
    // The loader then lists the libraries, which is quicker than a run.
    let listed = Command::new(&program).arg("--version").env("LD_TRACE_LOADED_OBJECTS", "1").output();
    ensure!(
        listed.is_ok_and(|it| it.status.success() && !String::from_utf8_lossy(&it.stdout).contains("not found")),
        "the window needs WebKitGTK 4.1; install it, or run `sidebar-browser serve`, which has no window"
    );
    Ok(program)
}

/// With the same arguments, process id and name. The desktop knows the window by that name.
fn become_it() -> Result<Infallible> {
    let mut command = Command::new(find()?);
    command.args(std::env::args_os().skip(1));
    #[cfg(unix)]
    let failure = {
        use std::os::unix::process::CommandExt;
        command.arg0("sidebar-browser").exec()
    };
    #[cfg(not(unix))]
    let failure = std::io::Error::from(std::io::ErrorKind::Unsupported);
    Err(failure).context("cannot start the window")
}

impl Window for WindowBinary {
    fn open(&self, _: &Options, _: Vec<String>) -> Result<()> {
        become_it().map(drop)
    }

    fn delegate_doctor(&self) {
        // `web_engine` then says why not.
        let _ = become_it();
    }

    fn check_display(&self) -> Result<()> {
        sb_cli::display::check()
    }

    fn web_engine(&self) -> Result<String> {
        find().map(|_| "WebKitGTK".into())
    }
}
