//! Restricts a tab's requests to some hosts, by one of WebKit's content filters. The bindings have no types for those.

use std::{
    cell::{Cell, RefCell},
    ptr::{self, NonNull},
    rc::Rc,
};

use gtk::{
    gio,
    glib::{
        self,
        translate::{ToGlibPtr, from_glib_full},
    },
};
use sb_engine::{AllowedHost, Result};
use sb_protocol::ErrorCode;
use serde::Serialize;
use tokio::sync::{Mutex, oneshot};
use url::Host;
use webkit2gtk::{UserContentManager, UserContentManagerExt, ffi};

pub const SCHEMES: [(&str, u16); 4] = [("http", 80), ("https", 443), ("ws", 80), ("wss", 443)];

#[derive(Serialize)]
struct Rule {
    trigger: Trigger,
    action: Action,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "kebab-case")]
struct Trigger {
    url_filter: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    if_top_url: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    resource_type: Vec<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    load_context: Vec<&'static str>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
enum Action {
    Block,
    IgnorePreviousRules,
}

/// WebKit's expressions have no alternatives, so each scheme has its own.
fn expressions(AllowedHost { host, port }: &AllowedHost) -> impl Iterator<Item = String> {
    let escape = |it: char| if it.is_ascii_punctuation() && it != '-' { format!("[{it}]") } else { it.into() };
    let name = match host {
        Host::Domain(name) => format!("([^/@:]*[.])?{}[.]?", name.chars().map(escape).collect::<String>()),
        Host::Ipv4(address) => address.to_string().replace('.', "[.]"),
        Host::Ipv6(_) => host.to_string().replace('[', "\\[").replace(']', "\\]"),
    };
    SCHEMES.into_iter().map(move |(scheme, usual)| {
        let port = match port {
            None => "(:[0-9]+)?".into(),
            Some(port) if *port == usual => String::new(),
            Some(port) => format!(":{port}"),
        };
        format!("^{scheme}://([^/@]*@)?{name}{port}/")
    })
}

fn rules(allowed: &[AllowedHost]) -> Vec<Rule> {
    let allowed: Vec<_> = allowed.iter().flat_map(expressions).collect();
    let if_top_url: Vec<_> = allowed.iter().cloned().chain(["^about:", "^blob:", "^data:"].map(String::from)).collect();
    let matching = |url_filter: &str| Trigger { url_filter: url_filter.into(), ..Trigger::default() };
    let blocked = ["^https?:", "^wss?:"].map(|scheme| Trigger { if_top_url: if_top_url.clone(), ..matching(scheme) });
    // The host judges where a tab itself may go.
    let tabs = [
        Trigger { resource_type: vec!["document"], load_context: vec!["top-frame"], ..matching(".*") },
        Trigger { resource_type: vec!["popup"], ..matching(".*") },
    ];
    let exempt = allowed.iter().map(|expression| matching(expression)).chain(tabs);
    let blocked = blocked.into_iter().map(|trigger| Rule { trigger, action: Action::Block });
    blocked.chain(exempt.map(|trigger| Rule { trigger, action: Action::IgnorePreviousRules })).collect()
}

pub struct Filter(NonNull<ffi::WebKitUserContentFilter>);

impl Drop for Filter {
    fn drop(&mut self) {
        // SAFETY: `compile` was given this reference.
        unsafe { ffi::webkit_user_content_filter_unref(self.0.as_ptr()) };
    }
}

type Answer = oneshot::Sender<Result<Filter, String>>;

extern "C" fn compiled(
    store: *mut glib::gobject_ffi::GObject,
    result: *mut gio::ffi::GAsyncResult,
    answer: glib::ffi::gpointer,
) {
    let mut error = ptr::null_mut();
    // SAFETY: WebKit calls this once, on our thread, with the box from `compile`. The filter or the error is ours.
    let (answer, filter, error): (_, _, Option<glib::Error>) = unsafe {
        let filter = ffi::webkit_user_content_filter_store_save_finish(store.cast(), result, &mut error);
        (Box::from_raw(answer.cast::<Answer>()), filter, from_glib_full(error))
    };
    let why = || error.map(|error| error.to_string()).unwrap_or_default();
    answer.send(NonNull::new(filter).map(Filter).ok_or_else(why)).ok();
}

async fn compile(allowed: &[AllowedHost]) -> Result<Filter, String> {
    let source = glib::Bytes::from_owned(serde_json::to_vec(&rules(allowed)).map_err(|why| why.to_string())?);
    // WebKit compiles only into a file. It keeps that open, so the folder can go.
    let folder = tempfile::tempdir().map_err(|why| why.to_string())?;
    let (answer, filter): (Answer, _) = oneshot::channel();
    let answer = Box::into_raw(Box::new(answer)).cast();
    // SAFETY: the arguments outlive their calls, and WebKit keeps the store alive until it has called `compiled`.
    unsafe {
        let store = ffi::webkit_user_content_filter_store_new(folder.path().to_glib_none().0);
        let (name, source) = (c"allowedHosts".as_ptr(), source.to_glib_none().0);
        ffi::webkit_user_content_filter_store_save(store, name, source, ptr::null_mut(), Some(compiled), answer);
        glib::gobject_ffi::g_object_unref(store.cast());
    }
    filter.await.map_err(|why| why.to_string())?
}

/// The latest one, since all tabs have the same list.
#[derive(Default)]
pub struct Filters(Mutex<Option<(Vec<AllowedHost>, Rc<Filter>)>>);

impl Filters {
    pub async fn get(&self, allowed: Vec<AllowedHost>) -> Result<Rc<Filter>> {
        let mut latest = self.0.lock().await;
        if let Some((_, filter)) = latest.as_ref().filter(|(hosts, _)| *hosts == allowed) {
            return Ok(filter.clone());
        }
        let filter = compile(&allowed).await.map_err(|why| {
            ErrorCode::EngineUnavailable.because(format!("WebKit cannot apply allowedHosts: {why}; check TMPDIR"))
        })?;
        Ok(latest.insert((allowed, Rc::new(filter))).1.clone())
    }
}

/// What a tab asks of its group's filter.
#[derive(Default)]
pub struct Restriction {
    pub filter: RefCell<Option<Rc<Filter>>>,
    pub has_had_filter: Cell<bool>,
}

pub fn apply(manager: &UserContentManager, filter: Option<&Filter>) {
    match filter {
        // SAFETY: both are alive. It takes the place of the filter with the same name.
        Some(filter) => unsafe {
            ffi::webkit_user_content_manager_add_filter(manager.to_glib_none().0, filter.0.as_ptr());
        },
        None => manager.remove_all_filters(),
    }
}
