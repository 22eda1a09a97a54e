//! Begins the navigations that the host asks for, whatever state the page is in.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use sb_engine::{EngineError, Load, Navigation, Result};
use sb_protocol::{ErrorCode, ui::ProblemKind};
use tokio::time::{sleep, timeout};

use super::{resubmission::Resubmissions, tracker::Loads};
use crate::{
    cdp::{CdpError, commands::*},
    page::{link::Link, questions::Questions},
};

/// How long a page may be busy before a navigation interrupts it, and then again before it is killed.
const PATIENCE: Duration = Duration::from_secs(2);

pub struct Navigator {
    link: Arc<Link>,
    loads: Arc<Loads>,
    questions: Arc<Questions>,
    resubmissions: Arc<Resubmissions>,
    /// Held until Chromium has begun a navigation, whose first events would else pass for the next one's.
    navigating: Arc<tokio::sync::Mutex<()>>,
    is_killing: AtomicBool,
}

impl Navigator {
    pub fn new(
        link: Arc<Link>,
        loads: Arc<Loads>,
        questions: Arc<Questions>,
        resubmissions: Arc<Resubmissions>,
    ) -> Self {
        Self { link, loads, questions, resubmissions, navigating: Arc::default(), is_killing: AtomicBool::new(false) }
    }

    /// Whether the crash that has just come was our killing a hung page, which is no news to the host.
    pub fn take_expected_crash(&self) -> bool {
        self.is_killing.swap(false, Ordering::SeqCst)
    }

    pub async fn navigate(&self, to: Navigation) -> Result<()> {
        if to == Navigation::Stop {
            let _ = self.link.session().insist(StopLoading {}).await;
            return Ok(());
        }
        let alone = self.navigating.clone().lock_owned().await;
        if self.link.live().err() == Some(EngineError::Closed) {
            return Err(EngineError::Closed);
        }
        let url = self.loads.url();
        let entry = self.history_entry(&to).await;

        if !matches!(to, Navigation::Back | Navigation::Forward) || entry.is_some() {
            self.free_page().await?;
        }
        let session = self.link.session().clone();
        // Its Chromium has died, and only a new page helps.
        if !session.connection.is_open() {
            return Err(EngineError::Closed);
        }
        let (url, entry) = match (&to, entry) {
            (Navigation::To(url), _) => (url.to_string(), None),
            (Navigation::Reload, _) => (url, None),
            (_, Some(entry)) => (entry.url, Some(entry.id)),
            (_, None) => {
                return Err(ErrorCode::NoHistory.because("there is no page that way; navigate instead").into());
            }
        };
        let number = self.loads.change(|progress| progress.start(url.clone()));
        let (link, loads) = (self.link.clone(), self.loads.clone());
        tokio::spawn(async move {
            let begun = link.until(|| loads.read(|progress| !progress.has_not_begun(number)).then_some(()));
            let _ = timeout(PATIENCE * 3, begun).await;
            drop(alone);
        });
        let (loads, resubmissions) = (self.loads.clone(), self.resubmissions.clone());
        tokio::spawn(async move {
            if to == Navigation::Reload && !resubmissions.may_reload(number).await {
                return loads.change(|progress| progress.end_unless_begun(number, Load::Abandoned));
            }
            let sent = match entry {
                Some(entry_id) => session.insist(Traverse { entry_id }).await.map(|_| None),
                None if to == Navigation::Reload => session.insist(Reload {}).await.map(|_| None),
                None => session.send(Navigate { url: url.clone(), ..Navigate::default() }).await.map(|r| r.error_text),
            };
            let outcome = match sent {
                Ok(None) => return,
                Ok(Some(_)) => Load::Abandoned,
                Err(CdpError::Refused(detail)) => Load::Failed { url, kind: ProblemKind::Unreachable, detail },
                Err(CdpError::Gone) => Load::Failed { url, kind: ProblemKind::Crashed, detail: "Chromium quit".into() },
            };
            session.connection.barrier().await;
            loads.change(|progress| progress.end_unless_begun(number, outcome));
        });
        Ok(())
    }

    async fn history_entry(&self, to: &Navigation) -> Option<HistoryEntry> {
        let step = match to {
            Navigation::Back => -1,
            Navigation::Forward => 1,
            _ => return None,
        };
        let history = self.link.session().insist(GetHistory {}).await.ok()?;
        history.entries.get(history.current_index.checked_add_signed(step)?).cloned()
    }

    /// Clears what would hold a navigation up: another one, a dialog, or a script that never ends.
    /// `Closed` if its process is frozen, which only a new page gets round.
    async fn free_page(&self) -> Result<()> {
        let Ok(session) = self.link.live() else { return Ok(()) };
        let was_navigating = self.loads.change(|progress| progress.forget_pending());
        if self.questions.withdraw_dialog() {
            session.post(AnswerDialog::default());
        }
        // Nothing reaches a page while a navigation is on its way.
        if was_navigating {
            session.post(StopLoading {});
        }
        // The wait counts only while the browser itself keeps up, or a page would be killed for another's flood.
        let answers = async || {
            let patience = async {
                self.link.instance().ping().await;
                sleep(PATIENCE).await;
                self.link.instance().ping().await
            };
            tokio::select! {
                biased;
                _ = self.link.reply(session.send(Evaluate::default())) => true,
                _ = patience => false,
            }
        };
        if answers().await {
            return Ok(());
        }
        // The page may have begun a navigation of its own meanwhile.
        self.loads.change(|progress| progress.forget_pending());
        session.post(StopLoading {});
        session.post(Terminate {});
        if answers().await && answers().await {
            return Ok(());
        }
        self.is_killing.store(true, Ordering::SeqCst);
        session.post(CrashPage {});
        timeout(PATIENCE * 2, self.link.until(|| None::<()>)).await.map(drop).map_err(|_| EngineError::Closed)
    }
}
