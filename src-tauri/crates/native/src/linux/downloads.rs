//! Downloads, which WebKit's network process streams to the path that the host names.

use super::state::downloads::Caller;
use super::state::store::Store;
use std::{
    cell::Cell,
    path::PathBuf,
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
use sb_engine::{Download, DownloadProgress, EngineError, FrameId, PageEvent, Result};
use sb_protocol::{ErrorCode, tools::excerpt};
use tokio::sync::{mpsc, oneshot};
use url::Url;
use webkit2gtk::{
    DownloadExt, LoadEvent, PolicyDecisionExt, ResponsePolicyDecision, ResponsePolicyDecisionExt, URIRequest,
    URIRequestExt, URIResponse, URIResponseExt, WebContext, WebContextExt, WebView, WebViewExt,
};
use wry::WebViewExtUnix;

use super::{
    load::{REFUSED_ADDRESS, is_given_up},
    part_file::PartFile,
    policy::address_in,
    questions::sign_in,
    state::expected::DOWNLOAD,
    tab::Hub,
    tab::Tab,
    wire::Command,
};

const PROGRESS_EVERY: Duration = Duration::from_millis(100);

impl Hub {
    pub(super) fn new_view(
        self: &Rc<Self>,
        store: &Store,
        canvas: &gtk::Layout,
        opener: Option<&WebView>,
    ) -> Result<wry::WebView> {
        let view = store.new_view(canvas, opener)?;
        view.webview().context().inspect(|context| take_over_downloads(self, context));
        Ok(view)
    }
}

/// With each view, wry gives its context one more handler that saves any download unasked, and has no way to omit it.
fn take_over_downloads(hub: &Rc<Hub>, context: &WebContext) {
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
        let (Some(view), Some(request)) = (download.web_view(), download.request()) else { return download.cancel() };
        let url = request.uri().unwrap_or_default();
        for tab in hub.all_tabs() {
            let caller = tab.downloads.take_caller(&view, &url);
            if caller.is_some() || tab.view == view {
                return tab.follow_download(download, &request, caller);
            }
        }
        download.cancel();
    });
}

fn not_fetched(url: &str, why: &str) -> EngineError {
    ErrorCode::DownloadFailed.because(format!("{} was not fetched: {why}", excerpt(url))).into()
}

impl Tab {
    pub async fn download(self: &Rc<Self>, url: &Url) -> Result<()> {
        if !self.may_load(url.as_str(), false) {
            return Err(not_allowed(url.as_str()));
        }
        let (caller, reported) = oneshot::channel();
        let reported = async { reported.await.unwrap_or(Err(EngineError::Closed)) };
        if url.scheme().starts_with("http") {
            // WebKit follows a download's redirects without asking, so a view of its own goes there and saves it.
            let canvas = gtk::Layout::builder().build();
            let helper = self.hub.new_view(&self.store, &canvas, Some(&self.view))?;
            self.downloads.0.borrow_mut().push((helper.webview(), None, caller));
            self.load_in_helper(&helper.webview(), url);
            return reported.await;
        }
        self.downloads.0.borrow_mut().push((self.view.clone(), Some(url.to_string()), caller));
        if url.scheme() == "blob" {
            // Only the page can say whose blob it is.
            self.command(&FrameId::Main, Command::Save { url: url.to_string() }).await?;
        } else {
            self.view.download_uri(url.as_str());
        }
        reported.await
    }

    fn load_in_helper(self: &Rc<Self>, helper: &WebView, url: &Url) {
        let tab = self.clone();
        let give_up = Rc::new(move |helper: &WebView, why: EngineError| {
            tab.downloads.take_caller(helper, "").map(|caller| caller.send(Err(why)));
            true
        });
        let (tab, fail) = (self.clone(), give_up.clone());
        helper.connect_decide_policy(move |helper, decision, _| {
            let refusal =
                match decision.downcast_ref::<ResponsePolicyDecision>().and_then(|decision| decision.response()) {
                    Some(response) if response.status_code() < 400 => {
                        decision.download();
                        return true;
                    }
                    Some(response) => not_fetched(&response.uri().unwrap_or_default(), &refused_with(&response)),
                    None => match address_in(decision) {
                        url if tab.may_load(&url, false) => return false,
                        url => not_allowed(&url),
                    },
                };
            decision.ignore();
            fail(helper, refusal)
        });
        let fail = give_up.clone();
        helper.connect_load_failed(move |helper, _, url, why| {
            is_given_up(why) || fail(helper, not_fetched(url, why.message()))
        });
        let (fail, wanted) = (give_up, url.to_string());
        helper.connect_load_changed(move |helper, event| {
            if event == LoadEvent::Committed {
                fail(helper, not_fetched(&wanted, REFUSED_ADDRESS));
            }
        });
        helper.connect_authenticate(|_, request| {
            sign_in(request, None);
            true
        });
        let request = URIRequest::new(url.as_str());
        // Some servers give a file only to their own pages.
        if let (Some(headers), Ok(page)) = (request.http_headers(), Url::parse(&self.url()))
            && page.origin() == url.origin()
        {
            headers.append("Referer", &format!("{}{}", page.origin().ascii_serialization(), page.path()));
        }
        helper.load_request(&request);
    }

    fn follow_download(self: &Rc<Self>, download: &webkit2gtk::Download, request: &URIRequest, caller: Option<Caller>) {
        let caller = Rc::new(Cell::new(caller));
        let url = String::from(request.uri().unwrap_or_default());
        // Until it has a name it is a request like any other, which an action waits for.
        let id = self.request_started(request);
        let (progress, listener) = mpsc::unbounded_channel();

        let (tab, asker, listener) = (Rc::downgrade(self), caller.clone(), Cell::new(Some(listener)));
        let watched = progress.clone();
        download.connect_decide_destination(move |download, name| {
            let (Some(tab), Some(listener)) = (tab.upgrade(), listener.take()) else {
                download.cancel();
                return true;
            };
            tab.response_came(id, download.response());
            let outcome = tab.report_download(download, name, listener, watched.clone());
            asker.take().map(|caller| caller.send(outcome));
            tab.request_ended(id, None);
            tab.expected.begun(DOWNLOAD);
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
            let refusal = download.response().filter(|response| response.status_code() >= 400);
            let why = match (refusal, why.message()) {
                (Some(response), _) => refused_with(&response),
                (None, "") => "there is nothing at this address".to_owned(),
                (None, why) => why.to_owned(),
            };
            caller.take().map(|caller| caller.send(Err(not_fetched(&url, &why))));
            if let Some(tab) = tab.upgrade() {
                tab.request_ended(id, Some(&why));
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

    fn report_download(
        &self,
        download: &webkit2gtk::Download,
        name: &str,
        progress: mpsc::UnboundedReceiver<DownloadProgress>,
        watched: mpsc::UnboundedSender<DownloadProgress>,
    ) -> Result<()> {
        let response = download.response();
        let url = String::from(response.as_ref().and_then(URIResponseExt::uri).unwrap_or_default());
        // WebKit follows the redirects of an `<a download>` without asking, so only their end can be judged.
        if !self.may_load(&url, false) {
            download.cancel();
            return Err(not_allowed(&url));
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

fn not_allowed(url: &str) -> EngineError {
    ErrorCode::Denied
        .because(format!("the download leads to {}, which allowedHosts does not permit", excerpt(url)))
        .into()
}

fn refused_with(response: &URIResponse) -> String {
    format!("the server answered {}", response.status_code())
}
