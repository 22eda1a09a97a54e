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
    /// `None` if the site did not say, or the engine cannot tell that it did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub same_site: Option<SameSite>,
}

/// What an engine holds for a profile at one moment.
#[derive(Clone)]
pub struct Jar {
    /// It changes whenever the process that holds the cookies has started again, and so may have lost or revived some.
    pub serial: u64,
    /// It is in a browser that is not ours, perhaps on another machine, which must not get a profile's cookies.
    pub is_attached: bool,
    /// Partitioned ones are left out.
    pub cookies: Vec<Cookie>,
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
        Self { expires: Some(1), ..self.clone() }
    }

    /// Chromium and libsoup 3.3 refuse a cookie that has `SameSite=None` and is not secure. Older browsers store that
    /// for a cookie without the attribute.
    pub fn without_insecure_none(mut self) -> Self {
        self.same_site.take_if(|same_site| *same_site == SameSite::None && !self.secure);
        self
    }

    /// Whether it is sent to this host, on some path.
    pub fn is_for(&self, host: &str) -> bool {
        host == self.domain.trim_start_matches('.') || (self.domain.starts_with('.') && host.ends_with(&self.domain))
    }
}
