//! What a page keeps for its origin, besides cookies.

use serde::{Deserialize, Serialize};

// Not `Debug`: it may hold a login.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "script.ts"))]
pub struct WebStorage {
    pub origin: String,
    pub local: Vec<(String, String)>,
    pub session: Vec<(String, String)>,
}

impl WebStorage {
    pub fn is_empty(&self) -> bool {
        self.local.is_empty() && self.session.is_empty()
    }
}

/// The names of what a page keeps that has no plain values.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "script.ts"))]
pub struct Databases {
    pub indexed: Vec<String>,
    pub caches: Vec<String>,
}
