//! The person's side: viewers, what they are shown, what they command, and the questions that pages put to them.

mod closing;
mod commands;
mod downloads;
mod logins;
mod placement;
pub mod places;
mod prompts;
mod tab_commands;
mod view;
mod wait_for_idle;

use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

pub use prompts::OpenPrompt;
use sb_protocol::{
    SessionId, ToolError,
    ui::{Engagement, PanePlace, UiCommand, UiEvent, UiState},
};
use tokio::{
    sync::{mpsc, watch},
    time::{Instant, sleep_until},
};

use crate::{Browser, state::State};

/// Each state makes a viewer paint, which slows the agent's next call, and a page can change its title in a loop.
const PAUSE_BETWEEN_STATES: Duration = Duration::from_millis(150);
/// For a while after a command, the person waits for what comes of it.
const PAUSE_FOR_PERSON: Duration = Duration::from_millis(25);
const PERSON_WAITS: Duration = Duration::from_secs(1);
const MAX_PENDING_EVENTS: usize = 64;

/// A viewer, as the state knows it.
pub struct ViewerState {
    pub in_window: bool,
    pub watching: bool,
    /// The one session that it shows. Without it, it shows what the window does.
    pub session: Option<SessionId>,
    pub engagement: Engagement,
    pub pane: Option<PanePlace>,
    events: mpsc::Sender<UiEvent>,
}

impl ViewerState {
    pub fn shown<'a>(&'a self, state: &'a State) -> &'a SessionId {
        self.session.as_ref().unwrap_or(&state.shown)
    }
}

/// Where the answers to a viewer's commands go.
#[derive(Clone)]
struct Outbox(mpsc::Sender<UiEvent>);

impl Outbox {
    /// A viewer that has gone, or reads nothing, misses it.
    fn post(&self, event: UiEvent) {
        let _ = self.0.try_send(event);
    }

    fn report(&self, command: Option<&'static str>, result: sb_protocol::Result<()>) {
        if let Err(error) = result {
            self.post(UiEvent::Failed { error, command });
        }
    }
}

impl State {
    pub fn tell_viewers_of(&self, session: &SessionId, event: &UiEvent) {
        for viewer in self.viewers.values().filter(|viewer| viewer.shown(self) == session) {
            Outbox(viewer.events.clone()).post(event.clone());
        }
    }

    pub fn tell_window(&self, event: &UiEvent) {
        for viewer in self.viewers.values().filter(|viewer| viewer.in_window) {
            Outbox(viewer.events.clone()).post(event.clone());
        }
    }
}

impl Browser {
    /// One UI, in the window or in some browser, until it is dropped.
    pub fn attach_viewer(self: &Arc<Self>, in_window: bool, session: Option<SessionId>) -> Viewer {
        let (sender, events) = mpsc::channel(MAX_PENDING_EVENTS);
        let outbox = Outbox(sender.clone());
        let mut state = self.edit();
        let viewer = state.next_serial();
        state.viewers.insert(
            viewer,
            ViewerState {
                in_window,
                watching: true,
                session: session.clone(),
                engagement: Engagement::None,
                pane: None,
                events: sender,
            },
        );
        state.warnings.drain(..).for_each(|warning| outbox.report(None, Err(warning)));
        let mut changes = self.changed.subscribe();
        changes.mark_changed();
        let (due, last_command) = (Instant::now(), Instant::now());
        Viewer {
            browser: self.clone(),
            viewer,
            in_window,
            session,
            command: "",
            setting_refused: AtomicBool::new(false),
            offered_logins: Arc::default(),
            outbox,
            events,
            changes,
            sent: None,
            due,
            last_command,
        }
    }

    /// Whether a person could see a question now.
    pub(crate) fn has_audience(&self, state: &State) -> bool {
        self.setup.desktop.is_some() || !state.viewers.is_empty()
    }

    /// Logs a fault of our own files, and shows it to the person.
    pub(crate) fn warn(&self, warning: ToolError) {
        tracing::warn!("{}", warning.message);
        let mut state = self.edit_quietly();
        state.viewers.values().for_each(|viewer| Outbox(viewer.events.clone()).report(None, Err(warning.clone())));
        if state.viewers.is_empty() && state.warnings.len() < MAX_PENDING_EVENTS {
            state.warnings.push(warning);
        }
    }
}

pub struct Viewer {
    browser: Arc<Browser>,
    viewer: u64,
    in_window: bool,
    session: Option<SessionId>,
    /// The name of the one that is being obeyed.
    command: &'static str,
    setting_refused: AtomicBool,
    /// What it has read, and may import.
    offered_logins: Arc<tokio::sync::Mutex<Option<sb_logins::Logins>>>,
    outbox: Outbox,
    events: mpsc::Receiver<UiEvent>,
    changes: watch::Receiver<()>,
    sent: Option<UiState>,
    /// No state is made before this.
    due: Instant,
    last_command: Instant,
}

impl Viewer {
    /// The first is the state. States are merged for a slow viewer. Safe to cancel.
    pub async fn next(&mut self) -> UiEvent {
        loop {
            let changed = async {
                sleep_until(self.due).await;
                self.changes.changed().await
            };
            tokio::select! {
                Some(event) = self.events.recv(), if self.sent.is_some() => return event,
                _ = changed => {}
            }
            let pause =
                if self.last_command.elapsed() < PERSON_WAITS { PAUSE_FOR_PERSON } else { PAUSE_BETWEEN_STATES };
            self.due = Instant::now() + pause;
            let state = self.browser.ui_state(self.in_window, self.session.as_ref());
            if self.sent.as_ref() != Some(&state) {
                self.sent = Some(state.clone());
                return UiEvent::State { state: Box::new(state) };
            }
        }
    }

    /// Commands take effect in order. A failure comes back as an event.
    pub fn send(&mut self, command: UiCommand) {
        self.last_command = Instant::now();
        self.due = self.due.min(self.last_command + PAUSE_FOR_PERSON);
        self.command = (&command).into();
        self.outbox.report(Some(self.command), self.obey(command));
    }

    fn shown(&self) -> SessionId {
        self.session.clone().unwrap_or_else(|| self.browser.state().shown.clone())
    }
}

impl Drop for Viewer {
    fn drop(&mut self) {
        self.browser.edit().viewers.remove(&self.viewer);
    }
}
