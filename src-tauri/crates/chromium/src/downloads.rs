//! Files that Chromium streams into a folder of its own, and that we move to their place once they are whole.

use crate::instance::downloads::Response;
use std::{
    io,
    path::{Path, PathBuf},
    pin::pin,
    sync::Arc,
    time::Duration,
};

use sb_engine::{Download, DownloadProgress, PageEvent};
use tokio::{
    fs,
    sync::{mpsc, oneshot},
    time::sleep,
};

use crate::{
    cdp::{
        Session,
        commands::*,
        events::{self, DownloadBegins},
    },
    tab::Instance,
    tab::Tab,
};

const CUT_SHORT: &str = "it was cut short, or its source is gone";

impl Instance {
    pub fn download_begins(self: &Arc<Self>, begun: DownloadBegins) {
        let DownloadBegins { frame_id, guid, url, suggested_filename: suggested_name } = begun;
        let fetch = self.fetches.take(&frame_id);
        let tab = fetch.as_ref().map(|fetch| fetch.tab.clone());
        let tab = tab.or_else(|| self.targets.owner_of(&frame_id).map(Tab::or_its_opener));
        if tab.is_none() && !self.is_ours() {
            return;
        }
        let address = url.split('#').next().unwrap_or_default();
        let noted = self.downloads.responses.lock().iter().find(|response| response.url == address).cloned();
        let Response { media_type, length, .. } = noted.unwrap_or_default();
        let declared = url.strip_prefix("data:").and_then(|rest| rest.split([';', ',']).next());
        let media_type = media_type.or(declared.filter(|name| !name.is_empty()).map(String::from));
        let (destination, chosen) = oneshot::channel();
        let ((report, progress), (update, updates)) = (mpsc::unbounded_channel(), mpsc::unbounded_channel());
        self.downloads.running.lock().insert(guid.clone(), update);
        if let Some(tab) = tab {
            tab.emit(PageEvent::Download(Download { url, suggested_name, media_type, destination, progress }));
        }
        if let Some(fetch) = fetch {
            fetch.settle(Ok(()));
        }

        let instance = self.clone();
        tokio::spawn(async move {
            let staged = instance.downloads.folder.join(&guid);
            let outcome = tokio::select! {
                outcome = deliver(&instance.browser, &staged, chosen, length, updates, &report) => outcome,
                () = report.closed() => Err("it was cancelled".into()),
            };
            if outcome.is_err() {
                let cancel = CancelDownload { guid, browser_context_id: instance.context.clone() };
                let _ = instance.browser.send(cancel).await;
                let _ = fs::remove_file(&staged).await;
            }
            let _ = report.send(outcome.map_or_else(DownloadProgress::Failed, |()| DownloadProgress::Done));
        });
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
