//! Follows a tab's navigations, asks the host whether each document may load, and tells it how they go.

use std::{collections::HashSet, sync::Arc, time::Duration};

use parking_lot::Mutex;
use sb_engine::{Load, PageEvent};
use tokio::time::sleep;
use url::Url;

use super::progress::{Progress, is_foreign};
use crate::{
    cdp::{commands::*, events::*},
    page::{frames::Frames, link::Link, questions::Questions},
};

/// A page's request to navigate can come to nothing, as when its CSP forbids it, and no event says so.
const TIME_TO_START: Duration = Duration::from_millis(1200);

pub struct Loads {
    link: Arc<Link>,
    frames: Arc<Frames>,
    questions: Arc<Questions>,
    progress: Mutex<Progress>,
    /// The frames whose next document the host has allowed.
    vetted: Mutex<HashSet<String>>,
}

/// A frame's new document, of which the host has not heard yet.
pub struct Commit {
    frame: Frame,
    is_allowed: bool,
    is_restored: bool,
    history: Option<History>,
}

impl Loads {
    pub fn new(link: Arc<Link>, frames: Arc<Frames>, questions: Arc<Questions>) -> Self {
        Self { link, frames, questions, progress: Progress::blank().into(), vetted: Mutex::default() }
    }

    pub fn read<T>(&self, read: impl FnOnce(&Progress) -> T) -> T {
        read(&self.progress.lock())
    }

    /// Changes the progress, then wakes whoever waits on it and tells the host.
    pub fn change<T>(&self, change: impl FnOnce(&mut Progress) -> T) -> T {
        let mut progress = self.progress.lock();
        let before = progress.status();
        let result = change(&mut progress);
        let status_changed = (progress.status() != before).then_some(PageEvent::StatusChanged);
        let loads = progress.take_events();
        drop(progress);
        self.link.wake();
        self.link.emit_all(status_changed.into_iter().chain(loads.into_iter().map(PageEvent::Load)));
        result
    }

    /// Of the committed document.
    pub fn url(&self) -> String {
        self.progress.lock().status().url
    }

    pub fn has_committed(&self) -> bool {
        self.progress.lock().has_committed()
    }

    /// Asks the host about a document or a download, and ends the navigation that a refusal stops.
    pub fn may_load(&self, url: &Url, frame: &str) -> bool {
        let is_main = self.link.id() == frame;
        let allowed = self.link.host().is_some_and(|host| host.may_load(url, is_main));
        {
            let mut vetted = self.vetted.lock();
            vetted.retain(|other| other != frame && self.frames.contains(other));
            vetted.extend(allowed.then(|| frame.to_owned()));
        }
        if is_main && is_foreign(url) {
            self.change(|progress| progress.end(Load::Abandoned));
        } else if is_main && !allowed {
            self.change(|progress| progress.refused(url));
        }
        allowed
    }

    /// This comes from the page's process, in order with the replies to our calls.
    pub fn requested(self: &Arc<Self>, NavigationRequested { frame_id, url, disposition }: NavigationRequested) {
        let is_ours = Url::parse(&url).is_ok_and(|url| !is_foreign(&url) && url.scheme() != "javascript");
        if !is_ours || frame_id != self.link.id() || disposition != "currentTab" {
            return;
        }
        let (this, number) = (self.clone(), self.change(|progress| progress.start(url)));
        tokio::spawn(async move {
            sleep(TIME_TO_START).await;
            while this.questions.has_dialog() {
                let _ = this.link.until(|| (!this.questions.has_dialog()).then_some(())).await;
                sleep(TIME_TO_START).await;
            }
            this.change(|progress| progress.end_unless_begun(number, Load::Abandoned));
        });
    }

    /// False for an address of another program, which loads nothing.
    pub fn started(&self, started: &NavigationStarted) -> bool {
        let NavigationStarted { frame_id, url, loader_id, navigation_type: kind } = started;
        // The engine's script cancels most of these before they begin.
        if let Some(foreign) = Url::parse(url).ok().filter(is_foreign) {
            self.may_load(&foreign, frame_id);
            return false;
        }
        self.frames.change(|tree| tree.add(frame_id.clone(), None));
        self.vetted.lock().remove(frame_id);
        if frame_id == self.link.id() {
            self.change(|progress| progress.begun(url.clone(), loader_id.clone(), kind));
        } else {
            self.change(|progress| progress.begun_in_child(kind));
        }
        true
    }

    pub async fn prepare_commit(&self, frame: Frame, is_restored: bool) -> Commit {
        let (session, is_main) = (self.link.session(), frame.id == self.link.id());
        let is_vetted = self.vetted.lock().remove(&frame.id);
        // A document from a service worker was never held for us.
        let unseen = Url::parse(&frame.url).ok().filter(|url| !is_vetted && url.scheme().starts_with("http"));
        let is_allowed = unseen.is_none_or(|url| self.link.host().is_some_and(|host| host.may_load(&url, is_main)));
        if !is_allowed {
            session.post(Navigate { url: "about:blank".into(), frame_id: Some(frame.id.clone()), referrer: None });
        }
        if is_main && !self.has_committed() {
            // The blank page that a tab begins with is nothing to go back to.
            let _ = session.insist(ResetHistory {}).await;
        }
        Commit { frame, is_allowed, is_restored, history: session.insist(GetHistory {}).await.ok() }
    }

    /// Says whether the host has now heard of a new main document.
    pub fn commit(&self, Commit { frame, is_allowed, is_restored, history }: Commit) -> bool {
        self.change(|progress| {
            progress.set_history(history);
            if frame.id != self.link.id() {
                false
            } else if progress.goes_on_with_reload() {
                self.link.session().post(Reload {});
                false
            } else {
                progress.commit(frame, is_allowed, is_restored)
            }
        })
    }

    pub async fn moved_within(&self, NavigatedWithin { frame_id, url, navigation_type }: NavigatedWithin) {
        let history = self.link.session().insist(GetHistory {}).await.ok();
        self.change(|progress| {
            progress.set_history(history);
            if frame_id == self.link.id() {
                progress.moved_within(url, &navigation_type);
            }
        });
    }
}
