//! What an agent does to one page, on any engine: every `sidebar_page` action, navigation, and their wording.
//!
//! Sessions, the lease and the settings belong to the caller, which runs one call at a time on a [`Driver`] and
//! cancels it by dropping the future.

mod actions;
mod activity;
mod bitmap;
mod changes;
mod events;
mod fault;
mod files;
mod frames;
mod hand;
mod journal;
mod lines;
mod navigate;
mod observe;
mod paging;
mod refs;
mod script;
mod secrets;
mod settle;
mod target;
mod words;

use std::{
    collections::{HashMap, HashSet},
    path::PathBuf,
    sync::Arc,
};

pub use actions::Outcome;
use async_trait::async_trait;
pub use files::FileRules;
pub use navigate::Arrival;
use parking_lot::Mutex;
pub use refs::RefBook;
use sb_disk::Notes;
use sb_engine::{FrameId, Page};
use sb_protocol::{
    Result, TabId, ToolError,
    tools::OnDialog,
    ui::DownloadView,
    values::{observed::News, page::Metrics},
};
pub use secrets::Secrets;
use tokio::{
    sync::{oneshot, watch},
    task::JoinHandle,
};

use crate::{
    activity::{Activity, Moment},
    frames::Node,
    journal::Journal,
    refs::Refs,
    script::op,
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

    /// Makes the hidden folders in which files grow until they are whole.
    fn staging(&self) -> &Notes;

    /// Any download of this page, the person's too, began, grew or ended. Its id is unique in the process.
    fn download_changed(&self, download: DownloadView);

    /// [`Driver::is_picking`] changed.
    fn picking_changed(&self);
}

pub struct Driver {
    page: Arc<dyn Page>,
    around: Arc<dyn Surroundings>,
    secrets: Arc<Secrets>,
    /// Downloads run on it, though their events come on the engine's thread.
    runtime: tokio::runtime::Handle,

    activity: watch::Sender<Activity>,
    last_action: Mutex<Moment>,
    journal: Mutex<Journal>,

    refs: Mutex<Refs>,
    /// The `<iframe>` of each frame that has been reached.
    owners: Mutex<HashMap<FrameId, Node>>,
    /// What the latest snapshot has given so far.
    pages: Mutex<Option<actions::Pages>>,

    typing: hand::Typing,
    docs_with_secrets: Mutex<HashSet<u32>>,
    /// Lets go of what a cancelled action held down. The next action waits for it.
    cleanup: Mutex<Option<JoinHandle<()>>>,

    wanted_chooser: Mutex<Option<oneshot::Sender<events::Chooser>>>,
    downloads: Mutex<files::Downloads>,
    /// The person's note, while they choose an element.
    picking: Mutex<Option<String>>,
}

impl Driver {
    /// Call it inside the tokio runtime.
    pub fn new(
        tab: TabId,
        page: Arc<dyn Page>,
        refs: Arc<RefBook>,
        secrets: Arc<Secrets>,
        around: Arc<dyn Surroundings>,
    ) -> Arc<Self> {
        Arc::new(Self {
            page,
            around,
            secrets,
            runtime: tokio::runtime::Handle::current(),
            activity: watch::Sender::default(),
            last_action: Mutex::default(),
            journal: Mutex::default(),
            refs: Mutex::new(Refs::new(tab, refs)),
            owners: Mutex::default(),
            pages: Mutex::default(),
            typing: hand::Typing::default(),
            docs_with_secrets: Mutex::default(),
            cleanup: Mutex::default(),
            wanted_chooser: Mutex::default(),
            downloads: Mutex::default(),
            picking: Mutex::default(),
        })
    }

    /// The agent's action opened a tab.
    pub fn record_popup(&self, tab: TabId, page: Arc<dyn Page>) {
        self.write(|journal| journal.popup(tab, page));
    }

    /// A sentence for the next result, with any page text in it quoted.
    pub fn notify(&self, notice: String) {
        self.write(|journal| journal.notice(notice));
    }

    /// The tab moved to another session: its refs and logs start afresh.
    pub fn hand_over(&self, book: Arc<RefBook>) {
        let fresh = self.refs.lock().in_book(book);
        *self.refs.lock() = fresh;
        *self.pages.lock() = None;
        *self.journal.lock() = Journal::default();
    }

    pub async fn metrics(&self) -> Result<Metrics> {
        // A new size or zoom reaches the page with its next frame.
        self.ask_frame(&FrameId::Main, op::Tick {}).await?;
        Ok(self.ask_frame(&FrameId::Main, op::Info { parsed_within_ms: 0 }).await?.value.metrics())
    }

    /// What no result has reported yet, and its lines for `text`. [`Driver::run`] takes it itself.
    pub fn take_news(&self) -> (News, Vec<String>) {
        let news = self.journal.lock().take_news();
        let lines = words::news(&news);
        (news, lines)
    }

    /// What happened during a call that failed belongs with its error, not with the next result.
    fn with_news(&self, mut error: ToolError) -> ToolError {
        error.message.extend(self.take_news().1.into_iter().map(|line| format!("\n{line}")));
        error
    }

    /// Whether a field holds text that was typed and not sent, which unloading the tab would lose.
    pub async fn holds_input(&self) -> bool {
        let asked = self.ask_all(op::HoldsInput {}, |held| held.frames.clone()).await;
        asked.ok().is_none_or(|tree| tree.has_gaps() || tree.replies().any(|reply| reply.value.holds))
    }

    /// Until the guard drops, dialogs are answered as the call asks.
    fn answering(&self, on_dialog: Option<OnDialog>) -> Answering<'_> {
        self.journal.lock().begin_call(on_dialog);
        Answering(self)
    }
}

struct Answering<'a>(&'a Driver);

impl Drop for Answering<'_> {
    fn drop(&mut self) {
        self.0.journal.lock().end_call();
    }
}
