//! `setup dsh`: puts the plugin that this binary carries into a DSH profile.

mod package;
mod patch;

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use sb_disk::absent_is_fine;
use serde::{Deserialize, Serialize};

use crate::{
    cli::Options,
    launch,
    output::say,
    setup_arguments::SetupArguments,
    users_file::{read, write},
};

const PATCH_FILE: &str = "cordis.patch.yml";
/// DSH makes these by itself, around what we have put there.
const BUILT_IN: [&str; 3] = ["web", "headless", "desktop"];

/// The plugin's `Config`.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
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

pub fn set_up(options: &Options, named: Option<String>, removes: bool) -> Result<()> {
    let desktop = profile_folder("desktop")?.is_dir().then_some("desktop");
    let names: Vec<_> =
        named.as_deref().map_or_else(|| ["web"].into_iter().chain(desktop).collect(), |name| vec![name]);
    names.into_iter().try_for_each(|name| if removes { remove(name) } else { add(options, name) })
}

fn add(options: &Options, name: &str) -> Result<()> {
    let profile = profile_folder(name)?;
    ensure!(!has_package(&profile), "the profile has the plugin as a package already; {}", how_to_remove_package(name));
    let file = profile.join(PATCH_FILE);
    let (before, cannot_edit) = (read(&file)?, || format!("cannot edit {}", file.display()));
    let earlier = patch::config_of_row(&before).map(serde_json::from_str::<Config>).transpose();
    let advice = "its row's config is no longer one line of JSON; run this with --remove, then give your options again";
    let earlier = earlier.ok().context(advice).with_context(cannot_edit)?.unwrap_or_default();
    let arguments = SetupArguments::new(options, &earlier.args)?;
    let config = serde_json::to_string(&Config { command: launch::own_command()?, args: arguments.all.clone() })?;
    let yaml = patch::with_row(&before, &config).with_context(cannot_edit)?;
    package::install(&profile)?;
    write(&file, &yaml)?;
    remove_lone_file(&profile)?;
    arguments.report()?;
    say(format_args!("The plugin is in {}.", file.display()))?;
    if !BUILT_IN.contains(&name) && !profile.join("package.json").exists() {
        say(format_args!("DSH has yet to make this profile: `dsh plugin --profile {name} add PACKAGE` does."))?;
    }
    Ok(say(format_args!("Start DSH with `dsh --profile {name}`. Its first call starts the browser."))?)
}

fn remove(name: &str) -> Result<()> {
    let profile = profile_folder(name)?;
    let file = profile.join(PATCH_FILE);
    let before = read(&file)?;
    let after = patch::without_row(&before).with_context(|| format!("cannot edit {}", file.display()))?;
    if after != before {
        write(&file, &after)?;
    }
    remove_lone_file(&profile)?;
    ensure!(!has_package(&profile), "the profile has the plugin as a package; {}", how_to_remove_package(name));
    package::remove(&profile)?;
    let outcome = if after == before { "was not in" } else { "is removed from" };
    Ok(say(format_args!("The plugin {outcome} {}.", file.display()))?)
}

fn remove_lone_file(profile: &Path) -> Result<()> {
    let file = profile.join(patch::LONE_FILE);
    absent_is_fine(fs::remove_file(&file)).map(drop).with_context(|| format!("cannot remove {}", file.display()))
}

fn profile_folder(name: &str) -> Result<PathBuf> {
    let is_name = !matches!(name, "" | "." | ".." | "node_modules") && !name.contains(['/', '\\']);
    ensure!(is_name, "{name:?} cannot be the name of a DSH profile");
    Ok(profiles_folder()?.join(name))
}

fn has_package(profile: &Path) -> bool {
    read(&profile.join("package.json")).is_ok_and(|manifest| manifest.contains(&format!("\"{}\"", patch::PACKAGE)))
}

fn how_to_remove_package(name: &str) -> String {
    format!("`dsh plugin --profile {name} remove {}` takes that out", patch::PACKAGE)
}
