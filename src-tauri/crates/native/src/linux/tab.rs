//! A tab on GTK's thread, its group and the engine around it: the three types that refer to each other.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    sync::Arc,
};

use parking_lot::Mutex;
use sb_engine::{EngineError, PageEvent, PageHost, PageStatus};
use url::Url;
use webkit2gtk::WebView;

use sb_engine::Profile;
use sb_protocol::settings::Settings;
use std::{collections::HashMap, rc::Weak};
use tokio::sync::{Notify, watch};
use webkit2gtk::UserContentManager;

use super::{
    remote::Remote,
    state::{
        channel::Channel,
        downloads::Downloads,
        expected::Expected,
        filter::{Filters, Restriction},
        input::InputState,
        keys::{HeldKeys, LatestKeys},
        loads::Loads,
        mirror::Mirror,
        placement::{Pane, Placement},
        questions::Questions,
        requests::Requests,
        scripts::Scripts,
        store::Store,
    },
    wire::Message,
};

/// All that the engine has on GTK's thread.
pub struct Hub {
    pub remote: Remote<Hub>,
    pub settings: watch::Receiver<Settings>,
    pub pane: Pane,
    pub scripts: Scripts,
    pub filters: Filters,
    pub stores: RefCell<HashMap<Profile, Rc<Store>>>,
    pub tabs: RefCell<HashMap<u64, Rc<Tab>>>,
}

impl Hub {
    pub fn all_tabs(&self) -> Vec<Rc<Tab>> {
        self.tabs.borrow().values().cloned().collect()
    }

    pub fn store(&self, profile: &Profile) -> Result<Rc<Store>, EngineError> {
        self.stores.borrow().get(profile).cloned().ok_or(EngineError::Closed)
    }

    pub async fn release(&self, profile: &Profile) {
        let Some(store) = self.stores.borrow_mut().remove(profile) else { return };
        self.all_tabs().iter().filter(|tab| Rc::ptr_eq(&tab.store, &store)).for_each(|tab| tab.close());
        store.write_out().await;
    }
}

/// A tab and the popups that it opened, which can script each other.
pub struct TabGroup {
    pub manager: UserContentManager,
    pub members: RefCell<Vec<Weak<Tab>>>,
    /// The frames that are being traced, with what they have said meanwhile.
    pub untraced: RefCell<HashMap<String, Vec<Message>>>,
    pub traced: Notify,
}

/// Handlers on `view` may hold the tab, since destroying a widget drops them. Handlers on anything else may not.
pub struct Tab {
    pub id: u64,
    pub hub: Rc<Hub>,
    pub store: Rc<Store>,
    pub group: Rc<TabGroup>,
    pub view: WebView,
    /// Dropping it destroys `view`.
    pub owner: Cell<Option<wry::WebView>>,
    pub host: RefCell<Option<Arc<dyn PageHost>>>,
    pub status: Arc<Mutex<PageStatus>>,
    pub channel: Channel,
    pub downloads: Downloads,
    pub expected: Expected,
    pub input_state: InputState,
    pub held_keys: HeldKeys,
    pub latest_keys: LatestKeys,
    pub restriction: Restriction,
    pub loads: Loads,
    pub questions: Questions,
    pub requests: Requests,
    pub placement: Placement,
    pub mirror: Mirror,
    pub watches_console: Cell<bool>,
}

impl Tab {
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
        self.status.lock().url.clone()
    }

    pub fn change_status(&self, change: impl FnOnce(&mut PageStatus)) {
        let mut status = self.status.lock().clone();
        change(&mut status);
        if status != std::mem::replace(&mut self.status.lock(), status.clone()) {
            self.emit(PageEvent::StatusChanged);
        }
    }

    /// Ends all that belongs to the document: calls fail with `why`, questions are withdrawn and requests end.
    pub fn end_document(&self, why: EngineError) {
        self.channel.reset(why);
        self.questions.withdraw();
        self.end_requests();
    }
}
