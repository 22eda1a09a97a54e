//! The tools' actions as commands of their own, such as `click e12`, made from the tools' definitions.

use std::{
    ffi::{OsStr, OsString},
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use clap::{Arg, ArgAction, ArgMatches, Args, Command};
use sb_protocol::{
    ErrorCode, Ref, SessionId, ToolError,
    tools::{Parameter, Signature, Tool},
};
use serde_json::{Map, Value};

use crate::cli::Identity;

const WORDS: &str = "words";
/// Stands for `ref`, `selector` or `contains`, whichever the word looks like.
const TARGET: &str = "target";
/// Put before a word that clap would take for an option. No real argument can hold it.
const TEXT_MARK: &str = "\0";

/// What may be given without a flag, besides a target and what is required.
const UNFLAGGED: [(&[&str], &str); 11] = [
    (&["flow", "callTool"], "name"),
    (&["find", "wait"], "contains"),
    (&["press"], "key"),
    (&["selectOption"], "label"),
    (&["drag"], "toRef"),
    (&["screenshot", "pdf", "exportTest"], "path"),
    (&["network"], "seq"),
    (&["route"], "url"),
    (&["help"], "topic"),
    (&["zoom"], "zoomFactor"),
    (&["snapshot"], "scope"),
];

/// A parameter of [`UNFLAGGED`], and those that take its place.
const ALTERNATIVES: [(&str, &[&str]); 3] = [
    ("toRef", &["toX", "toY", "toSelector", "toContains", "path"]),
    ("label", &["value", "values", "optionIndex"]),
    ("key", &["keys"]),
];

pub struct Verb {
    name: String,
    tool: Tool,
    signature: &'static Signature,
}

fn kebab(name: &str) -> String {
    let letters = name.replace("URL", "Url");
    letters.chars().flat_map(|it| it.is_uppercase().then_some('-').into_iter().chain(it.to_lowercase())).collect()
}

pub fn all() -> Vec<Verb> {
    let of_tool = |tool: Tool| {
        tool.signatures().iter().map(move |signature| {
            let name = match (tool, signature.action.as_deref()) {
                (Tool::SidebarBrowser, Some("focus")) => "focus-tab".into(),
                (_, Some("help")) => "guide".into(),
                (_, Some(action)) => kebab(action),
                (_, None) => "request-human".into(),
            };
            Verb { name, tool, signature }
        })
    };
    [Tool::SidebarBrowser, Tool::SidebarPage, Tool::BrowserRequestHuman].into_iter().flat_map(of_tool).collect()
}

pub fn named(name: &OsStr) -> Option<Verb> {
    all().into_iter().find(|verb| verb.is_called(name))
}

fn flag(parameter: &Parameter) -> Arg {
    let choices = parameter.choices();
    let default =
        parameter.schema.get("default").filter(|it| it.is_string() || it.as_f64().is_some_and(|it| it != 0.0));
    let help = [
        Some(parameter.description().to_owned()).filter(|it| !it.is_empty()),
        (!choices.is_empty()).then(|| format!("[{}]", choices.join(", "))),
        default.map(|default| format!("[default: {default}]")),
    ];
    let (name, long) = (parameter.name.clone(), kebab(&parameter.name));
    let arg = Arg::new(format!("--{name}")).long(long.clone()).value_name(parameter.kind().to_uppercase());
    let arg =
        arg.aliases((name != long).then_some(name)).help(help.into_iter().flatten().collect::<Vec<_>>().join(" "));
    match parameter.kind() {
        "boolean" => arg.num_args(0..=1).require_equals(true).default_missing_value("true"),
        "array" => arg.action(ArgAction::Append),
        _ => arg.allow_hyphen_values(true),
    }
}

/// A word with CSS's own marks at its start, or brackets in it, is a selector.
fn target_parameter(word: &str) -> &'static str {
    let is_selector = word.starts_with(['#', '.']) && word.chars().nth(1).is_some_and(char::is_alphabetic)
        || word.contains('[') && word.ends_with(']') && word.contains('=');
    match Ref::in_label(word) {
        Some(_) => "ref",
        _ if is_selector => "selector",
        _ => "contains",
    }
}

/// An option's name has a letter first, and no space.
pub fn is_option(word: &OsStr) -> bool {
    let text = word.to_string_lossy();
    let name = text.split('=').next().unwrap_or_default();
    name.starts_with('-')
        && name.trim_start_matches('-').starts_with(|it: char| it.is_ascii_alphabetic())
        && !name.contains(char::is_whitespace)
}

/// Such as "- milk" or "-5 °C".
pub fn is_dashed_text(word: &OsStr) -> bool {
    word.as_encoded_bytes().starts_with(b"-") && word != "--" && !is_option(word)
}

/// Keeps clap from reading a text as an option.
pub fn marked_if_text(word: OsString) -> OsString {
    if is_dashed_text(&word) { OsString::from_iter([TEXT_MARK.into(), word]) } else { word }
}

fn values_of<'a>(matches: &'a ArgMatches, id: &str) -> Vec<&'a str> {
    let values = matches.try_get_many::<String>(id).into_iter().flatten().flatten();
    values.map(|value| value.trim_start_matches(TEXT_MARK)).collect()
}

