//! Puts a tab under a content filter, and tells the host what its page asks for.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use sb_engine::Requester;
use url::Url;
use webkit2gtk::{UserContentManager, WebView};

use super::{
    filter::{Filter, apply},
    filter_rules::SCHEMES,
};
use crate::linux::{
    frames::{Frames, Scripts},
    host_link::HostLink,
    view::settings,
};

/// What a tab asks of its group's filter.
pub struct Restriction {
    view: WebView,
    manager: UserContentManager,
    host: Rc<HostLink>,
    frames: Rc<Frames>,
    scripts: Rc<Scripts>,
    filter: RefCell<Option<Rc<Filter>>>,
    has_had_filter: Cell<bool>,
}

impl Restriction {
    pub fn new(
        view: &WebView,
        manager: &UserContentManager,
        host: &Rc<HostLink>,
        frames: &Rc<Frames>,
        scripts: &Rc<Scripts>,
    ) -> Self {
        Self {
            view: view.clone(),
            manager: manager.clone(),
            host: host.clone(),
            frames: frames.clone(),
            scripts: scripts.clone(),
            filter: RefCell::default(),
            has_had_filter: Cell::default(),
        }
    }

    pub fn filter(&self) -> Option<Rc<Filter>> {
        self.filter.borrow().clone()
    }

    /// The filter stays as long as any tab of `group` asks for it.
    pub fn set<'a>(&self, filter: Option<Rc<Filter>>, mut group: impl Iterator<Item = &'a Self>) {
        self.filter.replace(filter.clone());
        let filter = filter.or_else(|| group.find_map(Self::filter));
        apply(&self.manager, filter.as_deref());
        if filter.is_some() && !self.has_had_filter.replace(true) {
            settings::turn_off_shared_workers(&self.view);
            // A crashed page has no document to tell of.
            self.frames.add_to_main_world(&self.scripts.requests).ok();
        }
    }

    /// The page says that it has asked for something at this origin.
    pub fn requested(&self, origin: &str) {
        let url = Url::parse(origin).ok().filter(|url| SCHEMES.iter().any(|(scheme, _)| *scheme == url.scheme()));
        url.zip(self.host.get()).inspect(|(url, host)| _ = host.may_request(url, Requester::CurrentDocument));
    }
}
