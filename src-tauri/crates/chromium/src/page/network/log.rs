//! Reports a tab's requests, keeps the headers of its latest ones, and sees to it that each one ends, even when
//! Chromium never says so.

use std::{
    collections::{HashMap, VecDeque},
    sync::Arc,
};

use base64::{Engine, prelude::BASE64_STANDARD};
use parking_lot::Mutex;
use sb_engine::{Exchange, PageEvent};
use sb_protocol::values::testing::{Body, HttpMessage};

use crate::{
    cdp::{
        Session,
        commands::{GetPostData, GetResponseBody},
        events::{Headers, HeadersReceived, HeadersSent, RequestFailed, RequestSent, Response},
    },
    page::{frames::Frames, link::Link},
};

pub struct NetworkLog {
    link: Arc<Link>,
    frames: Arc<Frames>,
    requests: Mutex<Requests>,
}

#[derive(Default)]
struct Requests {
    last_id: u64,
    /// By Chromium's id.
    open: HashMap<String, Request>,
    kept: VecDeque<Kept>,
    /// The network process tells these, with the cookies, before or after the page's process tells of the request.
    sent_headers: VecDeque<(String, Headers)>,
    received_headers: VecDeque<(String, Headers)>,
    /// Chromium's ids of the requests that a route took before they were reported.
    routed: VecDeque<String>,
}

struct Kept {
    id: u64,
    /// The same for each step of a chain of redirects.
    request_id: String,
    session: Session,
    has_body: bool,
    request_headers: Headers,
    response_headers: Headers,
}

fn keep_latest<T>(list: &mut VecDeque<T>, item: T) {
    if list.len() == sb_engine::KEPT_EXCHANGES {
        list.pop_front();
    }
    list.push_back(item);
}

struct Request {
    id: u64,
    frame: String,
    /// Names the document that made it.
    loader: String,
}

impl NetworkLog {
    pub fn new(link: Arc<Link>, frames: Arc<Frames>) -> Self {
        Self { link, frames, requests: Mutex::default() }
    }

    pub fn sent(&self, session: &Session, sent: RequestSent) {
        if let Some(redirect) = sent.redirect_response {
            self.answered(&sent.request_id, redirect);
        }
        self.ended(&sent.request_id, None);
        let is_icon = sent.r#type == "Other" && sent.initiator.r#type == "other";
        // A worker's script has no loader, and ends in the worker's session.
        if is_icon || sent.loader_id.is_empty() || !sent.request.url.starts_with("http") {
            return;
        }
        let mut requests = self.requests.lock();
        requests.last_id += 1;
        let id = requests.last_id;
        let kept = Kept {
            id,
            request_id: sent.request_id.clone(),
            session: session.clone(),
            has_body: sent.request.has_post_data,
            request_headers: sent.request.headers,
            response_headers: Default::default(),
        };
        keep_latest(&mut requests.kept, kept);
        let routed =
            requests.routed.contains(&sent.request_id).then_some(PageEvent::Routed { id: Some(id), receiver: None });
        requests.open.insert(sent.request_id, Request { id, frame: sent.frame_id, loader: sent.loader_id });
        drop(requests);
        self.link.emit(PageEvent::RequestStarted { id, method: sent.request.method, url: sent.request.url });
        self.link.emit_all(routed);
    }

    pub fn headers_sent(&self, sent: HeadersSent) {
        keep_latest(&mut self.requests.lock().sent_headers, (sent.request_id, sent.headers));
    }

    pub fn headers_received(&self, came: HeadersReceived) {
        if came.headers.keys().any(|name| name.eq_ignore_ascii_case("set-cookie")) {
            self.link.emit(PageEvent::CookiesChanged);
        }
        keep_latest(&mut self.requests.lock().received_headers, (came.request_id, came.headers));
    }

    pub fn answered(&self, request: &str, Response { status, mime_type, headers }: Response) {
        let mut requests = self.requests.lock();
        let Some(&Request { id, .. }) = requests.open.get(request) else { return };
        if let Some(kept) = requests.kept.iter_mut().rfind(|kept| kept.id == id) {
            kept.response_headers = headers;
        }
        drop(requests);
        self.link.emit(PageEvent::Response { id, status, media_type: mime_type });
    }

