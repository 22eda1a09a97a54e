//! Lets a request to an allowed host pass at once, and has the host judge any other by the document that made it.
//!
//! Chromium holds a request in one process and reports its document from another. So a new document's first requests
//! can come before its commit, and an old one's last after it. Only the dispatcher calls this part, which keeps each
//! question in order with the commits that the host is told of.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use parking_lot::Mutex;
use sb_engine::Requester;
use tokio::time::{Instant, sleep};
use url::Url;

use super::{
    held::HeldRequest,
    requesters::{Requesters, Source},
    routes::Routes,
    sockets::SocketRules,
};
use crate::{
    cdp::events::{RequestPaused, RequestSent},
    page::{link::Link, loads::Loads},
};

/// After this, a request whose document is unknown needs the leave of both.
const REPORTED_WITHIN: Duration = Duration::from_secs(1);
/// Chromium gives a worker two seconds to stop once its document has gone.
const WORKERS_END_WITHIN: Duration = Duration::from_secs(3);

pub struct RequestFilter {
    link: Arc<Link>,
    loads: Arc<Loads>,
    sockets: Arc<SocketRules>,
    routes: Routes,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    requesters: Requesters,
    committed_at: Option<Instant>,
    last_number: u64,
    /// Those whose document is not known yet.
    waiting: BTreeMap<u64, (HeldRequest, Url)>,
}

impl RequestFilter {
    pub fn new(link: Arc<Link>, loads: Arc<Loads>, sockets: Arc<SocketRules>, routes: Routes) -> Self {
        Self { link, loads, sockets, routes, state: Mutex::default() }
    }

    /// Passes on or blocks a request for anything but a document.
    pub fn judge(self: &Arc<Self>, held: HeldRequest, url: Url) {
        match self.verdict(&held.paused, &url) {
            Some(is_allowed) => self.settle(held, is_allowed),
            None => self.wait_for_document(held, url),
        }
    }

    /// `None` if it depends on a document that is not known yet.
    fn verdict(&self, paused: &RequestPaused, url: &Url) -> Option<bool> {
        if self.link.host().is_some_and(|host| host.is_allowed_host(url)) {
            return Some(true);
        }
        let next_loader = self.next_loader();
        let known = self.state.lock().requesters.of(&paused.frame_id, &paused.network_id, next_loader.as_deref());
        match known {
            Some(requester) => Some(self.allows(url, requester)),
            // Without an id it is never reported.
            None if paused.network_id.is_empty() => Some(self.allows_without_document(url)),
            None if next_loader.is_some() => None,
            None if !self.allows(url, Requester::CurrentDocument) => Some(false),
            None => self.allows(url, Requester::PreviousDocument).then_some(true),
        }
    }

    pub fn allows(&self, url: &Url, by: Requester) -> bool {
        // A tab that is closing has no host to ask, and may still send its last beacon.
        self.link.host().map_or_else(|| !self.sockets.is_restricted(), |host| host.may_request(url, by))
    }

    /// For a request that no document reports, such as a shared worker's.
    pub fn allows_without_document(&self, url: &Url) -> bool {
        let is_just_replaced = self.state.lock().committed_at.is_some_and(|at| at.elapsed() < WORKERS_END_WITHIN);
        self.allows(url, Requester::CurrentDocument)
            && (!is_just_replaced || self.allows(url, Requester::PreviousDocument))
    }

    /// Of the main frame's document.
    pub fn loader(&self) -> String {
        self.state.lock().requesters.loader().into()
    }

    pub fn has_had_frame(&self, frame: &str) -> bool {
        self.state.lock().requesters.has_had_frame(frame)
    }

    pub fn frame_attached(&self, frame: &str) {
        self.state.lock().requesters.frame_attached(frame);
    }

    /// A worker's request has no loader, so it comes with that of the document which made the worker.
    pub fn request_sent(&self, sent: &RequestSent, creator: Option<String>) {
        let source = match (&sent.initiator.request_id, creator) {
            (Some(actual), _) => Source::Request(actual.clone()),
            (None, Some(loader)) => Source::Loader(loader),
            // A worker's script, which the page reports in order with its commits.
            (None, None) if sent.loader_id.is_empty() => Source::Loader(self.loader()),
            (None, None) => Source::Loader(sent.loader_id.clone()),
        };
        self.state.lock().requesters.request_sent(sent.request_id.clone(), source);
        self.settle_known();
    }

    /// Call it once the host has heard whatever it is to hear of the main frame's new document.
    pub fn committed(&self, loader: String, is_new_to_host: bool) {
        {
            let mut state = self.state.lock();
            state.requesters.committed(loader, is_new_to_host);
            state.committed_at = is_new_to_host.then(Instant::now).or(state.committed_at);
        }
        self.settle_known();
    }

    fn next_loader(&self) -> Option<String> {
        self.loads.read(|progress| progress.next_loader().map(String::from))
    }

    fn wait_for_document(self: &Arc<Self>, held: HeldRequest, url: Url) {
        let number = {
            let state = &mut *self.state.lock();
            state.last_number += 1;
            state.waiting.insert(state.last_number, (held, url));
            state.last_number
        };
        let (this, connection) = (self.clone(), self.link.session().connection.clone());
        tokio::spawn(async move {
            sleep(REPORTED_WITHIN).await;
            connection.after_events(move || this.stop_waiting(number));
        });
    }

    fn stop_waiting(&self, number: u64) {
        let Some((held, url)) = self.state.lock().waiting.remove(&number) else { return };
        let both = [Requester::PreviousDocument, Requester::CurrentDocument];
        self.settle(held, both.into_iter().all(|requester| self.allows(&url, requester)));
    }

    fn settle_known(&self) {
        let next_loader = self.next_loader();
        let mut known = Vec::new();
        {
            let State { requesters, waiting, .. } = &mut *self.state.lock();
            for (number, (held, url)) in std::mem::take(waiting) {
                match requesters.of(&held.paused.frame_id, &held.paused.network_id, next_loader.as_deref()) {
                    Some(requester) => known.push((held, url, requester)),
                    None => drop(waiting.insert(number, (held, url))),
                }
            }
        }
        for (held, url, requester) in known {
            self.settle(held, self.allows(&url, requester));
        }
    }

    fn settle(&self, held: HeldRequest, is_allowed: bool) {
        if is_allowed { self.routes.pass_on(held) } else { held.block() }
    }
}
