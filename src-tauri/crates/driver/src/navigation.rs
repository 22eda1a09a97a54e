//! Takes a tab to an address, or through its history, and says where it ended.

use std::{sync::Arc, time::Duration};

use sb_engine::{FrameId, Navigation, Page};
use sb_protocol::{
    ErrorCode, Result,
    tools::{LoadArgs, LoadState, OnDialog},
    ui::DialogKind,
};
use tokio::time::{Instant, timeout, timeout_at};

use crate::{
    effects::settle::Settling,
    frames::Frames,
    recording::{
        Recorder,
        activity::{Activity, Ending, Moment},
    },
    script::Until,
};

const NAVIGATION_DEADLINE: Duration = Duration::from_secs(20);
/// Engines say that a navigation was given up a moment before they say that it became a download.
const DOWNLOAD_FOLLOWS_WITHIN: Duration = Duration::from_millis(500);

/// Where a navigation ended. The page's status tell the rest.
pub struct Arrival {
    /// False if the wait ran out before the navigation committed.
    pub committed: bool,
    pub status: Option<u16>,
    /// The wait ran out, or the document has not fired its load event.
    pub loading: bool,
    /// The address was a file, which is in the news; the tab shows what it did before.
    pub downloaded: bool,
}

pub struct Navigator {
    page: Arc<dyn Page>,
    frames: Arc<Frames>,
    recorder: Arc<Recorder>,
}

impl Navigator {
    pub(crate) fn new(page: Arc<dyn Page>, frames: Arc<Frames>, recorder: Arc<Recorder>) -> Self {
        Self { page, frames, recorder }
    }

    /// Navigates and waits as `wait` says; for `wait.snapshot` it lets the page settle, and the caller takes it.
    /// It fails with `no-history`, `navigation-failed`, `denied` for a refused address, or `unfulfilled` when a dialog
    /// about it was refused.
    pub async fn navigate(&self, to: Navigation, wait: &LoadArgs, on_dialog: Option<OnDialog>) -> Result<Arrival> {
        let _dialogs = self.recorder.answering(on_dialog);
        self.go(to, wait).await.map_err(|error| self.recorder.with_news(error))
    }

    async fn go(&self, to: Navigation, wait: &LoadArgs) -> Result<Arrival> {
        let status = self.page.status();
        if (to == Navigation::Back && !status.can_go_back) || (to == Navigation::Forward && !status.can_go_forward) {
            return Err(
                ErrorCode::NoHistory.because("the tab's history has no page in that direction; navigate instead")
            );
        }
        let start = self.recorder.mark_action();
        let stuck = || ErrorCode::NavigationTimeout.because("the navigation did not begin in 20 s; close the tab");
        timeout(NAVIGATION_DEADLINE, self.page.navigate(to.clone())).await.map_err(|_| stuck())??;
        let deadline = Instant::now() + Duration::from_millis(wait.timeout_ms.into());
        let is_ours = |ending: &Ending| match (ending, &to) {
            (Ending::SameDocument(url), Navigation::To(wanted)) => url == wanted.as_str(),
            (Ending::SameDocument(_), Navigation::Reload) => false,
            _ => true,
        };
        let ending = |activity: &Activity| activity.ending_of_navigation_since(start).filter(is_ours);
        self.recorder.until(deadline, |activity| ending(activity).is_some()).await;
        let ending = ending(&self.recorder.activity());
        match ending {
            None => return Ok(Arrival { committed: false, status: None, loading: true, downloaded: false }),
            Some(Ending::Failed(failure)) => return Err(failure.into()),
            Some(Ending::Abandoned) => return self.explain_staying(start, deadline).await,
            Some(Ending::Committed | Ending::SameDocument(_)) => {}
        }
        match wait.wait_until {
            Some(LoadState::Load) => {
                _ = self.recorder.until(deadline, |activity| activity.loaded && activity.pending.is_none()).await
            }
            Some(LoadState::DomContentLoaded) => drop(timeout_at(deadline, self.frames.document(deadline)).await),
            None => {}
        }
        // Many pages are empty until their scripts have fetched something.
        if wait.snapshot {
            Settling::new(&self.frames, &self.recorder).wait(start, &FrameId::Main, Until::Stillness).await;
        }
        let activity = self.recorder.activity();
        // The page may have sent the tab on to one that failed.
        if let Some(failure) = &activity.failure {
            return Err(failure.clone().into());
        }
        Ok(Arrival { committed: true, status: activity.status, loading: !activity.loaded, downloaded: false })
    }

    async fn explain_staying(&self, start: Moment, deadline: Instant) -> Result<Arrival> {
        let refused = |activity: &Activity| activity.navigation_refused.filter(|(at, _)| *at > start);
        let explained = |activity: &Activity| activity.download_began > start || refused(activity).is_some();
        if !self.recorder.until(Instant::now() + DOWNLOAD_FOLLOWS_WITHIN, explained).await {
            return Err(ErrorCode::NavigationFailed
                .because("the address gave no page, or the load was stopped, so nothing new is shown"));
        }
        if let Some((_, dialog)) = refused(&self.recorder.activity()) {
            return Err(ErrorCode::Unfulfilled.because(if dialog == DialogKind::Resubmit {
                "not navigated: that page is the answer to a form, and loading it would send the form again; navigate \
                 to an address instead, or to repeat what the form did (such as an order), repeat with onDialog accept"
            } else {
                "not navigated: the page's beforeunload dialog was dismissed, so it stays; to leave it and lose what is \
                 unsaved, repeat with onDialog accept"
            }));
        }
        self.recorder
            .until(deadline, |activity| activity.running_downloads.values().all(|began| *began <= start))
            .await;
        Ok(Arrival { committed: false, status: None, loading: false, downloaded: true })
    }
}
