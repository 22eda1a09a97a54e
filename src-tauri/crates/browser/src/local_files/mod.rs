//! Local files as pages. Each folder that is opened gets a host of its own that nobody can guess, on our port.

mod downloaded;
mod opening;
mod scope;
mod serving;
mod sites;

use std::path::{Path, PathBuf};

use downloaded::{Downloaded, Fingerprint};
use parking_lot::Mutex;
use sb_protocol::{Result, SessionId};
use serde::{Deserialize, Serialize};
pub use serving::{LocalAnswer, LocalRequest, ServedAs};
use sites::Sites;
use url::Url;

use crate::{
    state::State,
    stored::{Stored, StoredFile},
};

pub const DOMAIN: &str = "files.localhost";

/// The first label of a local site's host.
pub fn label_in(host: &str) -> Option<&str> {
    host.strip_suffix(DOMAIN)?.strip_suffix('.')
}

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
    sites: Mutex<Sites>,
    downloaded: Mutex<Downloaded>,
    file: StoredFile<Saved>,
}

impl LocalFiles {
    /// Also moves the restored tabs of local pages to this run's port.
    pub fn restore(data_dir: &Path, port: u16, state: &mut State) -> Self {
        let (file, Saved { mut sites, downloaded, .. }) = StoredFile::open(data_dir, &mut state.warnings);
        sites.retain_sessions(|id| state.session(id).is_some());
        for tab in state.tabs.values_mut() {
            if let Some(mut url) = tab.deferred().cloned()
                && url.host_str().is_some_and(|host| sites.at(host).is_some())
                && url.set_port(Some(port)).is_ok()
            {
                tab.defer(url.as_str());
            }
        }
        Self { port, sites: Mutex::new(sites), downloaded: Mutex::new(downloaded), file }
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
        self.sites.lock().retain_sessions(|other| other != session || other.is_default());
    }

    /// The folder that is at `/` of a host.
    pub fn folder_at(&self, host: &str) -> Option<PathBuf> {
        Some(self.sites.lock().at(host)?.scope.base().into())
    }

    fn origin(&self, label: &str) -> String {
        format!("http://{label}.{DOMAIN}:{}", self.port)
    }
}
