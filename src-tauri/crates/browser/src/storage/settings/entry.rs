//! One key and its value: whether they make sense, and what they mean.

use std::path::{Path, PathBuf};

use sb_protocol::{
    settings::{Range, Settings, ranges},
    tools::excerpt,
    ui::SettingFault,
};
use serde_json::{Map, Value};

use crate::access::{address, hosts::HostRule};

pub type Entries = Map<String, Value>;

pub fn of(settings: &Settings) -> Entries {
    match serde_json::to_value(settings) {
        Ok(Value::Object(entries)) => entries,
        _ => Entries::new(),
    }
}

pub fn default_of(key: &str) -> Result<Value, String> {
    let mut defaults = of(&Settings::default());
    defaults.remove(key).ok_or_else(|| {
        let plain = |name: &str| name.to_lowercase().replace(['_', '-'], "");
        let likeness = |known: &str| strsim::normalized_damerau_levenshtein(&plain(key), &plain(known));
        let likely = defaults.keys().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        let advice = match likely.filter(|known| likeness(known) >= 0.5) {
            Some(known) => format!("did you mean {known}?"),
            None => format!("the settings are {}", defaults.keys().cloned().collect::<Vec<_>>().join(", ")),
        };
        format!("there is no setting {}; {advice}", excerpt(key))
    })
}

/// The value as [`Settings`] takes it. A relative folder starts at `base`, and is refused without one.
pub fn check(key: &str, value: Value, base: Option<&Path>) -> Result<Value, String> {
    let default = default_of(key)?;
    let shown = value.to_string();
    let blame = |why: String| format!("{key} = {shown} {why}");
    let value = match (&default, value) {
        (_, Value::String(text)) if text.is_empty() && (default.is_null() || default.is_string()) => {
            return Ok(default);
        }
        (Value::Array(_), Value::String(text)) => Value::from_iter([text]),
        (Value::Number(_) | Value::Bool(_), Value::String(text)) => text.to_lowercase().parse().unwrap_or(text.into()),
        (_, Value::String(word)) if matches!(key, "agentLayout" | "engine" | "tools" | "theme" | "language") => {
            word.to_lowercase().into()
        }
        (_, rule) if key == "approval" => site_rule(rule),
        (_, Value::Object(rules)) => rules.into_iter().map(|(host, rule)| (host, site_rule(rule))).collect(),
        (_, value) => value,
    };
    if key == "approval" && value == "keepOut" {
        return Err(blame("would keep agents out of every site; name the sites in siteRules".into()));
    }
    if let Some(host) = unusable_host(&value) {
        return Err(format!("in {key}, {} is not a host such as a.test", excerpt(host)));
    }
    if let Some(&Range { min, max }) = ranges().get(key)
        && !value.as_u64().is_some_and(|number| (min.into()..=max.into()).contains(&number))
    {
        return Err(blame(format!("is not a whole number from {min} to {max}")));
    }
    serde_json::from_value::<Settings>(Entries::from_iter([(key.into(), value.clone())]).into())
        .map_err(|error| blame(format!("does not fit: {error}")))?;
    let refine = |item: Value| match item {
        Value::String(text) => refine(key, &text, base).map(Value::String).map_err(|why| format!("in {key}, {why}")),
        other => Ok(other),
    };
    match value {
        Value::Array(items) => items.into_iter().map(refine).collect(),
        single => refine(single),
    }
}

/// In any case, and with any separators.
fn site_rule(given: Value) -> Value {
    let letters = given.as_str().unwrap_or_default().replace(['-', '_', ' '], "");
    let mut rules = ["everyChange", "consequences", "never", "keepOut"].into_iter();
    rules.find(|rule| rule.eq_ignore_ascii_case(&letters)).map_or(given, Value::from)
}

fn unusable_host(rules: &Value) -> Option<&String> {
    rules.as_object()?.keys().find(|host| host.parse::<HostRule>().is_err())
}

