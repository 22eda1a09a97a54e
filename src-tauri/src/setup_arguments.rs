//! The options that `setup` writes into a client's file. A second `setup` keeps those of the first, so that updating
//! the entry never lifts a restriction.

use std::path::Path;

use anyhow::{Context, Result};
use sb_server::Home;

use crate::{cli::Options, output::say};

pub struct SetupArguments {
    pub all: Vec<String>,
    /// Those that were not given again.
    kept: Vec<String>,
}

impl SetupArguments {
    /// `earlier` is the entry's list as it stands, which the user may have edited.
    pub fn new(given: &Options, earlier: &[String]) -> Result<Self> {
        // A mistake in --set should show now, not in the middle of a conversation.
        given.settings()?;
        let (mut home, mut overrides, mut identity, mut kept) = (given.home.clone(), vec![], vec![], vec![]);
        let key = |setting: &str| setting.split('=').next().unwrap_or_default().trim().to_owned();
        for (option, value) in options_in(earlier) {
            let setting = match option {
                "--set" => Some(value.to_owned()),
                "--port" | "--engine" => Some(format!("{}={value}", &option[2..])),
                _ => None,
            };
            match (option, setting) {
                (_, Some(setting)) if given.overrides.iter().any(|new| key(new) == key(&setting)) => continue,
                (_, Some(setting)) => overrides.push(setting),
                ("--data-dir", _) if given.names_data_dir || Path::new(value) == given.home.path() => continue,
                ("--data-dir", _) => home = Home::new(Path::new(value))?,
                _ => identity.push(format!("{option}={value}")),
            }
            kept.push(format!("{option} {value}"));
        }
        overrides.extend_from_slice(&given.overrides);
        let merged = Options { home, overrides, ..*given };
        merged.settings().context("the entry's earlier options do not fit; run this with --remove first")?;
        Ok(Self { all: [merged.as_arguments()?, identity].concat(), kept })
    }

    pub fn report(&self) -> Result<()> {
        if !self.kept.is_empty() {
            say(format_args!(
                "Kept from before: {}. To drop them, run this with --remove first.",
                self.kept.join(" ")
            ))?;
        }
        Ok(())
    }
}

/// Ours that take a value, written as `--option=value` or as two words.
fn options_in(arguments: &[String]) -> Vec<(&str, &str)> {
    const OURS: [&str; 6] = ["--set", "--port", "--engine", "--data-dir", "--session", "--profile"];
    let (mut words, mut found) = (arguments.iter().map(String::as_str), Vec::new());
    while let Some(word) = words.next() {
        let (option, value) = word.split_once('=').map_or((word, None), |(option, value)| (option, Some(value)));
        if OURS.contains(&option) {
            found.extend(value.or_else(|| words.next()).map(|value| (option, value)));
        }
    }
    found
}
