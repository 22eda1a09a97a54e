//! One request's headers and bodies.

use std::collections::VecDeque;

use base64::{Engine, prelude::BASE64_STANDARD};
use sb_engine::Exchange;
use sb_protocol::values::testing::{Body, HttpMessage};

use super::Tab;
use crate::cdp::{
    commands::{GetPostData, GetResponseBody},
    events::Headers,
};

fn listed(headers: &Headers) -> Vec<(String, String)> {
    let real = headers.iter().filter(|(name, _)| !name.starts_with(':'));
    real.flat_map(|(name, values)| values.split('\n').map(|value| (name.clone(), value.into()))).collect()
}

fn body(text: String, is_base64: bool) -> Body {
    if is_base64 { BASE64_STANDARD.decode(text).map(Body::of).unwrap_or_default() } else { Body::of(text.into()) }
}

impl Tab {
    pub(super) async fn read_exchange(&self, id: u64) -> Exchange {
        let (session, request_id, has_body, is_last_step, headers) = {
            let requests = &self.state.lock().requests;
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
        } else if let Ok(sent) = self.reply(session.send(GetPostData { request_id: request_id.clone() })).await {
            request.body = body(sent.post_data, sent.base64_encoded);
        }
        if is_last_step && let Ok(came) = self.reply(session.send(GetResponseBody { request_id })).await {
            response.body = body(came.body, came.base64_encoded);
        }
        Exchange { request, response, lacks_cookies: false }
    }
}
