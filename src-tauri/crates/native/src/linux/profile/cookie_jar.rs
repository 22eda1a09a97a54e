//! A profile's jar, which lives in WebKit's network process and loses its session cookies with it.

use std::{
    fs,
    path::{Path, PathBuf},
    rc::Rc,
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};

use gtk::glib;
use sb_engine::{Cookie, EngineError, Jar, Result};
use serde::Deserialize;
use tokio::sync::Mutex;
use webkit2gtk::{CookieManager, CookieManagerExt, WebsiteDataManager};

use super::cookies;

/// Where data folders of formats 1 and 2 have the cookies without an expiry date.
pub const OLD_SESSION_COOKIES: &str = "session-cookies.json";

/// WebKit does not report the end of a network process, and starts another. So each process is given a session cookie
/// of ours, for a host that cannot exist, whose value is the jar's serial.
const SENTINEL_HOST: &str = "sidebar-browser.invalid";
const CHECK_EVERY: Duration = Duration::from_millis(250);

static SERIALS: AtomicU64 = AtomicU64::new(0);

#[derive(Deserialize)]
struct OldSessionCookies {
    cookies: Vec<Cookie>,
}

pub struct CookieJar {
    manager: CookieManager,
    /// WebKit crashes if a manager outlives its owner, so this is dropped after it.
    _owner: WebsiteDataManager,
    old_file: Option<PathBuf>,
    /// So that one process gets one serial.
    reading: Mutex<()>,
}

impl CookieJar {
    /// `on_change` is called at the end of each network process, and at each change in the first one.
    pub async fn open(
        owner: WebsiteDataManager,
        manager: CookieManager,
        dir: Option<&Path>,
        on_change: impl Fn() + 'static,
    ) -> Rc<Self> {
        let old_file = dir.map(|dir| dir.join(OLD_SESSION_COOKIES));
        let jar = Rc::new(Self { manager, _owner: owner, old_file, reading: Mutex::default() });
        let old = jar.old_file.as_ref().and_then(|file| sb_disk::read_or_set_aside(file, |_: &OldSessionCookies| true));
        jar.write(&old.map_or(Vec::new(), |old| old.cookies)).await;
        jar.add_sentinel().await;

        let (weak, on_change) = (Rc::downgrade(&jar), Rc::new(on_change));
        let on_restart = on_change.clone();
        jar.manager.connect_changed(move |_| on_change());
        glib::spawn_future_local(async move {
            loop {
                glib::timeout_future(CHECK_EVERY).await;
                let Some(jar) = weak.upgrade() else { return };
                if !jar.has_sentinel().await {
                    on_restart();
                }
            }
        });
        jar
    }

    async fn add_sentinel(&self) {
        let serial = SERIALS.fetch_add(1, Ordering::Relaxed).to_string();
        self.manager.add_cookie_future(&mut soup::Cookie::new("serial", &serial, SENTINEL_HOST, "/", -1)).await.ok();
    }

    async fn has_sentinel(&self) -> bool {
        self.manager.cookies_future(&format!("http://{SENTINEL_HOST}/")).await.is_ok_and(|found| !found.is_empty())
    }

    async fn read_with_sentinel(&self) -> Option<Jar> {
        let all = cookies::all_in(&self.manager).await?;
        let (sentinel, cookies): (Vec<_>, _) = all.into_iter().partition(|cookie| cookie.domain == SENTINEL_HOST);
        Some(Jar { serial: sentinel.first()?.value.parse().ok()?, is_attached: false, cookies })
    }

    pub async fn read(&self) -> Result<Jar> {
        let _alone = self.reading.lock().await;
        if let Some(jar) = self.read_with_sentinel().await {
            return Ok(jar);
        }
        self.add_sentinel().await;
        self.read_with_sentinel().await.ok_or(EngineError::Crashed)
    }

    pub async fn write(&self, cookies: &[Cookie]) {
        cookies::put(&self.manager, cookies).await;
    }

    /// For the end of the jar's use, by when the profile's record has what the file had.
    pub fn remove_old_file(&self) {
        // One that stays only adds cookies that the record takes out again.
        let _ = self.old_file.as_ref().map(fs::remove_file);
    }
}
