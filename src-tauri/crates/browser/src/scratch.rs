//! The files in our data folder that do not last: screenshots, uploads, and what a kill leaves half written.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use sb_disk::{Notes, blocking, make_private_dir, remove_dir, remove_drafts};
use sb_protocol::now_ms;

use crate::Browser;

const SCREENSHOTS: &str = "screenshots";
const SCREENSHOTS_KEPT: usize = 50;
const UPLOADS: &str = "uploads";

/// Of the hidden folders in which files grow beside their destinations.
pub(crate) fn staging_notes(data_dir: &Path) -> Notes {
    Notes::open(data_dir.join("unfinished"), ".sidebar-browser-")
}

impl Browser {
    /// Keeps a PNG, and drops the oldest beyond [`SCREENSHOTS_KEPT`].
    pub(crate) async fn keep_screenshot(&self, png: Vec<u8>) -> io::Result<PathBuf> {
        let dir = self.setup.data_dir.join(SCREENSHOTS);
        blocking(move || {
            make_private_dir(&dir)?;
            let mut file =
                tempfile::Builder::new().prefix(&format!("{}-", now_ms())).suffix(".png").tempfile_in(&dir)?;
            file.write_all(&png)?;
            let (_, path) = file.keep()?;
            let mut older: Vec<_> = fs::read_dir(&dir)?.flatten().map(|entry| entry.path()).collect();
            older.retain(|other| *other != path);
            older.sort();
            for stale in older.iter().rev().skip(SCREENSHOTS_KEPT - 1) {
                // Another call may have removed it.
                let _ = fs::remove_file(stale);
            }
            Ok(path)
        })
        .await
    }

    /// Where the files that a viewer sends to a page wait for it.
    pub(crate) fn uploads_dir(&self) -> PathBuf {
        self.setup.data_dir.join(UPLOADS)
    }

    /// At the start too, for what a kill left.
    pub(crate) fn remove_scratch_files(&self) {
        let screenshots = (!self.settings().persistent_profile).then(|| self.setup.data_dir.join(SCREENSHOTS));
        for dir in screenshots.into_iter().chain([self.uploads_dir()]) {
            if let Err(error) = remove_dir(&dir) {
                tracing::warn!("{} could not be removed: {error}", dir.display());
            }
        }
        remove_drafts(&self.setup.data_dir);
    }
}
