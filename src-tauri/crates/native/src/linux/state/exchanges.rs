//! The headers and bodies of a page's latest requests. WebKit keeps no body of a `fetch`, so the page tells us those.

use std::collections::VecDeque;

use sb_engine::{Exchange, KEPT_EXCHANGES};
use sb_protocol::values::testing::Body;
use webkit2gtk::WebResource;

const MOST_BODY_BYTES: usize = 4 << 20;

pub struct Kept {
    pub id: u64,
    /// What the page calls it, if it has told of it.
    pub key: Option<String>,
    /// Until its document goes, after which WebKit would give the body of another.
    pub resource: Option<WebResource>,
    pub exchange: Exchange,
}

/// A request that the page has told of, and that WebKit has not begun.
pub struct Announced {
    pub key: String,
    pub method: String,
    pub url: String,
    pub body: Body,
}

#[derive(Default)]
pub struct Exchanges {
    pub announced: VecDeque<Announced>,
    pub kept: VecDeque<Kept>,
}

impl Exchanges {
    pub fn announce(&mut self, announced: Announced) {
        if self.announced.len() == KEPT_EXCHANGES {
            self.announced.pop_front();
        }
        self.announced.push_back(announced);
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

    pub fn with_id(&mut self, id: u64) -> Option<&mut Kept> {
        self.kept.iter_mut().rfind(|kept| kept.id == id)
    }

    pub fn with_key(&mut self, key: &str) -> Option<&mut Kept> {
        self.kept.iter_mut().rfind(|kept| kept.key.as_deref() == Some(key))
    }

    pub fn drop_oldest_bodies(&mut self) {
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
