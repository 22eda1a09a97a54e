//! `setup claude` and its like: one entry in an MCP client's own file, which otherwise stays as it is.

use std::path::PathBuf;

use anyhow::{Context, Result};
use jsonc_parser::{
    ParseOptions,
    cst::{CstInputValue, CstObject, CstRootNode},
};
use toml_edit::{Array, DocumentMut, Item, Table, value};

use crate::{
    cli::Options,
    launch, lone_surrogates,
    output::say,
    setup_arguments::SetupArguments,
    users_file::{read, write},
};

const NAME: &str = "sidebar-browser";
const TOML_SERVERS: &str = "mcp_servers";

#[derive(Clone, Copy, PartialEq)]
pub enum Client {
    Claude,
    Codex,
    Cursor,
    VsCode,
    Gemini,
}

struct Entry {
    command: String,
    args: Vec<String>,
}

impl Client {
    fn title(self) -> &'static str {
        match self {
            Self::Claude => "Claude Code",
            Self::Codex => "Codex",
            Self::Cursor => "Cursor",
            Self::VsCode => "VS Code",
            Self::Gemini => "Gemini CLI",
        }
    }

    /// The one for all of the user's projects.
    fn file(self) -> Result<PathBuf> {
        let user = directories::BaseDirs::new().context("this user has no home folder")?;
        let home = user.home_dir();
        let named = |variable| std::env::var_os(variable).filter(|it| !it.is_empty()).map(PathBuf::from);
        Ok(match self {
            Self::Claude => named("CLAUDE_CONFIG_DIR").unwrap_or(home.into()).join(".claude.json"),
            Self::Codex => named("CODEX_HOME").unwrap_or(home.join(".codex")).join("config.toml"),
            Self::Cursor => home.join(".cursor").join("mcp.json"),
            Self::VsCode => user.config_dir().join("Code").join("User").join("mcp.json"),
            Self::Gemini => named("GEMINI_CLI_HOME").unwrap_or(home.into()).join(".gemini").join("settings.json"),
        })
    }

    pub fn set_up(self, options: &Options, removes: bool) -> Result<()> {
        let file = self.file()?;
        let before = read(&file)?;
        let (mark, text) = before.split_at(if before.starts_with('\u{feff}') { 3 } else { 0 });
        let earlier = self.arguments_in(text).unwrap_or_default();
        let arguments = (!removes).then(|| SetupArguments::new(options, &earlier)).transpose()?;
        let entry = arguments.as_ref().map(entry).transpose()?;
        let edited = if self == Self::Codex { edit_toml(text, entry) } else { self.edit_json(text, entry) };
        let edited = edited.with_context(|| format!("{} is not valid, so it was left as it is", file.display()))?;
        let after = edited.map(|text| format!("{mark}{text}"));
        after.as_ref().filter(|after| **after != before).map(|after| write(&file, after)).transpose()?;
        arguments.as_ref().map(SetupArguments::report).transpose()?;
        let (title, file) = (self.title(), file.display());
        Ok(match (removes, after) {
            (false, _) => {
                say(format_args!("The browser is in {file}. Restart {title}; its first call starts the browser."))
            }
            (true, Some(_)) => say(format_args!("The browser is removed from {file}.")),
            (true, None) => say(format_args!("The browser was not in {file}.")),
        }?)
    }

    fn json_servers(self) -> &'static str {
        if self == Self::VsCode { "servers" } else { "mcpServers" }
    }

    /// Those of our entry.
    fn arguments_in(self, text: &str) -> Option<Vec<String>> {
        if self == Self::Codex {
            let document: DocumentMut = text.parse().ok()?;
            let arguments = document.get(TOML_SERVERS)?.get(NAME)?.get("args")?.as_array()?;
            return Some(arguments.iter().filter_map(|word| word.as_str().map(String::from)).collect());
        }
        let root = CstRootNode::parse(&lone_surrogates::hide(text), &ParseOptions::default()).ok()?;
        let arguments =
            root.object_value()?.object_value(self.json_servers())?.object_value(NAME)?.array_value("args")?;
        Some(arguments.elements().iter().filter_map(|word| word.as_string_lit()?.decoded_value().ok()).collect())
    }

    /// Without an entry, it removes ours. `None` if there was nothing to remove.
    fn edit_json(self, text: &str, entry: Option<Entry>) -> Result<Option<String>> {
        let key = self.json_servers();
        let root = CstRootNode::parse(&lone_surrogates::hide(text), &ParseOptions::default())?;
        let top = root.object_value_or_create().context("it is no JSON object")?;
        let Some(Entry { command, args }) = entry else {
            let ours = top.object_value(key).and_then(|servers| servers.get(NAME));
            return Ok(ours.map(|ours| ours.remove()).map(|()| lone_surrogates::restore(&root.to_string())));
        };
        let servers = top.object_value_or_create(key).with_context(|| format!("{key} is no object"))?;
        // What the user has added to the entry stays.
        let ours = servers.object_value_or_set(NAME);
        if self != Self::Gemini {
            set(&ours, "type", "stdio".into());
        }
        set(&ours, "command", command.into());
        set(&ours, "args", CstInputValue::Array(args.iter().map(Into::into).collect()));
        Ok(Some(lone_surrogates::restore(&root.to_string())))
    }
}

fn set(object: &CstObject, key: &str, value: CstInputValue) {
    match object.get(key) {
        Some(property) => property.set_value(value),
        None => drop(object.append(key, value)),
    }
}

fn edit_toml(text: &str, entry: Option<Entry>) -> Result<Option<String>> {
    let mut document: DocumentMut = text.parse()?;
    if let Some(Entry { command, args }) = entry {
        let mut implicit = Table::new();
        implicit.set_implicit(true);
        let servers = document.entry(TOML_SERVERS).or_insert(implicit.into());
        let new = if servers.is_table() { toml_edit::table() } else { value(toml_edit::InlineTable::new()) };
        let ours = servers.as_table_like_mut().context("mcp_servers is no table")?.entry(NAME).or_insert(new);
        let ours = ours.as_table_like_mut().context("our entry is no table")?;
        ours.insert("command", value(command));
        ours.insert("args", value(Array::from_iter(args)));
    } else if document
        .get_mut(TOML_SERVERS)
        .and_then(Item::as_table_like_mut)
        .and_then(|all| all.remove(NAME))
        .is_none()
    {
        return Ok(None);
    }
    let edited = document.to_string();
    Ok(Some(if text.contains("\r\n") { edited.replace("\r\n", "\n").replace('\n', "\r\n") } else { edited }))
}

fn entry(arguments: &SetupArguments) -> Result<Entry> {
    let command = launch::own_command()?.to_str().context("this program's path is not UTF-8")?.into();
    let args = ["mcp", "--find-display"].map(String::from).into_iter().chain(arguments.all.clone()).collect();
    Ok(Entry { command, args })
}
