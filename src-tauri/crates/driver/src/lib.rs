//! What an agent does to one page, on any engine: every `sidebar_page` action, navigation, and their wording.
//!
//! Sessions, the lease and the settings belong to the caller, which runs one call at a time on a [`Driver`] and
//! cancels it by dropping the future.

mod actions;
mod effects;
mod fault;
mod files;
mod frames;
mod input;
mod person;
mod recording;
mod script;
mod secrets;
mod snapshot;
mod words;

use std::{
    collections::{HashMap, HashSet},
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

pub use actions::Outcome;
pub use actions::navigate::Arrival;
use async_trait::async_trait;
pub use effects::replay::{FramedLocator, Performed};
pub use files::{FileRules, save_for_person};
use parking_lot::Mutex;
use sb_disk::Notes;
use sb_engine::{Cookie, FrameId, Page};
use sb_protocol::{
    Ref, Result, TabId, ToolError,
    tools::OnDialog,
    ui::DownloadView,
    values::{observed::News, page::Metrics},
};
pub use script::{Caret, Clip, ElementKind, Evidence, FrameExposure, LocateBy, TextFieldKind, WebStorage};
pub use secrets::{Fingerprints, PLACEHOLDER, Secrets, credentials::mask_text};
pub use snapshot::refs::RefBook;
use tokio::{
    sync::{oneshot, watch},
    task::JoinHandle,
};

use crate::{
    frames::{Doc, Node},
    recording::activity::{Activity, Moment},
    recording::journal::Journal,
    script::op,
    snapshot::refs::Refs,
};

/// What a driver needs to know about the browser around its page.
#[async_trait]
pub trait DriverHost: Send + Sync {
    /// Whether what the page does is kept for the agent. It is not while the person has control.
    fn is_recording(&self) -> bool;

    /// Whether the agent may read a document at this address. It is asked about every frame, in every action.
    fn may_read(&self, url: &str) -> bool;

    /// Awaited before each action that sends input, in a batch too.
    async fn before_input(&self) -> Result<()>;

    /// All of the profile's, on this engine.
    async fn cookies(&self) -> Result<Vec<Cookie>>;
    async fn set_cookies(&self, cookies: Vec<Cookie>) -> Result<()>;

    /// Where a download goes that names no path.
    fn download_dir(&self) -> PathBuf;

    /// Makes the hidden folders in which files grow until they are whole.
    fn staging(&self) -> &Notes;

    /// Any download of this page, the person's too, began, grew or ended. Its id is unique in the process.
    fn download_changed(&self, download: DownloadView);

    /// [`Driver::is_picking`] or the secrets changed.
    fn state_changed(&self);

    /// The agent's code is about to run in a document of this origin, unless this refuses.
    fn before_script(&self, origin: String) -> Result<()>;

    /// It may have run in a document of this origin.
    fn note_script(&self, origin: String);

    /// The person has typed into a secret field of the page.
    fn secret_typed(&self);

    /// Someone pressed the pointer on a text field.
    fn field_pressed(&self, secret: bool);

    /// The page's focus went to another field, or to none.
    fn field_focused(&self, field: Option<TextFieldKind>);

    /// The person pointed at an element with this name.
    fn picked(&self, name: &str);

    /// A dialog was answered for the agent.
    fn dialog_answered(&self, message: &str, accepted: bool);

    fn fullscreen_changed(&self, on: bool);

    /// The session's own.
    fn clipboard(&self) -> Option<Clip>;
    fn set_clipboard(&self, clip: Clip);
}

pub struct Driver {
    page: Arc<dyn Page>,
    host: Arc<dyn DriverHost>,
    secrets: Arc<Secrets>,
    /// Downloads run on it, though their events come on the engine's thread.
    runtime: tokio::runtime::Handle,

    activity: watch::Sender<Activity>,
    last_action: Mutex<Moment>,
    journal: Mutex<Journal>,
    batches: Mutex<actions::Batches>,

    refs: Mutex<Refs>,
    told: Mutex<snapshot::told::Told>,
    /// The `<iframe>` of each frame that has been reached.
    owners: Mutex<HashMap<FrameId, Node>>,
    /// The elements that the running action has found, in order.
    located: Mutex<Vec<(Ref, FramedLocator)>>,
    /// What the latest snapshot has given so far.
    pages: Mutex<Option<actions::Pages>>,

    typing: input::held::Typing,
    caret: person::caret::CaretState,
    edited: AtomicBool,
    /// From their first key in a secret field until the agent's next action, or the next page.
    person_types_secret: AtomicBool,
    docs_with_secrets: Mutex<HashSet<Doc>>,
    /// Lets go of what a cancelled action held down. The next action waits for it.
    cleanup: Mutex<Option<JoinHandle<()>>>,

    wanted_chooser: Mutex<Option<oneshot::Sender<recording::events::Chooser>>>,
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
        host: Arc<dyn DriverHost>,
    ) -> Arc<Self> {
        Arc::new(Self {
            page,
            host,
            secrets,
            runtime: tokio::runtime::Handle::current(),
            activity: watch::Sender::default(),
            last_action: Mutex::default(),
            journal: Mutex::default(),
            batches: Mutex::default(),
            refs: Mutex::new(Refs::new(tab, refs)),
            owners: Mutex::default(),
            located: Mutex::default(),
            pages: Mutex::default(),
            told: Mutex::default(),
            typing: input::held::Typing::default(),
            caret: Default::default(),
            edited: AtomicBool::new(false),
            person_types_secret: AtomicBool::new(false),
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

    pub fn record_blocked_request(&self, host: &str) {
        self.write(|journal| journal.blocked(host));
    }

    /// The tab moved to another session: its refs and logs start afresh. What the person pointed at goes with it.
    pub fn hand_over(&self, book: Arc<RefBook>) {
        let fresh = self.refs.lock().in_book(book);
        *self.refs.lock() = fresh;
        *self.pages.lock() = None;
        *self.told.lock() = Default::default();
        let mut journal = self.journal.lock();
        for pick in std::mem::take(&mut *journal).picked {
            journal.pick(pick);
        }
    }

    pub async fn metrics(&self) -> Result<Metrics> {
        // A new size or zoom reaches the page with its next frame.
        self.ask_frame(&FrameId::Main, op::Tick {}).await?;
        Ok(self.ask_frame(&FrameId::Main, op::Info { parsed_within_ms: 0 }).await?.value.metrics())
    }

    pub async fn web_storage(&self) -> Result<WebStorage> {
        Ok(self.ask_frame(&FrameId::Main, op::ReadStorage {}).await?.value)
    }

    pub async fn fill_web_storage(&self, storage: WebStorage) -> Result<()> {
        self.ask_frame(&FrameId::Main, op::FillStorage { storage }).await?;
        Ok(())
    }

    /// What no result has reported yet, and its lines for `text`. [`Driver::run`] takes it itself.
    pub fn take_news(&self) -> (News, Vec<String>) {
        let failed = self.activity.borrow().failure.as_ref().map(|failure| failure.url.clone());
        let documents: Vec<_> = failed.into_iter().chain([self.page.status().url]).collect();
        let mut news = self.journal.lock().take_news(&documents);
        // The person may have taken a popup elsewhere since it opened.
        for tab in news.new_tabs.iter_mut().filter(|tab| !self.host.may_read(&tab.url)) {
            tab.url = url::Url::parse(&tab.url).map(|url| url.origin().ascii_serialization()).unwrap_or_default();
            tab.title.clear();
        }
        let lines = words::news(&news);
        (news, lines)
    }

    /// What happened during a call that failed belongs with its error, not with the next result.
    fn with_news(&self, mut error: ToolError) -> ToolError {
        error.message.extend(self.take_news().1.into_iter().map(|line| format!("\n{line}")));
        error
    }

    /// Whether anyone has typed since the page loaded. It may keep that in its memory alone, as a form in steps does.
    pub fn is_edited(&self) -> bool {
        self.edited.load(Ordering::SeqCst)
    }

    /// Of each document that the agent may read. Without `any_field`, only the field with the focus counts.
    pub async fn exposure(&self, any_field: bool) -> Result<Vec<FrameExposure>> {
        let question = op::FindExposure { any_field };
        let main = self.ask_frame(&FrameId::Main, question.clone()).await?;
        let children = self.ask_children(question, |_| true).await?;
        let mut all: Vec<_> = std::iter::once(main).chain(children.replies).map(|reply| reply.value).collect();
        for exposure in &mut all {
            exposure.has_secret_field |= exposure.focus_in_frame && !children.silent.is_empty();
        }
        Ok(all)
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
