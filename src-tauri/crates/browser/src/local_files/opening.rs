//! From the path that an agent gives to the address of its page.

use std::path::{Path, PathBuf};

use sb_protocol::{ErrorCode, Result, SessionId, tools::excerpt};
use url::Url;

use super::{
    LocalFiles,
    scope::{Opened, Scope},
};

/// Who opens a local page.
pub struct Opener<'a> {
    pub sessions: &'a [SessionId],
    pub profile: &'a str,
    pub workspace: Option<PathBuf>,
}

/// `index.html` is more likely a file than a host, and so is any name that the workspace has.
fn is_path(text: &str, workspace: Option<&Path>) -> bool {
    let first = text.split(['/', '\\']).next().unwrap_or_default().to_lowercase();
    let is_drive = first.len() == 2 && first.ends_with(':');
    let is_plainly = first == "file:" || is_drive || text.starts_with(['/', '\\', '.', '~']) && !text.starts_with("//");
    let exists = || {
        !text.is_empty()
            && !text.starts_with("//")
            && workspace.is_some_and(|it| it.join(&first).exists() || it.join(text).exists())
    };
    is_plainly || (!first.contains(':') && (first.ends_with(".html") || first.ends_with(".htm") || exists()))
}

impl LocalFiles {
    /// `None` if the text is no path.
    pub fn address_of(&self, text: &str, opener: &Opener) -> Option<Result<Url>> {
        let text = text.trim();
        let (given, rest) = text.split_at(text.find(['?', '#']).unwrap_or(text.len()));
        if !is_path(given, opener.workspace.as_deref()) {
            return None;
        }
        // The mark may be a part of the name.
        let whole = (!rest.is_empty() && !text.starts_with("file:")).then(|| self.publish(text, opener).ok());
        let with_rest = |url: Url| if rest.is_empty() { url } else { url.join(rest).unwrap_or(url) };
        Some(whole.flatten().map_or_else(|| self.publish(given, opener).map(with_rest), Ok))
    }

    pub(super) fn publish(&self, given: &str, opener: &Opener) -> Result<Url> {
        let (path, root) = self.file_rules(opener.workspace.clone()).allowed(given, None)?;
        let missing = |why: &str| ErrorCode::MissingFile.because(format!("{} {why}", excerpt(given)));
        let index = path.join("index.html");
        let (opened, own, path) = match (path.is_dir(), path.is_file()) {
            (true, _) if !index.is_file() => {
                return Err(missing("is a folder without an index.html; give a file in it"));
            }
            (true, _) if self.is_download(&index) => (Opened::Download, index.clone(), index),
            (true, _) => (Opened::Folder, path.clone(), path),
            (_, true) if self.is_download(&path) => (Opened::Download, path.clone(), path),
            (_, true) => (Opened::File, path.parent().unwrap_or(&root).into(), path),
            _ => return Err(missing("cannot be found; give the path of a file or a folder")),
        };
        own.to_str().ok_or_else(|| missing("leads to a name that is not UTF-8; rename that"))?;
        let scope = Scope { opened, own, root, workspace: opener.workspace.clone() };
        let site = self.sites.lock().open(scope, opener.profile, opener.sessions);
        let mut url = Url::parse(&self.origin(&site.label)).map_err(|_| missing("has no address"))?;
        if let Ok(mut segments) = url.path_segments_mut() {
            let below = path.strip_prefix(site.scope.base()).into_iter().flatten();
            segments.pop_if_empty().extend(below.map(|name| name.to_string_lossy()));
        }
        Ok(url)
    }

    /// Any browser can have put a file into the user's download folder.
    pub(super) fn is_download(&self, file: &Path) -> bool {
        let downloads = sb_disk::users_download_dir().canonicalize().ok();
        let is_there = || file.canonicalize().is_ok_and(|real| real.parent() == downloads.as_deref());
        self.was_downloaded(file) || is_there()
    }
}
