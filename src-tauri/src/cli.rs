//! The command line, and its help.

use std::{ffi::OsString, path::PathBuf};

use anyhow::{Context, Result};
use clap::{
    Arg, ArgAction, Args, CommandFactory, FromArgMatches, Parser, Subcommand, builder::NonEmptyStringValueParser,
};
use clap_complete::Shell;
use sb_browser::SettingsStore;
use sb_protocol::{Caller, SessionId, settings::ToolSet};
use sb_server::Home;

use crate::{
    chain::{self, Chain},
    verbs::{self, Verb},
};

const EXAMPLES: &str = r#"Examples:
  sidebar-browser example.com
  sidebar-browser open localhost:3000 --snapshot
  sidebar-browser type e3 "green tea" --submit
  sidebar-browser click Cart then check "Gift wrap" then click Pay
  sidebar-browser call sidebar_page '{"action":"click","ref":"e2"}'"#;

/// A browser that you and an AI agent share.
///
/// Without a command it opens the window and serves the tools. If it is running already, that window opens the URLs.
#[derive(Parser)]
#[command(name = "sidebar-browser", version)]
#[command(override_usage = "sidebar-browser [OPTIONS] [URL]...\n       sidebar-browser [OPTIONS] <COMMAND>")]
pub struct Cli {
    /// Pages to open
    #[arg(value_name = "URL", value_parser = address)]
    pub addresses: Vec<String>,
    #[command(subcommand)]
    pub command: Option<Command>,
    #[arg(skip)]
    pub chain: Option<Chain>,
    #[command(flatten)]
    pub options: GivenOptions,
}

#[derive(Subcommand)]
pub enum Command {
    /// Serve the tools with no window, on Chromium, and print a link to the UI
    Serve,
    /// Make one call to the running app; exit with 1 if it fails
    Call(Call),
    /// Speak MCP on stdio, and start the app on the first call if it is not running
    ///
    /// Each process is a session of its own, which ends with it, unless --session names one.
    Mcp {
        #[command(flatten)]
        identity: Identity,
        /// If the client hides the display, use the one that the client itself has
        #[arg(long)]
        find_display: bool,
    },
    /// Print the link that shows the running app's UI in any browser
    Link,
    /// Print the key that pairs a web browser with the panel in DSH's page
    Pair,
    /// Print the UI's files as JSON, for the DSH plugin
    #[command(hide = true)]
    UiFiles,
    /// Print the path of the running app's endpoint.json, which has its address and token
    Endpoint {
        /// Start the app in the background if it is not running
        #[arg(long)]
        start: bool,
    },
    /// Print the tools, their schemas and the usage guide as JSON
    Tools,
    /// Print a skill file that teaches an agent the actions' commands
    Skill,
    /// Connect an agent's harness
    #[command(subcommand)]
    Setup(Setup),
    /// Say what is found and missing, and the fix for each
    Doctor,
    /// Print a shell's completion script
    Completions { shell: Shell },
}

#[derive(Subcommand)]
pub enum Setup {
    /// Add the plugin to a profile of DeepSeek Harness
    ///
    /// The plugin starts the app with the options given here.
    Dsh {
        /// The DSH profile [default: web, and desktop if DSH has made it]
        #[arg(long, value_name = "NAME")]
        profile: Option<String>,
        /// Take the plugin out again
        #[arg(long)]
        remove: bool,
    },
    /// Add the browser to Claude Code, for all of your projects
    Claude(Removal),
    /// Add the browser to Codex
    Codex(Removal),
    /// Add the browser to Cursor
    Cursor(Removal),
    /// Add the browser to VS Code
    Vscode(Removal),
    /// Add the browser to Gemini CLI
    Gemini(Removal),
    /// Put this program's folder on your PATH
    #[cfg(windows)]
    Path(Removal),
}

#[derive(Args)]
pub struct Removal {
    /// Take it out again
    #[arg(long)]
    pub remove: bool,
}

#[derive(Args)]
pub struct Call {
    /// The tool, such as sidebar_browser or sidebar_page
    pub tool: String,
    /// Its arguments, as an object; - reads them from stdin
    #[arg(value_name = "JSON")]
    pub arguments: Option<String>,
    /// Print the whole reply as JSON, not only its text
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub identity: Identity,
}

