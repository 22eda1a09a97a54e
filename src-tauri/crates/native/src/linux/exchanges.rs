//! What a page tells of its `fetch` and `XMLHttpRequest` calls, and the routes that it applies to them.

use std::rc::Rc;

use gtk::glib;
use sb_engine::{Bundles, Exchange, FrameId, PageEvent, Receiver, Result};
use sb_protocol::values::testing::{Body, Route};
use serde::Deserialize;
use webkit2gtk::{URIRequest, URIRequestExt, UserContentManagerExt, WebResourceExt};

use super::{
    state::{exchanges::Announced, scripts::Script},
    tab::Tab,
    wire::Command,
};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "native.ts"))]
#[serde(tag = "stage", rename_all = "camelCase")]
pub enum ExchangeReport {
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

pub fn listed(headers: Option<soup::MessageHeaders>) -> Vec<(String, String)> {
    let mut all = Vec::new();
    headers.inspect(|headers| headers.foreach(|name, value| all.push((name.into(), value.into()))));
    all
}

impl Tab {
    /// A tab and its popups have one set of scripts, and so of routes.
    pub fn set_routes(&self, routes: &[Route]) {
        let script = Script::for_main_world(Bundles::main_world_routes(routes)).injected;
        self.group.manager.add_script(&script);
        self.requests.routes.replace(Some(script)).inspect(|earlier| self.group.manager.remove_script(earlier));
        let json = serde_json::json!(routes).to_string();
        for tab in self.group.members() {
            tab.requests.has_had_routes.set(true);
            for frame in tab.channel.children().into_iter().chain([FrameId::Main]) {
                let (tab, json) = (tab.clone(), json.clone());
                // Nothing waits for a page that may be hung; whatever is sent to it later comes after this.
                glib::spawn_future_local(async move { tab.command(&frame, Command::SetRoutes { json }).await });
            }
        }
    }

    /// `origin` is that of the frame, which the page cannot forge.
    pub fn exchange_reported(self: &Rc<Self>, origin: String, report: &str) {
        let Ok(report) = serde_json::from_str(report) else { return };
        let exchanges = &self.requests.exchanges;
        match report {
            ExchangeReport::Calling { key, method, url } => {
                // It was reported when a route delayed it, and WebKit will report it again.
                let delayed = exchanges.borrow_mut().with_key(&key).map(|kept| kept.id);
                delayed.inspect(|id| self.emit(PageEvent::RequestReplaced { id: *id }));
                delayed.inspect(|id| self.request_ended(*id, None));
                exchanges.borrow_mut().announce(Announced { key, method, url, body: Body::NotKept });
            }
            ExchangeReport::RequestBody { key, body } => {
                let mut exchanges = exchanges.borrow_mut();
                if let Some(announced) = exchanges.announced.iter_mut().find(|it| it.key == key) {
                    announced.body = body;
                } else if let Some(kept) = exchanges.with_key(&key) {
                    kept.exchange.request.body = body;
                }
                exchanges.drop_oldest_bodies();
            }
            ExchangeReport::ResponseBody { key, body } => {
                let mut exchanges = exchanges.borrow_mut();
                if let Some(kept) = exchanges.with_key(&key) {
                    kept.exchange.response.body = body;
                }
                exchanges.drop_oldest_bodies();
            }
            ExchangeReport::Failed { key } => exchanges.borrow_mut().announced.retain(|it| it.key != key),
            ExchangeReport::Held { key, method, url } => {
                let body = Body::NotKept;
                exchanges.borrow_mut().announce(Announced { key, method: method.clone(), url: url.clone(), body });
                self.begin_request(method, url, Vec::new());
            }
            ExchangeReport::Routed { key, status, headers } => self.end_routed(origin, &key, status, headers),
        }
    }

    fn end_routed(&self, origin: String, key: &str, status: Option<u16>, headers: Vec<(String, String)>) {
        let id = self.requests.exchanges.borrow_mut().with_key(key).map(|kept| {
            kept.exchange.response.headers = headers;
            kept.id
        });
        let is_served = status.is_some() && self.group.members().iter().any(|tab| tab.requests.has_had_routes.get());
        self.emit(PageEvent::Routed { id, receiver: is_served.then_some(Receiver::Document(origin)) });
        let Some(id) = id else { return };
        status.inspect(|&status| self.emit(PageEvent::Response { id, status, media_type: String::new() }));
        self.request_ended(id, status.is_none().then_some("the connection failed"));
    }

    pub fn request_started(self: &Rc<Self>, request: &URIRequest) -> u64 {
        let method = request.http_method().map_or("GET".into(), String::from);
        self.begin_request(method, request.uri().unwrap_or_default().into(), listed(request.http_headers()))
    }

    pub async fn exchange(&self, id: u64) -> Result<Exchange> {
        // The page may be about to tell of a body.
        self.ping().await.ok();
        let kept = self.requests.exchanges.borrow_mut().with_id(id).map(|kept| {
            let is_over = !self.requests.open.borrow().contains_key(&id);
            (kept.exchange.clone(), kept.resource.clone().filter(|_| kept.key.is_none() && is_over))
        });
        let (mut exchange, resource) = kept.unwrap_or_default();
        if let Some(resource) = resource
            && let Ok(bytes) = resource.data_future().await
            && !bytes.is_empty()
        {
            exchange.response.body = Body::of(bytes);
        }
        Ok(exchange)
    }
}
