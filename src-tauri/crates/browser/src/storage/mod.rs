//! What is on disk in the data folder, each file with its version.

mod activity_file;
mod scratch;
mod settings;
pub mod state_file;
mod stored_file;

use std::{
    collections::HashMap,
    io,
    path::{Path, PathBuf},
};

use activity_file::ActivityFile;
use sb_driver::Fingerprints;
use sb_protocol::{
    Result, TabId, ToolError,
    ui::{DownloadView, LoggedStep},
};
pub use scratch::Scratch;
use serde::{Deserialize, Serialize};
pub use settings::{SettingsError, SettingsStore};
use state_file::{Saved, StateFile};
pub use stored_file::{Stored, StoredFile};

use crate::{places::Places, profiles::folder_name, sessions::activity_log::Unsaved, tabs::Overrides};

impl Stored for Places {
    const FILE: &str = "places.json";
    const VERSION: u32 = 1;
    const HOLDS: &str = "your history and bookmarks";
}

/// Of what the person typed into secret fields, which a site may keep over a restart.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct SavedSecrets {
    fingerprints: Fingerprints,
}

impl Stored for SavedSecrets {
    const FILE: &str = "secrets.json";
    const VERSION: u32 = 1;
    const HOLDS: &str = "the hashes that hide the passwords you typed earlier from agents";

    fn needs_no_file(&self) -> bool {
        self.fingerprints.is_empty()
    }
}

/// They have a file of their own, since a route's body can be large and `state.json` is written often.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct SavedOverrides {
    tabs: HashMap<TabId, Overrides>,
}

impl Stored for SavedOverrides {
    const FILE: &str = "overrides.json";
    const VERSION: u32 = 1;
    const HOLDS: &str = "the tabs' routes and emulation";
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct SavedDownloads {
    downloads: Vec<DownloadView>,
}

impl Stored for SavedDownloads {
    const FILE: &str = "downloads.json";
    const VERSION: u32 = 1;
    const HOLDS: &str = "the list of downloads";
}

/// What the last run left.
pub struct Restored {
    pub state: Option<Saved>,
    pub places: Places,
    pub secrets: Fingerprints,
    pub overrides: HashMap<TabId, Overrides>,
    pub downloads: Vec<DownloadView>,
    pub activity: Vec<LoggedStep>,
}

pub struct Storage {
    data_dir: PathBuf,
    state: StateFile,
    places: StoredFile<Places>,
    secrets: StoredFile<SavedSecrets>,
    overrides: StoredFile<SavedOverrides>,
    downloads: StoredFile<SavedDownloads>,
    activity: ActivityFile,
}

impl Storage {
    /// A damaged file is set aside, with a warning. A state file of a newer release is an error, and nothing is changed.
    pub fn open(data_dir: &Path, warnings: &mut Vec<ToolError>) -> io::Result<(Self, Restored)> {
        let (state, saved) = StateFile::open(data_dir, warnings)?;
        let (places, visited) = StoredFile::open(data_dir, warnings);
        let (secrets, SavedSecrets { fingerprints }) = StoredFile::open(data_dir, warnings);
        let (overrides, SavedOverrides { tabs }) = StoredFile::open(data_dir, warnings);
        let (downloads, SavedDownloads { downloads: listed }) = StoredFile::open(data_dir, warnings);
        let (activity, steps) = ActivityFile::open(data_dir, warnings);
        let restored = Restored {
            state: saved,
            places: visited,
            secrets: fingerprints,
            overrides: tabs,
            downloads: listed,
            activity: steps,
        };
        Ok((Self { data_dir: data_dir.into(), state, places, secrets, overrides, downloads, activity }, restored))
    }

    pub fn data_dir(&self) -> &Path {
        &self.data_dir
    }

    pub fn profile_dir(&self, name: &str) -> PathBuf {
        self.data_dir.join("profiles").join(folder_name(name))
    }

    // Each asks for the contents once earlier writes are done, and writes only what has changed.

    pub async fn save_state(&self, current: impl FnOnce() -> Saved) -> Result<()> {
        self.state.save(current).await
    }

    pub async fn save_places(&self, current: impl FnOnce() -> Places) -> Result<()> {
        self.places.save(current).await
    }

    pub async fn save_secrets(&self, current: impl FnOnce() -> Fingerprints) -> Result<()> {
        self.secrets.save(|| SavedSecrets { fingerprints: current() }).await
    }

    pub async fn save_downloads(&self, current: impl FnOnce() -> Vec<DownloadView>) -> Result<()> {
        self.downloads.save(|| SavedDownloads { downloads: current() }).await
    }

    pub async fn save_activity(&self, unsaved: impl FnOnce() -> Option<Unsaved>) -> Result<()> {
        self.activity.save(unsaved).await
    }

    pub async fn save_overrides(&self, current: impl FnOnce() -> HashMap<TabId, Overrides>) -> Result<()> {
        self.overrides.save(|| SavedOverrides { tabs: current() }).await
    }
}
