//! Which cookies a browser stores, by RFC 6265bis. An engine drops the others without a word.

use sb_engine::Cookie;

const MAX_PAIR_BYTES: usize = 4096;
const MAX_PATH_BYTES: usize = 1024;

pub fn is_valid(cookie: &Cookie) -> bool {
    let Cookie { name, value, domain, path, .. } = cookie;
    let is_plain = |text: &str| text.trim_matches(' ') == text && !text.contains(|c: char| c.is_control() || c == ';');
    let is_pair = is_plain(name) && is_plain(value) && !name.contains('=') && !(name.is_empty() && value.contains('='));
    let covers_public_suffix = domain.strip_prefix('.').is_some_and(|parent| {
        psl::suffix(parent.as_bytes()).is_some_and(|suffix| suffix.as_bytes().len() == parent.len())
    });
    is_pair
        && (1..=MAX_PAIR_BYTES).contains(&(name.len() + value.len()))
        && path.starts_with('/')
        && is_plain(path)
        && path.len() <= MAX_PATH_BYTES
        && !covers_public_suffix
        && meets_its_prefix(cookie)
}

fn meets_its_prefix(cookie: &Cookie) -> bool {
    // A cookie without a name is sent as its value alone, which must not pass for a name with a prefix.
    let sent = if cookie.name.is_empty() { &cookie.value } else { &cookie.name }.to_ascii_lowercase();
    let is_for_one_host = !cookie.domain.starts_with('.') && cookie.path == "/";
    let rules = [
        ("__secure-", true),
        ("__host-", is_for_one_host),
        ("__http-", cookie.http_only),
        ("__host-http-", cookie.http_only),
    ];
    let mut due = rules.into_iter().filter(|(prefix, _)| sent.starts_with(prefix));
    due.all(|(_, is_met)| is_met && cookie.secure && !cookie.name.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_stored(domain: &str, path: &str, secure: bool, name: &str, value: &str) -> bool {
        let (name, value, domain, path) = (name.into(), value.into(), domain.into(), path.into());
        is_valid(&Cookie { name, value, domain, path, expires: None, secure, http_only: false, same_site: None })
    }

    #[test]
    fn what_sites_really_set_is_valid() {
        for (name, value) in [("a[b]:@", r#"{"c": "d, e\f"}"#), ("id", ""), ("", "bare"), ("tea", "茶=1")] {
            assert!(is_stored(".tea.co.uk", "/", false, name, value), "{name}={value}");
        }
        assert!(is_stored("localhost", "/", true, "__Host-id", "1"));
        assert!(is_stored(".tea.test", "/cart", true, "__Secure-id", "1"));
    }

    #[test]
    fn what_an_engine_would_drop_is_not() {
        let long = "a".repeat(MAX_PAIR_BYTES);
        let pairs =
            [("", ""), ("a", "b;c"), ("a=b", "c"), ("a", "b\n"), (" a", "b"), ("a", &long), ("__secure-a", "b")];
        for (name, value) in pairs {
            assert!(!is_stored("tea.test", "/", false, name, value), "{name}");
        }
        for (domain, path) in [(".tea.test", "/"), ("tea.test", "/cart")] {
            assert!(!is_stored(domain, path, true, "__Host-id", "1"), "{domain}{path}");
        }
        for (domain, path) in [(".com", "/"), (".co.uk", "/"), (".github.io", "/"), ("tea.test", "cart")] {
            assert!(!is_stored(domain, path, true, "id", "1"), "{domain}{path}");
        }
    }
}
