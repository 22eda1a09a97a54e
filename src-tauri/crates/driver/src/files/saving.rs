//! Sees each download of a page to its end: whole under a free name, or gone.

use std::{
    collections::HashMap,
    path::PathBuf,
    sync::{
        Arc, Weak,
        atomic::{AtomicU32, Ordering},
    },
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use sb_engine::{Download, DownloadProgress};
use sb_protocol::{
    tools::excerpt,
    ui::{DownloadState, DownloadView},
    values::observed::DownloadRecord,
};
use tokio::{runtime::Handle, sync::oneshot, time::timeout};

use super::names::{Destination, Staged, safe_name, write_new};
use crate::{host::DriverHost, recording::Recorder};

/// A page can start downloads in a loop.
const MOST_AT_ONCE: usize = 10;
const MOST_IN_A_MINUTE: usize = 30;
const LONGEST_SILENCE: Duration = Duration::from_secs(120);
const BETWEEN_REPORTS: Duration = Duration::from_millis(200);

static LAST_ID: AtomicU32 = AtomicU32::new(0);

pub struct Downloads {
    host: Arc<dyn DriverHost>,
    recorder: Arc<Recorder>,
    /// Downloads run on it, though their events come on the engine's thread.
    runtime: Handle,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    claim: Option<Claim>,
    /// Dropping one cancels its download.
    running: HashMap<u32, oneshot::Sender<()>>,
    recent: Vec<Instant>,
}

/// A `download` action's hold on the page's next download. Dropping `result`'s receiver cancels that.
pub struct Claim {
    pub destination: Destination,
    pub result: oneshot::Sender<Result<Saved, String>>,
}

pub struct Saved {
    pub path: PathBuf,
    pub bytes: u64,
    pub media_type: Option<String>,
}

/// Gives its entry for the list of downloads.
pub fn save_for_person(
    staging: &sb_disk::Notes,
    folder: PathBuf,
    name: &str,
    content: &[u8],
) -> sb_protocol::Result<DownloadView> {
    let path = write_new(staging, &Destination { folder, name: None }, name, content)?;
    Ok(DownloadView {
        id: LAST_ID.fetch_add(1, Ordering::Relaxed) + 1,
        name: path.file_name().unwrap_or_default().to_string_lossy().into(),
        path: Some(path.to_string_lossy().into()),
        bytes: content.len() as u64,
        total: None,
        state: DownloadState::Done,
    })
}

impl Downloads {
    pub(crate) fn new(host: Arc<dyn DriverHost>, recorder: Arc<Recorder>) -> Self {
        Self { host, recorder, runtime: Handle::current(), state: Mutex::default() }
    }

    pub(crate) fn claim_next(&self, claim: Claim) {
        self.state.lock().claim = Some(claim);
    }

    /// Whether `download` is waiting for a file.
    pub fn is_claimed(&self) -> bool {
        self.state.lock().claim.as_ref().is_some_and(|claim| !claim.result.is_closed())
    }

    pub fn cancel(&self, id: u32) {
        self.state.lock().running.remove(&id);
    }

    pub(crate) fn save(self: &Arc<Self>, download: Download) {
        let id = LAST_ID.fetch_add(1, Ordering::Relaxed) + 1;
        let (cancel, cancelled) = oneshot::channel();
        let claim = {
            let mut downloads = self.state.lock();
            let claim = downloads.claim.take().filter(|claim| !claim.result.is_closed());
            downloads.recent.retain(|began| began.elapsed() < Duration::from_secs(60));
            if claim.is_none() {
                if downloads.running.len() >= MOST_AT_ONCE || downloads.recent.len() >= MOST_IN_A_MINUTE {
                    drop(downloads);
                    return self.recorder.notify("the page starts too many downloads, so some were refused".into());
                }
                downloads.recent.push(Instant::now());
            }
            downloads.running.insert(id, cancel);
            claim
        };
        let (destination, result) = match claim {
            Some(Claim { destination, result }) => (destination, Some(result)),
            None => (Destination { folder: self.host.download_dir(), name: None }, None),
        };
        let name = safe_name(destination.name.as_deref().unwrap_or(&download.suggested_name));
        let view = DownloadView { id, name, path: None, bytes: 0, total: None, state: DownloadState::Running };
        let is_news = result.is_none() && self.host.is_recording();
        let transfer = Transfer { owner: Arc::downgrade(self), host: self.host.clone(), view, is_news };
        transfer.report(None);
        self.recorder.update(|activity| {
            activity.download_began = activity.tick();
            activity.running_downloads.insert(id, activity.download_began);
        });
        self.runtime.spawn(transfer.run(download, destination.folder, cancelled, result));
    }
}

struct Transfer {
    owner: Weak<Downloads>,
    host: Arc<dyn DriverHost>,
    view: DownloadView,
    /// The agent hears of it with a result, not as the answer to `download`.
    is_news: bool,
}

impl Transfer {
    async fn run(
        mut self,
        download: Download,
        folder: PathBuf,
        cancelled: oneshot::Receiver<()>,
        mut result: Option<oneshot::Sender<Result<Saved, String>>>,
    ) {
        let given_up = async {
            match &mut result {
                Some(result) => result.closed().await,
                None => std::future::pending().await,
            }
        };
        let outcome = tokio::select! {
            outcome = self.receive(download, folder) => outcome,
            _ = cancelled => Err("it was cancelled".into()),
            () = given_up => Err("it was cancelled".into()),
        };
        self.view.state = if outcome.is_ok() { DownloadState::Done } else { DownloadState::Failed };
        if let Ok(Saved { path, bytes, .. }) = &outcome {
            self.view.name = path.file_name().unwrap_or_default().to_string_lossy().into();
            (self.view.path, self.view.bytes) = (Some(path.to_string_lossy().into()), *bytes);
        }
        self.report(outcome.as_ref().err());
        if let Some(owner) = self.owner.upgrade() {
            owner.cancel(self.view.id);
            owner.recorder.update(|activity| {
                activity.running_downloads.remove(&self.view.id);
            });
        }
        let _ = result.map(|result| result.send(outcome));
    }

    async fn receive(&mut self, download: Download, folder: PathBuf) -> Result<Saved, String> {
        let unwritable = |why: std::io::Error| {
            format!("{} cannot be written to ({})", excerpt(&folder.to_string_lossy()), why.kind())
        };
        let staged = Staged::in_folder(self.host.staging(), &folder).map_err(unwritable)?;
        // Declared after `staged`, so that the engine stops writing before the folder goes.
        let Download { media_type, destination, mut progress, .. } = download;
        let _ = destination.send(staged.path());
        let mut reported = Instant::now();
        loop {
            match timeout(LONGEST_SILENCE, progress.recv()).await.map_err(|_| "nothing arrived for two minutes")? {
                Some(DownloadProgress::Received { bytes, total }) => {
                    (self.view.bytes, self.view.total) = (bytes, total)
                }
                Some(DownloadProgress::Done) => break,
                Some(DownloadProgress::Unconfirmed) => {
                    let doubt =
                        "came without a size, and this engine cannot tell whether all of it arrived; check the file";
                    self.owner
                        .upgrade()
                        .inspect(|owner| owner.recorder.notify(format!("{} {doubt}", excerpt(&self.view.name))));
                    break;
                }
                Some(DownloadProgress::Failed(why)) => return Err(excerpt(&why)),
                None => return Err("its tab or its engine was closed".into()),
            }
            if reported.elapsed() >= BETWEEN_REPORTS {
                reported = Instant::now();
                self.host.download_changed(self.view.clone());
            }
        }
        let bytes = staged.path().metadata().map_err(unwritable)?.len();
        Ok(Saved { path: staged.publish(&folder, &self.view.name).map_err(unwritable)?, bytes, media_type })
    }

    fn report(&self, error: Option<&String>) {
        self.host.download_changed(self.view.clone());
        let DownloadView { id, name, path, bytes, state, .. } = self.view.clone();
        if let Some(owner) = self.owner.upgrade().filter(|_| self.is_news) {
            owner.recorder.journal().download(DownloadRecord { id, name, state, bytes, path, error: error.cloned() });
        }
    }
}
