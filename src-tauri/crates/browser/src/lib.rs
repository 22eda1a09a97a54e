//! The browser that agents and the person share. It knows no window toolkit and no HTTP.
//!
//! The modules are layers, and each imports only from those before it:
//!
//! | Layer | Modules |
//! |---|---|
//! | Pure rules | `access` |
//! | Parts that own their state | `sessions`, `tabs`, `profiles`, `places`, `viewers`, `storage`, `local_files`, `flows`, `engines` |
//! | All of those together | `state`, `context` |
//! | Work that needs an engine or the disk | `history`, `persistence`, `pages`, `export` |
//! | The two ways in | `agent`, `person` |

mod access;
mod agent;
mod context;
mod desktop;
mod engines;
mod export;
mod flows;
mod history;
mod input_checks;
mod interrupt;
mod local_files;
mod pages;
mod persistence;
mod person;
mod places;
mod profiles;
mod sessions;
mod state;
mod storage;
mod tabs;
#[cfg(test)]
mod tests;
mod viewers;
mod window;

use std::{io, path::PathBuf, sync::Arc};

use access::Actor;
use context::Context;
pub use desktop::Desktop;
use engines::Engines;
use futures_util::{FutureExt, future::join_all};
use input_checks::InputChecks;
use local_files::LocalFiles;
pub use local_files::{LocalAnswer, LocalRequest, ServedAs, port_of_local_pages};
use pages::{cookie_sync, opening, placement, reconciler, script_guard, session_end, upkeep};
pub use person::{MirrorKeyboard, Viewer};
use sb_driver::Secrets;
use sb_engine::{Engine, Page};
use sb_protocol::{
    Caller, Reply, Result, SessionId, TabId,
    settings::{EngineKind, Settings},
    status::SessionStatus,
    tools::Parsed,
};
use sessions::activity_log::ActivityLog;
use state::{SharedState, State};
use storage::{Scratch, Storage};
pub use storage::{SettingsError, SettingsStore};
use tabs::downloads::Downloads;
use tokio::runtime::Handle;

pub struct Setup {
    /// It exists, and this process holds its lock.
    pub data_dir: PathBuf,
    pub settings: SettingsStore,
    /// Our own server's, which no page may load.
    pub port: u16,
    /// Absent without a window, and on systems that have none.
    pub native: Option<Arc<dyn Engine>>,
    pub chromium: Arc<dyn Engine>,
    pub desktop: Option<Arc<dyn Desktop>>,
}

/// It only wires the parts together, and passes each request on to one of them.
pub struct Browser(Arc<Context>);

impl Browser {
    /// Call it inside the tokio runtime. It returns at once: tabs that it brings back load on demand.
    pub fn start(Setup { data_dir, settings, port, native, chromium, desktop }: Setup) -> io::Result<Arc<Self>> {
        let native = native.map(|engine| (EngineKind::Native, engine));
        let engines = Engines::new(native.into_iter().chain([(EngineKind::Chromium, chromium)]).collect());
        let mut warnings = Vec::new();
        let (storage, restored) = Storage::open(&data_dir, &mut warnings)?;
        let local_files = LocalFiles::restore(&data_dir, port, settings.subscribe(), &mut warnings);
        let mut state = State {
            places: restored.places,
            downloads: Downloads::restored(restored.downloads),
            activity_log: ActivityLog::restored(restored.activity),
            ..State::default()
        };
        state.profiles.get_or_add(sessions::PERSONS);
        if let Some(saved) = restored.state {
            persistence::restore(&mut state, saved, restored.overrides, &engines, &local_files);
        }
        local_files.retain_sessions(|id| state.sessions.get(id).is_some());
        warnings.into_iter().for_each(|warning| state.viewers.warn(warning));
        let (input_checks, checks) = InputChecks::new();
        let cx = Arc::new(Context {
            state: SharedState::new(state),
            settings,
            storage,
            scratch: Scratch::open(&data_dir),
            secrets: Arc::new(Secrets::with(restored.secrets)),
            local_files,
            engines,
            desktop,
            window: Default::default(),
            input_checks,
            port,
            runtime: Handle::current(),
            quitting: Default::default(),
        });
        cx.scratch.remove(cx.settings().persistent_profile);
        person::open_start_page(&cx);
        for work in [
            placement::place_after_each_change(cx.clone()).boxed(),
            reconciler::reconcile_after_each_change(cx.clone()).boxed(),
            persistence::save_after_each_change(cx.clone()).boxed(),
            script_guard::answer_checks(cx.clone(), checks).boxed(),
            cookie_sync::periodically(cx.clone()).boxed(),
            upkeep::expire_leases(cx.clone()).boxed(),
            upkeep::follow_settings_file(cx.clone()).boxed(),
            upkeep::release_what_is_unused(cx.clone()).boxed(),
        ] {
            cx.runtime.spawn(cx.quitting.clone().run_until_cancelled_owned(work));
        }
        Ok(Arc::new(Self(cx)))
    }

