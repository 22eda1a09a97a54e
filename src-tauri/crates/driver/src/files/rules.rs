//! The one check of every path that an agent gives.

use std::path::{Component, Path, PathBuf, Prefix};

use sb_protocol::{ErrorCode, Result, tools::excerpt};
use walkdir::WalkDir;

use super::{Destination, names::misleads_windows, write_new};

const MOST_FILES_IN_A_FOLDER: usize = 1000;
const NO_WORKSPACE: &str = "; this session has no workspace, and the home folder is never one, so ask the user to start \
                            you in a project's folder, or to add one to fileRoots";

/// Where uploads may come from, and where `path` may lead.
#[derive(Clone, Debug)]
pub struct FileRules {
    /// `fileRoots`. The workspace and the download folder count too.
    pub roots: Vec<PathBuf>,
    /// Relative paths start here.
    pub workspace: Option<PathBuf>,
    pub data_dir: PathBuf,
}

impl FileRules {
    /// A file to upload or to read, and its size.
    pub fn source(&self, given: &str, downloads: &Path) -> Result<(PathBuf, u64)> {
        let (path, _) = self.allowed(given, Some(downloads))?;
        let missing = |why: String| {
            ErrorCode::MissingFile.because(format!("{} {why}; give the path of a readable file", excerpt(given)))
        };
        let status = path.metadata().map_err(|why| missing(format!("cannot be found ({})", why.kind())))?;
        if !status.is_file() {
            return Err(ErrorCode::BadPath.because(format!("{} is not a file; give the files in it", excerpt(given))));
        }
        std::fs::File::open(&path).map_err(|why| missing(format!("cannot be read ({})", why.kind())))?;
        Ok((path, status.len()))
    }

    /// If `given` is a folder: its real path, and those of all that is below it, which each need their own check.
    pub(crate) fn source_folder(&self, given: &str, downloads: &Path) -> Result<Option<(PathBuf, Vec<String>)>> {
        let (folder, _) = self.allowed(given, Some(downloads))?;
        if !folder.is_dir() {
            return Ok(None);
        }
        let bad = |why: String| ErrorCode::BadPath.because(format!("{} {why}", excerpt(given)));
        let mut files = Vec::new();
        for entry in WalkDir::new(&folder).sort_by_file_name() {
            let entry = entry.map_err(|why| bad(format!("cannot be listed ({why})")))?;
            if entry.path_is_symlink() {
                let link = excerpt(&entry.file_name().to_string_lossy());
                return Err(bad(format!("holds the link {link}; give a folder without links")));
            } else if files.len() == MOST_FILES_IN_A_FOLDER {
                return Err(bad(format!("holds over {MOST_FILES_IN_A_FOLDER} files; give a smaller folder")));
            } else if !entry.file_type().is_dir() {
                files.push(entry.path().to_string_lossy().into());
            }
        }
        if files.is_empty() {
            Err(bad("is an empty folder; give one with files".into()))
        } else {
            Ok(Some((folder, files)))
        }
    }

    /// A path names a folder if there is one, or if it ends in a slash.
    pub(crate) fn destination(&self, given: Option<&String>, downloads: &Path) -> Result<Destination> {
        let Some(given) = given else { return Ok(Destination { folder: downloads.into(), name: None }) };
        let (path, _) = self.allowed(given, Some(downloads))?;
        Ok(match (path.parent(), path.file_name()) {
            (Some(folder), Some(name)) if !path.is_dir() && !given.ends_with(std::path::is_separator) => {
                Destination { folder: folder.into(), name: Some(name.to_string_lossy().into()) }
            }
            _ => Destination { folder: path, name: None },
        })
    }

    /// Writes a new file where `given` says.
    pub fn save(
        &self,
        staging: &sb_disk::Notes,
        given: &String,
        downloads: &Path,
        name: &str,
        content: &[u8],
    ) -> Result<PathBuf> {
        write_new(staging, &self.destination(Some(given), downloads)?, name, content)
    }

