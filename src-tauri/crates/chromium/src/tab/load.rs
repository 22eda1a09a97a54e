//! Makes one clear story of each navigation, as [`Load`] promises, from Chromium's many events.

use crate::state::{
    frames::Revisit,
    load::{Pending, ReadyState},
};
use std::time::Duration;

use sb_engine::{FrameId, Load, PageEvent};
use sb_protocol::{mirror::MirrorEvent, ui::ProblemKind};
use tokio::time::sleep;
use url::Url;

use super::{State, Tab};
use crate::{
    cdp::{commands::*, events::*},
    requests::is_foreign,
};

/// A page's request to navigate can come to nothing, as when its CSP forbids it, and no event says so.
const TIME_TO_START: Duration = Duration::from_millis(1200);

impl State {
    /// Gives a number that [`State::has_not_begun`] knows it by.
    pub(super) fn start(&mut self, url: String) -> u64 {
        self.load.pending = Some(Pending { url: url.clone(), ..Pending::default() });
        self.outbox.push(PageEvent::Load(Load::Started { url }));
        self.load.started += 1;
        self.load.started
    }

    pub(super) fn has_not_begun(&self, number: u64) -> bool {
        self.load.started == number && self.load.pending.as_ref().is_some_and(|pending| pending.loader.is_none())
    }

    /// Ends the navigation that is on its way, if any.
    pub(super) fn end(&mut self, outcome: Load) {
        if self.load.forget_pending() {
            self.outbox.push(PageEvent::Load(outcome));
        }
    }

    pub(super) fn break_off(&mut self) {
        self.load.document = ReadyState::Loaded;
        if let Some(url) = self.load.pending.as_ref().map(|pending| pending.url.clone()) {
            self.end(Load::Failed { url, kind: ProblemKind::Crashed, detail: "the page's process died".into() });
        }
    }

    pub(super) fn document_answered(&mut self, request: &str, response: &Response) {
        if let Some(pending) = self.load.pending_with(request) {
            pending.response = Some(response.clone());
        }
    }

    /// Any error but an abort goes on to commit an error page.
    pub(super) fn document_failed(&mut self, request: &str, error: String) {
        match self.load.pending_with(request) {
            Some(_) if error == "net::ERR_ABORTED" => self.end(Load::Abandoned),
            Some(pending) => pending.error = Some(error),
            None => {}
        }
    }

    pub(super) fn started_loading(&mut self, frame: &str) {
        if let Some(pending) = self.load.pending.as_mut().filter(|_| frame == self.frames.main) {
            pending.spinning = pending.loader.is_some();
        }
    }

    pub(super) fn stopped_loading(&mut self, frame: &str) {
        if frame != self.frames.main {
            return;
        }
        if self.load.pending.as_ref().is_some_and(|pending| pending.spinning && !pending.same_document) {
            self.end(Load::Abandoned);
        }
        // A document that was stopped never fires its load event.
        self.finish();
    }

    pub(super) fn parsed(&mut self) {
        if self.load.document == ReadyState::Committed {
            self.load.document = ReadyState::Parsed;
        }
    }

    pub(super) fn finish(&mut self) {
        if std::mem::take(&mut self.load.document) != ReadyState::Loaded {
            self.outbox.push(PageEvent::Load(Load::Finished));
        }
    }

    fn set_history(&mut self, history: Option<History>) {
        if let Some(history) = history {
            self.status.can_go_back = history.current_index > 0;
            self.status.can_go_forward = history.current_index + 1 < history.entries.len();
        }
    }

    /// Whether the navigation has reached the error page that it is to reload. The host hears of one navigation.
    fn goes_on_with_reload(&mut self) -> bool {
        let Some(Pending { url, .. }) = self.load.pending.take_if(|it| it.reloads_error_page) else { return false };
        self.status.url.clone_from(&url);
        self.load.pending = Some(Pending { url, may_resubmit: true, ..Pending::default() });
        true
    }

