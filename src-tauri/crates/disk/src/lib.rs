//! How we write to disk.

mod scratch;
mod space;

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use sb_protocol::now_ms;
pub use scratch::{Notes, Scratch};
use serde::de::DeserializeOwned;
pub use space::{check_room_for_profile, free_bytes};

/// Of a file that is still being written, so that the next start can tell what a kill left.
const DRAFT_PREFIX: &str = ".sidebar-browser-draft-";

const MOVED_PREFIX: &str = "sidebar-browser-profile-";

/// Makes a folder, and those above it, for this user alone.
pub fn make_private_dir(path: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

/// Opens a file for writing. A new one is for this user alone.
pub fn open_private(path: &Path, truncate: bool) -> io::Result<fs::File> {
    let mut options = fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(truncate).open(path)
}

pub fn users_download_dir() -> PathBuf {
    let home = std::env::home_dir().unwrap_or_else(std::env::temp_dir);
    let named = directories::UserDirs::new().and_then(|user| user.download_dir().map(PathBuf::from));
    // Where the desktop names no such folder it names the home folder, which must not become a file root.
    named.filter(|dir| *dir != home).unwrap_or_else(|| home.join("Downloads"))
}

/// Programs start their children in the home folder or in `/`, which would put every file within an agent's reach.
pub fn may_be_workspace(folder: &Path) -> bool {
    let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.into());
    let folder = real(folder);
    folder.parent().is_some() && !std::env::home_dir().is_some_and(|home| real(&home).starts_with(&folder))
}

/// Whatever happens, the file is as it was or as it should be. It is for this user alone.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace(path, bytes, None)
}

/// The same for a file that is the user's, and may be a link into their dotfiles: the link and the mode stay. One
/// that they made read-only is refused, although a rename could replace it.
pub fn write_users_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let target = path.canonicalize().unwrap_or_else(|_| path.into());
    let permissions = fs::metadata(&target).ok().map(|before| before.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    replace(&target, bytes, permissions)
}

fn replace(path: &Path, bytes: &[u8], permissions: Option<fs::Permissions>) -> io::Result<()> {
    let mut draft =
        tempfile::Builder::new().prefix(DRAFT_PREFIX).tempfile_in(path.parent().unwrap_or(Path::new(".")))?;
    draft.write_all(bytes)?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    draft.as_file().sync_all()?;
    // On Windows, `persist` fails while another program reads the old file, and the standard library's rename does not.
    let (_, draft) = draft.keep()?;
    fs::rename(&draft, path).inspect_err(|_| drop(fs::remove_file(&draft)))
}

/// Renames `a.json` to `a.damaged-TIME.json`, never over one that was set aside earlier. The caller owns the folder.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let extension = path.extension().unwrap_or_default().display();
    let mut time = now_ms();
    loop {
        let aside = path.with_extension(format!("damaged-{time}.{extension}"));
        if !aside.try_exists()? {
            return fs::rename(path, &aside).map(|()| aside);
        }
        time += 1;
    }
}

/// The contents of a JSON file that the app can do without. One that is not usable is set aside, with a message.
pub fn read_or_set_aside<T: DeserializeOwned>(path: &Path, is_usable: impl FnOnce(&T) -> bool) -> Option<T> {
    let contents = serde_json::from_slice(&fs::read(path).ok()?).ok().filter(is_usable);
    if contents.is_none()
        && let Ok(aside) = set_aside(path)
    {
        tracing::warn!("{} could not be read, and is now {}", path.display(), aside.display());
    }
    contents
}

/// Removes what a kill left half written in a folder.
pub fn remove_drafts(dir: &Path) {
    let files = fs::read_dir(dir).into_iter().flatten().flatten();
    for draft in files.filter(|file| file.file_name().to_string_lossy().starts_with(DRAFT_PREFIX)) {
        // The next start tries again.
        let _ = fs::remove_file(draft.path());
    }
}

pub fn absent_is_fine<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

/// Moves a folder into `parent`, unless it is there, and leaves a link in its place. Gives where it is now.
pub fn move_behind_link(folder: &Path, parent: &Path) -> io::Result<PathBuf> {
    if let Some(moved) = moved_from(folder) {
        return Ok(moved);
    }
    make_private_dir(folder)?;
    make_private_dir(parent)?;
    let moved = tempfile::Builder::new().prefix(MOVED_PREFIX).tempdir_in(parent)?.keep();
    fs::rename(folder, &moved)?;
    #[cfg(unix)]
    std::os::unix::fs::symlink(&moved, folder)?;
    Ok(moved)
}

fn moved_from(link: &Path) -> Option<PathBuf> {
    let target = fs::read_link(link).ok()?;
    target.file_name()?.to_str()?.starts_with(MOVED_PREFIX).then_some(target)
}

/// With what [`move_behind_link`] moved out of it.
pub fn remove_dir(path: &Path) -> io::Result<()> {
    let entries = fs::read_dir(path).into_iter().flatten().flatten();
    for moved in entries.filter_map(|entry| moved_from(&entry.path())) {
        absent_is_fine(fs::remove_dir_all(moved))?;
    }
    absent_is_fine(fs::remove_dir_all(path)).map(drop)
}

/// Runs file work off the runtime's threads.
pub async fn blocking<T: Send + 'static>(work: impl FnOnce() -> io::Result<T> + Send + 'static) -> io::Result<T> {
    tokio::task::spawn_blocking(work).await?
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    #[test]
    fn files_set_aside_in_one_moment_are_all_kept() {
        let dir = TempDir::new().unwrap();
        let file = dir.path().join("a.json");
        let asides = Vec::from_iter((0..50).map(|n| {
            fs::write(&file, [n]).unwrap();
            set_aside(&file).unwrap()
        }));
        assert!(!file.exists());
        assert!(asides.iter().zip(0..).all(|(aside, n)| fs::read(aside).unwrap() == [n]));
    }

    #[cfg(unix)]
    #[test]
    fn home_is_no_workspace_however_it_is_written() {
        let (home, dir) = (std::env::home_dir().unwrap(), TempDir::new().unwrap());
        let link = dir.path().join("link");
        std::os::unix::fs::symlink(&home, &link).unwrap();
        for folder in [&home, &home.join(""), &home.join(".."), &link, Path::new("/")] {
            assert!(!may_be_workspace(folder), "{folder:?}");
        }
        assert!(may_be_workspace(&home.join("project")) && may_be_workspace(dir.path()));
    }

    #[cfg(unix)]
    #[test]
    fn a_users_file_keeps_its_link_and_its_mode() {
        use std::os::unix::fs::{PermissionsExt, symlink};

        let dir = TempDir::new().unwrap();
        let [link, target] = ["link", "target"].map(|name| dir.path().join(name));
        let mode = || fs::metadata(&target).unwrap().permissions().mode() & 0o777;
        write_users_file(&target, b"old").unwrap();
        assert_eq!(mode(), 0o600);
        fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
        symlink(&target, &link).unwrap();
        write_users_file(&link, b"new").unwrap();
        assert_eq!((link.is_symlink(), mode(), fs::read(&target).unwrap()), (true, 0o640, b"new".into()));
    }
}
