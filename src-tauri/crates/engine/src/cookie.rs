//! A cookie, as both engines and the files that hold one can express it.

use serde::{Deserialize, Serialize};

// Not `Debug`: it may be a login.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Cookie {
    pub name: String,
    pub value: String,
    /// With a leading dot, it covers the subdomains.
    pub domain: String,
    pub path: String,
    /// In seconds since the Unix epoch. A session's cookie has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub expires: Option<i64>,
    pub secure: bool,
    pub http_only: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub same_site: Option<SameSite>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum SameSite {
    None,
    Lax,
    Strict,
}

impl Cookie {
    /// A jar has one cookie for each.
    pub fn key(&self) -> (&str, &str, &str) {
        (&self.domain, &self.path, &self.name)
    }

    pub fn is_live(&self) -> bool {
        self.expires.is_none_or(|at| at > (sb_protocol::now_ms() / 1000).cast_signed())
    }

    /// Putting this into a jar takes the cookie out.
    pub fn expired(&self) -> Self {
        Self { value: String::new(), expires: Some(1), ..self.clone() }
    }

    /// Whether it is sent to this host, on some path.
    pub fn is_for(&self, host: &str) -> bool {
        host == self.domain.trim_start_matches('.') || (self.domain.starts_with('.') && host.ends_with(&self.domain))
    }
}
