//! Waits for what an action or a navigation started: requests, navigation, transitions and new tabs.

use std::time::Duration;

use sb_engine::FrameId;
use tokio::time::{Instant, sleep, timeout_at};

use crate::{
    fault::{Attempt, Fault},
    frames::Frames,
    recording::{Recorder, activity::Moment},
    script::{Until, op},
};

const SETTLE_LIMIT: Duration = Duration::from_millis(1500);
/// The script keeps the same deadline, and its answer takes a moment to come.
const ANSWER_GRACE: Duration = Duration::from_millis(100);
/// A popup whose load ends in a download stops loading first, and is told of the download and closed only then.
const BLANK_POPUP_GRACE: Duration = Duration::from_millis(400);

/// The documents have come to rest.
struct Rest {
    /// They have dealt with all that happened up to this moment.
    since: Moment,
    /// The images that are still loading.
    assets: Vec<String>,
    pending: Pending,
}

/// What is left of the work that an action started.
#[derive(Clone, Copy, PartialEq)]
pub enum Pending {
    Nothing,
    Timer { in_ms: u32 },
    Request,
    Other,
}

pub struct Settling<'a> {
    frames: &'a Frames,
    recorder: &'a Recorder,
}

impl<'a> Settling<'a> {
    pub fn new(frames: &'a Frames, recorder: &'a Recorder) -> Self {
        Self { frames, recorder }
    }

    /// Waits for all that began after `start`, and says what did not end in time.
    pub async fn wait(&self, start: Moment, frame: &FrameId, until: Until) -> Pending {
        let deadline = Instant::now() + SETTLE_LIMIT;
        loop {
            let asked = timeout_at(deadline + ANSWER_GRACE, self.settle_documents(start, frame, deadline, until));
            let Rest { since, assets, pending } = match asked.await {
                Ok(Ok(Some(rest))) => rest,
                Ok(Ok(None)) | Err(_) => return Pending::Other,
                Ok(Err(Fault::Gone)) if Instant::now() < deadline => continue,
                // Looking at the page will say what is wrong with it.
                Ok(Err(_)) if self.recorder.activity().pending.is_none() => return Pending::Nothing,
                Ok(Err(_)) => return Pending::Other,
            };
            if !self.recorder.until(deadline, |activity| !activity.is_busy_since(start, &assets)).await {
                return Pending::Request;
            }
            self.settle_popups(deadline).await;
            if !self.recorder.activity().has_news_since(since, &assets) {
                return pending;
            }
            if Instant::now() >= deadline {
                return Pending::Other;
            }
        }
    }

    /// `None` if a document did not come to rest.
    async fn settle_documents(
        &self,
        start: Moment,
        frame: &FrameId,
        deadline: Instant,
        until: Until,
    ) -> Attempt<Option<Rest>> {
        let arrived = self.recorder.until(deadline, |activity| activity.pending.is_none()).await;
        let committed = self.recorder.activity().committed;
        let replaced = !arrived || committed > start;
        if replaced && !self.frames.document(deadline).await?.value.parsed {
            return Ok(None);
        }
        let since =
            Some(self.recorder.activity()).filter(|activity| activity.committed == committed).ok_or(Fault::Gone)?.now;
        let limit_ms = deadline.saturating_duration_since(Instant::now()).as_millis() as u32;
        let step = op::Settle { limit_ms, until, after_traffic: since > start && since > committed };
        let (mut assets, mut timer_in_ms) = (Vec::new(), None);
        if *frame != FrameId::Main && !replaced {
            // The frame may have navigated or gone, which the main frame's requests and lines then show.
            if let Ok(inner) = self.frames.ask_frame(frame, step.clone()).await {
                (assets, timer_in_ms) = (inner.value.assets, inner.value.timer_in_ms);
            }
        }
        let limit_ms = deadline.saturating_duration_since(Instant::now()).as_millis() as u32;
        let settled = self.frames.ask_frame(&FrameId::Main, op::Settle { limit_ms, ..step }).await?.value;
        assets.extend(settled.assets);
        let pending = timer_in_ms.or(settled.timer_in_ms).map_or(Pending::Nothing, |in_ms| Pending::Timer { in_ms });
        Ok((!settled.busy).then_some(Rest { since, assets, pending }))
    }

    /// A new tab is worth little to the agent before it has an address.
    async fn settle_popups(&self, deadline: Instant) {
        let mut last_loading = Instant::now();
        while Instant::now() < deadline {
            let popups = self.recorder.open_popups();
            if popups.iter().any(|popup| popup.loading) {
                last_loading = Instant::now();
            } else if last_loading.elapsed() >= BLANK_POPUP_GRACE || popups.iter().all(|it| it.url != "about:blank") {
                return;
            }
            sleep(Duration::from_millis(10)).await;
        }
    }
}
