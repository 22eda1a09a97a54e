//! Cookies to and from WebKit.

use std::{fs, path::Path, ptr};

use futures_util::future::join_all;
use gtk::{
    gio,
    glib::{
        self,
        translate::{FromGlibPtrContainer, ToGlibPtr},
    },
};
use sb_engine::{Cookie, SameSite};
use soup::SameSitePolicy;
use tokio::sync::oneshot;
use webkit2gtk::{CookieManager, CookieManagerExt, ffi};

/// Before 3.3, libsoup has `None` for a cookie without the attribute too. That must not reach another engine as leave
/// to send the cookie from any site.
fn same_site_of(cookie: &mut soup::Cookie) -> Option<SameSite> {
    match cookie.same_site_policy() {
        SameSitePolicy::None => soup::check_version(3, 3, 0).then_some(SameSite::None),
        SameSitePolicy::Lax => Some(SameSite::Lax),
        _ => Some(SameSite::Strict),
    }
}

fn from_webkit(mut cookie: soup::Cookie) -> Option<Cookie> {
    let domain = cookie.domain()?;
    Some(Cookie {
        name: cookie.name()?.into(),
        value: cookie.value()?.into(),
        // libsoup has an IPv6 address without its brackets.
        domain: if domain.contains(':') { format!("[{domain}]") } else { domain.into() },
        path: cookie.path()?.into(),
        expires: cookie.expires().map(|at| at.to_unix()),
        secure: cookie.is_secure(),
        http_only: cookie.is_http_only(),
        same_site: same_site_of(&mut cookie),
    })
}

fn for_webkit(cookie: &Cookie) -> Option<soup::Cookie> {
    let texts = [&cookie.name, &cookie.value, &cookie.domain, &cookie.path];
    // They would end a C string, or a line of the jar's file.
    if texts.iter().any(|text| text.contains(char::is_control)) {
        return None;
    }
    let mut made =
        soup::Cookie::new(&cookie.name, &cookie.value, cookie.domain.trim_matches(['[', ']']), &cookie.path, -1);
    if let Some(at) = cookie.expires {
        made.set_expires(&glib::DateTime::from_unix_utc(at).ok()?);
    }
    made.set_secure(cookie.secure);
    made.set_http_only(cookie.http_only);
    // A new cookie has the policy that libsoup gives to one without the attribute.
    // From 3.3 on, libsoup drops one that has `None` and is not secure.
    if let Some(same_site) = cookie.same_site.filter(|it| *it != SameSite::None || cookie.secure) {
        made.set_same_site_policy(match same_site {
            SameSite::None => SameSitePolicy::None,
            SameSite::Lax => SameSitePolicy::Lax,
            SameSite::Strict => SameSitePolicy::Strict,
        });
    }
    Some(made)
}

/// Rewrites a jar's file from before libsoup 3.3, which would lose each cookie that came without `SameSite`.
pub fn upgrade_file(file: &Path) {
    let Some(old) = fs::read_to_string(file).ok().filter(|_| soup::check_version(3, 3, 0)) else { return };
    let upgrade = |line: &str| match line.strip_suffix("\tNone") {
        Some(rest) if rest.split('\t').nth(3) == Some("FALSE") => format!("{rest}\tLax\n"),
        _ => format!("{line}\n"),
    };
    let new: String = old.lines().map(upgrade).collect();
    if new != old
        && let Err(why) = sb_disk::write_atomically(file, new.as_bytes())
    {
        tracing::warn!("{} was not brought up to date, and may lose cookies: {why}", file.display());
    }
}

pub async fn put(jar: &CookieManager, cookies: &[Cookie]) {
    join_all(cookies.iter().filter_map(for_webkit).map(|mut cookie| jar.add_cookie_future(&mut cookie))).await;
}

/// The safe bindings lack it, and wry waits for it by blocking.
pub async fn all_in(jar: &CookieManager) -> Option<Vec<Cookie>> {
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
    Some(cookies.await.ok()?.into_iter().filter_map(from_webkit).collect())
}
