//! One page on GTK's thread: what it is made of, and how it begins and ends.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

use gtk::prelude::*;
use parking_lot::Mutex;
use sb_engine::{EngineError, Facts, Page, PageEvent, PageHost, Result};
use url::Url;
use webkit2gtk::WebView;
use wry::WebViewExtUnix;

use super::{
    Hub,
    caretaker::Caretaker,
    channel::Channel,
    curtain::Curtain,
    downloads::Downloads,
    expected::Expected,
    family::Family,
    filter::Restriction,
    held_keys::HeldKeys,
    input::Hands,
    load::{Ending, Loads},
    page::NativePage,
    person::LatestKeys,
    questions::Questions,
    requests::Requests,
    settings,
    stage::Seat,
    store::Store,
};

/// Handlers on `view` may hold the tab, since destroying a widget drops them. Handlers on anything else may not.
pub(super) struct Tab {
    id: u64,
    pub hub: Rc<Hub>,
    pub store: Rc<Store>,
    pub family: Rc<Family>,
    pub view: WebView,
    /// Dropping it destroys `view`.
    owner: Cell<Option<wry::WebView>>,
    host: RefCell<Option<Arc<dyn PageHost>>>,
    facts: Arc<Mutex<Facts>>,
    pub channel: Channel,
    pub curtain: Curtain,
    pub downloads: Downloads,
    pub expected: Expected,
    pub hands: Hands,
    pub held_keys: HeldKeys,
    pub latest_keys: LatestKeys,
    pub restriction: Restriction,
    pub loads: Loads,
    pub questions: Questions,
    pub requests: Requests,
    pub seat: Seat,
    pub watches_console: Cell<bool>,
}

impl Tab {
    /// With an `opener`, the two share a process and can script each other.
    pub fn new(hub: &Rc<Hub>, store: Rc<Store>, opener: Option<&Tab>) -> Result<Rc<Self>> {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        let seat = Seat::new();
        let owner = store.new_view(hub, seat.canvas(), opener.map(|opener| &opener.view))?;
        let view = owner.webview();
        settings::configure(&view);
        let tab = Rc::new(Self {
            id: NEXT.fetch_add(1, Ordering::Relaxed),
            hub: hub.clone(),
            store,
            family: opener.map_or_else(|| Family::new(&view, &hub.scripts), |opener| opener.family.clone()),
            curtain: Curtain::hang(&view),
            hands: Hands::new(&view),
            view,
            owner: Cell::new(Some(owner)),
            host: RefCell::default(),
            facts: Arc::new(Mutex::new(Facts { url: "about:blank".into(), zoom: 1.0, ..Facts::default() })),
            channel: Channel::default(),
            downloads: Downloads::default(),
            expected: Expected::default(),
            held_keys: HeldKeys::default(),
            latest_keys: LatestKeys::default(),
            restriction: Restriction::default(),
            loads: Loads::default(),
            questions: Questions::default(),
            requests: Requests::default(),
            seat,
            watches_console: Cell::new(false),
        });
        hub.tabs.borrow_mut().insert(tab.id, tab.clone());
        tab.family.join(&tab);
        tab.connect_favicon();
        tab.connect_input();
        tab.connect_loads();
        tab.connect_menus();
        tab.connect_person();
        tab.connect_policy();
        tab.connect_questions();
        tab.connect_requests();
        // wry destroys the view when the page closes itself.
        let closing = tab.clone();
        tab.view.connect_destroy(move |_| {
            closing.emit(PageEvent::Closed);
            closing.forget();
        });
        drop(tab.keep_awake());
        Ok(tab)
    }

    /// The one handle: the tab closes when it is dropped.
    pub fn page(&self) -> Arc<dyn Page> {
        Arc::new(NativePage { id: self.id, remote: self.hub.remote.clone(), facts: self.facts.clone() })
    }

    pub fn set_host(&self, host: Arc<dyn PageHost>) {
        self.host.replace(Some(host));
    }

    pub fn host(&self) -> Option<Arc<dyn PageHost>> {
        self.host.borrow().clone()
    }

    pub fn emit(&self, event: PageEvent) {
        if let Some(host) = self.host() {
            host.event(event);
        }
    }

    pub fn may_load(&self, url: &str, main_frame: bool) -> bool {
        self.host().zip(Url::parse(url).ok()).is_some_and(|(host, url)| host.may_load(&url, main_frame))
    }

    pub fn url(&self) -> String {
        self.facts.lock().url.clone()
    }

    pub fn change_facts(&self, change: impl FnOnce(&mut Facts)) {
        let mut facts = self.facts.lock().clone();
        change(&mut facts);
        if facts != std::mem::replace(&mut self.facts.lock(), facts.clone()) {
            self.emit(PageEvent::FactsChanged);
        }
    }

    /// Ends all that belongs to the document: calls fail with `why`, questions are withdrawn and requests end.
    pub fn end_document(&self, why: EngineError) {
        self.channel.reset(why);
        self.questions.withdraw();
        self.end_requests();
    }

    pub fn close(&self) {
        self.host.take();
        // WebKit would leave a hung process to notice by itself that it is not needed.
        let (is_hung, is_alone) = (self.is_hung(), self.family.is_one_tab());
        if is_hung && is_alone {
            self.end_process(Ending::Quietly);
        }
        let is_running = !is_hung && matches!(self.channel.main(), Ok(Some(_)));
        let caretaker = (is_running && is_alone).then(|| Caretaker::beside(&self.view));
        self.questions.withdraw();
        drop(self.owner.take());
        if let Some(caretaker) = caretaker {
            self.store.finish_before_release(caretaker.end_process());
        }
    }

    fn forget(self: &Rc<Self>) {
        self.host.take();
        if self.hub.tabs.borrow_mut().remove(&self.id).is_some() {
            self.end_document(EngineError::Closed);
            self.leave_seat();
        }
    }
}
