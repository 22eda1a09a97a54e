//! Answers, delays or fails a request that may go out, as the host's routes say.

use std::{sync::Arc, time::Duration};

use base64::{Engine, prelude::BASE64_STANDARD};
use sb_engine::{PageEvent, Receiver};
use sb_protocol::values::testing::{Route, RouteOutcome};
use url::Url;

use super::{held::HeldRequest, log::NetworkLog};
use crate::{
    cdp::{
        commands::FulfillRequest,
        events::{Header, Request, RequestPaused},
    },
    page::{frames::Frames, link::Link},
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

/// The host matches each request against its routes, so they are not translated for Chromium.
#[derive(Clone)]
pub struct Routes {
    link: Arc<Link>,
    frames: Arc<Frames>,
    log: Arc<NetworkLog>,
}

impl Routes {
    pub fn new(link: Arc<Link>, frames: Arc<Frames>, log: Arc<NetworkLog>) -> Self {
        Self { link, frames, log }
    }

    pub fn pass_on(&self, held: HeldRequest) {
        let Request { method, url, .. } = &held.paused.request;
        let preflight_for = header_of(&held.paused.request, "access-control-request-method");
        let route = self.route_for(preflight_for.unwrap_or(method), url);
        let Some(route) = route.filter(|route| preflight_for.is_none() || route.then != RouteOutcome::Continue) else {
            return held.resume();
        };
        if preflight_for.is_some() {
            return held.session.post(answer(&held.paused, 204, &[], ""));
        }
        let this = self.clone();
        tokio::spawn(async move {
            tokio::time::sleep(Duration::from_millis(route.delay_ms.into())).await;
            this.follow(held);
        });
    }

    fn route_for(&self, method: &str, url: &str) -> Option<Route> {
        self.link.host()?.route_for(method, url)
    }

    fn follow(&self, held: HeldRequest) {
        let route = self.route_for(&held.paused.request.method, &held.paused.request.url);
        match route.map_or(RouteOutcome::Continue, |route| route.then) {
            RouteOutcome::Continue => held.resume(),
            RouteOutcome::Fail => {
                self.report(&held.paused, false);
                held.fail("ConnectionFailed");
            }
            RouteOutcome::Answer { status, headers, body } => {
                self.report(&held.paused, true);
                held.session.post(answer(&held.paused, status, &headers, &body));
            }
        }
    }

    fn report(&self, paused: &RequestPaused, is_answered: bool) {
        let origin_of = |url: &str| Url::parse(url).ok().map(|url| url.origin().ascii_serialization());
        let id = self.log.note_routed(&paused.network_id);
        let receiver = if paused.resource_type == "Document" {
            origin_of(&paused.request.url).map(Receiver::NextDocument)
        } else {
            // A new document can ask for a script before its world is reported, but the referrer names it.
            let named = header_of(&paused.request, "referer").and_then(origin_of).map(Receiver::Document);
            self.link.emit_all(is_answered.then_some(PageEvent::Routed { id: None, receiver: named }));
            self.frames.read(|tree| Some(Receiver::Document(tree.origin(&tree.name(&paused.frame_id))?.into())))
        };
        self.link.emit(PageEvent::Routed { id, receiver: receiver.filter(|_| is_answered) });
    }
}
