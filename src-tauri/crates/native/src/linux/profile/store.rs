//! A profile's cookies and site data: one WebKit context, and its folder.

use std::{
    cell::{OnceCell, RefCell},
    fs,
    path::{Path, PathBuf},
    rc::Rc,
    sync::Arc,
    time::Duration,
};

use gtk::{gio::Cancellable, glib};
use sb_engine::{AllowedHost, EngineError, Profile, Result};
use sb_protocol::ErrorCode;
use tokio::sync::{RwLock, oneshot};
use url::{Host, Url};
use webkit2gtk::{
    NetworkProxyMode, NetworkProxySettings, TLSErrorsPolicy, WebContext, WebContextExt, WebView, WebViewExt,
    WebsiteDataManager, WebsiteDataManagerExt, WebsiteDataManagerExtManual, WebsiteDataTypes,
};
use wry::{WebViewBuilder, WebViewBuilderExtUnix, WebViewExtUnix};

use super::{
    cookie_jar::{CookieJar, OLD_SESSION_COOKIES},
    cookies,
};
use crate::linux::{
    process::{environment::LOOPBACK, reaper::free_text_widget_with},
    toolkit::within,
};

const COOKIES: &str = "cookies";
const FAVICONS: &str = "favicons";
const CACHES: [&str; 3] = ["WebKitCache", "CacheStorage", FAVICONS];
/// Where what sites store is kept, besides WebKit's cookie jar.
const STORES: [&str; 5] = [OLD_SESSION_COOKIES, "localstorage", "databases", "storage", "serviceworkers"];
/// WebKit's own bookkeeping among them.
const BOOKKEEPING: [&str; 2] = ["salt", "origin"];

pub struct Store {
    dir: Option<PathBuf>,
    wry: RefCell<wry::WebContext>,
    /// wry shows its context only through a view.
    context: OnceCell<WebContext>,
    /// wry shares a context in memory only between related views. Being related to this closed one shares no process.
    ancestor: OnceCell<WebView>,
    jar: tokio::sync::OnceCell<Rc<CookieJar>>,
    proxy: RefCell<Option<String>>,
    /// Each piece of work that must end before the store does holds it for reading.
    unfinished: Arc<RwLock<()>>,
}

impl Store {
    pub fn new(profile: &Profile) -> Rc<Self> {
        profile.dir.as_ref().inspect(|dir| cookies::upgrade_file(&dir.join(COOKIES)));
        let wry = RefCell::new(wry::WebContext::new(profile.dir.clone()));
        Rc::new(Self {
            dir: profile.dir.clone(),
            wry,
            context: OnceCell::new(),
            ancestor: OnceCell::new(),
            jar: Default::default(),
            proxy: RefCell::default(),
            unfinished: Arc::default(),
        })
    }

    pub fn new_view(&self, canvas: &gtk::Layout, opener: Option<&WebView>) -> Result<wry::WebView> {
        let build = |builder: WebViewBuilder| {
            let built = builder.with_focused(false).with_autoplay(false).with_devtools(false).build_gtk(canvas);
            built.map_err(|why| ErrorCode::EngineUnavailable.because(format!("WebKit could not open a tab: {why}")))
        };
        if self.dir.is_none() && self.ancestor.get().is_none() {
            self.ancestor.set(build(WebViewBuilder::new().with_incognito(true))?.webview()).ok();
        }
        let mut wry = self.wry.borrow_mut();
        let builder = WebViewBuilder::new_with_web_context(&mut wry);
        let view = build(match opener.or(self.ancestor.get()) {
            Some(related) => builder.with_related_view(related.clone()),
            None => builder,
        })?;
        free_text_widget_with(&view.webview());
        if let Some(context) = view.webview().context() {
            self.context.get_or_init(|| self.configure(context));
        }
        Ok(view)
    }

    fn configure(&self, context: WebContext) -> WebContext {
        // WebKit would tell sites that the language is "C", which `Intl` throws on.
        if glib::language_names().first().is_none_or(|name| matches!(name.split('.').next(), Some("C" | "POSIX"))) {
            context.set_preferred_languages(&["en-US"]);
        }
        let favicons = self.dir.as_ref().map(|dir| dir.join(FAVICONS));
        context.set_favicon_database_directory(favicons.as_deref().and_then(Path::to_str));
        if let Some(data) = context.website_data_manager() {
            data.set_tls_errors_policy(TLSErrorsPolicy::Fail);
            // The desktop's keyring would be shared by all profiles.
            data.set_persistent_credential_storage_enabled(false);
        }

        context
    }

