//! The requests of all a page's frames, as events: from WebKit, and from what the page tells of its `fetch` and
//! `XMLHttpRequest` calls.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use sb_engine::{Exchange, PageEvent, Receiver, Result};
use sb_protocol::values::testing::Body;
use serde::Deserialize;
use webkit2gtk::{
    PolicyError, URIRequest, URIRequestExt, URIResponse, URIResponseExt, WebResource, WebResourceExt, WebView,
    WebViewExt,
};

use super::{
    exchanges::Exchanges,
    flood::{FloodGuard, weight_of},
};
use crate::linux::{
    frames::Frames,
    host_link::HostLink,
    loads::{Certificates, ExpectedLoads, Loads},
};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "native.ts"))]
#[serde(tag = "stage", rename_all = "camelCase")]
enum ExchangeReport {
    /// Just before the call goes to WebKit.
    Calling {
        key: String,
        method: String,
        url: String,
    },
    RequestBody {
        key: String,
        body: Body,
    },
    ResponseBody {
        key: String,
        body: Body,
    },
    Failed {
        key: String,
    },
    /// A route holds it. It goes on with `Calling`, or ends with `Routed`.
    Held {
        key: String,
        method: String,
        url: String,
    },
    /// Without a status, it failed.
    Routed {
        key: String,
        status: Option<u16>,
        headers: Vec<(String, String)>,
    },
}

fn listed(headers: Option<soup::MessageHeaders>) -> Vec<(String, String)> {
    let mut all = Vec::new();
    headers.inspect(|headers| headers.foreach(|name, value| all.push((name.into(), value.into()))));
    all
}

pub struct NetworkLog {
    host: Rc<HostLink>,
    frames: Rc<Frames>,
    expected: Rc<ExpectedLoads>,
    certificates: Rc<Certificates>,
    flood: FloodGuard,
    exchanges: RefCell<Exchanges>,
    last_id: Cell<u64>,
    /// Each with its weight.
    open: RefCell<BTreeMap<u64, usize>>,
    /// The one for the main frame's newest document, which outlives the document before it.
    document: Cell<Option<u64>>,
}

impl NetworkLog {
    pub fn new(
        view: &WebView,
        host: &Rc<HostLink>,
        frames: &Rc<Frames>,
        loads: &Rc<Loads>,
        expected: &Rc<ExpectedLoads>,
        certificates: &Rc<Certificates>,
    ) -> Rc<Self> {
        let log = Rc::new(Self {
            host: host.clone(),
            frames: frames.clone(),
            expected: expected.clone(),
            certificates: certificates.clone(),
            flood: FloodGuard::new(view, loads),
            exchanges: RefCell::default(),
            last_id: Cell::default(),
            open: RefCell::default(),
            document: Cell::default(),
        });
        let loading = log.clone();
        view.connect_resource_load_started(move |view, resource, request| {
            loading.follow_resource(view, resource, request)
        });
        log
    }

    fn follow_resource(self: &Rc<Self>, view: &WebView, resource: &WebResource, request: &URIRequest) {
        let id = self.request_started(request);
        if view.main_resource().as_ref() == Some(resource) {
            self.document.set(Some(id));
        }
        self.exchanges.borrow_mut().set_resource(id, resource);
        let on_log = || {
            let log = Rc::downgrade(self);
            move |work: &dyn Fn(&Self)| drop(log.upgrade().inspect(|log| work(log)))
        };
        let with = on_log();
        resource.connect_response_notify(move |resource| with(&|log| log.response_came(id, resource.response())));
        let with = on_log();
        resource.connect_failed(move |_, why| {
            // It has become a download, or has no content.
            let has_failed = !why.matches(PolicyError::FrameLoadInterruptedByPolicyChange);
            with(&|log| log.request_ended(id, has_failed.then(|| why.message())));
        });
        let with = on_log();
        resource.connect_failed_with_tls_errors(move |resource, certificate, faults| {
            let url = resource.uri().unwrap_or_default();
            with(&|log| log.request_ended(id, Some(log.certificates.resource_failed(&url, certificate, faults))));
        });
        let with = on_log();
        resource.connect_finished(move |_| with(&|log| log.request_ended(id, None)));
    }

    pub fn request_started(&self, request: &URIRequest) -> u64 {
        let method = request.http_method().map_or("GET".into(), String::from);
        self.begin_request(method, request.uri().unwrap_or_default().into(), listed(request.http_headers()))
    }

    fn begin_request(&self, method: String, url: String, headers: Vec<(String, String)>) -> u64 {
        let id = self.last_id.get() + 1;
        self.last_id.set(id);
        self.exchanges.borrow_mut().begin(id, &method, &url, headers);
        let weight = weight_of(&url);
        self.open.borrow_mut().insert(id, weight);
        self.flood.add(weight);
        self.expected.begun(&url);
        self.host.emit(PageEvent::RequestStarted { id, method, url });
        id
    }

