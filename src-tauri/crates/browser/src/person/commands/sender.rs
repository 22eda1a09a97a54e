//! The viewer that a command came from, and the ways to do its work without making it wait.

use std::{io, path::PathBuf, sync::Arc, time::Duration};

use sb_logins::Logins;
use sb_protocol::{Caller, ErrorCode, Result, SessionId, TabId, ui::UiEvent};
use tokio::{
    sync::{Mutex, mpsc},
    time::timeout,
};
use tokio_util::task::AbortOnDropHandle;

use crate::{
    context::Context,
    desktop::Desktop,
    pages::{opening, session_start},
    state::control,
    tabs::LoadedPage,
    viewers::{Outbox, ViewerReport},
};

/// How long a task waits for the one before it, which may be stuck on a hung page.
const TASK_PATIENCE: Duration = Duration::from_secs(1);

/// It is connected until it is dropped.
pub struct Sender {
    pub cx: Arc<Context>,
    pub in_window: bool,
    pub outbox: Outbox,
    id: u64,
    session: Option<SessionId>,
    /// Of that session.
    pub(super) workspace: Option<PathBuf>,
    /// The name of the command that runs now.
    pub(super) command: &'static str,
    /// The person has yet to see why the setting that they left was refused.
    pub(super) has_refused_setting: bool,
    /// What it has read, and may import.
    pub(super) offered_logins: Arc<Mutex<Option<Logins>>>,
    /// Its latest search for a tab's region of interest.
    pub(super) region_search: Option<(TabId, AbortOnDropHandle<()>)>,
}

impl Sender {
    pub fn connect(cx: &Arc<Context>, in_window: bool, session: Option<SessionId>) -> (Self, mpsc::Receiver<UiEvent>) {
        let (id, outbox, events) = cx.state.edit().viewers.connect(in_window, session.clone());
        let (cx, offered_logins) = (cx.clone(), Arc::default());
        (
            Self {
                cx,
                in_window,
                outbox,
                id,
                session,
                workspace: None,
                command: "",
                has_refused_setting: false,
                offered_logins,
                region_search: None,
            },
            events,
        )
    }

    /// The one session that it shows. Without it, it shows what the window does.
    pub fn own_session(&self) -> Option<&SessionId> {
        self.session.as_ref()
    }

    pub(super) fn shown(&self) -> SessionId {
        self.session.clone().unwrap_or_else(|| self.cx.state.read().viewers.shown().clone())
    }

    /// A panel's session may have had no call yet.
    pub(super) fn shown_or_started(&self) -> Result<SessionId> {
        let caller = Caller { session: self.shown(), workspace: self.workspace.clone(), ..Caller::default() };
        session_start::start_unless_running(&self.cx, &mut self.cx.state.edit(), &caller)?;
        Ok(caller.session)
    }

    pub(super) fn report(&self, change: impl FnOnce(&mut ViewerReport)) {
        self.cx.state.edit().viewers.update(self.id, change);
    }

    /// A failure comes back as an event.
    pub(super) fn spawn<F: Future<Output = Result<()>> + Send + 'static>(&self, work: impl FnOnce(Arc<Context>) -> F) {
        let (outbox, command, work) = (self.outbox.clone(), self.command, work(self.cx.clone()));
        self.cx.runtime.spawn(async move { outbox.report(Some(command), work.await) });
    }

    /// The person's tasks on one tab run in order, outside the agents' queue.
    pub(super) fn queue_on_tab(
        &self,
        id: &TabId,
        work: impl Future<Output = Result<()>> + Send + 'static,
    ) -> Result<()> {
        let (outbox, command) = (self.outbox.clone(), self.command);
        self.cx.state.edit_quietly().tabs.get_mut(id)?.queue_person_task(|before| {
            self.cx.runtime.spawn(async move {
                if let Some(before) = before {
                    let _ = timeout(TASK_PATIENCE, before).await;
                }
                outbox.report(Some(command), work.await);
            })
        });
        Ok(())
    }

    pub(super) fn on_page<F>(&self, id: &TabId, work: impl FnOnce(LoadedPage) -> F + Send + 'static) -> Result<()>
    where
        F: Future<Output = Result<()>> + Send,
    {
        let shown = self.shown();
        control::person_used_ui(&mut self.cx.state.edit_quietly(), &shown);
        let (cx, tab) = (self.cx.clone(), id.clone());
        self.queue_on_tab(id, async move { work(opening::page_to_show(&cx, &tab).await?).await })
    }

    pub(super) fn on_desktop(&self, work: impl FnOnce(&dyn Desktop) -> io::Result<()>) -> Result<()> {
        let desktop = self.cx.desktop.as_deref();
        let desktop = desktop.ok_or_else(|| ErrorCode::Unsupported.because("this needs the app's own window"))?;
        work(desktop).map_err(|error| ErrorCode::Unfulfilled.because(format!("the system could not open it: {error}")))
    }
}

impl Drop for Sender {
    fn drop(&mut self) {
        self.cx.state.edit().viewers.disconnect(self.id);
    }
}
