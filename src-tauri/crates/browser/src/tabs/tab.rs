//! A tab: what it is, whether or not a page is loaded in it. Each of its parts owns its state.

use std::{collections::BTreeSet, sync::Arc};

use sb_engine::{AllowedHost, PageStatus};
use sb_protocol::{SessionId, TabId, settings::EngineKind, tools::Mark};
use tempfile::TempDir;
use tokio::{sync::Mutex, task::JoinHandle, time::Instant};

use super::{
    calls::Calls,
    content::Content,
    document::Document,
    family::Family,
    focus::{KeySource, PageFocus},
    interaction::Interaction,
    layout::Layout,
    loaded_page::LoadedPage,
    overrides::Overrides,
    replacement::Replacement,
};
use crate::access::{Actor, address::BLANK};

#[derive(Clone)]
pub struct TabLogins {
    /// By name. It is the session's, unless the tab came from another session.
    pub profile: String,
    /// Set when the person sent it to an agent with their logins: the site that the agent must stay on.
    pub allowed_site: Option<AllowedHost>,
}

impl TabLogins {
    pub fn of(profile: &str) -> Self {
        Self { profile: profile.into(), allowed_site: None }
    }
}

pub struct Tab {
    id: TabId,
    session: SessionId,
    engine: EngineKind,
    /// Its own engine, if this run lacks that. The next run that has it gives the tab back to it.
    absent_engine: Option<EngineKind>,
    logins: TabLogins,
    mark: Mark,
    document: Document,
    /// Its last requests can arrive after its successor's commit.
    previous_document: Document,
    opening: Arc<Mutex<()>>,
    person_task: Option<JoinHandle<()>>,
    uploads: Vec<TempDir>,

    pub content: Content,
    pub interaction: Interaction,
    pub focus: PageFocus,
    pub family: Family,
    pub calls: Calls,
    pub layout: Layout,
    pub overrides: Overrides,
    pub replacement: Replacement,
}

impl Tab {
    pub fn new(id: TabId, session: SessionId, engine: EngineKind, logins: TabLogins, actor: Actor) -> Self {
        Self {
            family: Family::new(id.clone()),
            id,
            session,
            engine,
            absent_engine: None,
            logins,
            mark: Mark::None,
            document: Document::default(),
            previous_document: Document::default(),
            opening: Arc::default(),
            person_task: None,
            uploads: Vec::new(),
            content: Content::default(),
            interaction: Interaction::new(actor),
            focus: PageFocus::new(actor),
            calls: Calls::default(),
            layout: Layout::new(actor == Actor::Agent),
            overrides: Overrides::default(),
            replacement: Replacement::default(),
        }
    }

    pub fn id(&self) -> &TabId {
        &self.id
    }

    pub fn session(&self) -> &SessionId {
        &self.session
    }

    pub(super) fn join_session(&mut self, session: SessionId) {
        self.logins.allowed_site.take_if(|_| session.is_default());
        self.layout.hand_over();
        (self.session, self.overrides) = (session, Overrides::default());
    }

    pub fn engine(&self) -> EngineKind {
        self.engine
    }

    /// The one that it has when every engine is there.
    pub fn own_engine(&self) -> EngineKind {
        self.absent_engine.unwrap_or(self.engine)
    }

    pub fn set_engine(&mut self, engine: EngineKind, own: EngineKind) {
        (self.engine, self.absent_engine) = (engine, Some(own).filter(|own| *own != engine));
    }

    pub fn profile(&self) -> &str {
        &self.logins.profile
    }

    pub fn logins(&self) -> &TabLogins {
        &self.logins
    }

    pub fn set_logins(&mut self, logins: TabLogins) {
        self.logins = logins;
    }

    pub fn mark(&self) -> Mark {
        self.mark
    }

    pub fn set_mark(&mut self, mark: Mark) {
        self.mark = mark;
    }

    pub fn page(&self) -> Option<&LoadedPage> {
        self.content.page()
    }

    pub fn status(&self) -> PageStatus {
        self.content.status()
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn document_mut(&mut self) -> &mut Document {
        &mut self.document
    }

    pub fn previous_document(&self) -> &Document {
        &self.previous_document
    }

    pub(super) fn commit(&mut self, url: &str, scripts_that_reach_it: BTreeSet<String>) {
        let next = self.document.successor(url, scripts_that_reach_it);
        self.previous_document = std::mem::replace(&mut self.document, next);
        self.focus.focus_moved(None);
        if self.content.commit(url) {
            self.interaction.end_navigation();
            if url != BLANK {
                self.family.note_own_document();
            }
        }
    }

    /// Takes the page out, to be closed, and remembers what it showed.
    pub fn unload(&mut self) -> Option<LoadedPage> {
        (self.document, self.previous_document) = Default::default();
        self.focus.focus_moved(None);
        self.focus.lose(KeySource::Window, false, Instant::now());
        self.content.unload()
    }

    pub fn acted_on_by(&mut self, actor: Actor) {
        self.interaction.acted_on_by(actor);
        self.focus.acted_on_by(actor);
        self.family.note_own_action();
        self.content.note_use(Instant::now());
        if actor == Actor::Agent {
            self.document.note_persons_typing(false);
        }
    }

    /// An agent's call loads its tab itself, and may be going elsewhere.
    pub fn is_due_to_load(&self) -> bool {
        self.content.is_due_to_load() && !self.calls.are_running()
    }

    /// It is held while a page is being opened for the tab.
    pub fn opening_lock(&self) -> Arc<Mutex<()>> {
        self.opening.clone()
    }

    /// `next` is given the last thing that the person asked of the page, to wait for.
    pub fn queue_person_task(&mut self, next: impl FnOnce(Option<JoinHandle<()>>) -> JoinHandle<()>) {
        self.person_task = Some(next(self.person_task.take()));
    }

    /// For the files that a viewer gave to its page, which reads them when it likes.
    pub fn keep_until_closed(&mut self, folder: TempDir) {
        self.uploads.push(folder);
    }
}
