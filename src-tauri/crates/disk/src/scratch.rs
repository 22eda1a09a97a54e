//! Folders of ours that must not last, wherever they are. Each is noted, so that the next start removes what a killed
//! app left.

use std::{
    fs, io,
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use crate::{make_private_dir, remove_dir};

/// The engine of an app that was just killed still writes for a moment, so a folder must stay away this long.
const SETTLED_AFTER: Duration = Duration::from_secs(2);
const MAX_REMOVALS: usize = 10;

/// A folder with a file for each [`Scratch`], which has its name and holds the path of its parent.
#[derive(Clone)]
pub struct Notes {
    place: PathBuf,
    /// Of each noted folder's name.
    prefix: &'static str,
}

/// Removed when it is dropped.
pub struct Scratch {
    note: PathBuf,
    pub path: PathBuf,
}

impl Notes {
    /// Removes the folders that are noted now, and sees to it that they stay away.
    pub fn open(place: PathBuf, prefix: &'static str) -> Self {
        let notes = Self { place, prefix };
        for left in notes.noted() {
            let _ = remove_dir(&left.path);
            thread::spawn(move || left.keep_away());
        }
        notes
    }

    pub fn scratch_in(&self, parent: &Path) -> io::Result<Scratch> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let path = builder.prefix(self.prefix).tempdir_in(parent)?.keep();
        let note = self.place.join(path.file_name().unwrap_or_default());
        let parent = path.parent().unwrap_or(parent).to_string_lossy();
        // A full data folder must not stop the browsing, nor a download to another disk.
        if let Err(why) = make_private_dir(&self.place).and_then(|()| fs::write(&note, &*parent)) {
            tracing::warn!("{} could not be written: {why}", note.display());
        }
        Ok(Scratch { note, path })
    }

    /// For a quit, which does not wait for their owners.
    pub fn remove_all(&self) {
        self.noted().for_each(drop);
    }

    fn noted(&self) -> impl Iterator<Item = Scratch> {
        fs::read_dir(&self.place).into_iter().flatten().flatten().filter_map(|note| {
            // The name is random, so a note that was cut short leads nowhere.
            let name = note.file_name().into_string().ok().filter(|name| name.starts_with(self.prefix))?;
            Some(Scratch { path: Path::new(&fs::read_to_string(note.path()).ok()?).join(name), note: note.path() })
        })
    }
}

impl Scratch {
    fn keep_away(self) {
        for _ in 0..MAX_REMOVALS {
            thread::sleep(SETTLED_AFTER);
            if !self.path.exists() {
                return;
            }
            let _ = remove_dir(&self.path);
        }
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        match remove_dir(&self.path) {
            Ok(()) => drop(fs::remove_file(&self.note)),
            Err(why) => tracing::warn!("{} could not be removed: {why}", self.path.display()),
        }
    }
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    #[test]
    fn only_noted_folders_go_whatever_a_note_holds() {
        let dir = TempDir::new().unwrap();
        let [place, users] = ["notes", "downloads"].map(|name| dir.path().join(name));
        fs::create_dir_all(users.join("keep")).unwrap();
        let notes = Notes::open(place.clone(), "ours-");
        std::mem::forget(notes.scratch_in(&users).unwrap());
        for name in ["ours-cut", "keep"] {
            fs::write(place.join(name), users.to_str().unwrap()).unwrap();
        }
        notes.remove_all();
        let names = |dir: &Path| Vec::from_iter(fs::read_dir(dir).unwrap().map(|entry| entry.unwrap().file_name()));
        assert_eq!([names(&users), names(&place)], [["keep"], ["keep"]]);
    }
}
