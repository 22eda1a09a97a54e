//! Asks the host before a form is sent again. Chromium's own question would be in a window that nobody sees, and
//! `Page.reload` skips it.

use std::sync::Arc;

use sb_engine::PageEvent;
use tokio::sync::oneshot;

use super::{State, Tab};
use crate::{
    cdp::{
        Session,
        commands::{ContinueRequest, FailRequest},
        events::RequestPaused,
    },
    state::frames::Revisit,
};

impl Tab {
    /// Whether a held request for a document is one for [`Tab::hold_resubmission`]. It is so at most once.
    pub fn is_resubmission(&self, paused: &RequestPaused) -> bool {
        if paused.request.method != "POST" || paused.response_status_code.is_some() {
            return false;
        }
        let (is_main, has_failed) = (paused.frame_id == self.link.target, paused.response_error_reason.is_some());
        let mut state = self.state.lock();
        let is_accepted = is_main && state.load.pending.as_ref().is_some_and(|pending| pending.may_resubmit);
        let is_due = |revisit: &mut Revisit| match revisit {
            Revisit::Reload => !has_failed,
            // Chromium looks only in its cache, and sends nothing unless its error page is then reloaded.
            Revisit::History => has_failed && is_main,
        };
        state.frames.contains(&paused.frame_id)
            && state.frames.entry(paused.frame_id.clone()).revisit.take_if(is_due).is_some()
            && !is_accepted
    }

    pub async fn hold_resubmission(self: Arc<Self>, session: Session, paused: RequestPaused) {
        let is_main = paused.frame_id == self.link.target;
        let is_wanted = |state: &State| match &state.load.pending {
            _ if !is_main => state.frames.contains(&paused.frame_id),
            pending => pending.as_ref().is_some_and(|pending| pending.loader.as_ref() == Some(&paused.network_id)),
        };
        if !self.may_resubmit(is_wanted).await {
            // `Aborted` leaves the old document in place.
            session.post(FailRequest { request_id: paused.request_id, error_reason: "Aborted" });
        } else if paused.response_error_reason.is_some() {
            self.change(|state| state.load.pending_with(&paused.network_id).map(|it| it.reloads_error_page = true));
            session.post(ContinueRequest { request_id: paused.request_id });
        } else {
            self.pass_on(&session, paused);
        }
    }

    /// Whether the reload with this number may begin. It is asked ahead, since a service worker would send the form
    /// without our seeing the request.
    pub(super) async fn may_reload(&self, number: u64) -> bool {
        if !self.state.lock().load.is_answer_to_post {
            return true;
        }
        let is_accepted = self.may_resubmit(|state| state.has_not_begun(number)).await;
        self.change(|state| {
            let is_wanted = is_accepted && state.has_not_begun(number);
            state.load.pending.as_mut().filter(|_| is_wanted).map(|pending| pending.may_resubmit = true).is_some()
        })
    }

    /// The question is withdrawn once the navigation is no longer wanted.
    async fn may_resubmit(&self, is_wanted: impl Fn(&State) -> bool) -> bool {
        let (answer, answered) = oneshot::channel();
        self.emit(PageEvent::resubmit(answer));
        tokio::select! {
            answer = answered => answer.is_ok(),
            Ok(()) = self.until(|state| (!is_wanted(state)).then_some(())) => false,
        }
    }
}
