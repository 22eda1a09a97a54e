//! The cookies without an expiry date, which WebKit never writes out. Many sites sign in with one, and a profile is let
//! go whenever its last tab closes, so they are kept in a file of ours.

use std::{
    cell::{Cell, RefCell},
    fs, io,
    path::{Path, PathBuf},
    rc::Rc,
    time::Duration,
};

use gtk::{gio, glib};
use sb_engine::Cookie;
use serde::{Deserialize, Serialize};
use tokio::sync::Mutex;
use webkit2gtk::{CookieManager, CookieManagerExt, WebsiteDataManager};

use super::cookies;

pub const FILE: &str = "session-cookies.json";
const VERSION: u32 = 1;

/// WebKit does not report the end of a network process, and starts another with no session cookies. So the jar has a
/// cookie of ours, for a host that cannot exist, and is given the others again when that one is missing.
pub const SENTINEL_HOST: &str = "sidebar-browser.invalid";
const CHECK_EVERY: Duration = Duration::from_millis(250);

#[derive(Serialize, Deserialize)]
struct Saved {
    version: u32,
    cookies: Vec<Cookie>,
}

pub struct SessionCookies {
    jar: CookieManager,
    /// WebKit crashes if a jar outlives its owner, so this is dropped after it.
    _owner: WebsiteDataManager,
    file: PathBuf,
    /// As the jar last had them.
    latest: RefCell<Vec<Cookie>>,
    is_written: Cell<bool>,
    has_changed: Cell<bool>,
    /// WebKit hears of changes only from the first network process.
    hears_changes: Cell<bool>,
    saving: Mutex<()>,
    closed: Cell<bool>,
}

impl SessionCookies {
    /// Gives the saved cookies back to `jar`, and follows its changes from then on.
    pub async fn restore(owner: WebsiteDataManager, jar: CookieManager, dir: &Path) -> Rc<Self> {
        let file = dir.join(FILE);
        sb_disk::remove_drafts(dir);
        let keeper = Rc::new(Self {
            jar,
            _owner: owner,
            latest: RefCell::new(load(&file)),
            file,
            is_written: Cell::new(true),
            has_changed: Cell::new(false),
            hears_changes: Cell::new(true),
            saving: Mutex::default(),
            closed: Cell::new(false),
        });
        keeper.fill_jar().await;
        let weak = Rc::downgrade(&keeper);
        keeper.jar.connect_changed(move |_| drop(weak.upgrade().inspect(|keeper| keeper.has_changed.set(true))));
        let weak = Rc::downgrade(&keeper);
        glib::spawn_future_local(async move {
            loop {
                glib::timeout_future(CHECK_EVERY).await;
                let Some(keeper) = weak.upgrade().filter(|keeper| !keeper.closed.get()) else { return };
                if keeper.has_changed.take() || !keeper.hears_changes.get() || !keeper.has_sentinel().await {
                    keeper.save().await;
                }
            }
        });
        keeper
    }

    async fn fill_jar(&self) {
        let latest = self.latest.borrow().clone();
        cookies::put(&self.jar, &latest).await;
        self.jar.add_cookie_future(&mut soup::Cookie::new("sentinel", "1", SENTINEL_HOST, "/", -1)).await.ok();
    }

    async fn has_sentinel(&self) -> bool {
        self.jar.cookies_future(&format!("http://{SENTINEL_HOST}/")).await.is_ok_and(|found| !found.is_empty())
    }

    /// Saves for the last time: the folder may be deleted afterwards.
    pub async fn close(&self) {
        self.save().await;
        self.closed.set(true);
    }

    async fn save(&self) {
        let _in_order = self.saving.lock().await;
        let Some(all) = cookies::all_in(&self.jar).await.filter(|_| !self.closed.get()) else { return };
        let (sentinel, cookies): (Vec<_>, Vec<_>) = all
            .into_iter()
            .filter(|cookie| cookie.expires.is_none())
            .partition(|cookie| cookie.domain == SENTINEL_HOST);
        if sentinel.is_empty() {
            self.hears_changes.set(false);
            return self.fill_jar().await;
        }
        if self.latest.replace(cookies.clone()) == cookies && self.is_written.get() {
            return;
        }
        let file = self.file.clone();
        let written = gio::spawn_blocking(move || store(&file, cookies)).await;
        if let Ok(Err(why)) = &written
            && self.is_written.get()
        {
            tracing::warn!("{} could not be written: {why}", self.file.display());
        }
        self.is_written.set(matches!(written, Ok(Ok(()))));
    }
}

fn load(file: &Path) -> Vec<Cookie> {
    sb_disk::read_or_set_aside(file, |saved: &Saved| saved.version == VERSION).map_or(Vec::new(), |saved| saved.cookies)
}

/// There is a file only while there are cookies. Only its owner can read it.
fn store(file: &Path, cookies: Vec<Cookie>) -> io::Result<()> {
    if cookies.is_empty() {
        return sb_disk::absent_is_fine(fs::remove_file(file)).map(drop);
    }
    sb_disk::write_atomically(file, &serde_json::to_vec(&Saved { version: VERSION, cookies })?)
}