/// What is wrong with a value from the settings page, and with which entry. The file may name a folder that comes later,
/// but a person who types one has most likely made a mistake.
pub fn fault(key: &str, value: Value) -> Option<(SettingFault, String)> {
    let fault_of = |item: Value| {
        let shown = item.as_str().map_or_else(|| item.to_string(), String::from);
        let checked = check(key, item, None).map(|value| value.get(0).unwrap_or(&value).as_str().map(PathBuf::from));
        let fault = match (key, checked) {
            ("downloadDir" | "fileRoots", Ok(Some(folder))) if !folder.is_dir() => SettingFault::NoSuchFolder,
            ("executablePath", Ok(Some(program))) if which::which(&program).is_err() => SettingFault::NotAProgram,
            (_, Ok(_)) => return None,
            ("allowedHosts", _) => SettingFault::NotAHost,
            ("startUrl" | "proxy" | "cdpEndpoint", _) => SettingFault::NotAnAddress,
            ("searchUrl", _) => SettingFault::NotASearchAddress,
            ("downloadDir" | "fileRoots", _) => SettingFault::RelativePath,
            ("executablePath", _) => SettingFault::NotAProgram,
            _ => SettingFault::OutOfRange,
        };
        Some((fault, shown))
    };
    match value {
        Value::Null => None,
        Value::Object(_) => unusable_host(&value).map(|host| (SettingFault::NotAHost, host.clone())),
        Value::Array(items) => items.into_iter().find_map(fault_of),
        single => fault_of(single),
    }
}

fn refine(key: &str, text: &str, base: Option<&Path>) -> Result<String, String> {
    let blame = |why: &str| format!("{} {why}", excerpt(text));
    match key {
        "allowedHosts" => text.parse::<HostRule>().map(|_| text.into()).map_err(blame),
        "startUrl" => address::parse(text).map(String::from).map_err(|error| error.message),
        "proxy" => {
            let whole = if text.contains("://") { text.trim().into() } else { format!("http://{}", text.trim()) };
            let is_proxy = |url: &url::Url| match url.scheme() {
                "http" | "https" => true,
                "socks5" => url.username().is_empty(),
                _ => false,
            };
            let is_usable =
                url::Url::parse(&whole).is_ok_and(|url| url.has_host() && url.path().len() < 2 && is_proxy(&url));
            let how = "it is no proxy's address; write http://user:password@host:port, or socks5://host:port";
            is_usable.then_some(whole).ok_or_else(|| how.into())
        }
        "cdpEndpoint" => {
            let is_endpoint = |url: url::Url| matches!(url.scheme(), "http" | "https" | "ws" | "wss");
            // Not the text itself, which can hold a grid's token.
            let how = "it is no address that begins with http://, https://, ws:// or wss://";
            url::Url::parse(text).is_ok_and(is_endpoint).then(|| text.trim().into()).ok_or_else(|| how.into())
        }
        "searchUrl" if !text.contains("%s") => Err(blame("has no %s, which stands for the words")),
        "searchUrl" => address::parse(text).map(|_| text.trim().into()).map_err(|error| error.message),
        "downloadDir" | "fileRoots" | "executablePath" if text.contains(char::is_control) => {
            Err(blame("holds a control character; write a path with backslashes in 'single quotes'"))
        }
        "executablePath" => Ok(expand_home(text).display().to_string()),
        "downloadDir" | "fileRoots" => {
            let path = base.filter(|_| !text.is_empty()).unwrap_or(Path::new("")).join(expand_home(text));
            let whole = path.is_absolute().then(|| path.display().to_string());
            whole.ok_or_else(|| blame("is a relative path; give a whole one, or one that starts with ~"))
        }
        _ => Ok(text.into()),
    }
}

fn expand_home(text: &str) -> PathBuf {
    match (Path::new(text).strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.components().chain(rest.components()).collect(),
        _ => text.into(),
    }
}
