//! What is kept of the engine's events: the page's loads, its logs, and the news for the next result.

pub mod activity;
pub mod journal;
pub mod log;
pub mod network_log;
mod stacks;

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use parking_lot::{Mutex, MutexGuard};
use sb_engine::{Load, Page, PageStatus};
use sb_protocol::{
    TabId, ToolError,
    tools::OnDialog,
    ui::{Consequence, DialogKind},
    values::observed::News,
};
use tokio::{
    sync::{oneshot, watch},
    time::{Instant, timeout_at},
};

use self::{
    activity::{Activity, Moment},
    journal::{Journal, UNAPPROVED_DIALOG},
    stacks::SourceMaps,
};
use crate::{Proposal, ProposedStep, host::DriverHost, words};

pub struct Recorder {
    page: Arc<dyn Page>,
    host: Arc<dyn DriverHost>,
    activity: watch::Sender<Activity>,
    last_action: Mutex<Moment>,
    journal: Mutex<Journal>,
    /// From their first key in a secret field until the agent's next action, or the next page.
    person_types_secret: AtomicBool,
}

impl Recorder {
    pub(crate) fn new(page: Arc<dyn Page>, host: Arc<dyn DriverHost>) -> Self {
        Self {
            page,
            host,
            activity: watch::Sender::default(),
            last_action: Mutex::default(),
            journal: Mutex::default(),
            person_types_secret: AtomicBool::new(false),
        }
    }

    /// A sentence for the next result, with any page text in it quoted.
    pub fn notify(&self, notice: String) {
        self.write(|journal| journal.notice(notice));
    }

    /// The agent's action opened a tab.
    pub fn note_popup(&self, tab: TabId, page: Arc<dyn Page>) {
        self.write(|journal| journal.popup(tab, page));
    }

    pub fn note_blocked_request(&self, host: &str) {
        self.write(|journal| journal.blocked(host));
    }

    /// The person has left the error page for the document that the engine kept behind it.
    pub fn forget_failure(&self) {
        self.update(|activity| activity.failure = None);
    }

    /// Call it before errors are told.
    pub async fn map_stacks(&self) {
        let errors = self.journal().take_unmapped_errors();
        if !errors.is_empty() {
            let maps = SourceMaps::of(&*self.page, &errors).await;
            self.journal().rewrite_errors(&errors, |error| maps.apply(error));
        }
    }

    /// What no result has reported yet, and its lines for `text`. An action on the page takes it itself.
    pub fn take_news(&self) -> (News, Vec<String>) {
        let failed = self.activity().failure.as_ref().map(|failure| failure.url.clone());
        let documents: Vec<_> = failed.into_iter().chain([self.page.status().url]).collect();
        let news = self.journal().take_news(&documents);
        self.worded(news)
    }

    /// For a result about another tab: this one's dialogs, downloads and popups.
    pub fn pass_news_to_session(&self) {
        let news = self.journal().take_urgent_news();
        self.worded(news).1.into_iter().for_each(|line| self.host.notify_session(line));
    }

    /// The popups that no result has told of, and that have not closed again.
    pub(crate) fn open_popups(&self) -> Vec<PageStatus> {
        let popups = self.journal().popups();
        popups.into_iter().filter(|(tab, _)| self.host.has_tab(tab)).map(|(_, page)| page.status()).collect()
    }

    fn worded(&self, mut news: News) -> (News, Vec<String>) {
        let opened = news.new_tabs.len();
        news.new_tabs.retain(|tab| self.host.has_tab(&tab.tab_id));
        if news.new_tabs.len() < opened && news.downloads.is_empty() {
            news.notices.push("a tab opened, and has closed again".into());
        }
        // The person may have taken a popup elsewhere since it opened.
        for tab in news.new_tabs.iter_mut().filter(|tab| !self.host.may_read(&tab.url)) {
            tab.url = url::Url::parse(&tab.url).map(|url| url.origin().ascii_serialization()).unwrap_or_default();
            tab.title.clear();
        }
        let lines = words::news(&news);
        (news, lines)
    }

    /// What happened during a call that failed belongs with its error, not with the next result.
    pub(crate) fn with_news(&self, mut error: ToolError) -> ToolError {
        error.message.extend(self.take_news().1.into_iter().map(|line| format!("\n{line}")));
        error
    }

