//! Which navigation of the main frame is asked for, on its way, or committed, told to the host as [`Load`] events.

use std::{cell::RefCell, rc::Rc, time::Duration};

use gtk::{glib, prelude::*};
use sb_engine::{EngineError, Load, PageEvent};
use sb_protocol::ui::ProblemKind;
use url::Url;
use webkit2gtk::{LoadEvent, NetworkError, PolicyError, URIResponseExt, WebResourceExt, WebView, WebViewExt};

use super::{closed_roots::report_unread_roots, expected::ExpectedLoads, favicon::report_svg_favicon};
use crate::linux::{frames::Frames, host_link::HostLink, toolkit::within};

/// How long the end of a load waits for the page to tell its title.
const TITLE: Duration = Duration::from_secs(2);

/// How long the end of a refused navigation waits for the page's process to hear of it.
const REFUSAL_HEARD: Duration = Duration::from_secs(2);

/// WebKit puts a blank document in the place of such an address, and reports no failure.
pub const REFUSED_ADDRESS: &str = "browsers refuse this port or address";

/// A navigation of ours that WebKit has not started, and may never: it has no signal for one within the document.
struct Asked {
    url: String,
    /// WebKit has asked about it, so the next start is its own, and not an earlier navigation's.
    decided: bool,
    /// The other addresses of ours that it replaced before WebKit asked about them.
    overtaken: Vec<String>,
}

/// Why we are ending the page's process ourselves.
#[derive(Clone, Copy)]
pub enum Ending {
    /// The page hangs, or is done with. No crash is reported.
    Quietly,
    /// It is reported as a crash with this cause.
    Because(&'static str),
}

#[derive(Default)]
struct State {
    serial: u64,
    asked: Option<Asked>,
    /// Where the navigation that has started, and not committed, is going.
    provisional: Option<String>,
    /// The address that we asked for last, until its load ends or has a second try.
    repeatable: Option<Url>,
    last_allowed: String,
    /// How many have committed.
    documents: u64,
    /// The committed document is still loading.
    unfinished: bool,
    ending: Option<Ending>,
    /// The page's process has ended since the last commit.
    lost_document: bool,
}

pub struct Loads {
    view: WebView,
    host: Rc<HostLink>,
    frames: Rc<Frames>,
    expected: Rc<ExpectedLoads>,
    state: RefCell<State>,
}

impl Loads {
    pub fn new(view: &WebView, host: &Rc<HostLink>, frames: &Rc<Frames>, expected: &Rc<ExpectedLoads>) -> Rc<Self> {
        Rc::new(Self {
            view: view.clone(),
            host: host.clone(),
            frames: frames.clone(),
            expected: expected.clone(),
            state: RefCell::default(),
        })
    }

    /// `end_document` is called before anything is reported of what follows a document.
    pub fn connect(self: &Rc<Self>, end_document: impl Fn(EngineError) + Clone + 'static) {
        let (loads, end_replaced) = (self.clone(), end_document.clone());
        self.view.connect_load_changed(move |_, event| match event {
            LoadEvent::Started => loads.started(),
            LoadEvent::Committed => {
                end_replaced(EngineError::FrameGone);
                loads.committed();
            }
            LoadEvent::Finished => loads.finished(),
            _ => {}
        });
        let loads = self.clone();
        self.view.connect_web_process_terminated(move |_, _| loads.process_ended(&end_document));

        let loads = self.clone();
        self.view.connect_estimated_load_progress_notify(move |_| loads.refresh_status());
        let host = self.host.clone();
        self.view.connect_title_notify(move |view| {
            host.change_status(|status| status.title = view.title().unwrap_or_default().into())
        });
        let loads = self.clone();
        self.view.connect_uri_notify(move |_| loads.ask_for_address());
        if let Some(history) = self.view.back_forward_list() {
            let loads = Rc::downgrade(self);
            history.connect_local("changed", false, move |_| {
                loads.upgrade()?.ask_for_address();
                None
            });
        }
    }

    /// Goes up whenever a navigation begins or ends.
    pub fn serial(&self) -> u64 {
        self.state.borrow().serial
    }

    /// Whether a navigation of ours waits for WebKit to start it.
    pub fn is_asked(&self) -> bool {
        self.state.borrow().asked.is_some()
    }

    pub fn is_asked_for(&self, url: &str) -> bool {
        self.state.borrow().asked.as_ref().is_some_and(|asked| asked.url == url)
    }

    pub fn is_overtaken(&self, url: &str) -> bool {
        self.state.borrow().asked.as_ref().is_some_and(|asked| asked.overtaken.iter().any(|it| it == url))
    }

    pub fn has_lost_document(&self) -> bool {
        self.state.borrow().lost_document
    }