    fn commit(&mut self, frame: Frame, allowed: bool, restored: bool) {
        let failed = frame.unreachable_url.is_some();
        self.load.document_request = frame.loader_id;
        let url = frame.unreachable_url.unwrap_or(frame.url + &frame.url_fragment);
        // An older navigation can commit after the page has asked for a newer one, which then goes on.
        let pending = self.load.pending.take_if(|pending| pending.loader.is_some() || pending.url == url);
        let newer = self.load.pending.take();
        if pending.is_none() {
            self.outbox.push(PageEvent::Load(Load::Started { url: url.clone() }));
        }
        let Pending { response, error, is_post, .. } = pending.unwrap_or_default();
        self.load.is_answer_to_post = is_post;
        let detail = error.unwrap_or_default();
        let outcome = if !allowed {
            blocked(url.clone())
        } else if failed && response.as_ref().is_none_or(|response| response.status < 400) {
            Load::Failed { url: url.clone(), kind: problem(&detail), detail }
        } else {
            // Chromium shows a page of its own for an HTTP error without a body, which is still the site's answer.
            Load::Committed { url: url.clone(), status: response.map(|r| r.status), media_type: frame.mime_type }
        };
        self.load.document =
            if matches!(outcome, Load::Committed { .. }) { ReadyState::Committed } else { ReadyState::Loaded };
        (self.status.url, self.status.title) = (url, String::new());
        (self.load.has_committed, self.buttons) = (true, 0);
        self.outbox.push(PageEvent::Load(outcome));
        if restored {
            self.finish();
        }
        if let Some(newer) = newer {
            self.outbox.push(PageEvent::Load(Load::Started { url: newer.url.clone() }));
            self.load.pending = Some(newer);
        }
    }
}

fn blocked(url: String) -> Load {
    Load::Failed { url, kind: ProblemKind::Blocked, detail: "the browser's settings do not allow it".into() }
}

fn problem(error: &str) -> ProblemKind {
    match error.trim_start_matches("net::ERR_") {
        name if name.starts_with("CERT") || name.contains("SSL") => ProblemKind::Certificate,
        "BLOCKED_BY_ADMINISTRATOR" => ProblemKind::Blocked,
        _ => ProblemKind::Unreachable,
    }
}

impl Tab {
    /// Asks the host about a document or a download, and ends the navigation that a refusal stops.
    pub fn may_load(&self, url: &Url, frame: &str) -> bool {
        let is_main = self.link.target == frame;
        let allowed = self.host().is_some_and(|host| host.may_load(url, is_main));
        self.change(|state| {
            if state.frames.contains(frame) {
                state.frames.entry(frame.into()).vetted = allowed;
            }
            if is_main && is_foreign(url) {
                state.end(Load::Abandoned);
            } else if is_main && !allowed {
                // A tab that opens with Ctrl or the middle button sets out before we listen to it.
                if state.load.pending.is_none() && !state.load.has_committed {
                    state.start(url.to_string());
                }
                state.end(blocked(url.to_string()));
            }
        });
        allowed
    }

    /// This comes from the page's process, in order with the replies to our calls.
    pub(super) fn navigation_requested(&self, NavigationRequested { frame_id, url, disposition }: NavigationRequested) {
        let is_ours = Url::parse(&url).is_ok_and(|url| !is_foreign(&url) && url.scheme() != "javascript");
        let Ok(tab) = self.strong() else { return };
        if !is_ours || frame_id != self.link.target || disposition != "currentTab" {
            return;
        }
        let number = self.change(|state| state.start(url));
        tokio::spawn(async move {
            sleep(TIME_TO_START).await;
            while tab.state.lock().questions.has_dialog() {
                let _ = tab.until(|state| (!state.questions.has_dialog()).then_some(())).await;
                sleep(TIME_TO_START).await;
            }
            tab.change(|state| state.has_not_begun(number).then(|| state.end(Load::Abandoned)));
        });
    }