    /// The real path, with links resolved, and the root that it is in. A page has no `downloads` among its roots: any
    /// site can put a file there.
    pub fn allowed(&self, given: &str, downloads: Option<&Path>) -> Result<(PathBuf, PathBuf)> {
        let bad = |why: &str| ErrorCode::BadPath.because(format!("{} {why}", excerpt(given)));
        let written =
            url::Url::parse(given).ok().filter(|url| url.scheme() == "file").and_then(|url| url.to_file_path().ok());
        let written = written
            .or_else(|| {
                Some(std::env::home_dir()?.join(given.strip_prefix('~')?.strip_prefix(std::path::is_separator)?))
            })
            .unwrap_or_else(|| given.into());
        let path = self.workspace.as_deref().or(downloads).unwrap_or(Path::new("")).join(written);
        let roots =
            || self.workspace.as_deref().into_iter().chain(self.roots.iter().map(PathBuf::as_path)).chain(downloads);
        if !path.is_absolute() {
            return Err(bad(&format!("is relative; give a whole path in fileRoots{NO_WORKSPACE}")));
        }
        // Windows signs in to another machine, with the user's credentials, as soon as a path on it is touched.
        if share_of(&path).is_some_and(|share| roots().all(|root| share_of(root).as_ref() != Some(&share))) {
            let why = format!("{} is on another machine or a device, outside the setting fileRoots", excerpt(given));
            return Err(ErrorCode::Denied.because(why));
        }
        let misleads = |part| matches!(part, Component::Normal(name) if misleads_windows(&name.to_string_lossy()));
        if cfg!(windows) && path.components().any(misleads) {
            return Err(bad(
                "has a name that Windows reserves, a colon, or a dot or a space at its end; give a plain path",
            ));
        }
        let path =
            real(&path).ok_or_else(|| bad("leads through a broken link or a missing folder; give a plain path"))?;
        if real(&self.data_dir).is_some_and(|ours| path.starts_with(ours)) {
            return Err(ErrorCode::Denied.because(format!(
                "{} is in the browser's own data folder, which fileRoots never covers",
                excerpt(given)
            )));
        }
        let roots: Vec<_> = roots().filter_map(real).collect();
        let below: Vec<_> = roots.iter().filter_map(|root| Some((root, path.strip_prefix(root).ok()?))).collect();
        let is_hidden = |part: Component| part.as_os_str().as_encoded_bytes().starts_with(b".");
        if let Some((root, _)) = below.iter().find(|(_, rest)| !rest.components().any(is_hidden)) {
            return Ok((dunce::simplified(&path).into(), dunce::simplified(root).into()));
        }
        let roots: Vec<_> = roots.iter().map(|root| dunce::simplified(root)).collect();
        let folders = roots.iter().map(|root| excerpt(&root.to_string_lossy())).collect::<Vec<_>>().join(", ");
        let why = match (below.is_empty(), downloads) {
            (true, Some(_)) => "is outside the workspace, Downloads and",
            (true, None) => "is outside the workspace and",
            (false, _) => "is a dot-file or in a dot-folder, which is never in",
        };
        let advice = if roots.is_empty() { String::new() } else { format!("; use a plain path in {folders}") };
        let cause = if self.workspace.is_none() && below.is_empty() { NO_WORKSPACE } else { "" };
        Err(ErrorCode::Denied.because(format!("{} {why} the setting fileRoots{advice}{cause}", excerpt(given))))
    }
}

/// What a Windows path starts with, unless that is a drive's letter.
fn share_of(path: &Path) -> Option<String> {
    let Component::Prefix(prefix) = path.components().next()? else { return None };
    match prefix.kind() {
        Prefix::Disk(_) | Prefix::VerbatimDisk(_) => None,
        Prefix::UNC(host, share) | Prefix::VerbatimUNC(host, share) => {
            Some(format!("{}/{}", host.display(), share.display()).to_lowercase())
        }
        Prefix::Verbatim(_) | Prefix::DeviceNS(_) => Some(prefix.as_os_str().to_string_lossy().into()),
    }
}

/// Like `canonicalize`, for a path whose last parts may not exist yet.
fn real(path: &Path) -> Option<PathBuf> {
    if path.symlink_metadata().is_ok() {
        return path.canonicalize().ok();
    }
    Some(real(path.parent()?)?.join(path.file_name()?))
}

#[cfg(test)]
#[cfg(unix)]
mod tests {
    use std::{fs, os::unix::fs::symlink};

    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    fn scene() -> (tempfile::TempDir, PathBuf, FileRules) {
        let home = tempfile::tempdir().unwrap();
        let root = home.path().canonicalize().unwrap();
        for folder in ["work/.git", "work/data", "work/docs", "private"] {
            fs::create_dir_all(root.join(folder)).unwrap();
            fs::write(root.join(folder).join("a"), "x").unwrap();
        }
        symlink(root.join("private"), root.join("work/out")).unwrap();
        symlink(root.join("private/new"), root.join("work/dangling")).unwrap();
        let rules =
            FileRules { roots: Vec::new(), workspace: Some(root.join("work")), data_dir: root.join("work/data") };
        (home, root, rules)
    }

    #[test]
    fn each_refusal_has_its_code() {
        let (_home, root, rules) = scene();
        let code = |given: &str| rules.source(given, &root.join("Downloads")).err().map(|error| error.code);
        assert_eq!(code("docs/a"), None);
        assert_eq!(code(&format!("file://{}/work/docs/a", root.display())), None);
        assert_eq!(code("docs/b"), Some(ErrorCode::MissingFile));
        assert_eq!(code("docs"), Some(ErrorCode::BadPath));
        assert_eq!(code("dangling"), Some(ErrorCode::BadPath));
        for denied in ["../private/a", "../private/missing", "out/a", ".git/a", "data/a"] {
            assert_eq!(code(denied), Some(ErrorCode::Denied), "{denied}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn no_path_leaves_the_roots(given in "((\\.\\.|\\.|docs|out|dangling|data|\\.git|private|work|new|a)/{1,2}){0,5}(a|new|\\.\\.)") {
            let (_home, root, rules) = scene();
            if let Ok((path, _)) = rules.allowed(&given, None) {
                let inside = path.strip_prefix(root.join("work")).unwrap();
                prop_assert!(!["out", "dangling", "data", ".git"].iter().any(|folder| inside.starts_with(folder)), "{path:?}");
                prop_assert!(inside.components().all(|part| matches!(part, Component::Normal(_))), "{path:?}");
            }
        }
    }
}