    /// Whether a navigation that WebKit asks about is surely the main frame's. It does not say.
    pub fn is_main(&self, url: &str, redirect: bool) -> bool {
        // Starting a navigation stops the loads of all frames.
        if redirect { self.state.borrow().provisional.is_some() } else { self.is_asked_for(url) }
    }

    pub fn allowed(&self, url: &str, redirect: bool) {
        let mut state = self.state.borrow_mut();
        if redirect {
            state.provisional = state.provisional.as_ref().map(|_| url.to_owned());
            return;
        }
        url.clone_into(&mut state.last_allowed);
        if let Some(asked) = &mut state.asked {
            asked.decided = true;
        }
    }

    /// Ends the navigation that has started, if it is ours and may have a second try.
    pub fn take_repeatable(&self) -> Option<Url> {
        let State { repeatable, provisional, asked, .. } = &mut *self.state.borrow_mut();
        let url = repeatable.take_if(|url| asked.is_none() && provisional.as_deref() == Some(url.as_str()))?;
        *provisional = None;
        Some(url)
    }

    /// Ends the navigation that has started without a word, because it will be tried again.
    pub fn drop_provisional(&self) {
        self.state.borrow_mut().provisional = None;
    }

    /// Says that a navigation of ours has begun, before WebKit does.
    pub fn asked(&self, url: String, repeatable: Option<Url>) {
        let mut state = self.state.borrow_mut();
        let earlier = state.asked.take().filter(|earlier| !earlier.decided);
        let earlier = earlier.into_iter().flat_map(|earlier| earlier.overtaken.into_iter().chain([earlier.url]));
        let overtaken = earlier.filter(|earlier| *earlier != url).collect();
        (state.repeatable, state.asked) = (repeatable, Some(Asked { url: url.clone(), decided: false, overtaken }));
        drop(state);
        self.announce(Load::Started { url });
    }

    pub fn end_process(&self, why: Ending) {
        self.state.borrow_mut().ending = Some(why);
        self.view.terminate_web_process();
        self.state.borrow_mut().ending = None;
    }

    pub fn end_unstarted(&self, end: Load) {
        self.state.borrow_mut().asked = None;
        self.announce(end);
    }

    pub fn blocked(&self, url: &str) {
        let detail = "this address may not be loaded".to_owned();
        self.end_early(url, Load::Failed { url: url.to_owned(), kind: ProblemKind::Blocked, detail });
    }

    /// A step through the history has moved WebKit's place in it already, and the page's process moves it back when
    /// it hears of the refusal. The end is told only then, or the next step would set out from the wrong entry.
    pub fn navigation_refused(self: &Rc<Self>) {
        let url = self.state.borrow().last_allowed.clone();
        if !self.frames.channel().has_main() {
            return self.end_early(&url, Load::Abandoned);
        }
        self.give_up(&url);
        let (loads, serial) = (self.clone(), self.serial());
        glib::spawn_future_local(async move {
            within(REFUSAL_HEARD, loads.frames.ping()).await;
            if loads.serial() == serial {
                loads.announce(Load::Abandoned);
            }
            loads.expected.begun(&url);
        });
    }

    pub fn moved_within_document(&self, url: String) {
        self.host.change_status(|status| status.url.clone_from(&url));
        let mut state = self.state.borrow_mut();
        state.asked.take_if(|asked| asked.url == url);
        // While another navigation is on its way, the event would pass for its end.
        if state.asked.is_none() && state.provisional.is_none() {
            drop(state);
            self.announce(Load::SameDocument { url });
        }
    }

    pub fn failed(self: &Rc<Self>, problem: Option<(ProblemKind, String)>) {
        let mut state = self.state.borrow_mut();
        let Some(url) = state.provisional.take().filter(|_| state.asked.is_none()) else { return };
        drop(state);
        if let Some((kind, detail)) = problem {
            return self.announce(Load::Failed { url, kind, detail });
        }
        // A navigation that takes its place starts only after this one was cancelled.
        let (loads, serial) = (self.clone(), self.serial());
        glib::spawn_future_local(async move {
            loads.expected.settle().await;
            if loads.serial() == serial {
                loads.announce(Load::Abandoned);
            }
        });
    }

    /// The answer to any command brings the address, if it is new.
    fn ask_for_address(self: &Rc<Self>) {
        let loads = self.clone();
        glib::spawn_future_local(async move {
            if loads.frames.channel().has_main() && loads.frames.ping().await.is_ok() {
                loads.refresh_status();
            }
        });
    }

    fn refresh_status(&self) {
        let state = self.state.borrow();
        let loading = state.asked.is_some() || state.provisional.is_some() || state.unfinished;
        drop(state);
        self.host.change_status(|status| {
            status.loading = loading;
            status.progress = if loading { self.view.estimated_load_progress() } else { 1.0 };
            status.can_go_back = self.view.can_go_back();
            status.can_go_forward = self.view.can_go_forward();
        });
    }

