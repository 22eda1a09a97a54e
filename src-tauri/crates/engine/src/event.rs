//! What an engine reports about a page, and the questions that a page asks.

use std::{path::PathBuf, sync::Arc};

use sb_protocol::{
    ui::{DialogKind, Feature, Permission, ProblemKind, Shortcut},
    values::testing::Route,
};
use tokio::sync::{mpsc, oneshot};
use url::Url;

use crate::{FrameId, Page};

/// Whoever owns a page. The engine calls it from its own thread, in the order of events and with no lock held, so
/// each method returns at once.
pub trait PageHost: Send + Sync {
    fn event(&self, event: PageEvent);

    /// Asked before a document is requested, in any frame or popup, and again at each redirect; also for a download
    /// and for a scheme that belongs to another program. A refusal in the main frame is reported as a failed load.
    fn may_load(&self, url: &Url, main_frame: bool) -> bool;

    /// Whether any document may request this address, so that the engine need not find out which one does.
    fn is_allowed_host(&self, url: &Url) -> bool;

    /// Asked about any other request of the page or its workers. The host notes each refusal for the agent and the
    /// person, so an engine that blocks by [`Page::restrict_requests`] asks too, as far as it hears of the request.
    fn may_request(&self, url: &Url, by: Requester) -> bool;

    /// Asked about a request that may go out, and again after the route's delay.
    fn route_for(&self, method: &str, url: &str) -> Option<Route>;

    /// Whether any certificate will do for this address.
    fn trusts_any_certificate(&self, url: &Url) -> bool;

    /// Whether a document of this media type is to be saved, though the engine could show it.
    fn saves_response(&self, media_type: &str) -> bool;

    /// Asked about each key or text of the person, before it goes to the page.
    fn key_policy(&self) -> KeyPolicy;

    /// Call it once the page has handled all earlier input. Without an answer, the page must not get the key.
    fn approve_key(&self) -> oneshot::Receiver<()>;

    /// The page opened another, which keeps its opener and has not loaded yet. `None` closes it. With `in_background`,
    /// the middle button or Ctrl asked for it.
    fn popup(&self, page: Arc<dyn Page>, in_background: bool) -> Option<Arc<dyn PageHost>>;
}

/// The main document that a request belongs to, as of the events that the host has had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Requester {
    CurrentDocument,
    /// Its last requests can be held until after its successor's commit.
    PreviousDocument,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyPolicy {
    Pass,
    /// It and all after it wait for [`PageHost::approve_key`].
    Ask,
    Drop,
}

/// Dropping an `answer` refuses.
pub enum PageEvent {
    /// Something in [`Page::status`] changed.
    StatusChanged,
    /// A `data:` URL.
    Favicon(String),
    /// The profile's jar may hold something else now. Not every change is reported.
    CookiesChanged,
    Load(Load),
    /// From any frame. Each has a higher id than the last, and ends with a `RequestEnded`.
    RequestStarted {
        id: u64,
        method: String,
        url: String,
    },
    /// The headers came.
    Response {
        id: u64,
        status: u16,
        media_type: String,
    },
    RequestEnded {
        id: u64,
        failure: Option<String>,
    },
    /// A route delayed it, and it is about to start again with another id.
    RequestReplaced {
        id: u64,
    },
    /// A route is about to answer a request or fail it. The id is missing for one that was not reported.
    Routed {
        id: Option<u64>,
        /// Who gets the answer.
        receiver: Option<Receiver>,
    },
    Console {
        level: ConsoleLevel,
        text: String,
    },
    /// The page script called `sidebar.post(message)`.
    Message {
        frame: FrameId,
        message: String,
    },

