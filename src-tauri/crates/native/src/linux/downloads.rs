//! Downloads, which WebKit's network process streams to the path that the host names.

use std::{
    cell::{Cell, RefCell},
    ptr,
    rc::Rc,
    time::{Duration, Instant},
};

use gtk::glib::{
    self,
    gobject_ffi::{G_SIGNAL_MATCH_ID, g_signal_handler_disconnect, g_signal_handler_find, g_signal_lookup},
    prelude::*,
    translate::IntoGlib,
};
use sb_engine::{Download, DownloadProgress, FrameId, PageEvent, Result};
use sb_protocol::{ErrorCode, tools::excerpt};
use tokio::sync::{mpsc, oneshot};
use url::Url;
use webkit2gtk::{DownloadExt, URIRequestExt, URIResponseExt, WebContext, WebContextExt, WebViewExt};

use super::{Hub, tab::Tab, wire::Command};

/// Stands for a download that is about to be reported, among the loads that are expected.
pub const NAMED: &str = "download";
const PROGRESS_EVERY: Duration = Duration::from_millis(100);

/// The callers of [`Tab::download`] that wait to hear of theirs, by its address.
#[derive(Default)]
pub struct Downloads(RefCell<Vec<(String, oneshot::Sender<Result<()>>)>>);

impl Downloads {
    fn tell(&self, url: &str, outcome: Result<()>) {
        let mut waiting = self.0.borrow_mut();
        waiting.retain(|(_, caller)| !caller.is_closed());
        if let Some(index) = waiting.iter().position(|(wanted, _)| wanted == url) {
            waiting.remove(index).1.send(outcome).ok();
        }
    }
}

/// With each view, wry gives its context one more handler that saves any download unasked, and has no way to omit it.
pub(super) fn take_over_downloads(hub: &Rc<Hub>, context: &WebContext) {
    let object = context.upcast_ref::<glib::Object>().as_ptr();
    // SAFETY: the context is alive, and a search by signal alone reads none of the null pointers.
    unsafe {
        let signal = g_signal_lookup(c"download-started".as_ptr(), context.type_().into_glib());
        let (closure, any) = (ptr::null_mut(), ptr::null_mut());
        while let handler @ 1.. = g_signal_handler_find(object, G_SIGNAL_MATCH_ID, signal, 0, closure, any, any) {
            g_signal_handler_disconnect(object, handler);
        }
    }
    let hub = hub.clone();
    context.connect_download_started(move |_, download| {
        let view = download.web_view();
        match hub.all_tabs().into_iter().find(|tab| Some(&tab.view) == view.as_ref()) {
            Some(tab) => tab.follow_download(download),
            None => download.cancel(),
        }
    });
}

impl Tab {
    pub async fn download(&self, url: &Url) -> Result<()> {
        if !self.may_load(url.as_str(), false) {
            return Err(not_allowed(url.as_str()).into());
        }
        let (caller, reported) = oneshot::channel();
        self.downloads.0.borrow_mut().push((url.to_string(), caller));
        if url.scheme() == "blob" {
            // Only the page can say whose blob it is.
            self.command(&FrameId::Main, Command::Save { url: url.to_string() }).await?;
        } else {
            self.view.download_uri(url.as_str());
        }
        reported.await.unwrap_or(Err(sb_engine::EngineError::Closed))
    }

    fn follow_download(self: &Rc<Self>, download: &webkit2gtk::Download) {
        let Some(request) = download.request() else { return download.cancel() };
        let url = String::from(request.uri().unwrap_or_default());
        // Until it has a name it is a request like any other, which an action waits for.
        let id = self.request_started(&request);
        let (progress, listener) = mpsc::unbounded_channel();

        let (tab, asked, listener) = (Rc::downgrade(self), url.clone(), Cell::new(Some(listener)));
        let watched = progress.clone();
        download.connect_decide_destination(move |download, name| {
            let (Some(tab), Some(listener)) = (tab.upgrade(), listener.take()) else {
                download.cancel();
                return true;
            };
            tab.response_came(id, download.response());
            let outcome = tab.report_download(download, name, listener, watched.clone());
            tab.downloads.tell(&asked, outcome);
            tab.request_ended(id, None);
            tab.loads.begun(NAMED);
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
        let (tab, sender) = (Rc::downgrade(self), outcome.clone());
        download.connect_failed(move |download, why| {
            let status = download.response().map(|response| response.status_code()).filter(|status| *status >= 400);
            let why = match (status, why.message()) {
                (Some(status), _) => format!("the server answered {status}"),
                (None, "") => "there is nothing at this address".to_owned(),
                (None, why) => why.to_owned(),
            };
            if let Some(tab) = tab.upgrade() {
                let error = ErrorCode::DownloadFailed.because(format!("{} was not fetched: {why}", excerpt(&url)));
                tab.downloads.tell(&url, Err(error.into()));
                tab.request_ended(id, Some(&why));
            }
            sender.take().map(|sender| sender.send(DownloadProgress::Failed(why)));
        });
        download.connect_finished(move |download| {
            if let Some(sender) = outcome.take() {
                sender.send(received(download)).ok();
                sender.send(DownloadProgress::Done).ok();
            }
        });
    }

    fn report_download(
        &self,
        download: &webkit2gtk::Download,
        name: &str,
        progress: mpsc::UnboundedReceiver<DownloadProgress>,
        watched: mpsc::UnboundedSender<DownloadProgress>,
    ) -> Result<()> {
        let response = download.response();
        let url = String::from(response.as_ref().and_then(URIResponseExt::uri).unwrap_or_default());
        // WebKit follows a download's redirects without asking, so only their end can be judged.
        if !self.may_load(&url, false) {
            download.cancel();
            return Err(not_allowed(&url).into());
        }
        let media_type =
            response.and_then(|response| response.mime_type()).filter(|name| !name.is_empty()).map(String::from);
        let (destination, chosen) = oneshot::channel();
        self.emit(PageEvent::Download(Download {
            url,
            suggested_name: name.into(),
            media_type,
            destination,
            progress,
        }));

        let (ended, end) = oneshot::channel();
        let ended = Cell::new(Some(ended));
        download.connect_finished(move |_| drop(ended.take()));
        let download = download.clone();
        glib::spawn_future_local(async move {
            let wanted = async {
                if let Some(path) = chosen.await.ok().and_then(|path| Url::from_file_path(path).ok()) {
                    download.set_destination(path.as_str());
                    watched.closed().await;
                }
            };
            tokio::select! {
                biased;
                Ok(()) | Err(_) = end => {}
                () = wanted => download.cancel(),
            }
        });
        Ok(())
    }
}

fn received(download: &webkit2gtk::Download) -> DownloadProgress {
    let total = download.response().map(|response| response.content_length()).filter(|total| *total > 0);
    DownloadProgress::Received { bytes: download.received_data_length(), total }
}

fn not_allowed(url: &str) -> sb_protocol::ToolError {
    ErrorCode::Denied.because(format!("the download leads to {}, which allowedHosts does not permit", excerpt(url)))
}
