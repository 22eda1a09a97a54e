//! What the page is doing, from the engine's events: its navigation and its open requests.

use std::collections::{HashMap, VecDeque};

use sb_engine::Load;
use sb_protocol::{
    ErrorCode, ToolError,
    tools::excerpt,
    ui::{DialogKind, ProblemKind},
};

use crate::words::address;

const MOST_OPEN_REQUESTS: usize = 2000;
const MOST_TRAFFIC: usize = 32;

/// A moment in one page's order of events.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Moment(u64);

#[derive(Clone, Debug)]
pub struct Failure {
    pub url: String,
    pub kind: ProblemKind,
    pub detail: String,
}

impl From<Failure> for ToolError {
    fn from(Failure { url, kind, detail }: Failure) -> Self {
        let (url, detail) = (address(&url), excerpt(&detail));
        match kind {
            ProblemKind::Blocked => ErrorCode::Denied
                .because(format!("{url} is outside the setting allowedHosts, or is no web page; go elsewhere")),
            ProblemKind::Certificate => ErrorCode::NavigationFailed
                .because(format!("{url} has a bad certificate ({detail}); only the user can accept it, in this tab, so use browser_request_human")),
            _ => ErrorCode::NavigationFailed
                .because(format!("{url} did not load ({detail}); check the address, then navigate again")),
        }
    }
}

#[derive(Clone, Debug)]
pub enum Ending {
    Committed,
    SameDocument(String),
    Failed(Failure),
    Abandoned,
}

struct OpenRequest {
    began: Moment,
    url: String,
    is_get: bool,
}

#[derive(Default)]
pub struct Activity {
    pub now: Moment,
    /// Where a navigation is heading.
    pub pending: Option<String>,
    /// When that one began.
    pending_since: Moment,
    /// How the last navigation ended.
    ending: Option<(Moment, Ending)>,
    /// When that one began, and when the last one that committed did.
    ended_began: Moment,
    committed_began: Moment,
    /// When the document was last replaced.
    pub committed: Moment,
    /// When the address last changed, in either way.
    pub arrived: Moment,
    pub status: Option<u16>,
    /// The document's load event has fired.
    pub loaded: bool,
    /// The failed load that the tab shows an error page for.
    pub failure: Option<Failure>,
    pub download_began: Moment,
    pub running_downloads: HashMap<u32, Moment>,
    /// The latest moments at which a link asked for a file (1), and at which a download began (-1). They come in any order.
    download_steps: VecDeque<(Moment, i32)>,
    /// The latest dialog whose refusal kept the tab where it was.
    pub navigation_refused: Option<(Moment, DialogKind)>,
    requests: HashMap<u64, OpenRequest>,
    /// The latest moments at which a request began or ended, with its address.
    traffic: VecDeque<(Moment, String)>,
}

impl Activity {
    pub fn tick(&mut self) -> Moment {
        self.now.0 += 1;
        self.now
    }

    pub fn load(&mut self, load: Load) {
        // Nothing waits for the load event, so it does not disturb a page that has settled.
        let now = if matches!(load, Load::Finished) { self.now } else { self.tick() };
        let began = if self.pending.is_some() { self.pending_since } else { now };
        let ending = match load {
            Load::Started { url } => return (self.pending, self.pending_since) = (Some(url), now),
            Load::Finished => return self.loaded = true,
            Load::Committed { status, .. } => {
                (self.committed, self.arrived, self.status) = (now, now, status);
                (self.loaded, self.failure, self.committed_began) = (false, None, began);
                self.requests.clear();
                Ending::Committed
            }
            Load::SameDocument { url } => {
                self.arrived = now;
                // A page may rewrite its address while a real navigation is on its way.
                if self.pending.as_ref().is_some_and(|pending| *pending != url) {
                    return;
                }
                Ending::SameDocument(url)
            }
            Load::Failed { url, kind, detail } => {
                let failure = Failure { url, kind, detail };
                if kind != ProblemKind::Blocked {
                    self.failure = Some(failure.clone());
                }
                Ending::Failed(failure)
            }
            Load::Abandoned => Ending::Abandoned,
        };
        (self.pending, self.ending, self.ended_began) = (None, Some((now, ending)), began);
    }