#[derive(Args)]
pub struct Identity {
    /// The session to act in, with its own tabs; `default` is yours
    #[arg(long, value_name = "ID", allow_negative_numbers = true, value_parser = NonEmptyStringValueParser::new())]
    pub session: Option<String>,
    /// The cookies and storage that a new session starts on
    #[arg(long, value_name = "NAME")]
    profile: Option<String>,
}

impl Identity {
    /// What two actions of one command line say together.
    pub fn with(self, other: Self) -> Result<Self> {
        let either = |one: Option<String>, other: Option<String>| match (one, other) {
            (Some(one), Some(other)) if one != other => anyhow::bail!("one command has one session and one profile"),
            (one, other) => Ok(one.or(other)),
        };
        Ok(Self { session: either(self.session, other.session)?, profile: either(self.profile, other.profile)? })
    }

    pub fn caller(self, otherwise: SessionId) -> Caller {
        Caller {
            session: self.session.map_or(otherwise, SessionId),
            profile: self.profile,
            workspace: std::env::current_dir().ok().filter(|folder| sb_disk::may_be_workspace(folder)),
            ..Caller::default()
        }
    }
}

#[derive(Args)]
pub struct GivenOptions {
    /// Where settings, profiles and endpoint.json live [default: $SIDEBAR_BROWSER_HOME, else the system's data folder]
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// The loopback port to listen on; 0 takes any free one
    #[arg(long, global = true, value_name = "N")]
    port: Option<u16>,
    /// The engine of new tabs
    #[arg(long, global = true, value_parser = ["native", "chromium"])]
    engine: Option<String>,
    #[arg(skip)]
    set: Vec<String>,
}

pub struct Options {
    pub home: Home,
    /// The data folder was given, and is not just the default.
    pub names_data_dir: bool,
    /// Each is `key=value`.
    pub overrides: Vec<String>,
    pub asks_for_native: bool,
    pub finds_display: bool,
}

impl GivenOptions {
    pub fn resolve(self) -> Result<Options> {
        let default = || Some(directories::BaseDirs::new()?.data_local_dir().join("sidebar-browser"));
        let named = || std::env::var_os("SIDEBAR_BROWSER_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let named = self.data_dir.or_else(named);
        let names_data_dir = named.is_some();
        let folder = named.or_else(default).context("this user has no home folder; pass --data-dir")?;
        let asks_for_native = self.engine.as_deref() == Some("native");
        let mut overrides = self.set;
        overrides.extend(self.port.map(|port| format!("port={port}")));
        overrides.extend(self.engine.map(|engine| format!("engine=\"{engine}\"")));
        Ok(Options { home: Home::new(&folder)?, names_data_dir, overrides, asks_for_native, finds_display: false })
    }
}

impl Options {
    pub fn settings(&self) -> Result<SettingsStore> {
        Ok(SettingsStore::load(self.home.path(), &self.overrides)?)
    }

    /// What gives another process of ours the same options.
    pub fn as_arguments(&self) -> Result<Vec<String>> {
        let folder =
            self.home.path().to_str().context("the data folder's path is not UTF-8; pass another --data-dir")?;
        let overrides = self.overrides.iter().map(|setting| format!("--set={setting}"));
        Ok(std::iter::once(format!("--data-dir={folder}")).chain(overrides).collect())
    }

