//! Local files as pages. Each folder that is opened gets a host of its own that nobody can guess, on our port.

use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;
use sb_driver::FileRules;
use sb_protocol::{ErrorCode, Result, tools::excerpt};
use url::Url;

use crate::Browser;

pub const DOMAIN: &str = "files.localhost";
const MOST_SITES: usize = 500;

#[derive(Clone)]
pub struct LocalSite {
    label: String,
    /// An address is looked for in each. The second serves `/assets` beside a file, and `../shared` beside a folder.
    pub folders: Vec<PathBuf>,
    workspace: Option<PathBuf>,
}

/// The first label of a local site's host.
pub fn label_in(host: &str) -> Option<&str> {
    host.strip_suffix(DOMAIN)?.strip_suffix('.')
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

impl Browser {
    pub(crate) fn file_rules(&self, workspace: Option<PathBuf>) -> FileRules {
        FileRules { roots: self.settings().file_roots, workspace, data_dir: self.setup.data_dir.clone() }
    }

    /// `None` if the text is no path.
    pub(crate) fn address_of_file(&self, text: &str, workspace: Option<PathBuf>) -> Option<Result<Url>> {
        let text = text.trim();
        let (given, rest) = text.split_at(text.find(['?', '#']).unwrap_or(text.len()));
        if !is_path(given, workspace.as_deref()) {
            return None;
        }
        // The mark may be a part of the name.
        let whole = (!rest.is_empty()).then(|| self.publish(text, workspace.clone()).ok()).flatten();
        let with_rest = |url: Url| if rest.is_empty() { url } else { url.join(rest).unwrap_or(url) };
        Some(
            whole
                .filter(|_| !text.starts_with("file:"))
                .map_or_else(|| self.publish(given, workspace).map(with_rest), Ok),
        )
    }

    fn publish(&self, given: &str, workspace: Option<PathBuf>) -> Result<Url> {
        let (path, root) = self.file_rules(workspace.clone()).allowed(given, None)?;
        let missing = |why: &str| ErrorCode::MissingFile.because(format!("{} {why}", excerpt(given)));
        let parent = path.parent().filter(|parent| parent.starts_with(&root)).map(Path::to_owned);
        let base = match (path.is_dir(), path.is_file()) {
            (true, _) if path.join("index.html").is_file() => path.clone(),
            (true, _) => return Err(missing("is a folder without an index.html; give a file in it")),
            (_, true) => root,
            _ => return Err(missing("cannot be found; give the path of a file or a folder")),
        };
        let folders: Vec<_> = [base.clone()].into_iter().chain(parent).collect();
        let mut state = self.edit_quietly();
        let known = state.local_sites.iter().position(|site| site.folders == folders && site.workspace == workspace);
        let site = known.map(|at| state.local_sites.remove(at)).unwrap_or_else(|| {
            let (high, low) = uuid::Uuid::new_v4().as_u64_pair();
            LocalSite { label: format!("{:016x}", high ^ low), folders, workspace }
        });
        let url = Url::parse(&format!("http://{}.{DOMAIN}:{}/", site.label, self.setup.port));
        state.local_sites.insert(0, site);
        state.local_sites.truncate(MOST_SITES);
        let mut url = url.map_err(|_| missing("has no address"))?;
        if let Ok(mut segments) = url.path_segments_mut() {
            segments
                .pop_if_empty()
                .extend(path.strip_prefix(base).into_iter().flatten().map(|it| it.to_string_lossy()));
        }
        Ok(url)
    }

    pub(crate) fn local_site(&self, host: &str) -> Option<LocalSite> {
        let label = label_in(host)?;
        self.state().local_sites.iter().find(|site| site.label == label).cloned()
    }

    /// Whether a request with this host, without its port, is for a local site.
    pub fn is_local_host(host: &str) -> bool {
        label_in(host).is_some()
    }

    /// The file or the folder at the path of an address. The file roots are checked for each request.
    pub fn local_file(&self, host: &str, path: &str) -> Result<PathBuf> {
        let site = self.local_site(host).ok_or_else(|| {
            ErrorCode::NoUrl.because("this file was opened before the browser last started; open it again")
        })?;
        let path = percent_decode_str(path).decode_utf8_lossy();
        let rules = self.file_rules(site.workspace);
        let within = |folder: &PathBuf| {
            let mut file = folder.clone();
            file.extend(path.split(['/', '\\']).filter(|part| !part.is_empty()));
            let (file, _) = rules.allowed(file.to_str()?, None).ok()?;
            (file.is_file() || file.is_dir()).then_some(file)
        };
        // The same words whatever the cause, so that a page cannot tell what there is outside the roots.
        let missing = || ErrorCode::MissingFile.because("there is no such file, or a page may not read it");
        site.folders.iter().find_map(within).ok_or_else(missing)
    }
}