    pub fn has_loaded_page(&self) -> bool {
        self.loaded && self.pending.is_none() && self.failure.is_none()
    }

    pub fn ending_since(&self, start: Moment) -> Option<&Ending> {
        self.ending.as_ref().filter(|(moment, _)| *moment > start).map(|(_, ending)| ending)
    }

    /// How a navigation that began after `start` has ended. An earlier one may end before the engine gets to it.
    pub fn ending_of_navigation_since(&self, start: Moment) -> Option<Ending> {
        let committed = (self.committed_began > start).then_some(Ending::Committed);
        committed.or_else(|| self.ending_since(start).filter(|_| self.ended_began > start).cloned())
    }

    pub fn request_started(&mut self, id: u64, method: &str, url: &str) {
        if self.requests.len() < MOST_OPEN_REQUESTS && !is_asset(url) {
            let began = self.note_traffic(url.into());
            self.requests.insert(id, OpenRequest { began, url: url.into(), is_get: method == "GET" });
        }
    }

    /// A subscription never ends, and a picture changes no line. A stream that answers a POST is waited for.
    pub fn response(&mut self, id: u64, media_type: &str) {
        let is_subscription =
            media_type.starts_with("text/event-stream") && self.requests.get(&id).is_some_and(|open| open.is_get);
        if is_subscription || ["image/", "video/", "audio/", "font/"].iter().any(|kind| media_type.starts_with(kind)) {
            self.request_ended(id);
        }
    }

    pub fn request_ended(&mut self, id: u64) {
        if let Some(OpenRequest { url, .. }) = self.requests.remove(&id) {
            self.note_traffic(url);
        }
    }

    pub fn download_requested(&mut self) {
        self.note_download_step(1);
    }

    pub fn download_answered(&mut self) {
        self.note_download_step(-1);
        self.download_began = self.now;
    }

    fn note_download_step(&mut self, step: i32) {
        let now = self.tick();
        self.download_steps.truncate(MOST_TRAFFIC);
        self.download_steps.push_front((now, step));
    }

    fn note_traffic(&mut self, url: String) -> Moment {
        let now = self.tick();
        self.traffic.truncate(MOST_TRAFFIC);
        self.traffic.push_front((now, url));
        now
    }

    /// Whether anything has happened after `since`, other than requests for `ignored`.
    pub fn has_news_since(&self, since: Moment, ignored: &[String]) -> bool {
        let harmless = self.traffic.iter().filter(|(moment, url)| *moment > since && ignored.contains(url)).count();
        self.now.0 - since.0 > harmless as u64
    }

    /// Whether a navigation, a download or a request other than for `assets` has begun since `start` and is not over.
    pub fn is_busy_since(&self, start: Moment, assets: &[String]) -> bool {
        let steps = self.download_steps.iter().filter(|(moment, _)| *moment > start).map(|(_, step)| step);
        self.pending.is_some()
            || steps.sum::<i32>() > 0
            || self.running_downloads.values().any(|began| *began > start)
            || self.requests.values().any(|open| open.began > start && !assets.contains(&open.url))
    }
}

fn is_asset(url: &str) -> bool {
    const EXTENSIONS: [&str; 14] =
        ["png", "jpg", "jpeg", "gif", "webp", "avif", "svg", "ico", "woff", "woff2", "ttf", "mp4", "webm", "mp3"];
    let path = url.split(['?', '#']).next().unwrap_or_default();
    url.starts_with("data:") || path.rsplit_once('.').is_some_and(|(_, extension)| EXTENSIONS.contains(&extension))
}