    /// `None` follows the system.
    pub fn use_proxy(&self, proxy: Option<String>) {
        let Some(data) = self.data().filter(|_| self.proxy.replace(proxy.clone()) != proxy) else { return };
        let exempt: Vec<_> = LOOPBACK.split(',').collect();
        let mut custom = proxy.map(|proxy| NetworkProxySettings::new(Some(&proxy), &exempt));
        let mode = if custom.is_some() { NetworkProxyMode::Custom } else { NetworkProxyMode::Default };
        data.set_network_proxy_settings(mode, custom.as_mut());
    }

    fn data(&self) -> Option<WebsiteDataManager> {
        self.context.get()?.website_data_manager()
    }

    /// Call it once there is a view, and before its first load.
    pub async fn open_jar(&self, on_change: impl Fn() + 'static) {
        if let Some(data) = self.data()
            && let Some(manager) = data.cookie_manager()
        {
            self.jar.get_or_init(|| CookieJar::open(data, manager, self.dir.as_deref(), on_change)).await;
        }
    }

    pub fn jar(&self) -> Result<&Rc<CookieJar>> {
        self.jar.get().ok_or(EngineError::Closed)
    }

    /// WebKit keeps them by site, so those of the host's whole site go.
    pub async fn remove_service_workers(&self, origin: &Url) -> Result<()> {
        let host = origin.host_str().unwrap_or_default();
        let Some(data) = self.data() else { return Ok(()) };
        let failed = |why| ErrorCode::Unfulfilled.because(format!("the service worker of {host} stays: {why}"));
        let kinds = WebsiteDataTypes::SERVICE_WORKER_REGISTRATIONS | WebsiteDataTypes::DOM_CACHE;
        let sites = data.fetch_future(kinds).await.map_err(failed)?;
        let has_host =
            |name: glib::GString| Host::parse(&name).is_ok_and(|host| AllowedHost { host, port: None }.covers(origin));
        let sites: Vec<_> = sites.iter().filter(|site| site.name().is_some_and(has_host)).collect();
        if sites.is_empty() {
            return Ok(());
        }
        let (answer, removed) = oneshot::channel();
        data.remove(kinds, &sites, Cancellable::NONE, |outcome| drop(answer.send(outcome)));
        Ok(removed.await.map_err(|_| EngineError::Closed)?.map_err(failed)?)
    }

    pub fn finish_before_release(&self, work: impl Future<Output = ()> + 'static) {
        let unfinished = self.unfinished.clone().try_read_owned();
        glib::spawn_future_local(async move {
            work.await;
            drop(unfinished);
        });
    }

    /// The network process answers only after it has dealt with all that the pages sent it.
    pub async fn write_out(&self) {
        drop(self.unfinished.write().await);
        let Some(data) = self.data() else { return };
        let kinds = WebsiteDataTypes::COOKIES | WebsiteDataTypes::LOCAL_STORAGE;
        within(Duration::from_secs(3), data.fetch_future(kinds)).await;
        self.jar.get().inspect(|jar| jar.remove_old_file());
    }
}

/// Deletes the caches in a profile's folder, and says whether sites have stored anything there.
pub fn tidy(dir: &Path) -> bool {
    for cache in CACHES {
        fs::remove_dir_all(dir.join(cache)).ok();
    }
    // wry keeps cookies in the Netscape format, where only a cookie's line has tabs.
    let cookies = fs::read(dir.join(COOKIES)).is_ok_and(|jar| jar.contains(&b'\t'));
    cookies || STORES.iter().any(|store| holds_data(&dir.join(store)))
}

fn holds_data(path: &Path) -> bool {
    match fs::read_dir(path) {
        Ok(entries) => entries.flatten().any(|entry| holds_data(&entry.path())),
        Err(_) => {
            !BOOKKEEPING.iter().any(|name| path.ends_with(name)) && path.metadata().is_ok_and(|file| file.len() > 0)
        }
    }
}