    pub fn response_came(&self, id: u64, response: Option<URIResponse>) {
        let Some(response) = response.filter(|_| self.open.borrow().contains_key(&id)) else { return };
        let status = u16::try_from(response.status_code()).unwrap_or_default();
        self.exchanges.borrow_mut().set_response_headers(id, listed(response.http_headers()));
        self.host.emit(PageEvent::Response { id, status, media_type: response.mime_type().unwrap_or_default().into() });
    }

    pub fn request_ended(&self, id: u64, failure: Option<&str>) {
        let weight = self.open.borrow_mut().remove(&id);
        if let Some(weight) = weight {
            self.flood.remove(weight);
            self.host.emit(PageEvent::RequestEnded { id, failure: failure.map(str::to_owned) });
        }
    }

    /// WebKit never ends a navigation's request if that moved to another process, as for an opener policy, and then
    /// became a download.
    pub fn became_download(&self, url: &str) {
        let open: Vec<_> = self.open.borrow().keys().copied().collect();
        for id in open {
            let resource = self.exchanges.borrow_mut().get(id).and_then(|(_, resource)| resource);
            if resource.and_then(|resource| resource.response()?.uri()).is_some_and(|own| own == url) {
                self.request_ended(id, None);
            }
        }
    }

    /// `origin` is that of the frame, which the page cannot forge. Without `had_routes`, no answer can be a route's.
    pub fn page_reported(&self, origin: String, report: &str, had_routes: bool) {
        let Ok(report) = serde_json::from_str(report) else { return };
        let exchanges = &self.exchanges;
        match report {
            ExchangeReport::Calling { key, method, url } => {
                // It was reported when a route delayed it, and WebKit will report it again.
                let delayed = exchanges.borrow_mut().id_of(&key);
                if let Some(id) = delayed {
                    self.host.emit(PageEvent::RequestReplaced { id });
                    self.request_ended(id, None);
                }
                exchanges.borrow_mut().announce(key, method, url);
            }
            ExchangeReport::RequestBody { key, body } => exchanges.borrow_mut().set_request_body(&key, body),
            ExchangeReport::ResponseBody { key, body } => exchanges.borrow_mut().set_response_body(&key, body),
            ExchangeReport::Failed { key } => exchanges.borrow_mut().retract(&key),
            ExchangeReport::Held { key, method, url } => {
                exchanges.borrow_mut().announce(key, method.clone(), url.clone());
                self.begin_request(method, url, Vec::new());
            }
            ExchangeReport::Routed { key, status, headers } => {
                let receiver = (status.is_some() && had_routes).then_some(Receiver::Document(origin));
                self.end_routed(&key, receiver, status, headers);
            }
        }
    }

    fn end_routed(&self, key: &str, receiver: Option<Receiver>, status: Option<u16>, headers: Vec<(String, String)>) {
        let id = self.exchanges.borrow_mut().id_of(key);
        self.host.emit(PageEvent::Routed { id, receiver });
        let Some(id) = id else { return };
        self.exchanges.borrow_mut().set_response_headers(id, headers);
        status.inspect(|&status| self.host.emit(PageEvent::Response { id, status, media_type: String::new() }));
        self.request_ended(id, status.is_none().then_some("the connection failed"));
    }

    pub async fn exchange(&self, id: u64) -> Result<Exchange> {
        // The page may be about to tell of a body.
        self.frames.ping().await.ok();
        let (mut exchange, resource) = self.exchanges.borrow_mut().get(id).unwrap_or_default();
        let is_over = !self.open.borrow().contains_key(&id);
        if let Some(resource) = resource.filter(|_| is_over)
            && let Ok(bytes) = resource.data_future().await
            && !bytes.is_empty()
        {
            exchange.response.body = Body::of(bytes);
        }
        Ok(exchange)
    }

    pub async fn source_map_url(&self, script: &str) -> Option<String> {
        let resource = self.exchanges.borrow().resource_at(script)?;
        let source = String::from_utf8(resource.data_future().await.ok()?).ok()?;
        Some(source.rsplit_once("//# sourceMappingURL=")?.1.split_whitespace().next()?.into())
    }

    /// WebKit does not end all the requests of a document that has gone.
    pub fn end_document(&self) {
        self.flood.end_document();
        let spared = self.document.take().filter(|_| self.frames.channel().main().is_ok());
        self.exchanges.borrow_mut().end_document(spared);
        let open = self.open.borrow().clone();
        for id in open.into_keys().filter(|id| Some(*id) != spared) {
            self.request_ended(id, Some("the page was left"));
        }
    }
}
