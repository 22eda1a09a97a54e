//! What the work on pages, an agent's call and a viewer's command are all given.

use std::{path::PathBuf, sync::Arc};

use sb_driver::Secrets;
use sb_protocol::{Result, ToolError, settings::Settings, tools::shorten};
use tokio::runtime::Handle;
use tokio_util::sync::CancellationToken;
use url::Url;

use crate::{
    access::{Access, Actor, Policy, address, decide},
    desktop::Desktop,
    engines::Engines,
    input_checks::InputChecks,
    local_files::LocalFiles,
    state::{SharedState, State},
    storage::{Scratch, SettingsStore, Storage},
    tabs::{Document, Tab},
    window::WindowRequests,
};

const MAX_TITLE_CHARS: usize = 1000;
const MAX_URL_CHARS: usize = 8000;

pub struct Context {
    pub state: SharedState,
    pub settings: SettingsStore,
    pub storage: Storage,
    pub scratch: Scratch,
    pub secrets: Arc<Secrets>,
    pub local_files: LocalFiles,
    pub engines: Engines,
    pub desktop: Option<Arc<dyn Desktop>>,
    pub window: WindowRequests,
    pub input_checks: InputChecks,
    /// Our own server's, which no page may load.
    pub port: u16,
    /// Engines call us from threads of their own.
    pub runtime: Handle,
    pub quitting: CancellationToken,
}

impl Context {
    pub fn settings(&self) -> Settings {
        self.settings.current().clone()
    }

    pub fn download_dir(&self) -> PathBuf {
        self.settings.current().download_dir.clone().unwrap_or_else(sb_disk::users_download_dir)
    }

    /// Applies the policy as it holds in a tab, or in one that is yet to be opened.
    pub fn policy<T>(&self, tab: Option<&Tab>, apply: impl FnOnce(&Policy) -> T) -> T {
        let settings = self.settings.current();
        let policy = Policy::new(&settings, self.port, self.engines.internal_schemes());
        let Some(tab) = tab else { return apply(&policy) };
        let has_local_site = |host: &str| self.local_files.is_open_to(tab.session(), host);
        apply(&policy.for_tab(tab.logins().allowed_site.as_ref(), &has_local_site))
    }

    /// What may be done in the tab's current document.
    pub fn access(&self, state: &State, tab: &Tab) -> Access {
        self.access_of(state, tab, tab.document(), &tab.status().url)
    }

    pub fn access_of(&self, state: &State, tab: &Tab, document: &Document, address: &str) -> Access {
        self.policy(Some(tab), |policy| decide(policy, &state.situation(tab, document, address)))
    }

    /// An address that `actor` may go to.
    pub fn address_for(&self, actor: Actor, text: &str) -> Result<Url> {
        let url = address::parse(text)?;
        self.policy(None, |policy| policy.check_load(&url, actor)).map_err(|refusal| refusal.error(&url))?;
        Ok(url)
    }

    /// Scrubbed before it is cut, since half a secret would not be found.
    pub fn safe_title(&self, title: &str) -> String {
        shorten(&self.secrets.scrub(title), MAX_TITLE_CHARS)
    }

    pub fn safe_address(&self, url: &str) -> String {
        shorten(&self.secrets.scrub(&address::without_password(url)), MAX_URL_CHARS)
    }

    /// Whether a person could see a question now.
    pub fn has_audience(&self, state: &State) -> bool {
        self.desktop.is_some() || !state.viewers.is_empty()
    }

    /// Logs a fault of our own files, and shows it to the person.
    pub fn warn(&self, warning: ToolError) {
        tracing::warn!("{}", warning.message);
        self.state.edit_quietly().viewers.warn(warning);
    }
}
