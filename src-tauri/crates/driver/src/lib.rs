//! What an agent does to one page, on any engine: every `sidebar_page` action, navigation, and their wording.
//!
//! Sessions, the lease and the settings belong to the caller, which runs one call at a time on a [`Driver`] and
//! cancels it by dropping the future.

mod actions;
mod effects;
mod events;
mod fault;
mod files;
mod frames;
mod host;
mod input;
mod navigation;
mod nodes;
mod person;
mod recording;
mod refs;
mod script;
mod secrets;
mod snapshot;
mod words;

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

pub use actions::{Outcome, is_on};
pub use effects::replay::Performed;
pub use files::{FileRules, save_for_person};
pub use host::DriverHost;
pub use input::locators::FramedLocator;
pub use navigation::Arrival;
pub use person::approval::{Proposal, ProposedStep};
pub use refs::RefBook;
use sb_engine::{FrameId, Page};
use sb_protocol::{
    Result, TabId,
    ui::{FindStep, Found},
    values::page::Metrics,
};
pub use script::{
    Caret, Clip, Control, ControlField, ControlFieldKind, ElementKind, Evidence, FieldLines, FormMethod, FrameExposure,
    LocateBy, TargetWords, TextFieldKind, WebStorage,
};
pub use secrets::{Fingerprints, PLACEHOLDER, Secrets, credentials::mask_text};
pub use words::{as_data, count, is_news};

use crate::{
    effects::observe::Observer,
    files::{Choosers, Downloads},
    frames::Frames,
    input::{held::InputDispatcher, target::Targets},
    navigation::Navigator,
    person::{approval::ControlMark, caret::Carets, pick::Picker, shown_steps::ShownSteps},
    recording::Recorder,
    refs::Refs,
    script::op,
    secrets::typed::TypedSecrets,
    snapshot::Snapshots,
};

/// Wires the parts that work on one page. Each keeps its own state.
pub struct Driver {
    pub navigator: Navigator,
    pub recorder: Arc<Recorder>,
    pub downloads: Arc<Downloads>,
    pub picker: Arc<Picker>,
    pub carets: Arc<Carets>,
    pub control_mark: Arc<ControlMark>,
    pub shown_steps: Arc<ShownSteps>,

    page: Arc<dyn Page>,
    host: Arc<dyn DriverHost>,
    secrets: Arc<Secrets>,
    frames: Arc<Frames>,
    refs: Arc<Refs>,
    snapshots: Arc<Snapshots>,
    targets: Targets,
    input: Arc<InputDispatcher>,
    observer: Arc<Observer>,
    choosers: Choosers,
    typed_secrets: TypedSecrets,
    edited: AtomicBool,
}

impl Driver {
    /// Call it inside the tokio runtime.
    pub fn new(
        tab: TabId,
        page: Arc<dyn Page>,
        book: Arc<RefBook>,
        secrets: Arc<Secrets>,
        host: Arc<dyn DriverHost>,
    ) -> Arc<Self> {
        let refs = Arc::new(Refs::new(tab, book));
        let recorder = Arc::new(Recorder::new(page.clone(), host.clone()));
        let frames = Arc::new(Frames::new(page.clone(), host.clone(), recorder.clone(), refs.clone()));
        let snapshots = Arc::new(Snapshots::new(refs.clone(), secrets.clone()));
        let input = Arc::new(InputDispatcher::new(page.clone(), frames.clone()));
        let observer = Observer::new(
            page.clone(),
            frames.clone(),
            recorder.clone(),
            refs.clone(),
            snapshots.clone(),
            input.clone(),
        );
        Arc::new(Self {
            navigator: Navigator::new(page.clone(), frames.clone(), recorder.clone()),
            downloads: Arc::new(Downloads::new(host.clone(), recorder.clone())),
            picker: Arc::new(Picker::new(frames.clone(), host.clone(), recorder.clone())),
            carets: Arc::new(Carets::new(frames.clone(), host.clone())),
            control_mark: Arc::new(ControlMark::new(frames.clone())),
            shown_steps: Arc::new(ShownSteps::new(frames.clone(), host.clone())),
            targets: Targets::new(frames.clone(), refs.clone()),
            observer: Arc::new(observer),
            choosers: Choosers::default(),
            typed_secrets: TypedSecrets::new(secrets.clone()),
            edited: AtomicBool::new(false),
            recorder,
            page,
            host,
            secrets,
            frames,
            refs,
            snapshots,
            input,
        })
    }

