//! One profile's Chromium, from its start to its stop: a process of ours, or a context in one that runs elsewhere.

use std::{
    collections::HashMap,
    fmt::Display,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

use parking_lot::Mutex;
use sb_disk::Scratch;
use sb_engine::Profile;
use sb_protocol::{ErrorCode, Result, ToolError, settings::Settings, tools::quote};
use tokio::{
    sync::{OwnedSemaphorePermit, mpsc::UnboundedReceiver, oneshot, watch},
    time::{Instant, sleep, timeout},
};

use super::{
    direct_downloads::DirectDownloads, downloads::Downloads, screens::Screens, user_agent::UserAgent, workers::Workers,
};
use crate::{
    cdp::{CdpError, Connection, Incoming, Session, commands::*, transport},
    config::Config,
    discovery::find_executables,
    folder,
    process::Process,
};

/// A Chromium, and its events for whoever hands them out.
pub type Started = (Arc<Instance>, UnboundedReceiver<Incoming>);

/// The first to report where a navigation is going before it is requested.
const OLDEST_VERSION: u32 = 134;
/// The first in which a network rule can cut off some requests and leave the rest.
pub const HAS_OFFLINE_RULES: u32 = 149;
const TIME_TO_ANSWER: Duration = Duration::from_secs(18);
/// The Chromium of an app that was just killed is still saving its cookies.
const TIME_TO_UNLOCK: Duration = Duration::from_secs(4);
/// A closed page's `localStorage` is written by a process that Chromium ends without waiting. No event tells when.
const TIME_TO_STORE: Duration = Duration::from_millis(250);
const TIME_TO_QUIT: Duration = Duration::from_secs(10);
const FROZEN_AFTER: Duration = Duration::from_secs(10);

pub struct Instance {
    /// Tells it from the profile's earlier ones.
    pub serial: u64,
    pub browser: Session,
    /// A context that keeps nothing on disk. `None` is the profile itself.
    pub context: Option<String>,
    pub user_agent: UserAgent,
    pub headed: bool,
    /// See [`HAS_OFFLINE_RULES`].
    pub has_offline_rules: bool,
    pub workers: Workers,
    pub downloads: Downloads,
    pub direct_downloads: DirectDownloads,
    pub screens: tokio::sync::Mutex<Screens>,
    /// Pages that we asked for, by target. Locked while we ask, since the page is attached before its id is told.
    expected: tokio::sync::Mutex<HashMap<String, oneshot::Sender<Session>>>,
    /// The target that last got input.
    last_used: Mutex<String>,
    own: Own,
}

/// What is ours to end.
#[derive(Default)]
struct Own {
    process: Option<Process>,
    kept_folder: Option<PathBuf>,
    /// Has the unfinished downloads, and the profile too if that is not kept.
    scratch: Mutex<Option<Scratch>>,
    /// Its place under `maxSessions`.
    permit: Mutex<Option<OwnedSemaphorePermit>>,
}

impl Instance {
    /// Goes on to the next program if one does not start. Playwright's may be too old, and has no sandbox on Ubuntu
    /// 23.10 and later.
    pub async fn start(config: &Config, profile: &Profile, permit: OwnedSemaphorePermit) -> Result<Started> {
        let now = config.settings.borrow().clone();
        let mut programs = find_executables(&now)?;
        let last_started = config.last_started.lock().clone();
        programs.sort_by_key(|program| Some(program) != last_started.as_ref());
        let mut failures = Vec::new();
        for program in programs {
            match Self::start_program(config, &now, profile, &program).await? {
                Ok((instance, events)) => {
                    *instance.own.permit.lock() = Some(permit);
                    *config.last_started.lock() = Some(program);
                    return Ok((instance, events));
                }
                Err(why) => failures.push(format!("{} did not start: {why}", program.display())),
            }
        }
        Err(unavailable(format!("{}; check executablePath, chromiumArgs and headed", failures.join("; "))))
    }

    /// The inner error is the program's own fault. The outer one would stop any other too.
    async fn start_program(
        config: &Config,
        now: &Settings,
        profile: &Profile,
        program: &Path,
    ) -> Result<Result<Started, String>> {
        let failed = |why: &dyn Display| unavailable(format!("{} did not start: {why}", program.display()));
        let snap = crate::confinement::snap_folder(program);
        let reachable = |dir: &PathBuf| match &snap {
            Some(snap) => sb_disk::move_behind_link(dir, snap),
            None => std::path::absolute(dir),
        };
        let kept_folder = profile.dir.as_ref().map(reachable).transpose().map_err(|why| failed(&why))?;
        let unwritable = |folder: &Path, why| failed(&format!("{} cannot be written: {why}", folder.display()));
        let scratch = match &kept_folder {
            Some(kept) => {
                wait_until_unlocked(kept).await?;
                sb_disk::check_room_for_profile(kept)?;
                let prepared = folder::prepare(kept);
                let made = prepared.and_then(|()| config.notes.scratch_in(&kept.join(folder::DOWNLOADS)));
                made.map_err(|why| unwritable(kept, why))?
            }
            None => {
                let scratch = temporary_folder(config, snap)?;
                folder::prepare(&scratch.path).map_err(|why| unwritable(&scratch.path, why))?;
                scratch
            }
        };
        let folder = kept_folder.as_ref().unwrap_or(&scratch.path);
        let (process, writer, reader) = match Process::start(program, folder, now) {
            Ok(started) => started,
            Err(why) => return Ok(Err(why.to_string())),
        };
        let (connection, outgoing, incoming) = Connection::new();
        transport::over_pipes(connection.clone(), outgoing, writer, reader);

        let own = Own { process: Some(process), kept_folder, ..Own::default() };
        Ok(Self::greet(connection, incoming, own, scratch, &config.settings).await)
    }

    pub async fn attach(config: &Config, endpoint: &str) -> Result<Started> {
        // Not the address itself, which can hold a grid's token.
        let failed = |why: &dyn Display| {
            unavailable(format!("cdpEndpoint cannot be used: {why}; start that Chromium, or unset the setting"))
        };
        let scratch = temporary_folder(config, None)?;
        let (connection, outgoing, incoming) = Connection::new();
        timeout(TIME_TO_ANSWER, transport::over_socket(connection.clone(), outgoing, endpoint))
            .await
            .map_err(|_| failed(&"it does not answer"))?
            .map_err(|why| failed(&why))?;
        Self::greet(connection, incoming, Own::default(), scratch, &config.settings).await.map_err(|why| failed(&why))
    }

    async fn greet(
        connection: Arc<Connection>,
        incoming: UnboundedReceiver<Incoming>,
        own: Own,
        scratch: Scratch,
        settings: &watch::Receiver<Settings>,
    ) -> Result<Started, String> {
        static STARTED: AtomicU64 = AtomicU64::new(0);
        let mut instance = Self {
            serial: STARTED.fetch_add(1, Ordering::Relaxed),
            browser: Session { connection, id: None },
            context: None,
            user_agent: UserAgent::default(),
            headed: own.process.is_some() && settings.borrow().headed,
            has_offline_rules: true,
            workers: Workers::default(),
            downloads: Downloads::new(scratch.path.join(folder::DOWNLOADS)),
            direct_downloads: DirectDownloads::default(),
            expected: Default::default(),
            last_used: Mutex::default(),
            screens: Default::default(),
            own: Own { scratch: Some(scratch).into(), ..own },
        };
        let refusal = match timeout(TIME_TO_ANSWER, instance.set_up()).await {
            Ok(Ok(())) => return Ok((Arc::new(instance), incoming)),
            Ok(Err(CdpError::Refused(why))) => Some(why),
            Ok(Err(CdpError::Gone)) => None,
            Err(_) => Some("it does not answer".into()),
        };
        instance.clear_up().await;
        Err(match (refusal, &instance.own.process) {
            (Some(refusal), _) => refusal,
            (None, Some(process)) => format!("it quit, saying {}", quote(&process.complaint().await)),
            (None, None) => "it hung up".into(),
        })
    }

    async fn set_up(&mut self) -> Result<(), CdpError> {
        let version = self.browser.send(GetVersion {}).await?;
        let major = version.product.split(['/', '.']).nth(1).and_then(|major| major.parse::<u32>().ok());
        if major.is_some_and(|major| major < OLDEST_VERSION) {
            return Err(CdpError::Refused(format!(
                "it is {}, and {OLDEST_VERSION} or later is needed",
                version.product
            )));
        }
        self.has_offline_rules = major.is_none_or(|major| major >= HAS_OFFLINE_RULES);
        self.user_agent = UserAgent::new(version.user_agent);
        if self.own.kept_folder.is_none() {
            self.context = Some(self.browser.send(CreateContext { dispose_on_detach: true }).await?.browser_context_id);
        }
        // A tab's own session misses the first request of a link opened with Ctrl. But a Chromium that is not ours has
        // other people's requests, so there each tab holds its own.
        if self.is_ours() {
            self.browser.send(EnableFetch::for_all_requests()).await?;
        }
        let downloads = self.browser.send(SetDownloadBehavior {
            behavior: "allowAndName",
            download_path: self.downloads.folder().into(),
            events_enabled: true,
            browser_context_id: self.context.clone(),
        });
        let pages = self.browser.send(AutoAttach::paused(Some(
            ["page", "shared_worker", "other"].map(|r#type| TargetKind { r#type }).into(),
        )));
        downloads.await.and(pages.await).map(drop)
    }

    /// Whether we started it.
    pub fn is_ours(&self) -> bool {
        self.own.process.is_some()
    }

    /// Call it for each new session of a page or a worker, before that runs.
    pub fn hold_requests_of(&self, session: &Session) {
        if !self.is_ours() {
            session.post(EnableFetch::for_all_requests());
        }
    }

    /// The session and the id of the page that a command makes.
    pub(super) async fn expect(
        &self,
        make: impl Command<Reply = CreatedTarget>,
    ) -> Result<(Session, String), CdpError> {
        let (attached, session) = oneshot::channel();
        let mut expected = self.expected.lock().await;
        let target = self.browser.send(make).await?.target_id;
        expected.insert(target.clone(), attached);
        drop(expected);
        Ok((session.await.map_err(|_| CdpError::Gone)?, target))
    }

    /// Where the session of a page that we asked for goes.
    pub async fn take_expected(&self, target: &str) -> Option<oneshot::Sender<Session>> {
        self.expected.lock().await.remove(target)
    }

    pub fn note_input(&self, target: &str) {
        target.clone_into(&mut self.last_used.lock());
    }

    /// A link that opens with Ctrl or the middle button has no opener; it came from the page that last got input.
    pub fn last_used(&self) -> String {
        self.last_used.lock().clone()
    }

    /// Fails all that waits for an event, since none will come.
    pub async fn disconnected(&self) {
        self.expected.lock().await.clear();
        self.downloads.interrupt_all();
        self.clear_up().await;
    }

    /// Closes it by protocol, so that cookies reach the disk. Of a Chromium that is not ours, closes only our context.
    pub async fn stop(&self) {
        let farewell = async {
            if let Some(folder) = &self.own.kept_folder {
                tokio::time::sleep(TIME_TO_STORE).await;
                if self.browser.send(GetCookies::default()).await?.cookies.is_empty() {
                    folder::note_no_cookies(folder);
                }
            }
            match self.context.clone().filter(|_| !self.is_ours()) {
                Some(browser_context_id) => self.browser.send(DisposeContext { browser_context_id }).await,
                None => self.browser.send(CloseBrowser {}).await,
            }
        };
        let _ = timeout(Duration::from_secs(5), farewell).await;
        self.clear_up().await;
    }

    /// Waits until the browser process answers. One that is frozen is ended, so that another can take its place.
    pub async fn ping(&self) {
        if timeout(FROZEN_AFTER, self.browser.send(GetVersion {})).await.is_err() {
            if let Some(process) = &self.own.process {
                process.ended(Duration::ZERO).await;
            }
            self.browser.connection.close();
        }
    }

    /// Ends the connection, and with it the process.
    async fn clear_up(&self) {
        self.browser.connection.close();
        if let Some(process) = &self.own.process {
            process.ended(TIME_TO_QUIT).await;
        }
        self.own.scratch.lock().take();
        self.own.permit.lock().take();
    }
}

impl Drop for Instance {
    fn drop(&mut self) {
        self.browser.connection.close();
    }
}

fn unavailable(message: String) -> ToolError {
    ErrorCode::EngineUnavailable.because(message)
}

fn temporary_folder(config: &Config, parent: Option<PathBuf>) -> Result<Scratch> {
    let parent = parent.unwrap_or_else(std::env::temp_dir);
    let made = std::fs::create_dir_all(&parent).and_then(|()| config.notes.scratch_in(&parent));
    made.map_err(|why| unavailable(format!("no temporary folder can be made: {why}; check TMPDIR")))
}

async fn wait_until_unlocked(folder: &Path) -> Result<()> {
    let deadline = Instant::now() + TIME_TO_UNLOCK;
    while folder::is_locked(folder) {
        if Instant::now() > deadline {
            let folder = folder.display();
            return Err(unavailable(format!(
                "another Chromium has locked the profile {folder}; close it and try again"
            )));
        }
        sleep(Duration::from_millis(100)).await;
    }
    Ok(())
}