    pub(crate) fn activity(&self) -> watch::Ref<'_, Activity> {
        self.activity.borrow()
    }

    pub(crate) fn subscribe(&self) -> watch::Receiver<Activity> {
        self.activity.subscribe()
    }

    pub(crate) fn update(&self, change: impl FnOnce(&mut Activity)) {
        self.activity.send_modify(change);
    }

    /// Whether the condition came true in time.
    pub(crate) async fn until(&self, deadline: Instant, condition: impl FnMut(&Activity) -> bool) -> bool {
        timeout_at(deadline, self.subscribe().wait_for(condition)).await.is_ok()
    }

    /// Notes where an action that may navigate begins, for `waitForNavigation`.
    pub(crate) fn mark_action(&self) -> Moment {
        self.person_types_secret.store(false, Ordering::SeqCst);
        let now = self.activity().now;
        *self.last_action.lock() = now;
        now
    }

    pub(crate) fn has_arrived_since_last_action(&self) -> bool {
        let since = *self.last_action.lock();
        self.activity().arrived > since
    }

    pub(crate) fn journal(&self) -> MutexGuard<'_, Journal> {
        self.journal.lock()
    }

    /// Nothing is recorded for the agent while the person holds the lease.
    pub(crate) fn write<T>(&self, entry: impl FnOnce(&mut Journal) -> T) {
        if self.host.is_recording() {
            entry(&mut self.journal());
        }
    }

    /// A page may send or log a secret at each key, and its beginnings cannot be told from ordinary words.
    pub(crate) fn write_unless_secret(&self, entry: impl FnOnce(&mut Journal)) {
        if !self.person_types_secret.load(Ordering::SeqCst) {
            self.write(entry);
        }
    }

    pub(crate) fn on_secret_typed(&self) {
        self.person_types_secret.store(true, Ordering::SeqCst);
    }

    pub(crate) fn on_load(&self, load: Load) {
        if matches!(load, Load::Committed { .. }) {
            self.journal().leave_document();
            self.person_types_secret.store(false, Ordering::SeqCst);
        }
        self.update(|activity| activity.load(load));
    }

    pub(crate) fn on_dialog(
        &self,
        kind: DialogKind,
        message: &str,
        default_text: String,
        answer: oneshot::Sender<String>,
    ) {
        let text = self.journal().answer(kind, default_text);
        let text = text.filter(|_| self.may_accept(kind, message));
        self.write(|journal| journal.dialog(kind, message, text.is_some()));
        self.host.dialog_answered(message, text.is_some());
        match text {
            Some(text) => drop(answer.send(text)),
            None if matches!(kind, DialogKind::BeforeUnload | DialogKind::Resubmit) => {
                self.update(|activity| activity.navigation_refused = Some((activity.tick(), kind)));
            }
            None => {}
        }
    }

    /// A dialog cannot wait for the person, since its page stands still meanwhile. An approval covers the page's question
    /// about the same thing.
    fn may_accept(&self, kind: DialogKind, message: &str) -> bool {
        let step = ProposedStep::AcceptDialog { kind, message: message.into() };
        let Some(own) = self.host.consequence_of(&Proposal::new(step.clone(), None)) else { return true };
        let mut journal = self.journal();
        let covers = |(approved, given): &(ProposedStep, Consequence)| match approved {
            ProposedStep::AcceptDialog { .. } => *approved == step,
            _ => {
                *given == Consequence::Script
                    || (*given != Consequence::Change && [*given, Consequence::Change].contains(&own))
            }
        };
        if let Some(at) = journal.approved.iter().position(covers) {
            journal.approved.remove(at);
            return true;
        }
        journal.held_dialog = Some(step);
        journal.notice(UNAPPROVED_DIALOG.into());
        false
    }

    /// Until the guard drops, dialogs are answered as the call asks.
    pub(crate) fn answering(&self, on_dialog: Option<OnDialog>) -> Answering<'_> {
        self.journal().begin_call(on_dialog);
        Answering(self)
    }
}

pub(crate) struct Answering<'a>(&'a Recorder);

impl Drop for Answering<'_> {
    fn drop(&mut self) {
        self.0.journal().end_call();
    }
}
