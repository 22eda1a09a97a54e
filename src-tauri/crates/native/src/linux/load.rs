//! Tells WebKit's signals about the main frame as [`Load`] events.

use super::state::loads::{Asked, Ending};
use std::{rc::Rc, time::Duration};

use gtk::{gio::IOErrorEnum, glib, prelude::*};
use sb_engine::{EngineError, Load, PageEvent};
use sb_protocol::ui::ProblemKind;
use url::Url;
use webkit2gtk::{LoadEvent, NetworkError, PolicyError, URIResponseExt, WebResourceExt, WebViewExt};

use super::{tab::Tab, timeout::within};

/// How long the end of a load waits for the page to tell its title.
const TITLE: Duration = Duration::from_secs(2);

/// WebKit puts a blank document in the place of such an address, and reports no failure.
pub const REFUSED_ADDRESS: &str = "browsers refuse this port or address";

impl Tab {
    pub(super) fn connect_loads(self: &Rc<Self>) {
        let tab = self.clone();
        self.view.connect_load_changed(move |_, event| match event {
            LoadEvent::Started => tab.started(),
            LoadEvent::Committed => tab.committed(),
            LoadEvent::Finished => tab.finished(),
            _ => {}
        });
        // Answering true keeps WebKit's error page away.
        let tab = self.clone();
        self.view.connect_load_failed(move |_, _, _, why| {
            match why.matches(IOErrorEnum::Cancelled).then(|| tab.loads.take_repeatable()).flatten() {
                Some(url) => tab.try_again(url),
                None => tab.failed((!is_given_up(why)).then(|| (ProblemKind::Unreachable, why.message().to_owned()))),
            }
            true
        });
        let tab = self.clone();
        self.view.connect_load_failed_with_tls_errors(move |_, url, certificate, faults| {
            if let Some(fault) = tab.document_certificate_failed(url, certificate, faults) {
                tab.failed(Some((ProblemKind::Certificate, fault.to_owned())));
            }
            true
        });
        let tab = self.clone();
        self.view.connect_web_process_terminated(move |_, _| tab.process_ended());

        let tab = self.clone();
        self.view.connect_estimated_load_progress_notify(move |_| tab.refresh_facts());
        let tab = self.clone();
        self.view.connect_title_notify(move |view| {
            tab.change_status(|status| status.title = view.title().unwrap_or_default().into())
        });
        let tab = self.clone();
        self.view.connect_uri_notify(move |_| tab.ask_for_address());
        if let Some(history) = self.view.back_forward_list() {
            let tab = Rc::downgrade(self);
            history.connect_local("changed", false, move |_| {
                tab.upgrade()?.ask_for_address();
                None
            });
        }
    }

    /// The answer to any command brings the address, if it is new.
    fn ask_for_address(self: &Rc<Self>) {
        let tab = self.clone();
        glib::spawn_future_local(async move {
            if matches!(tab.channel.main(), Ok(Some(_))) && tab.ping().await.is_ok() {
                tab.refresh_facts();
            }
        });
    }

    fn refresh_facts(&self) {
        let state = self.loads.state.borrow();
        let loading = state.asked.is_some() || state.provisional.is_some() || state.unfinished;
        drop(state);
        self.change_status(|status| {
            status.loading = loading;
            status.progress = if loading { self.view.estimated_load_progress() } else { 1.0 };
            status.can_go_back = self.view.can_go_back();
            status.can_go_forward = self.view.can_go_forward();
        });
    }

    fn announce(&self, load: Load) {
        let mut state = self.loads.state.borrow_mut();
        state.turn += 1;
        state.repeatable.take_if(|_| !matches!(load, Load::Started { .. }));
        drop(state);
        self.refresh_facts();
        self.emit(PageEvent::Load(load));
    }

    pub fn turn(&self) -> u64 {
        self.loads.state.borrow().turn
    }

    /// Says that a navigation of ours has begun, before WebKit does.
    pub fn asked(&self, url: String, repeatable: Option<Url>) {
        self.loads.state.borrow_mut().repeatable = repeatable;
        self.loads.state.borrow_mut().asked = Some(Asked { url: url.clone(), decided: false });
        self.announce(Load::Started { url });
    }

    pub fn end_process(&self, why: Ending) {
        self.loads.state.borrow_mut().ending = Some(why);
        self.view.terminate_web_process();
        self.loads.state.borrow_mut().ending = None;
    }

    pub fn end_unstarted(&self, end: Load) {
        self.loads.state.borrow_mut().asked = None;
        self.announce(end);
    }

    /// Ends the main frame's navigation to `url`, which WebKit may not have started.
    fn end_early(&self, url: &str, end: Load) {
        let mut state = self.loads.state.borrow_mut();
        let announced = state.asked.take().is_some() | state.provisional.take().is_some();
        drop(state);
        if !announced {
            self.announce(Load::Started { url: url.to_owned() });
        }
        self.announce(end);
        self.expected.begun(url);
    }

    pub fn blocked(&self, url: &str) {
        let detail = "this address may not be loaded".to_owned();
        self.end_early(url, Load::Failed { url: url.to_owned(), kind: ProblemKind::Blocked, detail });
    }

