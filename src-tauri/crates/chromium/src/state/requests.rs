//! A page's open requests, and the headers of its latest ones.

use std::collections::{HashMap, VecDeque};

use crate::cdp::{Session, events::Headers};

#[derive(Default)]
pub struct Requests {
    pub last_id: u64,
    /// By Chromium's id.
    pub open: HashMap<String, Request>,
    pub kept: VecDeque<Kept>,
    /// The network process tells these, with the cookies, before or after the page's process tells of the request.
    pub sent_headers: VecDeque<(String, Headers)>,
    pub received_headers: VecDeque<(String, Headers)>,
    /// Chromium's ids of the requests that a route took before they were reported.
    pub routed: VecDeque<String>,
}

pub struct Kept {
    pub id: u64,
    /// The same for each step of a chain of redirects.
    pub request_id: String,
    pub session: Session,
    pub has_body: bool,
    pub request_headers: Headers,
    pub response_headers: Headers,
}

pub fn keep_latest<T>(list: &mut VecDeque<T>, item: T) {
    if list.len() == sb_engine::KEPT_EXCHANGES {
        list.pop_front();
    }
    list.push_back(item);
}

pub struct Request {
    pub id: u64,
    pub frame: String,
    /// Names the document that made it.
    pub loader: String,
}