    /// Saves what there is to save, and stops the engines.
    pub async fn shutdown(&self) {
        let cx = &self.0;
        cx.quitting.cancel();
        cx.state.edit().sessions.iter_mut().for_each(|session| session.cancel("the browser is quitting"));
        cx.secrets.end_editing();
        if let Err(error) = persistence::save(cx).await {
            tracing::warn!("{}", error.message);
        }
        cookie_sync::close_pages_and_save(cx).await;
        join_all(cx.engines.iter().map(|(_, engine)| engine.shutdown())).await;
        cx.scratch.staging().remove_all();
        cx.scratch.remove(cx.settings().persistent_profile);
    }

    pub fn settings(&self) -> Settings {
        self.0.settings()
    }

    /// Dropping the future cancels the call.
    pub async fn call(&self, caller: Caller, call: Parsed) -> Reply {
        agent::call(&self.0, caller, call).await
    }

    /// It does not create the session.
    pub fn status(&self, session: &SessionId) -> SessionStatus {
        agent::session_status(&self.0, session)
    }

    pub async fn end_session(&self, session: &SessionId) {
        session_end::end_session(&self.0, Actor::Agent, session).await;
    }

    /// One UI, in the window or in some browser, until it is dropped.
    pub fn attach_viewer(&self, in_window: bool, session: Option<SessionId>) -> Viewer {
        Viewer::attach(&self.0, in_window, session)
    }

    /// A tab's page for a viewer to mirror, loaded if it was not.
    pub async fn page_to_mirror(&self, tab: &TabId) -> Result<Arc<dyn Page>> {
        Ok(opening::page_to_show(&self.0, tab).await?.page)
    }

    /// Where a download of the person's list is, once it is whole.
    pub fn downloaded_file(&self, download: u32) -> Option<PathBuf> {
        self.0.state.read().downloads.get(download)?.1.path.clone().map(PathBuf::from)
    }

    pub fn mirror_keyboard(&self, tab: TabId) -> MirrorKeyboard {
        MirrorKeyboard::new(&self.0, tab)
    }

    /// Opens addresses from the command line in the person's session, and shows the window.
    pub async fn open_for_person(&self, addresses: &[String]) -> Result<()> {
        person::open_addresses(&self.0, addresses).await
    }

    pub fn ask_to_close(&self) {
        person::ask_to_close(&self.0);
    }

    /// Ends when the window is to close.
    pub async fn closed(&self) {
        self.0.window.closed().await;
    }

    /// Whether a request with this host, without its port, is for a local site.
    pub fn is_local_host(host: &str) -> bool {
        access::hosts::local_label_in(host).is_some()
    }

    pub fn answer_local(&self, request: &LocalRequest) -> Result<LocalAnswer> {
        let answer = self.0.local_files.answer(request, |refusal| {
            let mut state = self.0.state.edit_quietly();
            let told = state.sessions.iter_mut().filter(|session| refusal.sessions.contains(session.id()));
            told.for_each(|session| session.notices.add_one_of_kind(&refusal.notice, refusal.kind));
        });
        // A link may have given another folder its address, which is to be saved.
        if matches!(answer, Ok(LocalAnswer::Redirect(_))) {
            self.0.state.announce();
        }
        answer
    }
}

#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
