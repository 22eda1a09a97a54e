//! Local files as pages. Each folder that is opened gets a host of its own that nobody can guess, on our port.

mod downloaded;
mod opening;
mod scope;
mod serving;
mod sites;

use std::path::{Path, PathBuf};

use downloaded::{Downloaded, Fingerprint};
pub use opening::Opener;
use parking_lot::Mutex;
use sb_driver::FileRules;
use sb_protocol::{Result, SessionId, ToolError, settings::Settings};
use serde::{Deserialize, Serialize};
pub use serving::{LocalAnswer, LocalRequest, ServedAs};
use sites::Sites;
use tokio::sync::watch;
use url::Url;

use crate::{
    access::hosts::LOCAL_DOMAIN,
    storage::{Stored, StoredFile},
};

/// The port that local pages were last served on. It is a part of their origins, and so of where their storage is.
pub fn port_of_local_pages(data_dir: &Path) -> Option<u16> {
    StoredFile::<Saved>::read(data_dir)?.port
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Saved {
    port: Option<u16>,
    sites: Sites,
    downloaded: Downloaded,
}

impl Stored for Saved {
    const FILE: &str = "local-pages.json";
    const VERSION: u32 = 1;
    const HOLDS: &str = "the addresses of local pages and the record of which files were downloaded";
}

/// Its locks may be taken under the state's, and never the other way round.
pub struct LocalFiles {
    port: u16,
    data_dir: PathBuf,
    settings: watch::Receiver<Settings>,
    sites: Mutex<Sites>,
    downloaded: Mutex<Downloaded>,
    file: StoredFile<Saved>,
}

impl LocalFiles {
    pub fn restore(
        data_dir: &Path,
        port: u16,
        settings: watch::Receiver<Settings>,
        warnings: &mut Vec<ToolError>,
    ) -> Self {
        let (file, Saved { sites, downloaded, .. }) = StoredFile::open(data_dir, warnings);
        let (sites, downloaded) = (Mutex::new(sites), Mutex::new(downloaded));
        Self { port, data_dir: data_dir.into(), settings, sites, downloaded, file }
    }

    /// An earlier run's address of a local page, on this run's port. Any other stays as it is.
    pub fn at_own_port(&self, address: String) -> String {
        let url = Url::parse(&address).ok().filter(|url| url.host_str().is_some_and(|it| self.folder_at(it).is_some()));
        url.and_then(|mut url| url.set_port(Some(self.port)).ok().map(|()| url.into())).unwrap_or(address)
    }

    pub fn file_rules(&self, workspace: Option<PathBuf>) -> FileRules {
        FileRules { roots: self.settings.borrow().file_roots.clone(), workspace, data_dir: self.data_dir.clone() }
    }

    pub fn retain_sessions(&self, stays: impl Fn(&SessionId) -> bool) {
        self.sites.lock().retain_sessions(stays);
    }

    /// Downloads outlast profiles that are not kept, so their record always does.
    pub async fn save(&self, keeps_profiles: bool) -> Result<()> {
        let current = || {
            let sites = if keeps_profiles { self.sites.lock().clone() } else { Sites::default() };
            Saved { port: (!sites.is_empty()).then_some(self.port), sites, downloaded: self.downloaded.lock().clone() }
        };
        self.file.save(current).await
    }

    pub fn note_download(&self, file: &Path) {
        if let Some(fingerprint) = Fingerprint::of(file) {
            self.downloaded.lock().add(fingerprint);
        }
    }

    fn was_downloaded(&self, file: &Path) -> bool {
        let has_none = self.downloaded.lock().is_empty();
        !has_none && Fingerprint::of(file).is_some_and(|fingerprint| self.downloaded.lock().has(fingerprint))
    }

    pub fn is_open_to(&self, session: &SessionId, host: &str) -> bool {
        self.sites.lock().at(host).is_some_and(|site| site.sessions.contains(session))
    }

    /// The session has got a tab with this address, which may be a local page's.
    pub fn share(&self, address: &str, session: &SessionId) {
        if let Some(host) = Url::parse(address).ok().as_ref().and_then(Url::host_str) {
            self.sites.lock().admit(host, session);
        }
    }

    pub fn end_session(&self, session: &SessionId) {
        self.retain_sessions(|other| other != session || other.is_default());
    }

    /// The folder that is at `/` of a host.
    pub fn folder_at(&self, host: &str) -> Option<PathBuf> {
        Some(self.sites.lock().at(host)?.scope.base().into())
    }

    fn origin(&self, label: &str) -> String {
        format!("http://{label}.{LOCAL_DOMAIN}:{}", self.port)
    }
}
