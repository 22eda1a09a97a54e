//! All that the engine has on GTK's thread: its tabs, and the stores of their profiles.

use std::{cell::RefCell, collections::HashMap, rc::Rc};

use gtk::prelude::*;
use sb_engine::{EngineError, PageEvent, Profile, Result};

use super::tab::{Shared, Tab};
use crate::linux::{
    input::correct_keyboard_focus, process::safe_graphics::SafeGraphics, profile::Store, toolkit::remote::Remote,
};

/// A driver that kills the app does so at the first frames.
const GRAPHICS_TRIAL: std::time::Duration = std::time::Duration::from_secs(8);

pub struct Hub {
    remote: Remote<Hub>,
    graphics: SafeGraphics,
    shared: Rc<Shared>,
    stores: RefCell<HashMap<Profile, Rc<Store>>>,
    tabs: RefCell<HashMap<u64, Rc<Tab>>>,
}

impl Hub {
    pub fn new(remote: Remote<Hub>, shared: Shared, graphics: SafeGraphics) -> Rc<Self> {
        let hub = Rc::new(Self {
            remote,
            graphics,
            shared: Rc::new(shared),
            stores: RefCell::default(),
            tabs: RefCell::default(),
        });
        hub.follow_window();
        hub
    }

    /// A window that is hidden or minimised sends its tab offscreen.
    fn follow_window(self: &Rc<Self>) {
        let (pane, remote) = (&self.shared.pane, self.remote.clone());
        pane.follow_window(move || remote.post(|hub| hub.arrange_all()));
        let hub = self.clone();
        pane.overlay().connect_scale_factor_notify(move |_| {
            hub.all_tabs().iter().for_each(|tab| tab.container.scaled().follow_density());
        });
        if let (Some(window), hub) = (pane.window(), self.clone()) {
            correct_keyboard_focus(&window, move || hub.all_tabs().iter().map(|tab| tab.person.clone()).collect());
        }
    }

    pub fn remote(&self) -> Remote<Hub> {
        self.remote.clone()
    }

    /// It is listed until its view is destroyed.
    pub fn add_tab(self: &Rc<Self>, store: Rc<Store>, opener: Option<&Tab>) -> Result<Rc<Tab>> {
        if self.graphics.begin_trial() {
            let hub = self.clone();
            gtk::glib::timeout_add_local_once(GRAPHICS_TRIAL, move || hub.graphics.end_trial());
        }
        let tab = Tab::new(&self.shared, store, opener)?;
        self.tabs.borrow_mut().insert(tab.id, tab.clone());
        let (hub, id) = (self.clone(), tab.id);
        tab.view.connect_destroy(move |_| {
            let Some(tab) = hub.tabs.borrow_mut().remove(&id) else { return };
            tab.view_destroyed();
        });
        Ok(tab)
    }

    pub fn tab(&self, id: u64) -> Option<Rc<Tab>> {
        self.tabs.borrow().get(&id).cloned()
    }

    fn all_tabs(&self) -> Vec<Rc<Tab>> {
        self.tabs.borrow().values().cloned().collect()
    }

    pub fn arrange_all(&self) {
        self.all_tabs().iter().for_each(|tab| tab.placement.arrange());
    }

    pub fn open_store(&self, profile: Profile) -> Result<Rc<Store>> {
        if let Some(dir) = profile.dir.as_ref().filter(|_| !self.stores.borrow().contains_key(&profile)) {
            sb_disk::check_room_for_profile(dir)?;
        }
        Ok(self.stores.borrow_mut().entry(profile).or_insert_with_key(Store::new).clone())
    }

    pub fn store(&self, profile: &Profile) -> Result<Rc<Store>> {
        self.stores.borrow().get(profile).cloned().ok_or(EngineError::Closed)
    }

    /// What to call when the cookies of `store` change.
    pub fn cookie_reporter(self: &Rc<Self>, store: &Rc<Store>) -> impl Fn() + use<> {
        let (hub, store) = (Rc::downgrade(self), Rc::downgrade(store));
        move || {
            let tabs = hub.upgrade().map(|hub| hub.all_tabs()).unwrap_or_default();
            let on_store = tabs.iter().filter(|tab| Rc::as_ptr(&tab.store) == store.as_ptr());
            on_store.for_each(|tab| tab.host.emit(PageEvent::CookiesChanged));
        }
    }

    pub async fn release(&self, profile: &Profile) {
        let Some(store) = self.stores.borrow_mut().remove(profile) else { return };
        self.all_tabs().iter().filter(|tab| Rc::ptr_eq(&tab.store, &store)).for_each(|tab| tab.close());
        store.write_out().await;
    }

    pub async fn release_all(&self) {
        self.graphics.end_trial();
        let profiles: Vec<_> = self.stores.borrow().keys().cloned().collect();
        futures_util::future::join_all(profiles.iter().map(|profile| self.release(profile))).await;
    }
}
