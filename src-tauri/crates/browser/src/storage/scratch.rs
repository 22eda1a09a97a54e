//! The files in our data folder that do not last: screenshots, uploads, and what a kill leaves half written.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use sb_disk::{Notes, blocking, make_private_dir, remove_dir, remove_drafts};
use sb_protocol::now_ms;
use tempfile::TempDir;

const SCREENSHOTS: &str = "screenshots";
const SCREENSHOTS_KEPT: usize = 50;
const UPLOADS: &str = "uploads";

pub struct Scratch {
    data_dir: PathBuf,
    staging: Notes,
}

impl Scratch {
    pub fn open(data_dir: &Path) -> Self {
        Self { data_dir: data_dir.into(), staging: Notes::open(data_dir.join("unfinished"), ".sidebar-browser-") }
    }

    /// Of the hidden folders in which files grow beside their destinations.
    pub fn staging(&self) -> &Notes {
        &self.staging
    }

    /// Keeps a PNG, and drops the oldest beyond [`SCREENSHOTS_KEPT`].
    pub async fn keep_screenshot(&self, png: Vec<u8>) -> io::Result<PathBuf> {
        let dir = self.data_dir.join(SCREENSHOTS);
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

    /// Where a file that a viewer sends to a page waits for it.
    pub fn upload_folder(&self) -> io::Result<TempDir> {
        let uploads = self.data_dir.join(UPLOADS);
        make_private_dir(&uploads)?;
        tempfile::tempdir_in(uploads)
    }

    /// At the start too, for what a kill left.
    pub fn remove(&self, keeps_screenshots: bool) {
        for name in (!keeps_screenshots).then_some(SCREENSHOTS).into_iter().chain([UPLOADS]) {
            let dir = self.data_dir.join(name);
            if let Err(error) = remove_dir(&dir) {
                tracing::warn!("{} could not be removed: {error}", dir.display());
            }
        }
        remove_drafts(&self.data_dir);
    }
}
