//! Asks the host before a form is sent again. Chromium's own question would be in a window that nobody sees, and
//! `Page.reload` skips it.

use std::{collections::HashMap, sync::Arc};

use parking_lot::Mutex;
use sb_engine::PageEvent;
use tokio::sync::oneshot;

use super::tracker::Loads;
use crate::{
    cdp::events::{NavigationStarted, RequestPaused},
    page::{frames::Frames, link::Link},
};

pub struct Resubmissions {
    link: Arc<Link>,
    frames: Arc<Frames>,
    loads: Arc<Loads>,
    /// The frames whose next document is one that they have had before.
    revisits: Mutex<HashMap<String, Revisit>>,
}

#[derive(Clone, Copy)]
enum Revisit {
    Reload,
    History,
}

impl Revisit {
    /// From the `navigationType` of `Page.frameStartedNavigating`.
    fn of(navigation_type: &str) -> Option<Self> {
        match navigation_type {
            "reload" | "reloadBypassingCache" => Some(Self::Reload),
            "historyDifferentDocument" | "restore" | "restoreWithPost" => Some(Self::History),
            _ => None,
        }
    }
}

impl Resubmissions {
    pub fn new(link: Arc<Link>, frames: Arc<Frames>, loads: Arc<Loads>) -> Self {
        Self { link, frames, loads, revisits: Mutex::default() }
    }

    pub fn navigation_started(&self, started: &NavigationStarted) {
        let mut revisits = self.revisits.lock();
        revisits.retain(|frame, _| *frame != started.frame_id && self.frames.contains(frame));
        revisits.extend(Revisit::of(&started.navigation_type).map(|revisit| (started.frame_id.clone(), revisit)));
    }

    /// Whether a held request for a document is one for [`Self::may_send`]. It is so at most once.
    pub fn needs_asking(&self, paused: &RequestPaused) -> bool {
        if paused.request.method != "POST" || paused.response_status_code.is_some() {
            return false;
        }
        let (is_main, has_failed) = (paused.frame_id == self.link.id(), paused.response_error_reason.is_some());
        let is_accepted = is_main && self.loads.read(|progress| progress.may_resubmit());
        let mut revisits = self.revisits.lock();
        let is_due = revisits.get(&paused.frame_id).is_some_and(|revisit| match revisit {
            Revisit::Reload => !has_failed,
            // Chromium looks only in its cache, and sends nothing unless its error page is then reloaded.
            Revisit::History => has_failed && is_main,
        });
        is_due && revisits.remove(&paused.frame_id).is_some() && !is_accepted
    }

    pub async fn may_send(&self, paused: &RequestPaused) -> bool {
        let is_wanted = || {
            if paused.frame_id == self.link.id() {
                self.loads.read(|progress| progress.next_loader() == Some(paused.network_id.as_str()))
            } else {
                self.frames.contains(&paused.frame_id)
            }
        };
        let is_accepted = self.ask(is_wanted).await;
        if is_accepted && paused.response_error_reason.is_some() {
            self.loads.change(|progress| progress.reload_error_page_of(&paused.network_id));
        }
        is_accepted
    }

    /// Whether the reload with this number may begin. It is asked ahead, since a service worker would send the form
    /// without our seeing the request.
    pub async fn may_reload(&self, number: u64) -> bool {
        if !self.loads.read(|progress| progress.is_answer_to_post()) {
            return true;
        }
        self.ask(|| self.loads.read(|progress| progress.has_not_begun(number))).await
            && self.loads.change(|progress| progress.allow_resubmission(number))
    }

    /// The question is withdrawn once the navigation is no longer wanted.
    async fn ask(&self, is_wanted: impl Fn() -> bool) -> bool {
        let (answer, answered) = oneshot::channel();
        self.link.emit(PageEvent::resubmit(answer));
        tokio::select! {
            answer = answered => answer.is_ok(),
            Ok(()) = self.link.until(|| (!is_wanted()).then_some(())) => false,
        }
    }
}
