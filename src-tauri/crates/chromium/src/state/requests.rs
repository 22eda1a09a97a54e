//! A page's open requests.

use std::collections::HashMap;

#[derive(Default)]
pub struct Requests {
    pub last_id: u64,
    /// By Chromium's id.
    pub open: HashMap<String, Request>,
}

pub struct Request {
    pub id: u64,
    pub frame: String,
    /// Names the document that made it.
    pub loader: String,
}
