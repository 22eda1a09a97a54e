//! `state.json`: the sessions, tabs and profiles that outlive the process.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs, io,
    path::{Path, PathBuf},
    sync::Arc,
};

use sb_protocol::{
    ErrorCode, Result, SessionId, Size, TabId, ToolError, settings::EngineKind, tools::Mark, ui::StoppedSession,
};
use serde::{Deserialize, Serialize};
use tokio::sync::Mutex;

use super::stored_file::not_written;
use crate::access::approval::Given;

const FILE: &str = "state.json";
pub const VERSION: u32 = 1;

#[derive(Deserialize)]
struct Head {
    version: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Saved {
    pub version: u32,
    pub tabs_made: u64,
    pub shown: SessionId,
    pub sessions: Vec<SavedSession>,
    pub profiles: Vec<SavedProfile>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stopped: Vec<StoppedSession>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub all_stopped: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedSession {
    pub id: SessionId,
    pub profile: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own_profile: Option<String>,
    pub workspace: Option<PathBuf>,
    pub seen_ms: u64,
    pub refs_made: u64,
    pub front: Option<TabId>,
    pub current: Option<TabId>,
    pub tabs: Vec<SavedTab>,
}

#[derive(Serialize, Deserialize)]
pub struct SavedTab {
    pub id: TabId,
    pub engine: EngineKind,
    pub profile: String,
    #[serde(rename = "loan")]
    pub allowed_site: Option<String>,
    pub url: String,
    pub title: String,
    pub mark: Mark,
    pub zoom: f64,
    pub viewport: Option<Size>,
}

#[derive(Serialize, Deserialize)]
pub struct SavedProfile {
    pub name: String,
    pub workspaces: Vec<PathBuf>,
    #[serde(default, rename = "firstWorkspace", skip_serializing_if = "Option::is_none")]
    pub first_workspace: Option<PathBuf>,
    #[serde(default, rename = "scriptedOrigins", skip_serializing_if = "BTreeSet::is_empty")]
    pub scripted_origins: BTreeSet<String>,
    /// Releases up to 0.2.0 did not note them.
    #[serde(default, rename = "givenSites")]
    pub given_sites: Option<BTreeMap<String, Given>>,
}

pub(super) struct StateFile {
    path: PathBuf,
    /// What the file holds now.
    written: Arc<Mutex<String>>,
}

impl StateFile {
    pub fn open(data_dir: &Path, warnings: &mut Vec<ToolError>) -> io::Result<(Self, Option<Saved>)> {
        let path = data_dir.join(FILE);
        let saved = read(&path, warnings);
        let saved = saved.map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", path.display())))?;
        Ok((Self { path, written: Arc::default() }, saved))
    }

    pub async fn save(&self, current: impl FnOnce() -> Saved) -> Result<()> {
        let mut written = self.written.clone().lock_owned().await;
        let text = serde_json::to_string_pretty(&current()).map_err(|error| not_written(&self.path, error.into()))?;
        if text == *written {
            return Ok(());
        }
        // The lock goes with the write, so that a cancelled save cannot land after a later one.
        let path = self.path.clone();
        let write = move || sb_disk::write_atomically(&path, text.as_bytes()).map(|()| *written = text);
        sb_disk::blocking(write).await.map_err(|error| not_written(&self.path, error))
    }
}

fn read(path: &Path, warnings: &mut Vec<ToolError>) -> io::Result<Option<Saved>> {
    let Some(bytes) = sb_disk::absent_is_fine(fs::read(path))? else { return Ok(None) };
    // The version is read first, since another one may have another shape.
    let parsed = match serde_json::from_slice(&bytes) {
        Ok(Head { version }) if version > VERSION => {
            return Err(io::Error::other(format!(
                "a newer release wrote it, in format {version}, and this one reads {VERSION}; nothing was changed, so \
                 run that release, or give another --data-dir"
            )));
        }
        head => head.and_then(|_| serde_json::from_slice(&bytes)),
    };
    let line = match parsed {
        Ok(saved) => return Ok(Some(saved)),
        Err(error) => error.line(),
    };
    let aside = sb_disk::set_aside(path)?;
    let message = format!(
        "{FILE} is damaged at line {line}; it was set aside as {}, and its tabs are not restored",
        aside.display()
    );
    tracing::warn!("{message}");
    warnings.push(ErrorCode::BadPath.because(message));
    Ok(None)
}