impl Verb {
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn is_called(&self, word: &OsStr) -> bool {
        word == self.name() || self.alias().is_some_and(|alias| word == alias)
    }

    /// The action as the tools spell it, such as `selectOption`.
    fn alias(&self) -> Option<&str> {
        self.signature.action.as_deref().filter(|action| action.contains(char::is_uppercase))
    }

    /// Whether `--flag` is one of its options that are true or false.
    pub fn has_switch(&self, flag: &str) -> bool {
        let is_named = |name: &str| flag.strip_prefix("--").is_some_and(|flag| flag == name || flag == kebab(name));
        self.signature.parameters.iter().any(|it| it.kind() == "boolean" && is_named(&it.name))
    }

    fn positions(&self) -> Vec<&str> {
        let action = self.signature.action.as_deref().unwrap_or_default();
        let required = self.signature.parameters.iter().filter(|it| it.required).map(|it| it.name.as_str());
        let usual = UNFLAGGED.iter().filter(|(actions, _)| actions.contains(&action)).map(|(_, name)| *name);
        self.signature.takes("ref").then_some(TARGET).into_iter().chain(required).chain(usual).collect()
    }

    /// Its name alone, which is enough to suggest it for a mistyped one.
    pub fn bare_command(&self) -> Command {
        Command::new(self.name.clone()).hide(true)
    }

    pub fn command(&self) -> Command {
        let about = Some(self.signature.description.as_str()).filter(|it| !it.is_empty());
        let positions = self.positions();
        let words: String = positions.iter().map(|name| format!(" [{}]", kebab(name).to_uppercase())).collect();
        let target = "TARGET is a ref such as e12, a CSS selector that starts with # or a dot, or visible text.\n\
                      Put `then` between actions to run them in one go, and get the changes once at the end.";
        // The app's own --engine is global, and does for `open` too.
        let flags = self.signature.parameters.iter().filter(|parameter| parameter.name != "engine").map(flag);
        let command = self
            .bare_command()
            .aliases(self.alias().map(String::from))
            .about(about.unwrap_or(self.tool.description()).to_owned())
            .override_usage(format!("sidebar-browser {}{words} [OPTIONS]", self.name))
            .after_help(if positions.contains(&TARGET) { target } else { "" })
            .arg(Arg::new(WORDS).num_args(0..).hide(true))
            .args(flags)
            .arg(Arg::new("json").long("json").action(ArgAction::SetTrue).help("Print the whole reply as JSON"));
        Identity::augment_args(command)
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn arguments(&self, matches: &ArgMatches) -> Result<Map<String, Value>, ToolError> {
        let mut given = Map::from_iter(self.signature.action.clone().map(|action| ("action".into(), action.into())));
        for Parameter { name, .. } in &self.signature.parameters {
            let id = if name == "engine" { name.clone() } else { format!("--{name}") };
            match values_of(matches, &id)[..] {
                [] => None,
                [one] => given.insert(name.clone(), one.into()),
                ref several => given.insert(name.clone(), several.into()),
            };
        }
        let words = values_of(matches, WORDS);
        let has_any = |names: &[&str]| names.iter().any(|name| given.contains_key(*name));
        let mut positions = self.positions();
        // A role may be the whole target, or narrow a word.
        let has_target = has_any(&["ref", "selector", "contains", "x"]) || has_any(&["role"]) && self.name == "upload";
        let is_replaced = |name: &str| ALTERNATIVES.iter().any(|(usual, others)| *usual == name && has_any(others));
        positions.retain(|name| !(given.contains_key(*name) || is_replaced(name) || *name == TARGET && has_target));
        // `type hello` and `press Enter` go to the focused field.
        if positions.first() == Some(&TARGET) && words.len() < positions.len() {
            positions.remove(0);
        }
        if words.len() > positions.len() && positions.last() != Some(&"paths") {
            let why = format!(
                "{} takes {} here without a flag; put a text with spaces in quotes",
                self.name,
                positions.len()
            );
            return Err(ErrorCode::BadArgs.because(why));
        }
        for (index, (name, word)) in positions.into_iter().zip(&words).enumerate() {
            match name {
                TARGET if self.name == "download" && word.contains("://") => given.insert("url".into(), (*word).into()),
                TARGET => given.insert(target_parameter(word).into(), (*word).into()),
                "toRef" => {
                    let (first, rest) = target_parameter(word).split_at(1);
                    given.insert(format!("to{}{rest}", first.to_uppercase()), (*word).into())
                }
                "paths" => given.insert(name.into(), words[index..].into()),
                _ => given.insert(name.into(), (*word).into()),
            };
        }
        Ok(given)
    }
}

/// One for each project, so that two agents do not share tabs, and one that changes folder keeps its own.
pub fn own_session() -> SessionId {
    let here = std::env::current_dir().unwrap_or_default();
    let project = here.ancestors().find(|folder| folder.join(".git").exists()).unwrap_or(&here);
    let name = project.file_name().unwrap_or_default().to_string_lossy();
    let name: String = name.chars().filter(|it| it.is_alphanumeric() || *it == '-').take(30).collect();
    let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(project);
    SessionId(format!("shell-{name}-{:04x}", hash as u16))
}
