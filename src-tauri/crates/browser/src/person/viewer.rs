//! One UI's connection: states and events out, commands in.

use std::{sync::Arc, time::Duration};

use sb_protocol::{
    SessionId,
    ui::{UiCommand, UiEvent, UiState},
};
use tokio::{
    sync::{mpsc, watch},
    time::{Instant, sleep_until},
};

use super::{
    commands::{self, Sender},
    view::ui_state,
};
use crate::context::Context;

/// Each state makes a viewer paint, which slows the agent's next call, and a page can change its title in a loop.
const PAUSE_BETWEEN_STATES: Duration = Duration::from_millis(150);
/// For a while after a command, the person waits for what comes of it.
const PAUSE_FOR_PERSON: Duration = Duration::from_millis(25);
const PERSON_WAITS: Duration = Duration::from_secs(1);

pub struct Viewer {
    sender: Sender,
    events: mpsc::Receiver<UiEvent>,
    changes: watch::Receiver<()>,
    sent: Option<UiState>,
    /// No state is made before this.
    due: Instant,
    last_command: Instant,
}

impl Viewer {
    pub(crate) fn attach(cx: &Arc<Context>, in_window: bool, session: Option<SessionId>) -> Self {
        let (sender, events) = Sender::connect(cx, in_window, session);
        let mut changes = cx.state.changes();
        changes.mark_changed();
        Self { sender, events, changes, sent: None, due: Instant::now(), last_command: Instant::now() }
    }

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
            let state = ui_state(&self.sender.cx, self.sender.in_window, self.sender.own_session());
            if self.sent.as_ref() != Some(&state) {
                self.sent = Some(state.clone());
                return UiEvent::State { state: Box::new(state) };
            }
        }
    }

    /// Commands take effect in order. A failure comes back as an event.
    pub fn send(&mut self, command: UiCommand) {
        // The UI sends these by itself, as it follows an agent.
        if !matches!(command, UiCommand::Pane { .. } | UiCommand::FindRegionOfInterest { .. }) {
            self.last_command = Instant::now();
            self.due = self.due.min(self.last_command + PAUSE_FOR_PERSON);
        }
        commands::run(&mut self.sender, command);
    }
}
