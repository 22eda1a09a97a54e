//! Compiles and applies WebKit's content filters. The bindings have no types for those.

use std::{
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
use tokio::sync::{Mutex, oneshot};
use webkit2gtk::{UserContentManager, UserContentManagerExt, ffi};

use super::filter_rules::rules;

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

pub fn apply(manager: &UserContentManager, filter: Option<&Filter>) {
    match filter {
        // SAFETY: both are alive. It takes the place of the filter with the same name.
        Some(filter) => unsafe {
            ffi::webkit_user_content_manager_add_filter(manager.to_glib_none().0, filter.0.as_ptr());
        },
        None => manager.remove_all_filters(),
    }
}