    pub fn navigation_refused(&self) {
        let url = self.loads.state.borrow().last_allowed.clone();
        self.end_early(&url, Load::Abandoned);
    }

    pub fn moved_within_document(&self, url: String) {
        self.change_status(|status| status.url.clone_from(&url));
        let mut state = self.loads.state.borrow_mut();
        state.asked.take_if(|asked| asked.url == url);
        // While another navigation is on its way, the event would pass for its end.
        if state.asked.is_none() && state.provisional.is_none() {
            drop(state);
            self.announce(Load::SameDocument { url });
        }
    }

    fn started(&self) {
        let mut state = self.loads.state.borrow_mut();
        let url = state.last_allowed.clone();
        let ours = state.asked.is_some();
        state.asked.take_if(|asked| asked.decided);
        state.provisional = Some(url.clone());
        drop(state);
        if !ours {
            self.announce(Load::Started { url: url.clone() });
            // So far it was only asked about as if for a frame.
            if !self.may_load(&url, true) {
                self.blocked(&url);
                self.view.stop_loading();
            }
        }
        self.expected.begun(&url);
    }

    fn committed(&self) {
        self.end_document(EngineError::FrameGone);
        let mut state = self.loads.state.borrow_mut();
        let provisional = state.provisional.take();
        state.refused_certificate = None;
        state.documents += 1;
        state.unfinished = true;
        let overtaken = state.asked.is_some();
        drop(state);
        // The view's address is that of our newest navigation.
        let url = if overtaken { provisional.clone() } else { self.view.uri().map(String::from) }.unwrap_or_default();
        self.change_status(|status| (status.url, status.title) = (url.clone(), String::new()));
        let response = self.view.main_resource().and_then(|resource| resource.response());
        let status = response.as_ref().and_then(|response| u16::try_from(response.status_code()).ok());
        let refusal = match status {
            _ if url == "about:blank" => Some(REFUSED_ADDRESS.to_owned()),
            // WebKit shows a proxy's refusal as the site's own page, though no connection to the site was made.
            Some(status @ 400..) if url.starts_with("https:") && self.view.tls_info().is_none() => {
                Some(format!("the proxy refused the connection with HTTP {status}"))
            }
            _ => None,
        };
        if let Some((meant, detail)) = provisional.filter(|meant| !overtaken && meant.starts_with("http")).zip(refusal)
        {
            self.loads.state.borrow_mut().unfinished = false;
            self.announce(Load::Failed { url: meant, kind: ProblemKind::Unreachable, detail });
        } else if !overtaken {
            let media_type = response.and_then(|response| response.mime_type());
            let media_type = media_type.map_or("text/html".into(), String::from);
            self.announce(Load::Committed { url, status: status.filter(|status| *status != 0), media_type });
        }
    }

    /// WebKit also says so of a document whose loading was stopped, and after a navigation that failed.
    fn finished(self: &Rc<Self>) {
        let (tab, document) = (self.clone(), self.loads.state.borrow().documents);
        glib::spawn_future_local(async move {
            // The title may still be on its way.
            within(TITLE, futures_util::future::join(tab.ping(), tab.report_unread_roots())).await;
            if tab.loads.finish(document) {
                tab.refresh_facts();
                tab.emit(PageEvent::Load(Load::Finished));
                tab.report_svg_favicon().await;
            }
        });
    }

    fn failed(self: &Rc<Self>, problem: Option<(ProblemKind, String)>) {
        let mut state = self.loads.state.borrow_mut();
        let Some(url) = state.provisional.take().filter(|_| state.asked.is_none()) else { return };
        drop(state);
        if let Some((kind, detail)) = problem {
            return self.announce(Load::Failed { url, kind, detail });
        }
        // A navigation that takes its place starts only after this one was cancelled.
        let (tab, turn) = (self.clone(), self.turn());
        glib::spawn_future_local(async move {
            tab.settle().await;
            if tab.turn() == turn {
                tab.announce(Load::Abandoned);
            }
        });
    }

    fn process_ended(&self) {
        let mut state = self.loads.state.borrow_mut();
        state.unfinished = false;
        let provisional = state.provisional.take();
        let cause = match state.ending {
            Some(Ending::Quietly) => {
                drop(state);
                return self.end_document(EngineError::FrameGone);
            }
            Some(Ending::Because(cause)) => Some(cause),
            None => None,
        };
        let on_its_way = state.asked.take().map(|asked| asked.url).or(provisional);
        drop(state);
        self.end_document(EngineError::Crashed);
        if let Some(url) = on_its_way {
            self.announce(Load::Failed { url, kind: ProblemKind::Crashed, detail: "the page's process died".into() });
        }
        self.refresh_facts();
        self.emit(PageEvent::Crashed { cause });
    }
}

/// The load was stopped or replaced, or became a download.
pub fn is_given_up(why: &glib::Error) -> bool {
    why.matches(NetworkError::Cancelled) || why.matches(PolicyError::FrameLoadInterruptedByPolicyChange)
}
