//! Follows a download that WebKit has begun, and reports it to the host.

use std::{
    cell::Cell,
    path::PathBuf,
    rc::Rc,
    time::{Duration, Instant},
};

use gtk::glib;
use sb_engine::{Download, DownloadProgress, PageEvent, Result, means_attachment};
use tokio::sync::{mpsc, oneshot};
use url::Url;
use webkit2gtk::{DownloadExt, URIRequest, URIRequestExt, URIResponseExt};

use super::{
    failure::{not_allowed, not_fetched, refused_with},
    part_file::PartFile,
};
use crate::linux::{
    host_link::HostLink,
    loads::{DOWNLOAD, ExpectedLoads},
    network::NetworkLog,
};

const PROGRESS_EVERY: Duration = Duration::from_millis(100);

/// Hears that the download it asked for was reported, or why it will not be.
pub type Caller = oneshot::Sender<Result<()>>;

pub struct Transfers {
    host: Rc<HostLink>,
    network: Rc<NetworkLog>,
    expected: Rc<ExpectedLoads>,
}

impl Transfers {
    pub fn new(host: &Rc<HostLink>, network: &Rc<NetworkLog>, expected: &Rc<ExpectedLoads>) -> Rc<Self> {
        Rc::new(Self { host: host.clone(), network: network.clone(), expected: expected.clone() })
    }

    pub fn follow(self: &Rc<Self>, download: &webkit2gtk::Download, request: &URIRequest, caller: Option<Caller>) {
        let caller = Rc::new(Cell::new(caller));
        let url = String::from(request.uri().unwrap_or_default());
        // Until it has a name it is a request like any other, which an action waits for.
        let id = self.network.request_started(request);
        let (progress, listener) = mpsc::unbounded_channel();

        let (transfers, asker, listener) = (Rc::downgrade(self), caller.clone(), Cell::new(Some(listener)));
        let watched = progress.clone();
        download.connect_decide_destination(move |download, name| {
            let (Some(transfers), Some(listener)) = (transfers.upgrade(), listener.take()) else {
                download.cancel();
                return true;
            };
            transfers.network.response_came(id, download.response());
            let outcome = transfers.report(download, name, listener, watched.clone());
            asker.take().map(|caller| caller.send(outcome));
            transfers.network.request_ended(id, None);
            download
                .response()
                .and_then(|response| response.uri())
                .inspect(|url| transfers.network.became_download(url));
            transfers.expected.begun(DOWNLOAD);
            true
        });

        let (sender, last) = (progress.clone(), Cell::new(None::<Instant>));
        download.connect_received_data(move |download, _| {
            if last.get().is_none_or(|last| last.elapsed() >= PROGRESS_EVERY) {
                last.set(Some(Instant::now()));
                sender.send(received(download)).ok();
            }
        });

        // WebKit says `finished` after `failed` too.
        let outcome = Rc::new(Cell::new(Some(progress)));
        let (transfers, sender) = (Rc::downgrade(self), outcome.clone());
        download.connect_failed(move |download, why| {
            let refusal = download.response().filter(|response| response.status_code() >= 400);
            let why = match (refusal, why.message()) {
                (Some(response), _) => refused_with(&response),
                (None, "") => "there is nothing at this address".to_owned(),
                (None, why) => why.to_owned(),
            };
            caller.take().map(|caller| caller.send(Err(not_fetched(&url, &why))));
            if let Some(transfers) = transfers.upgrade() {
                transfers.network.request_ended(id, Some(&why));
            }
            sender.take().map(|sender| sender.send(DownloadProgress::Failed(why)));
        });
        download.connect_finished(move |download| {
            if let Some(sender) = outcome.take() {
                sender.send(received(download)).ok();
                // libsoup 3.2 takes a connection that drops between two chunks for the body's end.
                let headers = download.response().and_then(|response| response.http_headers());
                let is_chunked = headers.is_some_and(|headers| headers.one("Transfer-Encoding").is_some());
                sender.send(if is_chunked { DownloadProgress::Unconfirmed } else { DownloadProgress::Done }).ok();
            }
        });
    }

    fn report(
        &self,
        download: &webkit2gtk::Download,
        name: &str,
        progress: mpsc::UnboundedReceiver<DownloadProgress>,
        watched: mpsc::UnboundedSender<DownloadProgress>,
    ) -> Result<()> {
        let response = download.response();
        let url = String::from(response.as_ref().and_then(URIResponseExt::uri).unwrap_or_default());
        // WebKit follows the redirects of an `<a download>` without asking, so only their end can be judged.
        if !self.host.may_load(&url, false) {
            download.cancel();
            return Err(not_allowed(&url));
        }
        if response.as_ref().is_some_and(|response| response.status_code() == 304) {
            download.cancel();
            return Err(not_fetched(&url, "the engine got no content for a file in its cache; download it by its url"));
        }
        let disposition = response.as_ref().and_then(|response| response.http_headers()?.one("Content-Disposition"));
        let media_type =
            response.and_then(|response| response.mime_type()).filter(|name| !name.is_empty()).map(String::from);
        let (destination, chosen) = oneshot::channel();
        self.host.emit(PageEvent::Download(Download {
            url,
            suggested_name: name.into(),
            media_type,
            is_attachment: disposition.is_some_and(|value| means_attachment(&value)),
            destination,
            progress,
        }));

        let (ended, end) = oneshot::channel::<()>();
        let ended = Cell::new(Some(ended));
        download.connect_finished(move |_| drop(ended.take()));
        let download = download.clone();
        glib::spawn_future_local(async move {
            tokio::select! {
                biased;
                _ = end => {}
                () = supervise(&download, chosen, watched) => {}
            }
        });
        Ok(())
    }
}

/// Gives the download its destination, and ends it if the host loses interest or its process dies.
async fn supervise(
    download: &webkit2gtk::Download,
    chosen: oneshot::Receiver<PathBuf>,
    progress: mpsc::UnboundedSender<DownloadProgress>,
) {
    let destination = chosen.await.unwrap_or_default();
    let Ok(url) = Url::from_file_path(&destination) else { return download.cancel() };
    download.set_destination(url.as_str());
    let part = PartFile::beside(&destination);
    tokio::select! {
        () = progress.closed() => if !part.is_orphan() { return download.cancel() },
        () = part.orphaned(|| download.received_data_length()) => {}
    }
    part.remove();
    progress.send(DownloadProgress::Failed("WebKit's network process died".into())).ok();
}

fn received(download: &webkit2gtk::Download) -> DownloadProgress {
    let total = download.response().map(|response| response.content_length()).filter(|total| *total > 0);
    DownloadProgress::Received { bytes: download.received_data_length(), total }
}
