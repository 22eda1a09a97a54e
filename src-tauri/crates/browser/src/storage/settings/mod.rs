//! `config.toml`, with the command line's overrides on top: reading it, following it, and writing single keys.

mod entry;
#[cfg(test)]
mod tests;

use std::{
    fs,
    path::{Path, PathBuf},
};

use entry::Entries;
use parking_lot::Mutex;
use sb_protocol::{ErrorCode, ToolError, settings::Settings, ui::SettingFault};
use serde::Serialize;
use serde_json::Value;
use tokio::sync::watch;
use toml_edit::{DocumentMut, ser::ValueSerializer};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct SettingsError(String);

impl From<SettingsError> for ToolError {
    fn from(error: SettingsError) -> Self {
        ErrorCode::BadArgs.because(error.0)
    }
}

pub struct SettingsStore {
    path: PathBuf,
    current: watch::Sender<Settings>,
    overridden: Vec<String>,
    sources: Mutex<Sources>,
}

struct Sources {
    /// What the last reading of the file gave, good or not.
    text: Result<String, SettingsError>,
    /// Those that the person has not changed since.
    overrides: Entries,
}

impl SettingsStore {
    /// Each override is `key=value`, as given to `--set`. It creates nothing.
    pub fn load(data_dir: &Path, overrides: &[String]) -> Result<Self, SettingsError> {
        let overrides: Entries = overrides.iter().map(|pair| parse_override(pair)).collect::<Result<_, _>>()?;
        let store = Self {
            path: data_dir.join("config.toml"),
            current: watch::Sender::new(Settings::default()),
            overridden: overrides.keys().cloned().collect(),
            sources: Mutex::new(Sources { text: Ok(String::new()), overrides: overrides.clone() }),
        };
        let text = store.read()?;
        store.current.send_replace(store.resolve(&text, &overrides)?);
        store.sources.lock().text = Ok(text);
        Ok(store)
    }

    pub fn subscribe(&self) -> watch::Receiver<Settings> {
        self.current.subscribe()
    }

    pub(crate) fn current(&self) -> watch::Ref<'_, Settings> {
        self.current.borrow()
    }

    pub(crate) fn overridden(&self) -> &[String] {
        &self.overridden
    }

    /// Takes up an edit of the file, and says whether there was one. A broken edit changes nothing, and is an error
    /// once.
    pub(crate) fn follow_file(&self) -> Result<bool, SettingsError> {
        let mut sources = self.sources.lock();
        // An editor may remove or empty the file for a moment while it saves, which must not lift a restriction.
        let text = self.read();
        if text.as_ref().is_ok_and(String::is_empty) || text == sources.text {
            return Ok(false);
        }
        sources.text = text.clone();
        self.current.send_replace(self.resolve(&text?, &sources.overrides)?);
        Ok(true)
    }

    pub(crate) fn fault(key: &str, wanted: &Settings) -> Option<(SettingFault, String)> {
        entry::fault(key, entry::of(wanted).remove(key)?)
    }

    /// Writes one key of `wanted`.
    pub(crate) fn save(&self, key: &str, wanted: &Settings) -> Result<(), SettingsError> {
        self.write(key, entry::of(wanted).remove(key).unwrap_or_default())
    }

    pub(crate) fn reset(&self, key: &str) -> Result<(), SettingsError> {
        self.write(key, Value::Null)
    }

    /// Null removes the key.
    fn write(&self, key: &str, value: Value) -> Result<(), SettingsError> {
        entry::default_of(key).map_err(SettingsError)?;
        let mut sources = self.sources.lock();
        let before = self.read()?;
        let mut document: DocumentMut = before.parse().map_err(|error| self.blame(error))?;
        let mut overrides = sources.overrides.clone();
        overrides.remove(key);
        if value.is_null() {
            remove_key(&mut document, key);
        } else {
            entry::check(key, value.clone(), None).map_err(SettingsError)?;
            let mut value = value.serialize(ValueSerializer::new()).map_err(|error| self.blame(error))?;
            if let Some(old) = document.get(key).and_then(toml_edit::Item::as_value) {
                *value.decor_mut() = old.decor().clone();
            }
            document[key] = value.into();
        }
        let mut text = document.to_string();
        if before.contains("\r\n") {
            text = text.replace("\r\n", "\n").replace('\n', "\r\n");
        }
        let settings = self.resolve(&text, &overrides)?;
        sb_disk::write_users_file(&self.path, text.as_bytes()).map_err(|error| self.blame(error))?;
        *sources = Sources { text: Ok(text), overrides };
        self.current.send_replace(settings);
        Ok(())
    }

    fn read(&self) -> Result<String, SettingsError> {
        let bytes = sb_disk::absent_is_fine(fs::read(&self.path)).map_err(|error| self.blame(error))?;
        String::from_utf8(bytes.unwrap_or_default())
            .map_err(|_| self.blame("it is in another encoding; save it as UTF-8"))
    }

    fn resolve(&self, text: &str, overrides: &Entries) -> Result<Settings, SettingsError> {
        let written: Entries = toml::from_str(text).map_err(|error| self.blame(error))?;
        let mut entries = Entries::new();
        for (key, value) in written {
            let value = entry::check(&key, value, None).map_err(|why| self.blame(why))?;
            entries.insert(key, value);
        }
        entries.extend(overrides.clone());
        serde_json::from_value(entries.into()).map_err(|error| self.blame(error))
    }

    fn blame(&self, why: impl ToString) -> SettingsError {
        SettingsError(format!("{}: {}", self.path.display(), why.to_string().trim_end()))
    }
}

fn parse_override(pair: &str) -> Result<(String, Value), SettingsError> {
    let blame = |why: String| SettingsError(format!("on the command line, {why}"));
    let (key, text) =
        pair.split_once('=').ok_or_else(|| blame(format!("--set {pair} has no value; write key=value")))?;
    let (key, text) = (key.trim(), text.trim());
    let value = match toml::from_str::<Entries>(&format!("value = {text}")) {
        Ok(mut table) => table.remove("value").unwrap_or_default(),
        // The shell has taken the quotes off.
        Err(_) => match text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            Some(items) => items.split(',').map(str::trim).collect(),
            None => text.into(),
        },
    };
    Ok((key.into(), entry::check(key, value, std::env::current_dir().ok().as_deref()).map_err(blame)?))
}

/// The comments above the key and beside it stay, in front of whatever follows.
fn remove_key(document: &mut DocumentMut, name: &str) {
    let following = document.iter().map(|(key, _)| key.to_owned()).skip_while(|key| key != name).nth(1);
    let Some((key, item)) = document.remove_entry(name) else { return };
    let raw = |text: Option<&toml_edit::RawString>| text.and_then(|text| text.as_str()).unwrap_or_default().to_owned();
    let mut comments = raw(key.leaf_decor().prefix());
    let beside = raw(item.as_value().and_then(|value| value.decor().suffix()));
    if beside.contains('#') {
        comments += &format!("{}\n", beside.trim());
    }
    if let Some(mut next) = following.and_then(|key| document.key_mut(&key)) {
        comments += &raw(next.leaf_decor().prefix());
        next.leaf_decor_mut().set_prefix(comments);
    } else {
        comments += &raw(Some(document.trailing()));
        document.set_trailing(comments);
    }
}
