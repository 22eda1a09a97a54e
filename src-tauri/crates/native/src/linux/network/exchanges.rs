//! The headers and bodies of a page's latest requests. WebKit keeps no body of a `fetch`, so the page tells us those.

use std::collections::VecDeque;

use sb_engine::{Exchange, KEPT_EXCHANGES};
use sb_protocol::values::testing::Body;
use webkit2gtk::{WebResource, WebResourceExt};

const MOST_BODY_BYTES: usize = 4 << 20;

struct Kept {
    id: u64,
    /// What the page calls it, if it has told of it.
    key: Option<String>,
    /// Until its document goes, after which WebKit would give the body of another.
    resource: Option<WebResource>,
    exchange: Exchange,
}

/// A request that the page has told of, and that WebKit has not begun.
struct Announced {
    key: String,
    method: String,
    url: String,
    body: Body,
}

#[derive(Default)]
pub struct Exchanges {
    announced: VecDeque<Announced>,
    kept: VecDeque<Kept>,
}

impl Exchanges {
    pub fn announce(&mut self, key: String, method: String, url: String) {
        if self.announced.len() == KEPT_EXCHANGES {
            self.announced.pop_front();
        }
        self.announced.push_back(Announced { key, method, url, body: Body::NotKept });
    }

    /// WebKit will not begin it.
    pub fn retract(&mut self, key: &str) {
        self.announced.retain(|it| it.key != key);
    }

    /// WebKit begins a page's requests for one address in the order of its calls.
    pub fn begin(&mut self, id: u64, method: &str, url: &str, headers: Vec<(String, String)>) {
        let address = url.split('#').next();
        let at = self.announced.iter().position(|it| it.method == method && it.url.split('#').next() == address);
        let (key, body) = at.and_then(|at| self.announced.remove(at)).map(|it| (it.key, it.body)).unzip();
        let mut exchange = Exchange { lacks_cookies: true, ..Exchange::default() };
        exchange.request.headers = headers;
        exchange.request.body = if method == "GET" { Body::Empty } else { body.unwrap_or_default() };
        if self.kept.len() == KEPT_EXCHANGES {
            self.kept.pop_front();
        }
        self.kept.push_back(Kept { id, key, resource: None, exchange });
    }

    pub fn id_of(&mut self, key: &str) -> Option<u64> {
        self.with_key(key).map(|kept| kept.id)
    }

    pub fn set_resource(&mut self, id: u64, resource: &WebResource) {
        if let Some(kept) = self.with_id(id) {
            kept.resource = Some(resource.clone());
        }
    }

    pub fn set_response_headers(&mut self, id: u64, headers: Vec<(String, String)>) {
        if let Some(kept) = self.with_id(id) {
            kept.exchange.response.headers = headers;
        }
    }

    pub fn set_request_body(&mut self, key: &str, body: Body) {
        if let Some(announced) = self.announced.iter_mut().find(|it| it.key == key) {
            announced.body = body;
        } else if let Some(kept) = self.with_key(key) {
            kept.exchange.request.body = body;
        }
        self.drop_oldest_bodies();
    }

    pub fn set_response_body(&mut self, key: &str, body: Body) {
        if let Some(kept) = self.with_key(key) {
            kept.exchange.response.body = body;
        }
        self.drop_oldest_bodies();
    }

    /// With the resource that has its body, unless the page tells us that.
    pub fn get(&mut self, id: u64) -> Option<(Exchange, Option<WebResource>)> {
        self.with_id(id).map(|kept| (kept.exchange.clone(), kept.resource.clone().filter(|_| kept.key.is_none())))
    }

    /// WebKit leaves the query out of the addresses in a stack.
    pub fn resource_at(&self, url: &str) -> Option<WebResource> {
        let mut resources = self.kept.iter().filter_map(|kept| kept.resource.as_ref());
        resources.rfind(|resource| resource.uri().is_some_and(|own| own.split('?').next() == Some(url))).cloned()
    }

    /// `spared` is the request for the next document.
    pub fn end_document(&mut self, spared: Option<u64>) {
        self.announced.clear();
        self.kept.iter_mut().filter(|kept| Some(kept.id) != spared).for_each(|kept| kept.resource = None);
    }

    fn with_id(&mut self, id: u64) -> Option<&mut Kept> {
        self.kept.iter_mut().rfind(|kept| kept.id == id)
    }

    fn with_key(&mut self, key: &str) -> Option<&mut Kept> {
        self.kept.iter_mut().rfind(|kept| kept.key.as_deref() == Some(key))
    }

    fn drop_oldest_bodies(&mut self) {
        let mut bytes = 0;
        let newest_first = self.kept.iter_mut().rev().map(|kept| &mut kept.exchange);
        for body in newest_first.flat_map(|exchange| [&mut exchange.request.body, &mut exchange.response.body]) {
            let Body::Text { text, .. } = body else { continue };
            bytes += text.len();
            if bytes > MOST_BODY_BYTES {
                *body = Body::NotKept;
            }
        }
    }
}
