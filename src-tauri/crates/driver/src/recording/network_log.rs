//! The log of a page's requests, and which of their failures are news.

use std::{
    collections::HashSet,
    time::{Duration, Instant},
};

use sb_protocol::{tools::shorten, values::testing::RequestRecord};

use crate::{recording::log::Log, secrets::credentials::mask_text};

const LONGEST_URL: usize = 1000;
const MOST_TOLD: usize = 3;
const MOST_REMEMBERED: usize = 200;
/// The page or the browser gave these up, or they are reported in other words.
const NOT_FAULTS: [&str; 6] = ["aborted", "cancelled", "went away", "was left", "blocked_by_client", "content blocker"];

pub struct Request {
    pub id: u64,
    pub record: RequestRecord,
    began: Instant,
    during_call: bool,
    pub until_response: Option<Duration>,
    pub until_end: Option<Duration>,
}

#[derive(Default)]
pub struct Requests {
    pub log: Log<Request>,
    /// By `seq`.
    untold: Vec<u32>,
    /// A poll that keeps failing is news once.
    told: HashSet<String>,
}

impl Requests {
    pub fn begin(&mut self, id: u64, method: &str, url: &str, during_call: bool) {
        let (seq, method, url) = (self.log.count + 1, shorten(method, 20), shorten(url, LONGEST_URL));
        let record = RequestRecord { seq, method, url, status: None, failure: None, routed: false };
        self.log.push(Request {
            id,
            record,
            began: Instant::now(),
            during_call,
            until_response: None,
            until_end: None,
        });
    }

    fn position(&self, id: u64) -> Option<usize> {
        self.log.entries.binary_search_by_key(&id, |(_, request)| request.id).ok()
    }

    fn change(&mut self, id: u64, change: impl FnOnce(&mut Request)) {
        let Some((seq, request)) = self.position(id).and_then(|at| self.log.entries.get_mut(at)) else { return };
        let was_error = request.record.is_error();
        change(request);
        let RequestRecord { url, failure, status, .. } = &request.record;
        let path = url.split('?').next().unwrap_or_default();
        let is_given_up =
            failure.as_ref().is_some_and(|why| NOT_FAULTS.iter().any(|it| why.to_lowercase().contains(it)));
        if was_error || !request.record.is_error() || is_given_up || path.ends_with("/favicon.ico") {
            return;
        }
        if self.told.len() == MOST_REMEMBERED {
            self.told.clear();
        }
        if (self.told.insert(format!("{path} {status:?}")) || request.during_call)
            && self.untold.len() < MOST_REMEMBERED
        {
            self.untold.push(*seq);
        }
    }

    pub fn answer(&mut self, id: u64, status: u16) {
        self.change(id, |it| (it.record.status, it.until_response) = (Some(status), Some(it.began.elapsed())));
    }

    pub fn end(&mut self, id: u64, failure: Option<String>) {
        let failure = failure.map(|why| shorten(&why, 200));
        self.change(id, |it| {
            // Engines abort a navigation that has no content to show.
            it.record.failure = failure.filter(|_| !matches!(it.record.status, Some(204 | 205)));
            it.until_end = Some(it.began.elapsed());
        });
    }

    pub fn note_routed(&mut self, id: u64) {
        self.change(id, |it| it.record.routed = true);
    }

    pub fn forget(&mut self, id: u64) {
        self.position(id).map(|at| self.log.entries.remove(at));
    }

    pub fn forget_document(&mut self) {
        self.told.clear();
    }

    pub fn with_seq(&self, seq: u32) -> Option<&Request> {
        self.log.entries.iter().find_map(|(own, request)| (*own == seq).then_some(request))
    }

    /// The first few, and how many more there are. How the tab's own `documents` fared is told with its address.
    pub fn take_failures(&mut self, documents: &[String]) -> (Vec<RequestRecord>, usize) {
        let untold = std::mem::take(&mut self.untold);
        let is_document = |it: &&Request| documents.iter().any(|url| url.split('#').next() == Some(&it.record.url));
        let mut failed = untold.into_iter().filter_map(|seq| self.with_seq(seq)).filter(|it| !is_document(it));
        (failed.by_ref().take(MOST_TOLD).map(Request::masked).collect(), failed.count())
    }
}

impl Request {
    pub fn masked(&self) -> RequestRecord {
        RequestRecord { url: mask_text(&self.record.url), ..self.record.clone() }
    }
}
