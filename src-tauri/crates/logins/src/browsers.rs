//! The stores of Firefox, Chrome and their kin.

use rookie_cookies::{AppBoundPolicy, ReadRequest, enums::DetailedCookie};
use sb_engine::{Cookie, SameSite};
use sb_protocol::ui::{BrowserProfile, LoginsRefusal};

/// Those that have a store of cookies on this machine.
pub fn profiles() -> Vec<BrowserProfile> {
    let browsers = rookie_cookies::supported_browsers().unwrap_or_default();
    let found = browsers.iter().flat_map(|browser| {
        let profiles = rookie_cookies::profiles(browser.id.as_str()).unwrap_or_default();
        profiles.into_iter().filter(|found| !found.sources.is_empty()).map(|found| BrowserProfile {
            browser: browser.id.to_string(),
            profile: found.profile.profile_id.to_string(),
            label: format!("{} · {}", browser.display_name, found.profile.display_name),
        })
    });
    found.collect()
}

/// Also gives the number that could not be decrypted.
pub fn read(browser: &str, profile: &str) -> Result<(Vec<Cookie>, u32), LoginsRefusal> {
    let request = ReadRequest::browser(browser).profile(profile).include_session().app_bound(AppBoundPolicy::Disabled);
    let store = rookie_cookies::read(request).map_err(|why| LoginsRefusal::Unreadable { cause: why.to_string() })?;
    let undecrypted = store.warnings().iter().filter(|warning| warning.code().contains("decrypt"));
    let unreadable = undecrypted.map(|warning| warning.count() as u32).sum();
    Ok((store.into_detailed_cookies().into_iter().filter_map(ordinary).collect(), unreadable))
}

/// One that is kept apart, in a container or under another site, would mix with the person's own here.
fn ordinary(DetailedCookie { cookie, context, .. }: DetailedCookie) -> Option<Cookie> {
    let is_partitioned =
        [context.top_frame_site_key, context.partition_key].iter().flatten().any(|key| !key.is_empty());
    let is_contained = [context.user_context_id, context.private_browsing_id].iter().flatten().any(|id| *id > 0);
    (!is_partitioned && !is_contained).then(|| Cookie {
        name: cookie.name,
        value: cookie.value,
        domain: cookie.domain,
        path: cookie.path,
        expires: cookie.expires.and_then(|at| at.try_into().ok()),
        secure: cookie.secure,
        http_only: cookie.http_only,
        same_site: match cookie.same_site {
            0 => Some(SameSite::None),
            1 => Some(SameSite::Lax),
            2 => Some(SameSite::Strict),
            _ => None,
        },
    })
}