    /// Which tools to list. Broken settings list them all, so that the first call can tell the user what is broken.
    pub fn tools(&self) -> ToolSet {
        self.settings().map_or(ToolSet::All, |settings| settings.subscribe().borrow().tools)
    }
}

impl Cli {
    pub fn read() -> Self {
        let (first, later) = chain::split(std::env::args_os().collect());
        let is_given = |verb: &Verb| first.iter().any(|word| verb.is_called(word));
        let matches = command_with(is_given).get_matches_from(in_claps_order(first));
        let verb = matches
            .subcommand()
            .and_then(|(name, own)| Some((verbs::all().into_iter().find(|verb| verb.name() == name)?, own.clone())));
        let mut rest = matches.clone();
        verb.as_ref().map(|_| rest.remove_subcommand());
        if verb.is_none() && !later.is_empty() {
            command().error(clap::error::ErrorKind::ArgumentConflict, "then stands between two actions").exit();
        }
        let parse = |(verb, words): (Verb, Vec<OsString>)| {
            let matches = verb.command().get_matches_from(in_claps_spelling(words));
            (verb, matches)
        };
        let chain = verb.map(|first| Chain::new(first, later.into_iter().map(parse).collect()));
        let mut cli = Self { chain, ..Self::from_arg_matches(&rest).unwrap_or_else(|why| why.exit()) };
        if let (Some(_), Some(address)) = (matches.subcommand(), cli.addresses.first()) {
            command()
                .error(clap::error::ErrorKind::ArgumentConflict, format!("a command takes no URL: {address}"))
                .exit();
        }
        let levels = std::iter::successors(Some(&matches), |level| level.subcommand().map(|(_, inner)| inner));
        cli.options.set = levels.filter_map(|level| level.get_many::<String>("set")).flatten().cloned().collect();
        cli
    }
}

/// Puts a `--session` or `--profile` that stands before the command after it.
fn in_claps_order(arguments: Vec<OsString>) -> Vec<OsString> {
    let mut rest = arguments.into_iter().peekable();
    let (mut ordered, mut identity) = (Vec::from_iter(rest.next()), Vec::new());
    while let Some(option) = rest.next_if(|word| word.to_string_lossy().starts_with("--") && word != "--") {
        let text = option.to_string_lossy().into_owned();
        let value = rest.next_if(|_| !text.contains('='));
        let is_identity = matches!(text.split('=').next(), Some("--session" | "--profile"));
        if is_identity { &mut identity } else { &mut ordered }.extend(std::iter::once(option).chain(value));
    }
    ordered.extend(in_claps_spelling(rest.next().into_iter().chain(identity).chain(rest).collect()));
    ordered
}

/// Makes an option and its value, such as `--clear false`, one word and marks texts, in a verb's name and the words after it.
fn in_claps_spelling(words: Vec<OsString>) -> Vec<OsString> {
    let Some(verb) = words.first().and_then(|name| verbs::named(name)) else { return words };
    let (mut rest, mut joined) = (words.into_iter().peekable(), Vec::new());
    while let Some(mut word) = rest.next_if(|word| word != "--") {
        let flag = word.to_string_lossy().into_owned();
        let is_its_value = |next: &OsString| match verb.has_switch(&flag) {
            true => next == "true" || next == "false",
            false => verbs::is_option(&word) && !flag.contains('=') && flag != "--json" && verbs::is_dashed_text(next),
        };
        if let Some(value) = rest.next_if(is_its_value) {
            word.extend(["=".as_ref(), value.as_os_str()]);
        }
        joined.push(verbs::marked_if_text(word));
    }
    joined.extend(rest);
    joined
}

fn command() -> clap::Command {
    command_with(|_| true)
}

/// Only the verbs that are `wanted` get their options: making those of all takes longer than a call does.
fn command_with(wanted: impl Fn(&Verb) -> bool) -> clap::Command {
    // `--set` is an option of each level: were it global, clap would drop those before a command for those after it.
    fn with_set(command: clap::Command) -> clap::Command {
        let set = Arg::new("set").long("set").value_name("KEY=VALUE").action(ArgAction::Append);
        command
            .arg(set.help("Override a setting of config.toml with a TOML value; repeatable"))
            .mut_subcommands(with_set)
    }
    let verbs = verbs::all();
    let rows = verbs.chunks(8).map(|row| row.iter().map(Verb::name).collect::<Vec<_>>().join(", "));
    let rows = rows.collect::<Vec<_>>().join(",\n  ");
    let help =
        format!("An agent's actions, each with its own --help. The first starts the app:\n  {rows}\n\n{EXAMPLES}");
    let of_verb = |verb: &Verb| if wanted(verb) { verb.command() } else { verb.bare_command() };
    with_set(Cli::command().subcommands(verbs.iter().map(of_verb)).after_help(help))
}

pub fn completions(shell: Shell) -> Result<String> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command(), "sidebar-browser", &mut script);
    Ok(String::from_utf8(script)?)
}

/// A bare word is far more often a mistyped command than a host.
fn address(given: &str) -> Result<String, String> {
    if given.contains(['.', ':', '/']) || given == "localhost" {
        return Ok(given.into());
    }
    Err(format!("it is no command (see --help); for a host of that name write http://{given}"))
}