    pub fn failed(&self, failed: &RequestFailed) {
        // A bare `net::ERR_FAILED` says nothing.
        let cause = match (&failed.cors_error_status, &failed.blocked_reason) {
            (Some(fault), _) => format!("CORS: {}", fault.cors_error),
            (None, Some(reason)) if reason != "inspector" => format!("blocked: {reason}"),
            _ => failed.error_text.clone(),
        };
        self.ended(&failed.request_id, Some(cause));
    }

    pub fn ended(&self, request: &str, failure: Option<String>) {
        let ended = self.requests.lock().open.remove(request);
        self.link.emit_all(ended.map(|Request { id, .. }| PageEvent::RequestEnded { id, failure }));
    }

    /// Those of frames that are gone, and of the document that `replaced`, a frame and its new loader, had before.
    pub fn end_orphans(&self, replaced: Option<(&str, &str)>) {
        self.end_where(|request| {
            !self.frames.contains(&request.frame)
                || replaced.is_some_and(|(frame, loader)| request.frame == frame && request.loader != loader)
        });
    }

    pub fn end_all(&self) {
        self.end_where(|_| true);
    }

    fn end_where(&self, is_over: impl Fn(&Request) -> bool) {
        let over: Vec<_> = self.requests.lock().open.extract_if(|_, request| is_over(request)).collect();
        let failure = || Some("its document went away".into());
        self.link.emit_all(
            over.into_iter().map(|(_, Request { id, .. })| PageEvent::RequestEnded { id, failure: failure() }),
        );
    }

    /// The id by which the host knows a request that a route takes. Without one yet, it hears of the route later.
    pub fn note_routed(&self, request: &str) -> Option<u64> {
        let mut requests = self.requests.lock();
        let id = requests.open.get(request).map(|request| request.id);
        if id.is_none() {
            keep_latest(&mut requests.routed, request.into());
        }
        id
    }

    pub async fn exchange(&self, id: u64) -> Exchange {
        let (session, request_id, has_body, is_last_step, headers) = {
            let requests = self.requests.lock();
            let Some(kept) = requests.kept.iter().find(|kept| kept.id == id) else { return Exchange::default() };
            let steps: Vec<_> = requests.kept.iter().filter(|other| other.request_id == kept.request_id).collect();
            let on_the_wire = |all: &VecDeque<(String, Headers)>| {
                let own: Vec<_> = all.iter().filter(|(request, _)| *request == kept.request_id).collect();
                // A step that came from the cache has none, and the others cannot be told apart then.
                let mut paired = steps.iter().zip(&own).filter(|_| own.len() == steps.len());
                paired.find(|(step, _)| step.id == id).map(|(_, (_, headers))| listed(headers))
            };
            let headers = [
                on_the_wire(&requests.sent_headers).unwrap_or_else(|| listed(&kept.request_headers)),
                on_the_wire(&requests.received_headers).unwrap_or_else(|| listed(&kept.response_headers)),
            ];
            let is_last_step = steps.last().is_some_and(|last| last.id == id);
            (kept.session.clone(), kept.request_id.clone(), kept.has_body, is_last_step, headers)
        };
        let [mut request, mut response] = headers.map(|headers| HttpMessage { headers, body: Body::NotKept });
        if !has_body {
            request.body = Body::Empty;
        } else if let Ok(sent) = self.link.reply(session.send(GetPostData { request_id: request_id.clone() })).await {
            request.body = body(sent.post_data, sent.base64_encoded);
        }
        if is_last_step && let Ok(came) = self.link.reply(session.send(GetResponseBody { request_id })).await {
            response.body = body(came.body, came.base64_encoded);
        }
        Exchange { request, response, lacks_cookies: false }
    }
}

fn listed(headers: &Headers) -> Vec<(String, String)> {
    let real = headers.iter().filter(|(name, _)| !name.starts_with(':'));
    real.flat_map(|(name, values)| values.split('\n').map(|value| (name.clone(), value.into()))).collect()
}

fn body(text: String, is_base64: bool) -> Body {
    if is_base64 { BASE64_STANDARD.decode(text).map(Body::of).unwrap_or_default() } else { Body::of(text.into()) }
}
