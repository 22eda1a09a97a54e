//! Answers, delays or fails a request that the gate has let through, as the host's routes say.

use std::{sync::Arc, time::Duration};

use base64::{Engine, prelude::BASE64_STANDARD};
use sb_engine::{PageEvent, Receiver};
use sb_protocol::values::testing::RouteOutcome;
use url::Url;

use super::Tab;
use crate::{
    cdp::{
        Session,
        commands::{ContinueRequest, FailRequest, FulfillRequest},
        events::{Header, Request, RequestPaused},
    },
    state::requests::keep_latest,
};

fn header_of<'a>(request: &'a Request, name: &str) -> Option<&'a str> {
    request.headers.iter().find(|(given, _)| given.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
}

/// Each of `own` takes the place of the default with its name. The defaults let any origin have the answer.
fn answer(paused: &RequestPaused, status: u16, own: &[(String, String)], body: &str) -> FulfillRequest {
    let asked = |name| header_of(&paused.request, name);
    let defaults = [
        ("cache-control", Some("no-cache")),
        ("access-control-allow-origin", asked("origin")),
        ("access-control-allow-credentials", asked("origin").map(|_| "true")),
        ("access-control-allow-methods", asked("access-control-request-method")),
        ("access-control-allow-headers", asked("access-control-request-headers")),
    ];
    let defaults = defaults.into_iter().filter(|(name, _)| own.iter().all(|(given, _)| given != name));
    let defaults = defaults.filter_map(|(name, value)| Some((name.into(), value?.into())));
    FulfillRequest {
        request_id: paused.request_id.clone(),
        response_code: status,
        // Without one, Chromium refuses a status that it has no name for.
        response_phrase: "Routed",
        response_headers: defaults.chain(own.iter().cloned()).map(|(name, value)| Header { name, value }).collect(),
        body: BASE64_STANDARD.encode(body),
    }
}

impl Tab {
    pub fn pass_on(self: Arc<Self>, session: &Session, paused: RequestPaused) {
        let Request { method, url, .. } = &paused.request;
        let preflight_for = header_of(&paused.request, "access-control-request-method");
        let route = self.host().and_then(|host| host.route_for(preflight_for.unwrap_or(method), url));
        let Some(route) = route.filter(|route| preflight_for.is_none() || route.then != RouteOutcome::Continue) else {
            return session.post(ContinueRequest { request_id: paused.request_id });
        };
        if preflight_for.is_some() {
            return session.post(answer(&paused, 204, &[], ""));
        }
        let session = session.clone();
        tokio::spawn(async move {
            tokio::time::sleep(Duration::from_millis(route.delay_ms.into())).await;
            self.follow_route(&session, paused);
        });
    }

    fn follow_route(&self, session: &Session, paused: RequestPaused) {
        let route = self.host().and_then(|host| host.route_for(&paused.request.method, &paused.request.url));
        match route.map_or(RouteOutcome::Continue, |route| route.then) {
            RouteOutcome::Continue => session.post(ContinueRequest { request_id: paused.request_id }),
            RouteOutcome::Fail => {
                self.report_routed(&paused, false);
                session.post(FailRequest { request_id: paused.request_id, error_reason: "ConnectionFailed" });
            }
            RouteOutcome::Answer { status, headers, body } => {
                self.report_routed(&paused, true);
                session.post(answer(&paused, status, &headers, &body));
            }
        }
    }

    fn report_routed(&self, paused: &RequestPaused, is_answered: bool) {
        self.change(|state| {
            let id = state.requests.open.get(&paused.network_id).map(|request| request.id);
            if id.is_none() {
                keep_latest(&mut state.requests.routed, paused.network_id.clone());
            }
            let receiver = if paused.resource_type == "Document" {
                Url::parse(&paused.request.url)
                    .ok()
                    .map(|url| Receiver::NextDocument(url.origin().ascii_serialization()))
            } else {
                // A new document can ask for a script before its world is reported, but the referrer names it.
                let referrer = header_of(&paused.request, "referer").and_then(|url| Url::parse(url).ok());
                let named = referrer.map(|url| Receiver::Document(url.origin().ascii_serialization()));
                state.outbox.extend(is_answered.then_some(PageEvent::Routed { id: None, receiver: named }));
                state
                    .frames
                    .origin(&state.frames.name(&paused.frame_id))
                    .map(|origin| Receiver::Document(origin.into()))
            };
            state.outbox.push(PageEvent::Routed { id, receiver: receiver.filter(|_| is_answered) });
        });
    }
}
