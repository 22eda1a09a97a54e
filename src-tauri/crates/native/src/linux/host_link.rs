//! How the parts of a tab reach its [`PageHost`], and the status that the host reads.

use std::{cell::RefCell, sync::Arc};

use parking_lot::Mutex;
use sb_engine::{PageEvent, PageHost, PageStatus};
use url::Url;

/// Without a host, events are dropped and nothing may load.
pub struct HostLink {
    host: RefCell<Option<Arc<dyn PageHost>>>,
    status: Arc<Mutex<PageStatus>>,
}

impl HostLink {
    pub fn new() -> Self {
        let status = PageStatus { url: "about:blank".into(), zoom: 1.0, ..PageStatus::default() };
        Self { host: RefCell::default(), status: Arc::new(Mutex::new(status)) }
    }

    pub fn attach(&self, host: Arc<dyn PageHost>) {
        self.host.replace(Some(host));
    }

    pub fn detach(&self) {
        self.host.take();
    }

    pub fn get(&self) -> Option<Arc<dyn PageHost>> {
        self.host.borrow().clone()
    }

    pub fn emit(&self, event: PageEvent) {
        if let Some(host) = self.get() {
            host.event(event);
        }
    }

    pub fn may_load(&self, url: &str, main_frame: bool) -> bool {
        self.get().zip(Url::parse(url).ok()).is_some_and(|(host, url)| host.may_load(&url, main_frame))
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

    pub fn status(&self) -> PageStatus {
        self.status.lock().clone()
    }

    /// For other threads to read.
    pub fn shared_status(&self) -> Arc<Mutex<PageStatus>> {
        self.status.clone()
    }
}
