//! What an agent does to one page, on any engine: every `sidebar_page` action, navigation, and their wording.
//!
//! Sessions, the lease and the settings belong to the caller, which runs one call at a time on a [`Driver`] and
//! cancels it by dropping the future.
#![allow(unused_variables, clippy::unused_async)]

use std::{path::PathBuf, sync::Arc};

use async_trait::async_trait;
use sb_engine::{Navigation, Page, PageEvent};
use sb_protocol::{
    ErrorCode, Image, Ref, Reply, Result, TabId,
    tools::{LoadArgs, OnDialog, PageCall},
    ui::DownloadView,
    values::{
        observed::News,
        page::{Metrics, PageValue},
    },
};

/// What a driver needs to know about the browser around its page.
#[async_trait]
pub trait Surroundings: Send + Sync {
    /// While the person holds the lease, nothing is recorded for the agent.
    fn person_drives(&self) -> bool;

    /// Whether the agent may read a document at this address. It is asked about every frame, in every action.
    fn may_read(&self, url: &str) -> bool;

    /// Awaited before each action that sends input, in a batch too.
    async fn before_input(&self) -> Result<()>;

    /// Where a download goes that names no path.
    fn download_dir(&self) -> PathBuf;

    /// Any download of this page, the person's too, began, grew or ended. Its id is unique in the process.
    fn download_changed(&self, download: DownloadView);

    /// [`Driver::is_picking`] changed.
    fn picking_changed(&self);
}

/// Where uploads may come from, and where `path` may lead.
#[derive(Clone, Debug)]
pub struct FileRules {
    /// `fileRoots`. The workspace and the download folder count too.
    pub roots: Vec<PathBuf>,
    /// Relative paths start here.
    pub workspace: Option<PathBuf>,
    pub data_dir: PathBuf,
}

/// The numbers of one session's refs.
#[derive(Default)]
pub struct RefBook;

impl RefBook {
    pub fn tab_of(&self, handle: Ref) -> Option<TabId> {
        None
    }
}

/// What the person typed into secret fields, in any tab. It is kept in memory only.
#[derive(Default)]
pub struct Secrets;

impl Secrets {
    /// Adds one that did not come through a page, such as an HTTP sign-in's password.
    pub fn keep(&self, secret: &str) {}

    pub fn scrub(&self, text: &str) -> String {
        text.into()
    }

    pub fn scrub_reply(&self, reply: &mut Reply) {}
}

/// A finished `sidebar_page` action.
pub struct Outcome {
    pub value: PageValue,
    /// For the model, with the news.
    pub text: String,
    pub images: Vec<Image>,
    /// For the activity list: the element's name, or the key.
    pub subject: Option<String>,
}

/// Where a navigation ended. The page's facts tell the rest.
pub struct Arrival {
    /// False if the wait ran out before the navigation committed.
    pub committed: bool,
    pub status: Option<u16>,
    /// The wait ran out, or the document has not fired its load event.
    pub loading: bool,
    /// The address was a file, which is in the news; the tab shows what it did before.
    pub downloaded: bool,
}

pub struct Driver;

impl Driver {
    pub fn new(
        tab: TabId,
        page: Arc<dyn Page>,
        refs: Arc<RefBook>,
        secrets: Arc<Secrets>,
        around: Arc<dyn Surroundings>,
    ) -> Arc<Self> {
        Arc::new(Self)
    }

    /// Takes every event of the page that the caller does not put to the person. It answers dialogs by the tab's
    /// policy, refuses permissions and sign-ins, saves downloads, and keeps each for the next result.
    pub fn record(self: &Arc<Self>, event: PageEvent) {}

    /// The agent's action opened a tab.
    pub fn record_popup(&self, tab: TabId, page: Arc<dyn Page>) {}

    /// A sentence for the next result, with any page text in it quoted.
    pub fn notify(&self, notice: String) {}

    /// The tab moved to another session: its refs and logs start afresh.
    pub fn hand_over(&self, refs: Arc<RefBook>) {}

    /// It sets its own deadlines. A ref of another tab is refused.
    pub async fn run(self: &Arc<Self>, call: &PageCall, files: &FileRules) -> Result<Outcome> {
        Err(ErrorCode::Unsupported.because("not built"))
    }

    /// Navigates and waits as `wait` says; `wait.snapshot` is left to the caller. It fails with `no-history`,
    /// `navigation-failed`, `denied` for a refused address, or `unfulfilled` when the page refused to unload.
    pub async fn navigate(&self, to: Navigation, wait: &LoadArgs, on_dialog: Option<OnDialog>) -> Result<Arrival> {
        self::Driver.metrics().await.map(|_| Arrival {
            committed: true,
            status: None,
            loading: false,
            downloaded: false,
        })
    }

    pub async fn metrics(&self) -> Result<Metrics> {
        Err(ErrorCode::Unsupported.because("not built"))
    }

    /// What no result has reported yet, and its lines for `text`. [`Driver::run`] takes it itself.
    pub fn take_news(&self) -> (News, Vec<String>) {
        Default::default()
    }

    pub fn cancel_download(&self, id: u32) {}

    /// Lets the person point at an element, which the agent gets from `picked` with this note. `None` gives up.
    pub async fn pick(&self, note: Option<String>) -> Result<()> {
        Ok(())
    }

    pub fn is_picking(&self) -> bool {
        false
    }

    /// Whether a field holds text that was typed and not sent, which unloading the tab would lose.
    pub async fn holds_input(&self) -> bool {
        true
    }
}
