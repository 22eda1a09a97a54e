//! The engine on WebKitGTK.
//!
//! [`NativeEngine`] and [`page::NativePage`] are handles for any thread. All else lives on GTK's thread: one [`Hub`],
//! and a [`Tab`] for each page. `state/` has the parts of a tab, `tab.rs` puts them together, and each other file gives
//! it the methods for one subject.

mod capture;
mod certificates;
mod channel;
mod closed_roots;
mod context_menu;
mod cookie_jar;
mod cookies;
mod downloads;
mod environment;
mod exchanges;
mod favicon;
mod frames;
mod gdk_events;
mod held_keys;
mod input;
mod keyboard_focus;
mod labels;
mod lifecycle;
mod load;
mod marker;
mod menus;
mod mirror;
mod navigate;
mod page;
mod part_file;
mod partial_draw;
mod person;
mod placement;
mod policy;
mod print;
mod processes;
mod questions;
mod reaper;
mod remote;
mod requests;
mod restriction;
mod scaled_view;
mod scripts;
mod settings;
mod settle;
mod state;
mod tab;
mod tab_group;
mod timeout;
mod viewer_input;
mod wire;

use std::{cell::RefCell, rc::Rc, sync::Arc};

use async_trait::async_trait;
pub use environment::{prepare_environment, sandbox_obstacle};
pub use person::show_preedit;
use remote::Remote;
use sb_engine::{Capabilities, Cookie, Engine, Jar, Page, PageEvent, PageHost, Profile, Result, Unloading};
use sb_protocol::settings::Settings;
use state::{
    filter::Filters,
    placement::Pane,
    scripts::Scripts,
    store::{self, Store},
};
use tab::{Hub, Tab};
use tokio::sync::watch;

pub struct NativeEngine {
    remote: Remote<Hub>,
}

impl NativeEngine {
    /// Call it on GTK's thread. The tabs that the person sees become children of `overlay`, which is in its window.
    pub fn new(overlay: &gtk::Overlay, bundles: sb_engine::Bundles, settings: watch::Receiver<Settings>) -> Self {
        let (remote, jobs) = Remote::new();
        let hub = Rc::new(Hub {
            remote: remote.clone(),
            settings,
            pane: Pane::new(overlay),
            scripts: Scripts::new(bundles),
            filters: Filters::default(),
            stores: RefCell::default(),
            tabs: RefCell::default(),
        });
        labels::keep_labels_short();
        hub.follow_window();
        jobs.serve(hub);
        Self { remote }
    }
}

fn report_cookie_changes(hub: &Rc<Hub>, store: &Rc<Store>) -> impl Fn() + 'static {
    let (hub, store) = (Rc::downgrade(hub), Rc::downgrade(store));
    move || {
        let tabs = hub.upgrade().map(|hub| hub.all_tabs()).unwrap_or_default();
        let on_store = tabs.iter().filter(|tab| Rc::as_ptr(&tab.store) == store.as_ptr());
        on_store.for_each(|tab| tab.emit(PageEvent::CookiesChanged));
    }
}

#[async_trait]
impl Engine for NativeEngine {
    async fn open(&self, profile: &Profile, host: Arc<dyn PageHost>) -> Result<Arc<dyn Page>> {
        let profile = profile.clone();
        let open = async move |hub: Rc<Hub>| {
            if let Some(dir) = profile.dir.as_ref().filter(|_| !hub.stores.borrow().contains_key(&profile)) {
                sb_disk::check_room_for_profile(dir)?;
            }
            let store = hub.stores.borrow_mut().entry(profile).or_insert_with_key(Store::new).clone();
            let tab = Tab::new(&hub, store, None)?;
            tab.store.use_proxy(sb_engine::chosen_proxy(&hub.settings.borrow()));
            tab.set_host(host);
            let page = tab.page();
            tab.store.open_jar(report_cookie_changes(&hub, &tab.store)).await;
            Ok(page)
        };
        self.remote.run(open).await
    }

    async fn cookies(&self, profile: &Profile) -> Result<Jar> {
        let profile = profile.clone();
        self.remote.run(async move |hub: Rc<Hub>| hub.store(&profile)?.jar()?.read().await).await
    }

    async fn set_cookies(&self, profile: &Profile, cookies: Vec<Cookie>) -> Result<()> {
        let profile = profile.clone();
        let write = async move |hub: Rc<Hub>| {
            hub.store(&profile)?.jar()?.write(&cookies).await;
            Ok(())
        };
        self.remote.run(write).await
    }

    async fn release(&self, profile: &Profile) {
        let profile = profile.clone();
        let release = async move |hub: Rc<Hub>| {
            hub.release(&profile).await;
            Ok(())
        };
        self.remote.run(release).await.ok();
    }

    async fn tidy(&self, profile: &Profile) -> bool {
        let Some(dir) = profile.dir.clone() else { return false };
        tokio::task::spawn_blocking(move || store::tidy(&dir)).await.unwrap_or(true)
    }

    fn running(&self) -> u32 {
        0
    }

    fn capabilities(&self) -> Capabilities {
        Capabilities {
            draws_in_window: true,
            starts_unsandboxed: true,
            emulates: false,
            holds_requests: false,
            unloading: Unloading::ByPage,
            internal_scheme: policy::PDF_VIEWER_SCHEME,
        }
    }

    fn is_sandboxed(&self) -> bool {
        environment::is_sandboxed()
    }

    async fn shutdown(&self) {
        let release_all = async |hub: Rc<Hub>| {
            let profiles: Vec<_> = hub.stores.borrow().keys().cloned().collect();
            futures_util::future::join_all(profiles.iter().map(|profile| hub.release(profile))).await;
            Ok(())
        };
        self.remote.run(release_all).await.ok();
    }
}
