//! Which main document made a request. A document is known by its loader's id.

use std::collections::{HashMap, VecDeque};

use sb_engine::Requester;

/// Of each kind: documents, frames and requests.
const REMEMBERED: usize = 2000;

#[derive(Default)]
pub struct Requesters {
    /// How many commits the host has been told of. An error page is none, so to the host the old document stays.
    commits: u64,
    /// Of the latest document, which may be an error page.
    loader: String,
    /// What `commits` was when each came.
    documents: Latest<u64>,
    /// The main document that each child frame is in, or was in.
    frames: Latest<String>,
    requests: Latest<Source>,
}

pub enum Source {
    Loader(String),
    /// It is the CORS preflight of this request.
    Request(String),
}

impl Requesters {
    pub fn loader(&self) -> &str {
        &self.loader
    }

    pub fn committed(&mut self, loader: String, is_new_to_host: bool) {
        self.commits += u64::from(is_new_to_host);
        self.documents.insert(loader.clone(), self.commits);
        self.loader = loader;
    }

    /// A frame that comes back from the back-forward cache is reported before its document is, and stays that one's.
    pub fn frame_attached(&mut self, frame: &str) {
        if !self.has_had_frame(frame) {
            self.frames.insert(frame.into(), self.loader.clone());
        }
    }

    pub fn has_had_frame(&self, frame: &str) -> bool {
        self.frames.get(frame).is_some()
    }

    pub fn request_sent(&mut self, request: String, source: Source) {
        self.requests.insert(request, source);
    }

    /// `None` until the request is reported, and while it is of `next_loader`, whose commit is yet to come.
    pub fn of(&self, frame: &str, request: &str, next_loader: Option<&str>) -> Option<Requester> {
        let loader = self.frames.get(frame).or_else(|| match self.requests.get(request)? {
            Source::Request(actual) => self.requests.get(actual)?.loader(),
            source => source.loader(),
        })?;
        match self.documents.get(loader) {
            None if next_loader == Some(loader.as_str()) => None,
            // The blank page that a tab begins with has no commit.
            known if known.copied().unwrap_or(0) == self.commits => Some(Requester::CurrentDocument),
            _ => Some(Requester::PreviousDocument),
        }
    }
}

impl Source {
    fn loader(&self) -> Option<&String> {
        if let Self::Loader(loader) = self { Some(loader) } else { None }
    }
}

/// A map that forgets its oldest keys.
struct Latest<T> {
    values: HashMap<String, T>,
    order: VecDeque<String>,
}

impl<T> Default for Latest<T> {
    fn default() -> Self {
        Self { values: HashMap::new(), order: VecDeque::new() }
    }
}

impl<T> Latest<T> {
    fn get(&self, key: &str) -> Option<&T> {
        self.values.get(key)
    }

    fn insert(&mut self, key: String, value: T) {
        if self.values.insert(key.clone(), value).is_none() {
            self.order.push_back(key);
        }
        if self.order.len() > REMEMBERED
            && let Some(oldest) = self.order.pop_front()
        {
            self.values.remove(&oldest);
        }
    }
}

#[cfg(test)]
mod tests {
    use Requester::{CurrentDocument, PreviousDocument};

    use super::*;

    /// Each document has made one request, which has its name.
    fn with_requests(loaders: &[&str]) -> Requesters {
        let mut requesters = Requesters::default();
        for &loader in loaders {
            requesters.request_sent(loader.into(), Source::Loader(loader.into()));
        }
        requesters
    }

    #[test]
    fn a_request_stays_with_its_document_across_a_commit() {
        let mut requesters = with_requests(&["blank", "old", "new"]);
        assert_eq!(requesters.of("main", "blank", None), Some(CurrentDocument));
        requesters.committed("old".into(), true);
        requesters.frame_attached("child");
        requesters.request_sent("preflight".into(), Source::Request("old".into()));
        let all = [("main", "old"), ("child", ""), ("main", "preflight"), ("main", "new"), ("main", "unreported")];
        let (current, previous) = (Some(CurrentDocument), Some(PreviousDocument));
        let before = all.map(|(frame, request)| requesters.of(frame, request, Some("new")));
        assert_eq!(before, [current, current, current, None, None]);
        requesters.committed("new".into(), true);
        let after = all.map(|(frame, request)| requesters.of(frame, request, None));
        assert_eq!(after, [previous, previous, previous, current, None]);
        assert_eq!(requesters.of("main", "blank", None), previous);
    }

    #[test]
    fn an_error_page_leaves_the_old_document_current() {
        let mut requesters = with_requests(&["old", "error"]);
        requesters.committed("old".into(), true);
        requesters.committed("error".into(), false);
        assert_eq!(["old", "error"].map(|request| requesters.of("main", request, None)), [Some(CurrentDocument); 2]);
    }

    #[test]
    fn a_restored_document_and_its_frames_are_current_again() {
        let mut requesters = with_requests(&["second"]);
        requesters.committed("first".into(), true);
        requesters.frame_attached("child");
        requesters.committed("second".into(), true);
        requesters.frame_attached("child");
        requesters.committed("first".into(), true);
        assert_eq!(requesters.of("child", "", None), Some(CurrentDocument));
        assert_eq!(requesters.of("main", "second", None), Some(PreviousDocument));
    }
}