    pub(super) fn navigation_started(&self, started: NavigationStarted) {
        let NavigationStarted { frame_id, url, loader_id, navigation_type: kind } = started;
        let link = &self.link;
        // The engine's script cancels most of these before they begin.
        if let Some(foreign) = Url::parse(&url).ok().filter(is_foreign) {
            self.may_load(&foreign, &frame_id);
            if frame_id == link.target && self.opener.strong_count() > 0 && !self.state.lock().load.has_committed {
                link.discard();
            }
            return;
        }
        self.change(|state| {
            let frame = state.frames.entry(frame_id.clone());
            (frame.vetted, frame.revisit) = (false, Revisit::of(&kind));
            let announced = state.has_not_begun(state.load.started);
            if frame_id != link.target {
                // A step through the history that moves only a frame.
                if announced && kind.starts_with("history") {
                    state.end(Load::SameDocument { url: state.status.url.clone() });
                }
                return;
            }
            if !announced {
                state.start(url.clone());
            }
            let same_document = matches!(&*kind, "sameDocument" | "historySameDocument");
            let may_resubmit = state.load.pending.as_ref().is_some_and(|pending| pending.may_resubmit);
            state.load.pending =
                Some(Pending { url, loader: Some(loader_id), same_document, may_resubmit, ..Pending::default() });
        });
    }

    pub(super) async fn committed(&self, FrameNavigated { frame, r#type }: FrameNavigated) {
        let link = &self.link;
        let (is_main, restored) = (frame.id == link.target, r#type == "BackForwardCacheRestore");
        let (vetted, is_first) = self.change(|state| {
            if !restored {
                state.frames.remove_children(&frame.id);
            }
            state.end_orphaned_requests(Some((&frame.id, &frame.loader_id)));
            let known = state.frames.entry(frame.id.clone());
            known.parent = frame.parent_id.clone().or(known.parent.take());
            (std::mem::take(&mut known.vetted), is_main && !state.load.has_committed)
        });
        // A document from a service worker never passed the gate.
        let unseen = Url::parse(&frame.url).ok().filter(|url| !vetted && url.scheme().starts_with("http"));
        let allowed = unseen.is_none_or(|url| self.host().is_some_and(|host| host.may_load(&url, is_main)));
        if !allowed {
            link.session.post(Navigate { url: "about:blank".into(), frame_id: Some(frame.id.clone()), referrer: None });
        }

        if is_first {
            // The blank page that a tab begins with is nothing to go back to.
            let _ = link.session.insist(ResetHistory {}).await;
        }
        let history = self.link.session.insist(GetHistory {}).await.ok();
        self.change(|state| {
            state.set_history(history);
            if is_main && state.goes_on_with_reload() {
                link.session.post(Reload {});
            } else if is_main {
                state.commit(frame, allowed, restored);
            }
        });
        if is_main && self.viewers.pane().is_some() {
            self.viewers.tell(&FrameId::Main, MirrorEvent::Replaced);
            // A screencast that was started during the swap was refused.
            self.send_view_again();
        }
    }

    pub(super) async fn moved_within(&self, NavigatedWithin { frame_id, url, navigation_type }: NavigatedWithin) {
        let history = self.link.session.insist(GetHistory {}).await.ok();
        self.change(|state| {
            state.set_history(history);
            if frame_id != state.frames.main {
                return;
            }
            state.status.url = url.clone();
            // `pushState` and `replaceState` make the entry a GET.
            state.load.is_answer_to_post &= navigation_type != "historyApi";
            // The old document may use the history API while a new one is on its way.
            let is_the_end = state.load.pending.as_ref().is_none_or(|pending| {
                pending.same_document || pending.loader.is_none() && (pending.url == url || navigation_type == "other")
            });
            if is_the_end {
                state.load.pending = None;
                state.outbox.push(PageEvent::Load(Load::SameDocument { url }));
            }
        });
    }
}