    /// `answer` accepts; its text is a prompt's. The page waits for it.
    Dialog {
        kind: DialogKind,
        message: String,
        default_text: String,
        answer: oneshot::Sender<String>,
    },
    FileChooser {
        multiple: bool,
        answer: oneshot::Sender<Vec<PathBuf>>,
    },
    SignIn {
        origin: String,
        realm: String,
        retry: bool,
        answer: oneshot::Sender<Credentials>,
    },
    Permission {
        origin: String,
        permission: Permission,
        answer: oneshot::Sender<()>,
    },
    /// A link has asked for a file, by a request that is not reported. A `Download` follows once the server answers.
    DownloadRequested,
    Download(Download),
    /// The page uses something that this engine does not have.
    Lacks(Feature),
    /// Its markup has closed shadow roots that this engine cannot read.
    HasUnreadRoots,
    /// A sign-in on `http://localhost` did not hold, on an engine that drops Secure cookies there.
    MayHaveLostSecureCookies,

    /// The person pressed a key or a button, or turned the wheel, in the page. It comes before the page sees it.
    PersonInput,
    /// The keys of the person at the app's window go to this native page now, or no longer do.
    Keyboard {
        on: bool,
    },
    /// The person chose in a native page's menu to save this. With `asks`, they want to say where.
    SaveChosen {
        url: url::Url,
        asks: bool,
    },
    /// The person's pointer is on a link of a native page, or has left it.
    Link(Option<String>),
    /// The person pressed one of the browser's own keys in a native page.
    Shortcut(Shortcut),
    /// A navigation revives the page.
    Crashed {
        /// Why the engine ended the page, if it did.
        cause: Option<&'static str>,
    },
    /// The page closed itself.
    Closed,
}

impl PageEvent {
    /// An engine asks this before it sends a form's POST again, whoever began the navigation.
    pub fn resubmit(answer: oneshot::Sender<String>) -> Self {
        Self::Dialog { kind: DialogKind::Resubmit, message: String::new(), default_text: String::new(), answer }
    }
}

/// Each has an origin.
pub enum Receiver {
    Document(String),
    /// The answer is that document.
    NextDocument(String),
}

/// A navigation of the main frame, whoever began it. Each `Started` ends with one `Committed`, `SameDocument`,
/// `Failed` or `Abandoned`, unless another `Started` replaces it. Each [`Page::navigate`] but `Stop` ends so too.
#[derive(Clone, Debug, PartialEq)]
pub enum Load {
    Started {
        url: String,
    },
    /// A new document, or one back from the cache. [`Page::status`] and [`Page::call`] are now about it.
    Committed {
        url: String,
        status: Option<u16>,
        media_type: String,
    },
    /// A fragment or the history API; it may come with no `Started`.
    SameDocument {
        url: String,
    },
    /// The load event of the committed document has fired.
    Finished,
    Failed {
        url: String,
        kind: ProblemKind,
        detail: String,
    },
    /// The old document stays: it became a download, had no content, was stopped, or a dialog about it was refused.
    Abandoned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConsoleLevel {
    Log,
    Warning,
    Error,
    /// An exception or a rejection that nothing caught.
    Uncaught,
}

pub struct Credentials {
    pub user: String,
    pub password: String,
}

impl ConsoleLevel {
    pub fn is_error(self) -> bool {
        matches!(self, Self::Error | Self::Uncaught)
    }
}

/// Whether a `Content-Disposition` header has this meaning.
pub fn means_attachment(disposition: &str) -> bool {
    disposition.trim().to_lowercase().starts_with("attachment")
}

/// A file on its way, which the engine streams to disk.
pub struct Download {
    pub url: String,
    /// As the site gave it: not safe as a file name.
    pub suggested_name: String,
    pub media_type: Option<String>,
    /// The server said that it is a file to save.
    pub is_attachment: bool,
    /// A path where nothing is yet. The file is there, whole, at `Done`.
    pub destination: oneshot::Sender<PathBuf>,
    /// Dropping it cancels the download.
    pub progress: mpsc::UnboundedReceiver<DownloadProgress>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DownloadProgress {
    Received {
        bytes: u64,
        total: Option<u64>,
    },
    Done,
    /// The body ended, and the engine cannot tell that from a dropped connection. The file is there.
    Unconfirmed,
    /// Also when the body was cut short.
    Failed(String),
}
