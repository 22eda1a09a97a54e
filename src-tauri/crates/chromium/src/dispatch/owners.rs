//! Finds the tab that an event of the browser's own session is about.

use std::sync::Arc;

use crate::{
    instance::Instance,
    tab::{Tab, Tabs},
};

#[derive(Clone, Copy)]
pub struct Owners<'a> {
    pub instance: &'a Arc<Instance>,
    pub tabs: &'a Tabs,
}

impl Owners<'_> {
    pub fn of_frame(self, frame: &str) -> Option<Arc<Tab>> {
        self.tabs.find(|tab| tab.frames.contains(frame))
    }

    /// The tab that a frame's requests are made for. The helper page of a download works for one too.
    pub fn of_requests_from(self, frame: &str) -> Option<Arc<Tab>> {
        self.of_frame(self.instance.direct_downloads.page_of(frame).as_deref().unwrap_or(frame))
    }

    /// The tabs that a request may be for, if no tab has its frame: those of its worker's origin, or else any.
    pub fn served_by(self, worker: &str) -> Vec<Arc<Tab>> {
        let origin = self.instance.workers.origin_of(worker);
        let is_served = |tab: &Arc<Tab>| origin.as_ref().is_some_and(|origin| tab.frames.has_origin(origin));
        let (served, others): (Vec<_>, _) = self.tabs.all().into_iter().partition(is_served);
        if served.is_empty() { others } else { served }
    }
}
