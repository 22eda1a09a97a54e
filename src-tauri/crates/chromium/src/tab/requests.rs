//! Reports a tab's requests, and sees to it that each one ends, even when Chromium never says so.

use std::time::Duration;

use sb_engine::PageEvent;
use tokio::time::timeout;

use super::{State, Tab};
use crate::{
    cdp::{
        Session,
        events::{RequestFailed, RequestSent, Response},
    },
    state::requests::{Kept, Request, keep_latest},
};

impl RequestFailed {
    /// A bare `net::ERR_FAILED` says nothing.
    pub(super) fn cause(&self) -> String {
        match (&self.cors_error_status, &self.blocked_reason) {
            (Some(fault), _) => format!("CORS: {}", fault.cors_error),
            (None, Some(reason)) if reason != "inspector" => format!("blocked: {reason}"),
            _ => self.error_text.clone(),
        }
    }
}

const REPORTED_WITHIN: Duration = Duration::from_secs(1);

impl Tab {
    /// That of the navigation on its way.
    pub fn next_loader(&self) -> Option<String> {
        self.state.lock().load.pending.as_ref()?.loader.clone()
    }

    /// That of the document which made a held request, once the page has reported it.
    pub async fn loader_of(&self, request: &str) -> Option<String> {
        let reported = self.until(|state| Some(state.requests.open.get(request)?.loader.clone()));
        timeout(REPORTED_WITHIN, reported).await.ok()?.ok()
    }
}

impl State {
    pub(super) fn request_sent(&mut self, session: &Session, sent: RequestSent) {
        if let Some(redirect) = sent.redirect_response {
            self.response_came(&sent.request_id, redirect);
        }
        self.end_request(&sent.request_id, None);
        if let Some(pending) = self.load.pending_with(&sent.request_id) {
            pending.is_post = sent.request.method == "POST";
        }
        let is_icon = sent.r#type == "Other" && sent.initiator.r#type == "other";
        // A worker's script has no loader, and ends in the worker's session.
        if is_icon || sent.loader_id.is_empty() || !sent.request.url.starts_with("http") {
            return;
        }
        self.requests.last_id += 1;
        let id = self.requests.last_id;
        let kept = Kept {
            id,
            request_id: sent.request_id.clone(),
            session: session.clone(),
            has_body: sent.request.has_post_data,
            request_headers: sent.request.headers,
            response_headers: Default::default(),
        };
        keep_latest(&mut self.requests.kept, kept);
        self.outbox.push(PageEvent::RequestStarted { id, method: sent.request.method, url: sent.request.url });
        if self.requests.routed.contains(&sent.request_id) {
            self.outbox.push(PageEvent::Routed { id: Some(id), receiver: None });
        }
        self.requests.open.insert(sent.request_id, Request { id, frame: sent.frame_id, loader: sent.loader_id });
    }

    pub(super) fn response_came(&mut self, request: &str, Response { status, mime_type, headers }: Response) {
        if let Some(&Request { id, .. }) = self.requests.open.get(request) {
            if let Some(kept) = self.requests.kept.iter_mut().rfind(|kept| kept.id == id) {
                kept.response_headers = headers;
            }
            self.outbox.push(PageEvent::Response { id, status, media_type: mime_type });
        }
    }

    pub(super) fn end_request(&mut self, request: &str, failure: Option<String>) {
        if let Some(Request { id, .. }) = self.requests.open.remove(request) {
            self.outbox.push(PageEvent::RequestEnded { id, failure });
        }
    }

    /// Those of frames that are gone, and of the document that `replaced`, a frame and its new loader, had before.
    pub(super) fn end_orphaned_requests(&mut self, replaced: Option<(&str, &str)>) {
        let orphans = self.requests.open.extract_if(|_, request| {
            !self.frames.contains(&request.frame)
                || replaced.is_some_and(|(frame, loader)| request.frame == frame && request.loader != loader)
        });
        let failure = Some("its document went away".to_owned());
        self.outbox
            .extend(orphans.map(|(_, Request { id, .. })| PageEvent::RequestEnded { id, failure: failure.clone() }));
    }

    pub(super) fn end_all_requests(&mut self) {
        let main = self.frames.main.clone();
        self.frames.remove_children(&main);
        self.end_orphaned_requests(Some((&main, "")));
    }
}
