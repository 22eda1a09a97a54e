//! Starts the downloads that a tab is asked for.

use std::{cell::RefCell, rc::Rc};

use gtk::glib::prelude::*;
use sb_engine::{EngineError, FrameId, Result};
use tokio::sync::oneshot;
use url::Url;
use webkit2gtk::{
    DownloadExt, LoadEvent, PolicyDecisionExt, ResponsePolicyDecision, ResponsePolicyDecisionExt, URIRequest,
    URIRequestExt, URIResponseExt, WebView, WebViewExt,
};
use wry::WebViewExtUnix;

use super::{
    failure::{not_allowed, not_fetched, refused_with},
    transfer::{Caller, Transfers},
};
use crate::linux::{
    frames::{Frames, wire::Command},
    host_link::HostLink,
    loads::{REFUSED_ADDRESS, is_given_up},
    navigation::address_in,
    questions::sign_in,
};

/// Builds a view on the tab's profile, with a process of its own: WebKit 2.54 ends that after a redirect that we refuse.
type NewHelper = dyn Fn(&gtk::Layout) -> Result<wry::WebView>;

pub struct Downloads {
    view: WebView,
    host: Rc<HostLink>,
    frames: Rc<Frames>,
    transfers: Rc<Transfers>,
    new_helper: Box<NewHelper>,
    /// Those who wait to hear of their download: the view that will start it, and from what address.
    callers: RefCell<Vec<(WebView, Option<String>, Caller)>>,
}

impl Downloads {
    pub fn new(
        view: &WebView,
        host: &Rc<HostLink>,
        frames: &Rc<Frames>,
        transfers: Rc<Transfers>,
        new_helper: Box<NewHelper>,
    ) -> Rc<Self> {
        Rc::new(Self {
            view: view.clone(),
            host: host.clone(),
            frames: frames.clone(),
            transfers,
            new_helper,
            callers: RefCell::default(),
        })
    }

    pub async fn download(self: &Rc<Self>, url: &Url) -> Result<()> {
        if !self.host.may_load(url.as_str(), false) {
            return Err(not_allowed(url.as_str()));
        }
        let (caller, reported) = oneshot::channel();
        let reported = async { reported.await.unwrap_or(Err(EngineError::Closed)) };
        if url.scheme().starts_with("http") {
            // WebKit follows a download's redirects without asking, so a view of its own goes there and saves it.
            let canvas = gtk::Layout::builder().build();
            let helper = (self.new_helper)(&canvas)?;
            self.callers.borrow_mut().push((helper.webview(), None, caller));
            self.load_in_helper(&helper.webview(), url);
            return reported.await;
        }
        self.callers.borrow_mut().push((self.view.clone(), Some(url.to_string()), caller));
        if url.scheme() == "blob" {
            // Only the page can say whose blob it is.
            self.frames.command(&FrameId::Main, Command::Save { url: url.to_string() }).await?;
        } else {
            self.view.download_uri(url.as_str());
        }
        reported.await
    }

    /// Follows a download that WebKit has begun, if it is this tab's, and says whether it is.
    pub fn claim(&self, download: &webkit2gtk::Download) -> bool {
        let (Some(view), Some(request)) = (download.web_view(), download.request()) else { return false };
        let caller = self.take_caller(&view, &request.uri().unwrap_or_default());
        let is_ours = caller.is_some() || self.view == view;
        if is_ours {
            self.transfers.follow(download, &request, caller);
        }
        is_ours
    }

    fn take_caller(&self, view: &WebView, url: &str) -> Option<Caller> {
        let mut waiting = self.callers.borrow_mut();
        waiting.retain(|(.., caller)| !caller.is_closed());
        let index = waiting
            .iter()
            .position(|(from, wanted, _)| from == view && wanted.as_ref().is_none_or(|wanted| wanted == url))?;
        Some(waiting.remove(index).2)
    }

    fn load_in_helper(self: &Rc<Self>, helper: &WebView, url: &Url) {
        let downloads = self.clone();
        let give_up = Rc::new(move |helper: &WebView, why: EngineError| {
            downloads.take_caller(helper, "").map(|caller| caller.send(Err(why)));
            true
        });
        let (downloads, fail) = (self.clone(), give_up.clone());
        helper.connect_decide_policy(move |helper, decision, _| {
            let refusal =
                match decision.downcast_ref::<ResponsePolicyDecision>().and_then(|decision| decision.response()) {
                    Some(response) if response.status_code() < 400 => {
                        decision.download();
                        return true;
                    }
                    Some(response) => not_fetched(&response.uri().unwrap_or_default(), &refused_with(&response)),
                    None => match address_in(decision) {
                        url if downloads.host.may_load(&url, false) => return false,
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
        // Of a cached file WebKit would ask whether it has changed, and save the empty answer. It leaves a request alone
        // that has a condition already, and this one always holds.
        request.http_headers().inspect(|headers| headers.append("If-None-Match", "\"none\""));
        // Some servers give a file only to their own pages.
        if let (Some(headers), Ok(page)) = (request.http_headers(), Url::parse(&self.host.url()))
            && page.origin() == url.origin()
        {
            headers.append("Referer", &format!("{}{}", page.origin().ascii_serialization(), page.path()));
        }
        helper.load_request(&request);
    }
}
