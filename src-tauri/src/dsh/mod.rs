//! `setup dsh`: puts the plugin that this binary carries into a DSH profile.

mod patch;

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use sb_disk::{absent_is_fine, write_users_file};
use serde::Serialize;

use crate::{cli::Options, output::say};

const PLUGIN: &str = include_str!(concat!(env!("OUT_DIR"), "/dsh-plugin.js"));
const PATCH_FILE: &str = "cordis.patch.yml";
/// The name of the same plugin as a tarball, in quotes as a manifest has it.
const PACKAGE: &str = "\"sidebar-browser-dsh\"";
/// DSH makes these by itself, around what we have put there.
const BUILT_IN: [&str; 2] = ["web", "headless"];

/// The plugin's `Config`.
#[derive(Serialize)]
struct Config {
    command: PathBuf,
    args: Vec<String>,
}

pub fn profiles_folder() -> Result<PathBuf> {
    let user = || directories::BaseDirs::new().map(|base| base.home_dir().to_owned()).context("set DSH_HOME");
    let named = std::env::var("DSH_HOME").ok().filter(|home| !home.trim().is_empty());
    let home = PathBuf::from(named.as_deref().unwrap_or("~/.dsh"));
    let home = match home.strip_prefix("~") {
        Ok(rest) => user()?.join(rest),
        Err(_) => home,
    };
    Ok(home.join("profiles"))
}

pub fn has_plugin(profile: &Path) -> bool {
    has_package(profile) || read(&profile.join(PATCH_FILE)).is_ok_and(|yaml| patch::has_row(&yaml))
}

pub fn add(options: &Options, name: &str) -> Result<()> {
    let profile = profile_folder(name)?;
    ensure!(!has_package(&profile), "the profile has the plugin as a package already; {}", how_to_remove_package(name));
    // A mistake in --set should show now, not in the middle of a conversation.
    options.settings()?;
    let config = serde_json::to_string(&Config { command: std::env::current_exe()?, args: options.as_arguments()? })?;
    let file = profile.join(PATCH_FILE);
    let yaml = patch::with_row(&read(&file)?, &config).with_context(|| format!("cannot edit {}", file.display()))?;
    fs::create_dir_all(&profile).with_context(|| format!("cannot create {}", profile.display()))?;
    write(&profile.join(patch::PLUGIN_FILE), PLUGIN)?;
    write(&file, &yaml)?;
    say(format_args!("The plugin is in {}.", file.display()))?;
    if !BUILT_IN.contains(&name) && !profile.join("package.json").exists() {
        say(format_args!("DSH has yet to make this profile: `dsh plugin --profile {name} add PACKAGE` does."))?;
    }
    Ok(say(format_args!("Start DSH with `dsh --profile {name}`. Its first call starts the browser."))?)
}

pub fn remove(name: &str) -> Result<()> {
    let profile = profile_folder(name)?;
    let file = profile.join(PATCH_FILE);
    let before = read(&file)?;
    let after = patch::without_row(&before).with_context(|| format!("cannot edit {}", file.display()))?;
    if after != before {
        write(&file, &after)?;
    }
    let plugin = profile.join(patch::PLUGIN_FILE);
    absent_is_fine(fs::remove_file(&plugin)).with_context(|| format!("cannot remove {}", plugin.display()))?;
    ensure!(!has_package(&profile), "the profile has the plugin as a package; {}", how_to_remove_package(name));
    let outcome = if after == before { "was not in" } else { "is removed from" };
    Ok(say(format_args!("The plugin {outcome} {}.", file.display()))?)
}

fn profile_folder(name: &str) -> Result<PathBuf> {
    let is_name = !matches!(name, "" | "." | ".." | "node_modules") && !name.contains(['/', '\\']);
    ensure!(is_name, "{name:?} cannot be the name of a DSH profile");
    Ok(profiles_folder()?.join(name))
}

fn has_package(profile: &Path) -> bool {
    read(&profile.join("package.json")).is_ok_and(|manifest| manifest.contains(PACKAGE))
}

fn how_to_remove_package(name: &str) -> String {
    format!("`dsh plugin --profile {name} remove {PACKAGE}` takes that out")
}

/// A missing file is empty.
fn read(file: &Path) -> Result<String> {
    let text = absent_is_fine(fs::read_to_string(file)).with_context(|| format!("cannot read {}", file.display()))?;
    Ok(text.unwrap_or_default())
}

fn write(file: &Path, text: &str) -> Result<()> {
    write_users_file(file, text.as_bytes()).with_context(|| format!("cannot write {}", file.display()))
}
