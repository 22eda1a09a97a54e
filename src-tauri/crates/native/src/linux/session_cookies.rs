//! The cookies without an expiry date, which WebKit never writes out. Many sites sign in with one, and a profile is let
//! go whenever its last tab closes, so they are kept in a file of ours.

use std::{
    cell::{Cell, RefCell},
    fs, io,
    path::{Path, PathBuf},
    ptr,
    rc::Rc,
    time::Duration,
};

use futures_util::future::join_all;
use gtk::{
    gio,
    glib::{
        self,
        translate::{FromGlibPtrContainer, ToGlibPtr},
    },
};
use serde::{Deserialize, Serialize};
use soup::SameSitePolicy;
use tokio::sync::{Mutex, oneshot};
use webkit2gtk::{CookieManager, CookieManagerExt, WebsiteDataManager, ffi};

pub const FILE: &str = "session-cookies.json";
const VERSION: u32 = 1;

/// WebKit does not report the end of a network process, and starts another with no session cookies. So the jar has a
/// cookie of ours, for a host that cannot exist, and is given the others again when that one is missing.
const SENTINEL_HOST: &str = "sidebar-browser.invalid";
const CHECK_EVERY: Duration = Duration::from_millis(250);

#[derive(Serialize, Deserialize)]
struct Saved {
    version: u32,
    cookies: Vec<Cookie>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Cookie {
    name: String,
    value: String,
    domain: String,
    path: String,
    secure: bool,
    http_only: bool,
    same_site: SameSite,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
enum SameSite {
    None,
    Lax,
    Strict,
}

impl Cookie {
    fn read(mut cookie: soup::Cookie) -> Option<Self> {
        if cookie.expires().is_some() {
            return None;
        }
        Some(Self {
            name: cookie.name()?.into(),
            value: cookie.value()?.into(),
            domain: cookie.domain()?.into(),
            path: cookie.path()?.into(),
            secure: cookie.is_secure(),
            http_only: cookie.is_http_only(),
            same_site: match cookie.same_site_policy() {
                SameSitePolicy::None => SameSite::None,
                SameSitePolicy::Lax => SameSite::Lax,
                _ => SameSite::Strict,
            },
        })
    }

    fn for_webkit(&self) -> soup::Cookie {
        let mut cookie = soup::Cookie::new(&self.name, &self.value, &self.domain, &self.path, -1);
        cookie.set_secure(self.secure);
        cookie.set_http_only(self.http_only);
        cookie.set_same_site_policy(match self.same_site {
            SameSite::None => SameSitePolicy::None,
            SameSite::Lax => SameSitePolicy::Lax,
            SameSite::Strict => SameSitePolicy::Strict,
        });
        cookie
    }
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
        let mut cookies: Vec<_> = self.latest.borrow().iter().map(Cookie::for_webkit).collect();
        cookies.push(soup::Cookie::new("sentinel", "1", SENTINEL_HOST, "/", -1));
        join_all(cookies.iter_mut().map(|cookie| self.jar.add_cookie_future(cookie))).await;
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
        let Some(all) = all_cookies(&self.jar).await.filter(|_| !self.closed.get()) else { return };
        let (sentinel, cookies): (Vec<_>, Vec<_>) =
            all.into_iter().filter_map(Cookie::read).partition(|cookie| cookie.domain == SENTINEL_HOST);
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

/// The safe bindings lack it, and wry waits for it by blocking.
async fn all_cookies(jar: &CookieManager) -> Option<Vec<soup::Cookie>> {
    type Answer = oneshot::Sender<Vec<soup::Cookie>>;
    extern "C" fn done(
        jar: *mut glib::gobject_ffi::GObject,
        result: *mut gio::ffi::GAsyncResult,
        answer: glib::ffi::gpointer,
    ) {
        // SAFETY: WebKit calls this once, on our thread, with the box from below. The list is ours to free.
        unsafe {
            let list = ffi::webkit_cookie_manager_get_all_cookies_finish(jar.cast(), result, ptr::null_mut());
            Box::from_raw(answer.cast::<Answer>()).send(FromGlibPtrContainer::from_glib_full(list)).ok();
        }
    }
    let (answer, cookies): (Answer, _) = oneshot::channel();
    let answer = Box::into_raw(Box::new(answer)).cast();
    // SAFETY: WebKit keeps the jar alive until it has called `done`.
    unsafe { ffi::webkit_cookie_manager_get_all_cookies(jar.to_glib_none().0, ptr::null_mut(), Some(done), answer) };
    cookies.await.ok()
}
