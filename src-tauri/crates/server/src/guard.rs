//! Who may ask: the checks on `Host`, `Origin` and credentials, as pure functions.

use axum::http::{HeaderMap, HeaderName, header};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Host,
    Origin,
    Token,
    ViewerKey,
}

pub fn check_agent(headers: &HeaderMap, port: u16, token: &str) -> Result<(), Refusal> {
    if loopback_port(headers)? != port {
        return Err(Refusal::Host);
    }
    let given = single(headers, header::AUTHORIZATION).and_then(bearer);
    given.is_some_and(|given| same_secret(given, token)).then_some(()).ok_or(Refusal::Token)
}

/// Any port will do, because a viewer may come through an SSH tunnel.
pub fn check_viewer(headers: &HeaderMap, given: &str, key: &str) -> Result<(), Refusal> {
    loopback_port(headers)?;
    same_secret(given, key).then_some(()).ok_or(Refusal::ViewerKey)
}

/// The port in `Host`, if that names loopback and no page from elsewhere sent the request.
fn loopback_port(headers: &HeaderMap) -> Result<u16, Refusal> {
    let host = single(headers, header::HOST).ok_or(Refusal::Host)?;
    let port = port_of_loopback(host).ok_or(Refusal::Host)?;
    let own = format!("http://{host}");
    let same_origin = headers.get_all(header::ORIGIN).iter().all(|origin| origin.as_bytes() == own.as_bytes());
    same_origin.then_some(port).ok_or(Refusal::Origin)
}

fn port_of_loopback(host: &str) -> Option<u16> {
    let host = host.to_ascii_lowercase();
    match ["127.0.0.1", "localhost", "[::1]"].iter().find_map(|name| host.strip_prefix(name))? {
        "" => Some(80),
        rest => rest.strip_prefix(':')?.parse().ok(),
    }
}

fn single(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    let mut values = headers.get_all(name).into_iter();
    values.next().filter(|_| values.next().is_none())?.to_str().ok()
}

fn bearer(authorization: &str) -> Option<&str> {
    let (scheme, token) = authorization.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

/// Takes as long wherever the first difference is.
fn same_secret(given: &str, secret: &str) -> bool {
    given.len() == secret.len() && given.bytes().zip(secret.bytes()).fold(0, |seen, (a, b)| seen | (a ^ b)) == 0
}

#[cfg(test)]
mod tests {
    use super::*;

    fn headers(pairs: &[(&'static str, &str)]) -> HeaderMap {
        pairs.iter().map(|(name, value)| (HeaderName::from_static(name), value.parse().unwrap())).collect()
    }

    fn agent(host: &str, more: &[(&'static str, &str)]) -> Result<(), Refusal> {
        check_agent(&headers(&[&[("host", host), ("authorization", "Bearer secret")], more].concat()), 81, "secret")
    }

    #[test]
    fn an_agent_must_name_our_own_host_and_port() {
        for host in ["127.0.0.1:81", "localhost:81", "LocalHost:81", "[::1]:81"] {
            assert_eq!(agent(host, &[]), Ok(()), "{host}");
        }
        for host in ["", "a.test:81", "localhost", "localhost:82", "localhost.a.test:81", "127.0.0.1:81@a.test"] {
            assert_eq!(agent(host, &[]), Err(Refusal::Host), "{host}");
        }
        assert_eq!(agent("localhost:81", &[("host", "a.test")]), Err(Refusal::Host));
    }

    #[test]
    fn an_origin_must_be_the_host() {
        assert_eq!(agent("localhost:81", &[("origin", "http://localhost:81")]), Ok(()));
        for origin in ["null", "", "http://localhost:82", "https://localhost:81", "http://a.test"] {
            assert_eq!(agent("localhost:81", &[("origin", origin)]), Err(Refusal::Origin), "{origin}");
        }
    }

    #[test]
    fn only_the_whole_token_passes() {
        let with = |value| check_agent(&headers(&[("host", "localhost:81"), ("authorization", value)]), 81, "secret");
        assert_eq!(with("bearer secret"), Ok(()));
        for value in ["", "secret", "Bearer ", "Bearer secre", "Bearer secrets", "Bearer Secret", "Basic secret"] {
            assert_eq!(with(value), Err(Refusal::Token), "{value}");
        }
    }

    #[test]
    fn a_viewer_may_come_through_another_port() {
        let from = |host, origin, key| check_viewer(&headers(&[("host", host), ("origin", origin)]), key, "key");
        assert_eq!(from("localhost:9", "http://localhost:9", "key"), Ok(()));
        assert_eq!(from("localhost:9", "http://localhost:8", "key"), Err(Refusal::Origin));
        assert_eq!(from("a.test:9", "http://a.test:9", "key"), Err(Refusal::Host));
        assert_eq!(from("localhost:9", "http://localhost:9", "kez"), Err(Refusal::ViewerKey));
    }
}
