//! The entries of `allowedHosts` as people write them, and the hosts that mean this machine.

use std::{net::IpAddr, str::FromStr};

use sb_engine::{AllowedHost, host_of};
use url::{Host, Url};

/// Each local site is one label below it.
pub const LOCAL_DOMAIN: &str = "files.localhost";

/// The first label of a local site's host.
pub fn local_label_in(host: &str) -> Option<&str> {
    host.strip_suffix(LOCAL_DOMAIN)?.strip_suffix('.')
}

#[derive(Clone, Debug, PartialEq)]
pub enum HostRule {
    Any,
    Host(AllowedHost),
}

impl HostRule {
    pub fn covers(&self, url: &Url) -> bool {
        if let Self::Host(host) = self { host.covers(url) } else { true }
    }
}

impl FromStr for HostRule {
    type Err = &'static str;

    fn from_str(entry: &str) -> Result<Self, Self::Err> {
        const NOT_A_HOST: &str = "is not a host such as a.test; give one host an entry";
        let entry = entry.trim();
        let entry = entry.split_once("://").map_or(entry, |(_, rest)| rest);
        let (authority, path) = entry.split_once('/').unwrap_or((entry, ""));
        if !matches!(path, "" | "*") {
            return Err("has a path, but only whole hosts can be allowed; leave the path out");
        }
        if authority == "*" {
            return Ok(Self::Any);
        }
        if let Ok(address) = authority.parse() {
            return Ok(Self::Host(AllowedHost { host: Host::Ipv6(address), port: None }));
        }
        let authority = authority.trim_start_matches("*.").trim_start_matches('.').trim_end_matches(":*");
        let (name, port) = match authority.rsplit_once(':') {
            Some((name, port)) if !authority.ends_with(']') => (name, Some(port.parse().map_err(|_| NOT_A_HOST)?)),
            _ => (authority, None),
        };
        match Host::parse(name.trim_end_matches('.')) {
            Ok(Host::Domain(name)) if name.contains(['*', ',', ';', '"', '\'']) => Err(NOT_A_HOST),
            Ok(host) => Ok(Self::Host(AllowedHost { host, port })),
            Err(_) => Err(NOT_A_HOST),
        }
    }
}

/// What shares an address's logins: its registrable domain, or else its host. Cookies know no ports.
pub fn site_of(address: &str) -> Option<String> {
    let origin = Url::parse(&Url::parse(address).ok()?.origin().ascii_serialization()).ok()?;
    Some(match host_of(&origin)? {
        Host::Domain(name) => psl::domain_str(&name).unwrap_or(&name).into(),
        address => address.to_string(),
    })
}

pub fn is_loopback(url: &Url) -> bool {
    let address: IpAddr = match host_of(url) {
        Some(Host::Domain(name)) => return name == "localhost" || name.ends_with(".localhost"),
        Some(Host::Ipv4(address)) => address.into(),
        Some(Host::Ipv6(address)) => address.to_canonical(),
        None => return false,
    };
    // A connection to 0.0.0.0 or :: reaches this machine too.
    address.is_loopback() || address.is_unspecified()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn covers(entry: &str, address: &str) -> bool {
        entry.parse::<HostRule>().unwrap().covers(&Url::parse(address).unwrap())
    }

    #[test]
    fn entries_work_as_people_write_them() {
        for entry in ["a.test", "*.a.test", ".a.test", "https://a.test/", " A.TEST. ", "*://*.a.test/*", "a.test:*"] {
            assert!(covers(entry, "http://a.test/") && covers(entry, "https://x.y.a.test.:8443/"), "{entry}");
            for other in ["http://aa.test/", "http://a.test.b.test/", "http://a.test@b.test/", "http://test/"] {
                assert!(!covers(entry, other), "{entry} {other}");
            }
        }
        assert!(covers("例子.test", "http://xn--fsqu00a.test/"));
        assert!(covers("::1", "http://[::1]:81/") && covers("[::1]:81", "http://[::1]:81/"));
        assert!(covers("a.test:443", "https://a.test/") && !covers("a.test:443", "https://a.test:8443/"));
        assert!(covers("*", "http://b.test/"));
    }

    #[test]
    fn an_entry_that_cannot_be_kept_to_is_refused() {
        for entry in ["", "a.test/docs", "a.test,b.test", "a.test b.test", "a.*.test", "a.test:x", "me@a.test"] {
            assert!(entry.parse::<HostRule>().is_err(), "{entry}");
        }
    }

    #[test]
    fn loopback_is_known_in_every_spelling() {
        let names = ["LOCALHOST", "localhost.", "a.localhost", "127.1", "127.9.9.9", "2130706433", "0x7f.1", "0"];
        for host in names.into_iter().chain(["[::1]", "[::]", "[::ffff:127.0.0.1]"]) {
            assert!(is_loopback(&Url::parse(&format!("http://{host}/")).unwrap()), "{host}");
        }
        assert!(!is_loopback(&Url::parse("http://localhost.a.test/").unwrap()));
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn a_domain_covers_exactly_the_names_that_end_in_its_labels(
            rule in prop::collection::vec("[ab]{1,2}", 1..3),
            name in prop::collection::vec("[ab]{1,2}", 1..4),
        ) {
            let address = format!("https://{}/", name.join("."));
            prop_assert_eq!(covers(&rule.join(".").to_uppercase(), &address), name.ends_with(&rule));
        }

        #[test]
        fn only_a_star_covers_an_unrelated_host(entry in "[a-c*./:@ \\[\\]例]{0,12}") {
            if let Ok(rule @ HostRule::Host(_)) = entry.parse() {
                prop_assert!(!rule.covers(&Url::parse("https://other.test/").unwrap()));
            }
        }
    }
}
