//! Addresses as agents and people write them.

use sb_protocol::{ErrorCode, Result, tools::excerpt};
use url::{Host, Url};

use super::hosts::is_loopback;

pub const BLANK: &str = "about:blank";

/// An http(s) address or `about:blank`. A bare host gets `https://`, or `http://` on loopback.
pub fn parse(text: &str) -> Result<Url> {
    let text = text.trim();
    let refuse = |why: &str| {
        ErrorCode::BadArgs.because(format!("{} {why}; give an http or https address, or about:blank", excerpt(text)))
    };
    let malformed = |error| refuse(&format!("is not an address ({error})"));
    if text.eq_ignore_ascii_case(BLANK) {
        return Url::parse(BLANK).map_err(malformed);
    }
    if names_scheme(text) {
        let url = Url::parse(text).map_err(malformed)?;
        return if is_web(&url) { Ok(url) } else { Err(refuse("has a scheme that tabs do not load")) };
    }
    let bare = text.strip_prefix("//").unwrap_or(text);
    if bare.starts_with(['/', '\\', '.', '~']) {
        return Err(refuse("is a path with no host"));
    }
    let secure = Url::parse(&format!("https://{bare}")).map_err(malformed)?;
    if is_loopback(&secure) { Url::parse(&format!("http://{bare}")).map_err(malformed) } else { Ok(secure) }
}

/// What the person typed into the address bar: an address, or else words for the search engine.
pub fn or_search(typed: &str, search_url: &str) -> String {
    let typed = typed.trim();
    let authority = typed.split(['/', '?', '#']).next().unwrap_or_default();
    let names_host = |url: Url| match url.host() {
        Some(Host::Domain(name)) => {
            let has_suffix = name.rsplit_once('.').is_some_and(|(_, suffix)| suffix.len() > 1);
            url.username().is_empty()
                && (has_suffix || is_loopback(&url) || authority.contains(':') || typed.ends_with('/'))
        }
        // "3.14" would pass for one.
        Some(Host::Ipv4(_)) => authority.matches('.').count() == 3,
        host => host.is_some(),
    };
    let has_scheme =
        typed.strip_prefix(authority).is_some_and(|rest| rest.starts_with("//")) && !authority.contains(' ');
    if has_scheme || typed.eq_ignore_ascii_case(BLANK) || (!typed.contains(' ') && parse(typed).is_ok_and(names_host)) {
        return typed.into();
    }
    search_url.replace("%s", &url::form_urlencoded::byte_serialize(typed.as_bytes()).collect::<String>())
}

/// `localhost:3000/x` begins like a scheme, but what follows the colon is a port.
fn names_scheme(text: &str) -> bool {
    let Ok(url) = Url::parse(text) else { return text.split(['?', '#']).next().is_some_and(|s| s.contains("://")) };
    let port = url.path().split('/').next().unwrap_or_default();
    url.has_host() || !port.bytes().all(|byte| byte.is_ascii_digit()) || port.parse::<u16>().is_err()
}

pub fn is_web(url: &Url) -> bool {
    matches!(url.scheme(), "http" | "https")
}

/// Scheme, host and port. Empty for an address that has none.
pub fn origin_of(address: &str) -> String {
    let origin = Url::parse(address).ok().map(|url| url.origin()).filter(url::Origin::is_tuple);
    origin.map(|origin| origin.ascii_serialization()).unwrap_or_default()
}

pub fn without_password(address: &str) -> String {
    match Url::parse(address) {
        Ok(mut url) if url.password().is_some() => url.set_password(None).map(|()| url.into()).unwrap_or_default(),
        _ => address.into(),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn bare_hosts_get_the_scheme_that_they_need() {
        for (written, meant) in [
            ("a.test", "https://a.test/"),
            (" A.Test/x?y=http://b.test \n", "https://a.test/x?y=http://b.test"),
            ("a.test:8443/x", "https://a.test:8443/x"),
            ("//a.test/x", "https://a.test/x"),
            ("localhost:3000", "http://localhost:3000/"),
            ("localhost:443", "http://localhost:443/"),
            ("app.localhost:3000?x#y", "http://app.localhost:3000/?x#y"),
            ("127.0.0.1:8080/a b", "http://127.0.0.1:8080/a%20b"),
            ("[::1]:8080", "http://[::1]:8080/"),
            ("HTTP://a.test", "http://a.test/"),
            ("例子.test", "https://xn--fsqu00a.test/"),
            ("About:Blank", "about:blank"),
        ] {
            assert_eq!(parse(written).map(String::from).as_deref(), Ok(meant), "{written}");
        }
    }

    #[test]
    fn anything_else_is_refused() {
        let schemes = ["file:///a", "javascript:alert(1)", "data:text/html,x", "about:config", "mailto:a@a.test"];
        let others = ["", "two words", "/a/b", "./a.html", "~/a.html", "C:\\a.html", "http://", "a.test:99999"];
        for written in schemes.into_iter().chain(others) {
            assert_eq!(parse(written).map_err(|error| error.code), Err(ErrorCode::BadArgs), "{written}");
        }
    }

    #[test]
    fn what_is_no_address_is_searched_for() {
        for address in
            ["a.test", "localhost", "wiki:8080", "wiki/", "10.0.0.1/x", "http://a.test/a b", "file:///a", "例子.中国"]
        {
            assert_eq!(or_search(address, "?%s"), address);
        }
        let searches = [
            ("tea", "tea"),
            ("a.test is down", "a.test+is+down"),
            ("3.14", "3.14"),
            ("site:a.test", "site%3Aa.test"),
            ("mei@a.test", "mei%40a.test"),
            ("茶 & c++", "%E8%8C%B6+%26+c%2B%2B"),
        ];
        for (typed, query) in searches {
            assert_eq!(or_search(typed, "?%s"), format!("?{query}"));
        }
    }

    #[test]
    fn a_password_is_left_out() {
        assert_eq!(without_password("https://mei:tea@a.test/x"), "https://mei@a.test/x");
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn whatever_is_written_gives_a_web_address_or_a_refusal(
            written in "[ \t\n]?(https?|HTTP|file|fi\tle|javascript|view-source|a\\.test)?[:/\\\\]{0,3}[a1.:@/?#例 ]{0,10}",
        ) {
            match parse(&written) {
                Ok(url) => prop_assert!(is_web(&url) && parse(url.as_str()) == Ok(url), "{written:?}"),
                Err(error) => prop_assert!(error.code == ErrorCode::BadArgs && !error.message.contains('\n')),
            }
        }
    }
}
