//! The `user:password@` in the proxy setting and variables. Chromium ignores it, and libsoup then asks for the wrong
//! address, so each engine answers the proxy's challenge from here.

use std::{env, sync::LazyLock};

use percent_encoding::percent_decode_str;
use sb_protocol::settings::Settings;
use url::{Position, Url};

use crate::Credentials;

/// As they were at the first look, since the native engine then takes the passwords out.
static WITH_PASSWORD: LazyLock<Vec<(String, Url)>> = LazyLock::new(|| {
    let names =
        ["all_proxy", "http_proxy", "https_proxy"].into_iter().flat_map(|name| [name.into(), name.to_uppercase()]);
    let read = |name: String| {
        let value = env::var(&name).ok()?;
        let url = Url::parse(&if value.contains("://") { value } else { format!("http://{value}") }).ok()?;
        (url.scheme().starts_with("http") && !url.username().is_empty()).then_some((name, url))
    };
    names.filter_map(read).collect()
});

/// Each variable that has a password, and its value without one.
pub fn proxies_without_password() -> impl Iterator<Item = (&'static str, String)> {
    WITH_PASSWORD.iter().map(|(name, url)| (name.as_str(), url.origin().ascii_serialization()))
}

fn chosen(settings: &Settings) -> Option<Url> {
    Url::parse(settings.proxy.as_ref()?).ok()
}

/// The `proxy` setting, without its password.
pub fn chosen_proxy(settings: &Settings) -> Option<String> {
    let url = chosen(settings)?;
    let port = url.port_or_known_default().map(|port| format!(":{port}")).unwrap_or_default();
    Some(format!("{}://{}{port}", url.scheme(), &url[Position::BeforeHost..Position::AfterHost]))
}

pub fn proxy_credentials(settings: &Settings, host: &str, port: u16) -> Option<Credentials> {
    let chosen = chosen(settings).filter(|url| !url.username().is_empty());
    let mut known = chosen.iter().chain(WITH_PASSWORD.iter().map(|(_, url)| url));
    let url = known.find(|url| url.host_str() == Some(host) && url.port_or_known_default() == Some(port))?;
    let decoded = |part| percent_decode_str(part).decode_utf8_lossy().into_owned();
    Some(Credentials { user: decoded(url.username()), password: decoded(url.password().unwrap_or_default()) })
}
