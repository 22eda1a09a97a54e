//! Sees each download of a page to its end: whole under a free name, or gone.

use std::{
    collections::HashMap,
    fs::File,
    io::Read,
    path::{Path, PathBuf},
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
use url::Url;

use super::names::{Destination, Staged, is_for_a_page, safe_name, site_name, write_new};
use crate::{host::DriverHost, recording::Recorder, words};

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
    /// The person chooses where the next one goes.
    asks_where: bool,
    /// Dropping one cancels its download.
    running: HashMap<u32, oneshot::Sender<()>>,
    recent: Vec<Instant>,
}

/// A `download` action's hold on the page's next download. Dropping `result`'s receiver cancels that.
pub struct Claim {
    pub destination: Destination,
    /// A web page is what the caller wants only if it comes from this address.
    pub page_at: Option<Url>,
    pub result: oneshot::Sender<Result<Saved, NotSaved>>,
}

pub enum NotSaved {
    Failed(String),
    /// The server answered with a web page, from this address.
    WebPage(String),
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

    pub(crate) fn ask_where_next_goes(&self, asks: bool) {
        self.state.lock().asks_where = asks;
    }

    /// Whether `download` is waiting for a file.
    pub fn is_claimed(&self) -> bool {
        self.state.lock().claim.as_ref().is_some_and(|claim| !claim.result.is_closed())
    }

    pub fn cancel(&self, id: u32) {
        self.state.lock().running.remove(&id);
    }

    pub(crate) fn save(self: &Arc<Self>, download: Download) {
        if self.is_claimed() || !std::mem::take(&mut self.state.lock().asks_where) {
            return self.begin(download, None);
        }
        let downloads = self.clone();
        self.runtime.spawn(async move {
            let proposed =
                downloads.host.download_dir().join(safe_name(&site_name(&download.suggested_name, &download.url)));
            // Dropping the download cancels it.
            let path = downloads.host.choose_save_path(proposed).await?;
            downloads.begin(download, Some((path.parent()?.into(), path.file_name()?.to_string_lossy().into())));
            Some(())
        });
    }

    /// `chosen` is the folder and the name that the person gave it.
    fn begin(self: &Arc<Self>, download: Download, chosen: Option<(PathBuf, String)>) {
        let id = LAST_ID.fetch_add(1, Ordering::Relaxed) + 1;
        let (cancel, cancelled) = oneshot::channel();
        let claim = {
            let mut downloads = self.state.lock();
            let claim = downloads.claim.take_if(|_| chosen.is_none()).filter(|claim| !claim.result.is_closed());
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
        let is_page = !download.is_attachment
            && download.url.starts_with("http")
            && download.media_type.as_ref().is_some_and(|media_type| media_type == "text/html");
        let source = download.url.split('#').next().unwrap_or_default();
        let (destination, result) = match claim {
            Some(Claim { page_at, result, .. })
                if is_page && page_at.as_ref().is_none_or(|url| &url[..url::Position::AfterQuery] != source) =>
            {
                self.cancel(id);
                self.recorder.update(|activity| activity.download_answered());
                return drop(result.send(Err(NotSaved::WebPage(download.url))));
            }
            Some(Claim { destination, result, .. }) => (destination, Some(result)),
            None => (Destination { folder: self.host.download_dir(), name: None }, None),
        };
        let name = safe_name(&destination.name.unwrap_or_else(|| site_name(&download.suggested_name, &download.url)));
        let (folder, name) = chosen.clone().unwrap_or((destination.folder, name));
        let view = DownloadView { id, name, path: None, bytes: 0, total: None, state: DownloadState::Running };
        let is_news = result.is_none() && chosen.is_none() && self.host.is_recording();
        let replaces = chosen.is_some();
        let transfer = Transfer { owner: Arc::downgrade(self), host: self.host.clone(), view, is_news, replaces };
        transfer.report(None);
        self.recorder.update(|activity| {
            activity.download_answered();
            activity.running_downloads.insert(id, activity.download_began);
        });
        self.runtime.spawn(transfer.run(download, folder, cancelled, result));
    }
}

/// An engine may not know the type of what a link with `download` fetched.
fn is_markup(file: &Path) -> bool {
    let mut start = Vec::new();
    let _ = File::open(file).and_then(|file| file.take(100).read_to_end(&mut start));
    let start = start.trim_ascii_start().to_ascii_lowercase();
    ["<!doctype html", "<html", "<head", "<title", "<script"].iter().any(|tag| start.starts_with(tag.as_bytes()))
}

struct Transfer {
    owner: Weak<Downloads>,
    host: Arc<dyn DriverHost>,
    view: DownloadView,
    /// The agent hears of it with a result, not as the answer to `download`.
    is_news: bool,
    /// The person chose its name, in a dialog that asks before it takes that of another file.
    replaces: bool,
}

impl Transfer {
    async fn run(
        mut self,
        download: Download,
        folder: PathBuf,
        cancelled: oneshot::Receiver<()>,
        mut result: Option<oneshot::Sender<Result<Saved, NotSaved>>>,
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
        let _ = result.map(|result| result.send(outcome.map_err(NotSaved::Failed)));
    }

    async fn receive(&mut self, download: Download, folder: PathBuf) -> Result<Saved, String> {
        let unwritable = |why: std::io::Error| {
            format!("{} cannot be written to ({})", excerpt(&folder.to_string_lossy()), why.kind())
        };
        let staged = Staged::in_folder(self.host.staging(), &folder).map_err(unwritable)?;
        // Declared after `staged`, so that the engine stops writing before the folder goes.
        let Download { url, media_type, is_attachment, destination, mut progress, .. } = download;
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
        if !is_attachment && url.starts_with("http") && !is_for_a_page(&self.view.name) && is_markup(&staged.path()) {
            let (name, page) = (excerpt(&self.view.name), words::address(&url));
            let notice =
                format!("{name} holds the web page {page}, and no file of that kind; the site may want a sign-in");
            self.owner.upgrade().inspect(|owner| owner.recorder.notify(notice));
        }
        let (bytes, name) = (staged.path().metadata().map_err(unwritable)?.len(), &self.view.name);
        let path = if self.replaces { staged.replace(folder.join(name)) } else { staged.publish(&folder, name) };
        Ok(Saved { path: path.map_err(unwritable)?, bytes, media_type })
    }

    fn report(&self, error: Option<&String>) {
        self.host.download_changed(self.view.clone());
        let DownloadView { id, name, path, bytes, state, .. } = self.view.clone();
        let record = DownloadRecord { id, name, state, bytes, path, error: error.cloned() };
        match self.owner.upgrade() {
            _ if !self.is_news => {}
            Some(owner) => owner.recorder.journal().download(record),
            None => self.host.notify_session(words::download(&record)),
        }
    }
}
