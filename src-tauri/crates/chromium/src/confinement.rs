//! A Chromium from snap or Flatpak, which sees neither the user's dot-folders nor the system's temporary folder.

use std::{
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

/// The folder of its own that a snap may use, if the program is one.
pub fn snap_folder(program: &Path) -> Option<PathBuf> {
    let is_short = program.metadata().is_ok_and(|file| file.len() < 20_000);
    // Ubuntu's chromium-browser is a script that starts the snap.
    let starts_snap = is_short && fs::read_to_string(program).is_ok_and(|script| script.contains("/snap/bin/chromium"));
    let name = if program.parent()?.ends_with("snap/bin") {
        program.file_name()?
    } else {
        starts_snap.then_some("chromium")?.as_ref()
    };
    Some(std::env::home_dir()?.join("snap").join(name).join("common"))
}

/// A Flatpak is given the folder for this run.
pub fn command(program: &Path, folder: &Path) -> Command {
    let is_flatpak = program.parent().is_some_and(|parent| parent.ends_with("flatpak/exports/bin"));
    let Some(id) = program.file_name().filter(|_| is_flatpak) else { return Command::new(program) };
    let mut access = OsString::from("--filesystem=");
    access.push(folder);
    let mut command = Command::new("flatpak");
    command.arg("run").arg(access).arg(id);
    command
}