    fn announce(&self, load: Load) {
        let mut state = self.state.borrow_mut();
        state.serial += 1;
        state.repeatable.take_if(|_| !matches!(load, Load::Started { .. }));
        drop(state);
        self.refresh_status();
        self.host.emit(PageEvent::Load(load));
    }

    /// Ends the main frame's navigation to `url`, which WebKit may not have started.
    fn end_early(&self, url: &str, end: Load) {
        self.give_up(url);
        self.announce(end);
        self.expected.begun(url);
    }

    /// Forgets the navigation to `url`, of whose start the host has heard after this.
    fn give_up(&self, url: &str) {
        let mut state = self.state.borrow_mut();
        let announced = state.asked.take().is_some() | state.provisional.take().is_some();
        drop(state);
        if !announced {
            self.announce(Load::Started { url: url.to_owned() });
        }
    }

    fn started(&self) {
        let mut state = self.state.borrow_mut();
        // WebKit asks about no address for the blank document of `window.open("")`.
        let url = Some(state.last_allowed.clone()).filter(|url| !url.is_empty()).unwrap_or("about:blank".into());
        let ours = state.asked.is_some();
        state.asked.take_if(|asked| asked.decided);
        state.provisional = Some(url.clone());
        drop(state);
        if !ours {
            self.announce(Load::Started { url: url.clone() });
            // So far it was only asked about as if for a frame.
            if !self.host.may_load(&url, true) {
                self.blocked(&url);
                self.view.stop_loading();
            }
        }
        self.expected.begun(&url);
    }

    fn committed(&self) {
        self.frames.note_commit();
        let mut state = self.state.borrow_mut();
        let provisional = state.provisional.take();
        state.documents += 1;
        (state.unfinished, state.lost_document) = (true, false);
        let overtaken = state.asked.is_some();
        drop(state);
        // The view's address is that of our newest navigation.
        let url = if overtaken { provisional.clone() } else { self.view.uri().map(String::from) }.unwrap_or_default();
        self.host.change_status(|status| (status.url, status.title) = (url.clone(), String::new()));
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
            self.state.borrow_mut().unfinished = false;
            self.announce(Load::Failed { url: meant, kind: ProblemKind::Unreachable, detail });
        } else if !overtaken {
            let media_type = response.and_then(|response| response.mime_type());
            let media_type = media_type.map_or("text/html".into(), String::from);
            self.announce(Load::Committed { url, status: status.filter(|status| *status != 0), media_type });
        }
    }

    /// WebKit also says so of a document whose loading was stopped, and after a navigation that failed.
    fn finished(self: &Rc<Self>) {
        let (loads, document) = (self.clone(), self.state.borrow().documents);
        glib::spawn_future_local(async move {
            // The title may still be on its way.
            let unread_roots = report_unread_roots(&loads.view, &loads.frames, &loads.host);
            within(TITLE, futures_util::future::join(loads.frames.ping(), unread_roots)).await;
            if loads.finish(document) {
                loads.refresh_status();
                loads.host.emit(PageEvent::Load(Load::Finished));
                report_svg_favicon(&loads.view, &loads.frames, &loads.host).await;
            }
        });
    }

    /// Says whether this ends the loading of the document with that number, which is not being left.
    fn finish(&self, document: u64) -> bool {
        let mut state = self.state.borrow_mut();
        let leaving = state.asked.is_some() || state.provisional.is_some() || state.documents != document;
        !leaving && std::mem::take(&mut state.unfinished)
    }

    fn process_ended(&self, end_document: impl Fn(EngineError)) {
        let mut state = self.state.borrow_mut();
        (state.unfinished, state.lost_document) = (false, true);
        let provisional = state.provisional.take();
        let cause = match state.ending {
            Some(Ending::Quietly) => {
                drop(state);
                return end_document(EngineError::FrameGone);
            }
            Some(Ending::Because(cause)) => Some(cause),
            None => None,
        };
        let on_its_way = state.asked.take().map(|asked| asked.url).or(provisional);
        drop(state);
        end_document(EngineError::Crashed);
        if let Some(url) = on_its_way {
            self.announce(Load::Failed { url, kind: ProblemKind::Crashed, detail: "the page's process died".into() });
        }
        self.refresh_status();
        self.host.emit(PageEvent::Crashed { cause });
    }
}

/// The load was stopped or replaced, or became a download.
pub fn is_given_up(why: &glib::Error) -> bool {
    why.matches(NetworkError::Cancelled) || why.matches(PolicyError::FrameLoadInterruptedByPolicyChange)
}
