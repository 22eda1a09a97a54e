//! The files in our data folder that do not last: screenshots, uploads, and what a kill leaves half written.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use sb_disk::{blocking, make_private_dir, remove_dir, remove_drafts};
use sb_driver::STAGING_PREFIX;
use sb_protocol::now_ms;
use tempfile::{NamedTempFile, TempPath};

use crate::Browser;

const SCREENSHOTS: &str = "screenshots";
const SCREENSHOTS_KEPT: usize = 50;
/// A file for each running download, which names the folder of its unfinished part.
const STAGING_NOTES: &str = "unfinished";
const UPLOADS: &str = "uploads";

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

    pub(crate) fn note_staging(&self, folder: &Path) -> io::Result<TempPath> {
        let dir = self.setup.data_dir.join(STAGING_NOTES);
        make_private_dir(&dir)?;
        let mut note = NamedTempFile::new_in(dir)?;
        note.write_all(folder.to_string_lossy().as_bytes())?;
        Ok(note.into_temp_path())
    }

    /// At the start too, for what a kill left.
    pub(crate) fn remove_scratch_files(&self) {
        let notes = self.setup.data_dir.join(STAGING_NOTES);
        let noted = fs::read_dir(&notes).into_iter().flatten().flatten().flat_map(|it| fs::read_to_string(it.path()));
        // A note that was cut short names a folder of the user's.
        let is_ours =
            |dir: &PathBuf| dir.file_name().is_some_and(|it| it.to_string_lossy().starts_with(STAGING_PREFIX));
        let screenshots = (!self.settings().persistent_profile).then(|| self.setup.data_dir.join(SCREENSHOTS));
        for dir in noted.map(PathBuf::from).filter(is_ours).chain(screenshots).chain([self.uploads_dir(), notes]) {
            if let Err(error) = remove_dir(&dir) {
                tracing::warn!("{} could not be removed: {error}", dir.display());
            }
        }
        remove_drafts(&self.setup.data_dir);
    }
}
