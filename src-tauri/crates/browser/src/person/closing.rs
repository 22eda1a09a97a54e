//! Closing the window: the UI first saves what the person typed, and asks if an agent is at work.

use std::{
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use sb_protocol::ui::{CloseAnswer, LeaseState, UiEvent};

use super::Viewer;
use crate::{Browser, state::State};

/// A UI that hangs must not keep the window open.
const UI_PATIENCE: Duration = Duration::from_secs(5);

impl Browser {
    pub fn ask_to_close(self: &Arc<Self>) {
        let mut state = self.edit_quietly();
        if !state.viewers.values().any(|viewer| viewer.in_window) {
            return self.close_for_person(&mut state);
        }
        state.awaits_close_answer = true;
        state.tell_window(&UiEvent::Closing);
        let browser = self.clone();
        self.runtime.spawn(async move {
            tokio::time::sleep(UI_PATIENCE).await;
            let mut state = browser.edit_quietly();
            if state.awaits_close_answer {
                browser.close_for_person(&mut state);
            }
        });
    }

    fn close_for_person(&self, state: &mut State) {
        state.stop_agents_at_work();
        self.changed.send_replace(());
        self.closing.cancel();
    }

    /// Ends when the window is to close.
    pub async fn closed(self: Arc<Self>) {
        self.closing.cancelled().await;
    }
}

impl Viewer {
    pub(super) fn answer_closing(&self, answer: CloseAnswer) {
        let mut state = self.browser.edit_quietly();
        state.awaits_close_answer = false;
        let is_at_work = |lease: &crate::lease::Lease| lease.state() == LeaseState::Agent || lease.request().is_some();
        // The person has yet to see why the setting that they left was refused.
        let has_refusal =
            self.setting_refused.swap(false, Ordering::Relaxed) && answer == CloseAnswer::UnlessAgentsWork;
        match answer {
            _ if has_refusal || !self.in_window => {}
            CloseAnswer::Stay => {}
            CloseAnswer::UnlessAgentsWork if state.sessions.iter().any(|session| is_at_work(&session.lease)) => {
                self.outbox.post(UiEvent::AsksToClose);
            }
            CloseAnswer::UnlessAgentsWork | CloseAnswer::Confirmed => self.browser.close_for_person(&mut state),
        }
    }
}
