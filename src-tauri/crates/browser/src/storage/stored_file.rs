//! A JSON file in the data folder that the app can start without. It is written only when its contents have changed.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use sb_protocol::{ErrorCode, Result, ToolError};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tokio::sync::Mutex;

pub trait Stored: Clone + Default + PartialEq + Serialize + DeserializeOwned + Send + 'static {
    const FILE: &str;
    const VERSION: u32;
    /// What the person is told is lost with the file.
    const HOLDS: &str;

    fn needs_no_file(&self) -> bool {
        false
    }
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    contents: T,
}

pub struct StoredFile<T> {
    path: PathBuf,
    written: Arc<Mutex<T>>,
}

impl<T: Stored> StoredFile<T> {
    /// `None` if the file is there, and damaged or of another version.
    pub fn read(data_dir: &Path) -> Option<T> {
        let Some(bytes) = sb_disk::absent_is_fine(std::fs::read(data_dir.join(T::FILE))).ok()? else {
            return Some(T::default());
        };
        let Versioned { version, contents } = serde_json::from_slice(&bytes).ok()?;
        (version == T::VERSION).then_some(contents)
    }

    /// Also gives the contents. A file that cannot be read is set aside, with a warning for the person.
    pub fn open(data_dir: &Path, warnings: &mut Vec<ToolError>) -> (Self, T) {
        let path = data_dir.join(T::FILE);
        let contents = Self::read(data_dir).unwrap_or_else(|| {
            let aside = sb_disk::set_aside(&path).map(|aside| format!("; it was set aside as {}", aside.display()));
            let message = format!("{}, with {}, cannot be read{}", T::FILE, T::HOLDS, aside.unwrap_or_default());
            tracing::warn!("{message}");
            warnings.push(ErrorCode::BadPath.because(message));
            T::default()
        });
        (Self { path, written: Arc::new(Mutex::new(contents.clone())) }, contents)
    }

    /// `current` is asked once earlier writes are done.
    pub async fn save(&self, current: impl FnOnce() -> T) -> Result<()> {
        let mut written = self.written.clone().lock_owned().await;
        let (contents, path) = (current(), self.path.clone());
        if contents == *written {
            return Ok(());
        }
        // The lock goes with the write, so that a cancelled save cannot land after a later one.
        let write = move || {
            if contents.needs_no_file() {
                sb_disk::absent_is_fine(std::fs::remove_file(&path))?;
            } else {
                let bytes = serde_json::to_vec(&Versioned { version: T::VERSION, contents: &contents })?;
                sb_disk::write_atomically(&path, &bytes)?;
            }
            *written = contents;
            Ok(())
        };
        sb_disk::blocking(write).await.map_err(|error| not_written(&self.path, error))
    }
}

pub(super) fn not_written(path: &Path, error: io::Error) -> ToolError {
    ErrorCode::BadPath.because(format!("{} cannot be written ({error}); check the disk", path.display()))
}
