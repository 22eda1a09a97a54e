//! Which requests an allowed host covers, and which a route takes.
//!
//! An engine that cannot ask about each request translates these rules into its own terms, and its tests check that
//! translation against [`cases`].

use percent_encoding::{CONTROLS, utf8_percent_encode};
use sb_protocol::values::testing::Route;
use url::{Host, Url};

#[derive(Clone, Debug, PartialEq)]
pub struct AllowedHost {
    /// A domain covers its subdomains.
    pub host: Host,
    /// `None` is every port.
    pub port: Option<u16>,
}

impl AllowedHost {
    /// The host of an address, on any port.
    pub fn around(url: &Url) -> Option<Self> {
        Some(Self { host: host_of(url)?, port: None })
    }

    pub fn covers(&self, url: &Url) -> bool {
        let host_fits = match (&self.host, host_of(url)) {
            (Host::Domain(rule), Some(Host::Domain(name))) => {
                name.strip_suffix(rule.as_str()).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
            }
            (rule, other) => Some(rule) == other.as_ref(),
        };
        host_fits && self.port.is_none_or(|port| Some(port) == url.port_or_known_default())
    }
}

/// `a.test.` is the same host as `a.test`.
pub fn host_of(url: &Url) -> Option<Host> {
    Some(match url.host()? {
        Host::Domain(name) => Host::Domain(name.trim_end_matches('.').into()),
        address => address.to_owned(),
    })
}

/// The texts that an address must have, in order, to match what a route was given.
pub fn route_parts(given: &str) -> impl Iterator<Item = String> {
    let parts = given.trim().split('*').filter(|part| !part.is_empty());
    parts.map(|part| utf8_percent_encode(part, &const { CONTROLS.add(b' ') }).to_string())
}

pub fn route_matches(route: &Route, method: &str, url: &str) -> bool {
    route.method.as_ref().is_none_or(|own| own == method)
        && route_parts(&route.url).try_fold(url, |rest, part| Some(rest.split_once(&part)?.1)).is_some()
}

/// The table in `matching-cases.json`, which the end-to-end tests read too.
pub mod cases {
    use serde::Deserialize;

    #[derive(Deserialize)]
    pub struct Cases {
        pub hosts: Vec<HostCase>,
        pub routes: Vec<RouteCase>,
    }

    #[derive(Deserialize)]
    pub struct HostCase {
        pub host: String,
        pub port: Option<u16>,
        pub covers: Vec<String>,
        pub misses: Vec<String>,
    }

    #[derive(Deserialize)]
    pub struct RouteCase {
        pub url: String,
        pub takes: Vec<String>,
        pub misses: Vec<String>,
    }

    pub fn all() -> serde_json::Result<Cases> {
        serde_json::from_str(include_str!("matching-cases.json"))
    }
}

#[cfg(test)]
mod tests {
    use sb_protocol::values::testing::RouteOutcome;

    use super::*;

    #[test]
    fn the_definitions_agree_with_the_table() {
        let cases = cases::all().unwrap();
        for case in cases.hosts {
            let allowed = AllowedHost { host: Host::parse(&case.host).unwrap(), port: case.port };
            for address in case.covers.iter().chain(&case.misses) {
                assert_eq!(
                    allowed.covers(&address.parse().unwrap()),
                    case.covers.contains(address),
                    "{allowed:?} {address}"
                );
            }
        }
        for case in cases.routes {
            let route =
                Route { url: case.url, pattern: String::new(), method: None, delay_ms: 0, then: RouteOutcome::Fail };
            for address in case.takes.iter().chain(&case.misses) {
                assert_eq!(
                    route_matches(&route, "GET", address),
                    case.takes.contains(address),
                    "{} {address}",
                    route.url
                );
            }
        }
    }
}
