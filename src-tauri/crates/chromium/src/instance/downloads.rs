//! Files that Chromium streams into a folder of its own, and that we move to their place once they are whole.

use std::{
    collections::{HashMap, VecDeque},
    io,
    path::{Path, PathBuf},
    pin::pin,
    time::Duration,
};

use parking_lot::Mutex;
use sb_engine::{Download, DownloadProgress, means_attachment};
use tokio::{
    fs,
    sync::{mpsc, oneshot},
    time::sleep,
};
use url::Url;

use crate::cdp::{
    Session,
    commands::*,
    events::{self, DownloadBegins, Header, header},
};

const CUT_SHORT: &str = "it was cut short, or its source is gone";
const REMEMBERED_RESPONSES: usize = 32;

pub struct Downloads {
    folder: PathBuf,
    running: Mutex<HashMap<String, mpsc::UnboundedSender<events::DownloadProgress>>>,
    /// Of the latest documents, any of which may turn into a download.
    responses: Mutex<VecDeque<Response>>,
}

#[derive(Clone, Default)]
struct Response {
    url: String,
    media_type: Option<String>,
    is_attachment: bool,
    length: Option<u64>,
}

impl Downloads {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, running: Mutex::default(), responses: Mutex::default() }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn note_response(&self, url: &Url, headers: &[Header]) {
        let media_type = header(headers, "content-type").and_then(|value| value.split(';').next());
        let length = header(headers, "content-length").filter(|_| header(headers, "content-encoding").is_none());
        let mut responses = self.responses.lock();
        responses.truncate(REMEMBERED_RESPONSES);
        responses.push_front(Response {
            url: url.to_string(),
            media_type: media_type.map(|name| name.trim().to_lowercase()),
            is_attachment: header(headers, "content-disposition").is_some_and(means_attachment),
            length: length.and_then(|length| length.parse().ok()),
        });
    }

    /// Dropping the result cancels the download.
    pub fn begin(&self, begun: DownloadBegins, browser: Session, browser_context_id: Option<String>) -> Download {
        let DownloadBegins { guid, url, suggested_filename: suggested_name, .. } = begun;
        let address = url.split('#').next().unwrap_or_default();
        let noted = self.responses.lock().iter().find(|response| response.url == address).cloned();
        let Response { media_type, is_attachment, length, .. } = noted.unwrap_or_default();
        let declared = url.strip_prefix("data:").and_then(|rest| rest.split([';', ',']).next());
        let media_type = media_type.or(declared.filter(|name| !name.is_empty()).map(String::from));
        let (destination, chosen) = oneshot::channel();
        let ((report, progress), (update, updates)) = (mpsc::unbounded_channel(), mpsc::unbounded_channel());
        self.running.lock().insert(guid.clone(), update);
        let staged = self.folder.join(&guid);
        tokio::spawn(async move {
            let outcome = tokio::select! {
                outcome = deliver(&browser, &staged, chosen, length, updates, &report) => outcome,
                () = report.closed() => Err("it was cancelled".into()),
            };
            if outcome.is_err() {
                let cancel = CancelDownload { guid, browser_context_id };
                let _ = browser.send(cancel).await;
                let _ = fs::remove_file(&staged).await;
            }
            let _ = report.send(outcome.map_or_else(DownloadProgress::Failed, |()| DownloadProgress::Done));
        });
        Download { url, suggested_name, media_type, is_attachment, destination, progress }
    }

    pub fn progress(&self, progress: events::DownloadProgress) {
        let mut running = self.running.lock();
        running.retain(|_, download| !download.is_closed());
        if let Some(download) = running.get(&progress.guid) {
            let _ = download.send(progress);
        }
    }

    pub fn interrupt_all(&self) {
        self.running.lock().clear();
    }
}

/// Chromium never ends a download whose network process has died.
async fn network_lost(browser: &Session) {
    let process = async || {
        let all = browser.send(GetProcesses {}).await.ok()?.process_info;
        all.iter().find(|process| process.r#type.ends_with("NetworkService")).map(|process| process.id)
    };
    let first = process().await;
    loop {
        sleep(Duration::from_secs(2)).await;
        if process().await != first {
            return;
        }
    }
}

async fn deliver(
    browser: &Session,
    staged: &Path,
    chosen: oneshot::Receiver<PathBuf>,
    length: Option<u64>,
    mut updates: mpsc::UnboundedReceiver<events::DownloadProgress>,
    report: &mpsc::UnboundedSender<DownloadProgress>,
) -> Result<(), String> {
    let destination = chosen.await.map_err(|_| "it was refused")?;
    let mut lost = pin!(network_lost(browser));
    loop {
        let update = tokio::select! {
            biased;
            update = updates.recv() => update.ok_or("Chromium stopped")?,
            () = &mut lost => return Err("Chromium's network process died".into()),
        };
        let (bytes, total) = (update.received_bytes as u64, update.total_bytes as u64);
        let _ = report.send(DownloadProgress::Received { bytes, total: (total > 0).then_some(total) });
        match &*update.state {
            "inProgress" => {}
            // Chromium forgives a body that is shorter than its Content-Length.
            "completed" if length.is_none_or(|length| bytes >= length) => break,
            "completed" => return Err(CUT_SHORT.into()),
            _ => return Err(lack_of_space(staged, bytes.max(total)).unwrap_or_else(|| CUT_SHORT.into())),
        }
    }
    if !staged.exists() {
        return Err("Chromium saved it on its own machine, or in a sandbox that we cannot read".into());
    }
    let staged = staged.to_owned();
    let moved = tokio::task::spawn_blocking(move || move_file(&staged, &destination)).await;
    moved.map_err(io::Error::other).flatten().map_err(|why| format!("it could not be saved: {why}"))
}

/// CDP does not say why a download broke off, so this looks for a disk without room for its `bytes`.
fn lack_of_space(staged: &Path, bytes: u64) -> Option<String> {
    // Chromium writes ahead of what it reports.
    const MARGIN: u64 = 8 << 20;
    // Whatever it is told, Chromium writes the first bytes into the user's own folder.
    let first = sb_disk::users_download_dir();
    staged.parent().into_iter().chain([&*first]).find_map(|folder| {
        let free = sb_disk::free_bytes(folder).filter(|free| *free < bytes.saturating_add(MARGIN))?;
        Some(format!("it broke off, with only {} KiB of space left in {}", free >> 10, folder.display()))
    })
}

/// Also between file systems, where the file still appears whole or not at all.
fn move_file(from: &Path, to: &Path) -> io::Result<()> {
    match std::fs::rename(from, to) {
        Err(error) if error.kind() == io::ErrorKind::CrossesDevices => {
            let copy = tempfile::NamedTempFile::new_in(to.parent().unwrap_or(to))?.into_temp_path();
            std::fs::copy(from, &copy)?;
            copy.persist(to)?;
            // Its folder goes when Chromium stops, which may have been just now.
            let _ = std::fs::remove_file(from);
            Ok(())
        }
        renamed => renamed,
    }
}
