//! Folders that last as long as one Chromium. Each is noted, so that the next start removes what a killed app left.

use std::{
    fs, io,
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

const PREFIX: &str = "sidebar-browser-";
/// The Chromium of an app that was just killed still writes for a moment, so a folder must stay away this long.
const SETTLED_AFTER: Duration = Duration::from_secs(2);
const MAX_REMOVALS: usize = 10;

/// A folder with a file for each [`Scratch`], which has its name and holds the path of its parent.
pub struct Notes(PathBuf);

/// Removed when it is dropped.
pub struct Scratch {
    note: PathBuf,
    pub path: PathBuf,
}

impl Notes {
    /// Begins to remove the folders that are noted now.
    pub fn open(place: PathBuf) -> Self {
        for note in fs::read_dir(&place).into_iter().flatten().flatten() {
            thread::spawn(move || sweep(&note.path()));
        }
        Self(place)
    }

    pub fn scratch_in(&self, parent: &Path) -> io::Result<Scratch> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let path = builder.prefix(PREFIX).tempdir_in(parent)?.keep();
        let note = self.0.join(path.file_name().unwrap_or_default());
        let parent = path.parent().unwrap_or(parent).to_string_lossy();
        // A full data folder must not stop the browsing.
        if let Err(why) = sb_disk::make_private_dir(&self.0).and_then(|()| fs::write(&note, &*parent)) {
            tracing::warn!("{} could not be written: {why}", note.display());
        }
        Ok(Scratch { note, path })
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.path);
        if !self.path.exists() {
            let _ = fs::remove_file(&self.note);
        }
    }
}

fn sweep(note: &Path) -> io::Result<()> {
    // The name is random, so a note that was cut short leads nowhere.
    let Some(name) = note.file_name().filter(|name| name.to_string_lossy().starts_with(PREFIX)) else { return Ok(()) };
    let folder = Path::new(&fs::read_to_string(note)?).join(name);
    for _ in 0..MAX_REMOVALS {
        let _ = fs::remove_dir_all(&folder);
        thread::sleep(SETTLED_AFTER);
        if !folder.exists() {
            return fs::remove_file(note);
        }
    }
    tracing::warn!("{} could not be removed", folder.display());
    Ok(())
}
