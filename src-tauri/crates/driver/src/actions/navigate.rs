//! Navigation, and waiting for the document that an action works on.

use std::time::Duration;

use sb_engine::{FrameId, Navigation};
use sb_protocol::{
    ErrorCode, Result, ToolError,
    tools::{LoadArgs, LoadState, OnDialog, excerpt},
    ui::{DialogKind, ProblemKind},
};
use tokio::time::{Instant, sleep, timeout, timeout_at};

use crate::{
    Driver,
    fault::{Attempt, Fault},
    frames::Reply,
    recording::activity::{Activity, Ending, Failure, Moment},
    script::{PageInfo, Until, op},
    words::address,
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

impl Driver {
    /// Navigates and waits as `wait` says; for `wait.snapshot` it lets the page settle, and the caller takes it.
    /// It fails with `no-history`, `navigation-failed`, `denied` for a refused address, or `unfulfilled` when a dialog
    /// about it was refused.
    pub async fn navigate(&self, to: Navigation, wait: &LoadArgs, on_dialog: Option<OnDialog>) -> Result<Arrival> {
        let _dialogs = self.answering(on_dialog);
        self.go(to, wait).await.map_err(|error| self.with_news(error))
    }

    async fn go(&self, to: Navigation, wait: &LoadArgs) -> Result<Arrival> {
        let status = self.page.status();
        if (to == Navigation::Back && !status.can_go_back) || (to == Navigation::Forward && !status.can_go_forward) {
            return Err(
                ErrorCode::NoHistory.because("the tab's history has no page in that direction; navigate instead")
            );
        }
        let start = self.mark_action();
        let stuck = || ErrorCode::NavigationTimeout.because("the navigation did not begin in 20 s; close the tab");
        timeout(NAVIGATION_DEADLINE, self.page.navigate(to.clone())).await.map_err(|_| stuck())??;
        let deadline = Instant::now() + Duration::from_millis(wait.timeout_ms.into());
        let is_ours = |ending: &&Ending| match (ending, &to) {
            (Ending::SameDocument(url), Navigation::To(wanted)) => url == wanted.as_str(),
            (Ending::SameDocument(_), Navigation::Reload) => false,
            _ => true,
        };
        let ending = |activity: &Activity| {
            let committed = (activity.committed > start).then_some(Ending::Committed);
            committed.or_else(|| activity.ending_since(start).filter(is_ours).cloned())
        };
        self.until(deadline, |activity| ending(activity).is_some()).await;
        let ending = ending(&self.activity.borrow());
        match ending {
            None => return Ok(Arrival { committed: false, status: None, loading: true, downloaded: false }),
            Some(Ending::Failed(failure)) => return Err(failure.into()),
            Some(Ending::Abandoned) => return self.explain_staying(start, deadline).await,
            Some(Ending::Committed | Ending::SameDocument(_)) => {}
        }
        match wait.wait_until {
            Some(LoadState::Load) => {
                _ = self.until(deadline, |activity| activity.loaded && activity.pending.is_none()).await
            }
            Some(LoadState::DomContentLoaded) => drop(timeout_at(deadline, self.document(deadline)).await),
            None => {}
        }
        // Many pages are empty until their scripts have fetched something.
        if wait.snapshot {
            self.settle(start, &FrameId::Main, Until::Stillness).await;
        }
        let activity = self.activity.borrow();
        // The page may have sent the tab on to one that failed.
        if let Some(failure) = &activity.failure {
            return Err(failure.clone().into());
        }
        Ok(Arrival { committed: true, status: activity.status, loading: !activity.loaded, downloaded: false })
    }

    /// The person has left the error page for the document that the engine kept behind it.
    pub fn forget_failure(&self) {
        self.activity.send_modify(|activity| activity.failure = None);
    }

    async fn explain_staying(&self, start: Moment, deadline: Instant) -> Result<Arrival> {
        let refused = |activity: &Activity| activity.navigation_refused.filter(|(at, _)| *at > start);
        let explained = |activity: &Activity| activity.download_began > start || refused(activity).is_some();
        if !self.until(Instant::now() + DOWNLOAD_FOLLOWS_WITHIN, explained).await {
            return Err(ErrorCode::NavigationFailed
                .because("the address gave no page, or the load was stopped; the tab shows what it did before"));
        }
        if let Some((_, dialog)) = refused(&self.activity.borrow()) {
            return Err(ErrorCode::Unfulfilled.because(if dialog == DialogKind::Resubmit {
                "not navigated: that page is the answer to a form, and loading it would send the form again; navigate \
                 to an address instead, or to repeat what the form did (such as an order), repeat with onDialog accept"
            } else {
                "not navigated: the page's beforeunload dialog was dismissed, so it stays; to leave it and lose what is \
                 unsaved, repeat with onDialog accept"
            }));
        }
        self.until(deadline, |activity| activity.running_downloads.values().all(|began| *began <= start)).await;
        Ok(Arrival { committed: false, status: None, loading: false, downloaded: true })
    }

    /// Whether the condition came true in time.
    pub(crate) async fn until(&self, deadline: Instant, condition: impl FnMut(&Activity) -> bool) -> bool {
        let mut activity = self.activity.subscribe();
        timeout_at(deadline, activity.wait_for(condition)).await.is_ok()
    }

    /// Notes where an action that may navigate begins, for `waitForNavigation`.
    pub(crate) fn mark_action(&self) -> Moment {
        self.person_types_secret.store(false, std::sync::atomic::Ordering::SeqCst);
        let now = self.activity.borrow().now;
        *self.last_action.lock() = now;
        now
    }

    /// The main document, once no navigation is on its way and it is parsed, or as it is at the deadline.
    pub(crate) async fn document(&self, deadline: Instant) -> Attempt<Reply<PageInfo>> {
        loop {
            self.until(deadline, |activity| activity.pending.is_none()).await;
            let left = deadline.saturating_duration_since(Instant::now());
            let (failure, pending) = {
                let activity = self.activity.borrow();
                (activity.failure.clone(), activity.pending.clone())
            };
            if let Some(url) = pending {
                let why = format!(
                    "the tab is still waiting for {}; use waitForNavigation, or navigate elsewhere",
                    address(&url)
                );
                return Err(ErrorCode::NavigationTimeout.because(why).into());
            }
            if let Some(failure) = failure {
                return Err(Fault::Final(failure.into()));
            }
            match self.ask_frame(&FrameId::Main, op::Info { parsed_within_ms: left.as_millis() as u32 }).await {
                Err(Fault::Gone) if !left.is_zero() => sleep(Duration::from_millis(5)).await,
                other => return other,
            }
        }
    }
}

impl From<Failure> for ToolError {
    fn from(Failure { url, kind, detail }: Failure) -> Self {
        let (url, detail) = (address(&url), excerpt(&detail));
        match kind {
            ProblemKind::Blocked => ErrorCode::Denied
                .because(format!("{url} is outside the setting allowedHosts, or is no web page; go elsewhere")),
            ProblemKind::Certificate => ErrorCode::NavigationFailed
                .because(format!("{url} has a bad certificate ({detail}); only the user can accept it, in this tab, so use browser_request_human")),
            _ => ErrorCode::NavigationFailed
                .because(format!("{url} did not load ({detail}); check the address, then navigate again")),
        }
    }
}
