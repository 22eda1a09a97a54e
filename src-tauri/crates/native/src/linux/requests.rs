//! The requests of all a page's frames, as events.

use std::{
    rc::Rc,
    time::{Duration, Instant},
};

use gtk::glib;
use sb_engine::PageEvent;
use webkit2gtk::{URIRequest, URIResponse, URIResponseExt, WebResource, WebResourceExt, WebViewExt};

use super::{exchanges::listed, state::loads::Ending, tab::Tab};

/// Past this, a page's open requests are all stopped: it starts them faster than they can end.
const MOST_HELD: usize = 48 << 20;
/// A page that floods again so soon is ended.
const RELAPSE: Duration = Duration::from_secs(60);

impl Tab {
    pub(super) fn connect_requests(self: &Rc<Self>) {
        let tab = self.clone();
        self.view.connect_resource_load_started(move |_, resource, request| tab.follow_resource(resource, request));
    }

    fn follow_resource(self: &Rc<Self>, resource: &WebResource, request: &URIRequest) {
        let id = self.request_started(request);
        if self.view.main_resource().as_ref() == Some(resource) {
            self.requests.document.set(Some(id));
        }
        if let Some(kept) = self.requests.exchanges.borrow_mut().with_id(id) {
            kept.resource = Some(resource.clone());
        }
        let on_tab = || {
            let tab = Rc::downgrade(self);
            move |work: &dyn Fn(&Tab)| drop(tab.upgrade().inspect(|tab| work(tab)))
        };
        let with = on_tab();
        resource.connect_response_notify(move |resource| with(&|tab| tab.response_came(id, resource.response())));
        let with = on_tab();
        resource.connect_failed(move |_, why| with(&|tab| tab.request_ended(id, Some(why.message()))));
        let with = on_tab();
        resource.connect_failed_with_tls_errors(move |resource, certificate, faults| {
            let url = resource.uri().unwrap_or_default();
            with(&|tab| tab.request_ended(id, Some(tab.resource_certificate_failed(&url, certificate, faults))));
        });
        let with = on_tab();
        resource.connect_finished(move |_| with(&|tab| tab.request_ended(id, None)));
    }

    pub fn begin_request(self: &Rc<Self>, method: String, url: String, headers: Vec<(String, String)>) -> u64 {
        let id = self.requests.last.get() + 1;
        self.requests.last.set(id);
        self.requests.exchanges.borrow_mut().begin(id, &method, &url, headers);
        // A `data:` address ends at once, however long it is.
        let weight = if url.starts_with("data:") { 0 } else { 3000 + 3 * url.len() };
        self.requests.open.borrow_mut().insert(id, weight);
        let before = self.requests.held.replace(self.requests.held.get() + weight);
        // We hear of a flood late. A navigation that we have asked for since will end it, and a stop would cancel that.
        if (before + weight) / MOST_HELD > before / MOST_HELD && !self.loads.is_asked() {
            self.stop_flood(before < MOST_HELD);
        }
        self.expected.begun(&url);
        self.emit(PageEvent::RequestStarted { id, method, url });
        id
    }

    /// A stop does nothing to a page that begins anew each time. Reports would pile up in our process, and requests in
    /// the network process, where they hold up the profile's other tabs.
    fn stop_flood(self: &Rc<Self>, is_new: bool) {
        self.view.stop_loading();
        let earlier = is_new.then(|| self.requests.flooded.replace(Some(Instant::now()))).flatten();
        if earlier.is_some_and(|earlier| earlier.elapsed() < RELAPSE) {
            let tab = self.clone();
            // WebKit is still at work on the request that it is reporting.
            glib::spawn_future_local(async move {
                if !tab.loads.is_asked() {
                    tab.end_process(Ending::Because(
                        "the page was ended, since it kept starting thousands of requests at once",
                    ));
                }
            });
        }
    }

    pub fn response_came(&self, id: u64, response: Option<URIResponse>) {
        let Some(response) = response.filter(|_| self.requests.open.borrow().contains_key(&id)) else { return };
        let status = u16::try_from(response.status_code()).unwrap_or_default();
        if let Some(kept) = self.requests.exchanges.borrow_mut().with_id(id) {
            kept.exchange.response.headers = listed(response.http_headers());
        }
        self.emit(PageEvent::Response { id, status, media_type: response.mime_type().unwrap_or_default().into() });
    }

    pub fn request_ended(&self, id: u64, failure: Option<&str>) {
        let weight = self.requests.open.borrow_mut().remove(&id);
        if let Some(weight) = weight {
            self.requests.held.update(|held| held - weight);
            self.emit(PageEvent::RequestEnded { id, failure: failure.map(str::to_owned) });
        }
    }

    /// WebKit does not end all the requests of a document that has gone.
    pub fn end_requests(&self) {
        self.requests.flooded.take();
        let spared = self.requests.document.take().filter(|_| self.channel.main().is_ok());
        let mut exchanges = self.requests.exchanges.borrow_mut();
        exchanges.announced.clear();
        exchanges.kept.iter_mut().filter(|kept| Some(kept.id) != spared).for_each(|kept| kept.resource = None);
        drop(exchanges);
        let open = self.requests.open.borrow().clone();
        for id in open.into_keys().filter(|id| Some(*id) != spared) {
            self.request_ended(id, Some("the page was left"));
        }
    }
}
