//! The file that a download is being written to. WebKit says nothing of a download whose network process has died,
//! and crashes if that one is cancelled; the only sign is that nobody holds this file open any more.

use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use gtk::glib;

use crate::linux::process::procfs;

const CHECK_EVERY: Duration = Duration::from_millis(500);

pub struct PartFile {
    destination: PathBuf,
    part: PathBuf,
}

impl PartFile {
    pub fn beside(destination: &Path) -> Self {
        let mut part = destination.as_os_str().to_owned();
        part.push(".wkdownload");
        Self { destination: destination.to_owned(), part: part.into() }
    }

    pub fn is_orphan(&self) -> bool {
        let Ok(part) = self.part.canonicalize() else { return false };
        // Where the system hides a process's files, nothing can be said.
        procfs::open_files().is_ok_and(|open| !open.is_empty() && !open.contains(&part))
    }

    /// Resolves if the download's process dies. `received` counts its bytes.
    pub async fn orphaned(&self, received: impl Fn() -> u64) {
        // Twice, because a download that ends well closes the file just before it moves it.
        let (mut before, mut suspect) = (0, false);
        loop {
            glib::timeout_future(CHECK_EVERY).await;
            let orphan = std::mem::replace(&mut before, received()) == before && self.is_orphan();
            if std::mem::replace(&mut suspect, orphan) && orphan {
                return;
            }
        }
    }

    /// WebKit has made an empty file at the destination too.
    pub fn remove(&self) {
        fs::remove_file(&self.part).ok();
        fs::remove_file(&self.destination).ok();
    }
}
