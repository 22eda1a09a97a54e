//! Small status about requests, for the gate and for tabs.

use url::Url;

use crate::cdp::{
    commands::{EnableFetch, RequestPattern},
    events::Header,
};

/// Every request is held, since a password that one we did not hold asks for would wait in a window that nobody sees.
pub fn hold_requests() -> EnableFetch {
    let patterns = vec![
        RequestPattern { request_stage: "Request", resource_type: None },
        RequestPattern { request_stage: "Response", resource_type: Some("Document") },
    ];
    EnableFetch { patterns, handle_auth_requests: true }
}

/// Whether the address is for another program, as `mailto:` is.
pub fn is_foreign(url: &Url) -> bool {
    let own = ["http", "https", "about", "blob", "data", "javascript", "filesystem"];
    !own.contains(&url.scheme()) && !url.scheme().starts_with("chrome")
}

pub fn header<'a>(headers: &'a [Header], name: &str) -> Option<&'a str> {
    headers.iter().find(|header| header.name.eq_ignore_ascii_case(name)).map(|header| &*header.value)
}
