//! Puts the parts together as tabs, and implements the engine's traits with them. [`NativeEngine`] and
//! [`page::NativePage`] are handles for any thread; all else lives on GTK's.

mod hub;
mod opening;
mod page;
mod tab;

use std::{rc::Rc, sync::Arc};

use async_trait::async_trait;
use sb_engine::{Capabilities, Cookie, Engine, Jar, Page, PageHost, Profile, Result, Unloading};
use sb_protocol::settings::Settings;
use tokio::sync::watch;

use self::{hub::Hub, opening::open_page, tab::Shared};
use crate::linux::{
    frames::Scripts,
    navigation::PDF_VIEWER_SCHEME,
    network::Filters,
    process::{environment, safe_graphics::SafeGraphics},
    profile::tidy,
    toolkit::{labels, remote::Remote},
    view::Pane,
};

pub struct NativeEngine {
    remote: Remote<Hub>,
}

impl NativeEngine {
    /// Call it on GTK's thread. The tabs that the person sees become children of `overlay`, which is in its window.
    pub fn new(
        overlay: &gtk::Overlay,
        bundles: sb_engine::Bundles,
        settings: watch::Receiver<Settings>,
        graphics: SafeGraphics,
    ) -> Self {
        let (remote, jobs) = Remote::new();
        let shared = Shared {
            settings,
            pane: Rc::new(Pane::new(overlay)),
            scripts: Rc::new(Scripts::new(bundles)),
            filters: Filters::default(),
            downloads: Rc::default(),
        };
        labels::keep_labels_short();
        jobs.serve(Hub::new(remote.clone(), shared, graphics));
        Self { remote }
    }
}

#[async_trait]
impl Engine for NativeEngine {
    async fn open(&self, profile: &Profile, host: Arc<dyn PageHost>) -> Result<Arc<dyn Page>> {
        let profile = profile.clone();
        self.remote.run(move |hub| open_page(hub, profile, host)).await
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
        tokio::task::spawn_blocking(move || tidy(&dir)).await.unwrap_or(true)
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
            internal_scheme: PDF_VIEWER_SCHEME,
        }
    }

    fn is_sandboxed(&self) -> bool {
        environment::is_sandboxed()
    }

    async fn shutdown(&self) {
        let release_all = async |hub: Rc<Hub>| {
            hub.release_all().await;
            Ok(())
        };
        self.remote.run(release_all).await.ok();
    }
}