    /// The tab moved to another session: its refs and logs start afresh. What the person pointed at goes with it.
    pub fn hand_over(&self, book: Arc<RefBook>) {
        self.refs.move_to(book);
        self.snapshots.forget();
        self.recorder.journal().hand_over();
    }

    /// The latest results did not reach the agent, so no later one may say "as before" of their lines.
    pub fn forget_given_lines(&self) {
        self.snapshots.forget_lines();
    }

    pub async fn metrics(&self) -> Result<Metrics> {
        // A new size or zoom reaches the page with its next frame.
        self.frames.ask_frame(&FrameId::Main, op::Tick {}).await?;
        Ok(self.frames.ask_frame(&FrameId::Main, op::Info { parsed_within_ms: 0 }).await?.value.metrics())
    }

    pub async fn web_storage(&self) -> Result<WebStorage> {
        Ok(self.frames.ask_frame(&FrameId::Main, op::ReadStorage {}).await?.value)
    }

    pub async fn fill_web_storage(&self, storage: WebStorage) -> Result<()> {
        self.frames.ask_frame(&FrameId::Main, op::FillStorage { storage }).await?;
        Ok(())
    }

    /// For the person, who takes a login back.
    pub async fn clear_web_storage(&self) {
        self.frames.ask_for_person(&FrameId::Main, op::ClearStorage {}).await;
    }

    /// Whether anyone has typed since the page loaded. It may keep that in its memory alone, as a form in steps does.
    pub fn is_edited(&self) -> bool {
        self.edited.load(Ordering::SeqCst)
    }

    /// Of each document that the agent may read. Without `any_field`, only the field with the focus counts.
    pub async fn exposure(&self, any_field: bool) -> Result<Vec<FrameExposure>> {
        let question = op::FindExposure { any_field };
        let main = self.frames.ask_frame(&FrameId::Main, question.clone()).await?;
        let children = self.frames.ask_children(question, |_| true).await?;
        let mut all: Vec<_> = std::iter::once(main).chain(children.replies).map(|reply| reply.value).collect();
        for exposure in &mut all {
            exposure.has_secret_field |= exposure.focus_in_frame && !children.silent.is_empty();
        }
        Ok(all)
    }

    /// Saves the page in the download folder, for the person.
    pub async fn save_as_pdf(&self) -> Result<()> {
        let pdf = self.page.print_to_pdf().await?;
        let title = self.page.status().title;
        let name = (!title.is_empty()).then(|| format!("{}.pdf", self.secrets.scrub(&title)));
        let name = name.as_deref().unwrap_or("page.pdf");
        self.host.download_changed(save_for_person(self.host.staging(), self.host.download_dir(), name, &pdf)?);
        Ok(())
    }

    /// The person's search. `None` if the document is of a kind that cannot be searched. An empty text ends it.
    pub async fn find_for_person(&self, text: &str, step: FindStep) -> Result<Option<Found>> {
        person::search::find(&self.frames, text, step).await
    }

    /// For the person. With `asks`, they choose where the file goes.
    pub async fn save_address(&self, url: &url::Url, asks: bool) -> Result<()> {
        self.downloads.ask_where_next_goes(asks);
        Ok(self.page.download(url).await.inspect_err(|_| self.downloads.ask_where_next_goes(false))?)
    }

    /// What the person most needs to see, if they cannot see all of the viewport.
    pub async fn region_of_interest(&self) -> Option<sb_protocol::Rect> {
        self.frames.ask_for_person(&FrameId::Main, op::FindRegionOfInterest {}).await?
    }

    pub async fn exit_fullscreen(&self) {
        self.frames.ask_for_person(&FrameId::Main, op::ExitFullscreen {}).await;
    }
}
