//! What a page may load, what becomes a download, and the tabs that a page opens.

use std::rc::Rc;

use gtk::{gdk, glib, prelude::*};
use sb_engine::{FrameId, means_attachment};
use url::Url;
use webkit2gtk::{
    NavigationAction, NavigationPolicyDecision, NavigationPolicyDecisionExt, NavigationType, PolicyDecision,
    PolicyDecisionExt, PolicyDecisionType, ResponsePolicyDecision, ResponsePolicyDecisionExt, URIRequestExt,
    URIResponseExt, WebView, WebViewExt,
};

use crate::linux::{
    frames::{Frames, wire::Command},
    host_link::HostLink,
    loads::{DOWNLOAD, ExpectedLoads, Loads, POPUP, without_fragment},
    questions::Dialogs,
};

/// WebKit shows a PDF with a viewer of its own, in a frame.
pub const PDF_VIEWER_SCHEME: &str = "webkit-pdfjs-viewer";

pub enum Popup {
    /// The page loads it, and the two can script each other.
    WithOpener,
    InBackground(Url),
}

pub struct NavigationPolicy {
    host: Rc<HostLink>,
    frames: Rc<Frames>,
    loads: Rc<Loads>,
    expected: Rc<ExpectedLoads>,
    dialogs: Rc<Dialogs>,
    /// Gives the new tab's view, unless the host refuses it.
    open_popup: Box<dyn Fn(Popup) -> Option<WebView>>,
}

impl NavigationPolicy {
    pub fn new(
        host: &Rc<HostLink>,
        frames: &Rc<Frames>,
        loads: &Rc<Loads>,
        expected: &Rc<ExpectedLoads>,
        dialogs: &Rc<Dialogs>,
        open_popup: impl Fn(Popup) -> Option<WebView> + 'static,
    ) -> Rc<Self> {
        Rc::new(Self {
            host: host.clone(),
            frames: frames.clone(),
            loads: loads.clone(),
            expected: expected.clone(),
            dialogs: dialogs.clone(),
            open_popup: Box::new(open_popup),
        })
    }

    pub fn connect(self: &Rc<Self>, view: &WebView) {
        let policy = self.clone();
        view.connect_decide_policy(move |_, decision, kind| {
            if let Some(decision) = decision.downcast_ref::<ResponsePolicyDecision>() {
                policy.decide_response(decision);
                return true;
            }
            match action_in(decision)
                .is_some_and(|action| policy.allows(action, kind == PolicyDecisionType::NewWindowAction))
            {
                true if action_in(decision).is_some_and(|action| policy.sends_form_again(action)) => {
                    policy.dialogs.ask_to_resubmit(decision.clone())
                }
                true => decision.use_(),
                false => decision.ignore(),
            }
            true
        });
        let policy = self.clone();
        view.connect_create(move |_, action| {
            let allowed = policy.host.may_load(&address_of(action), true);
            Some(allowed.then(|| (policy.open_popup)(Popup::WithOpener))??.upcast())
        });
    }

    fn allows(self: &Rc<Self>, mut action: NavigationAction, new_window: bool) -> bool {
        let url = address_of(&action);
        let redirect = action.is_redirect();
        if !redirect && asks_for_new_tab(&action) {
            self.open_in_background(&url);
            return false;
        }
        if new_window {
            // It is judged when its view is created.
            self.expected.add(POPUP);
            return true;
        }
        // WebKit tells its network process of a new site for the first navigation that is allowed, and lets a second go
        // on without the answer. That process drops a request that comes too soon, and says nothing.
        if !redirect && self.loads.is_overtaken(&url) {
            return false;
        }
        let surely_main = self.loads.is_main(&url, redirect);
        if url.split(':').next() == Some(PDF_VIEWER_SCHEME) || self.host.may_load(&url, surely_main) {
            self.loads.allowed(&url, redirect);
            let within_document = url.contains('#') && without_fragment(&url) == without_fragment(&self.host.url());
            if !redirect && !within_document && !url.starts_with("about:") {
                self.expected.add(&url);
            }
            return true;
        }
        if surely_main {
            self.loads.blocked(&url);
        } else if !redirect {
            self.report_if_main(url, action.is_user_gesture());
        }
        false
    }

    fn sends_form_again(&self, mut action: NavigationAction) -> bool {
        let is_post = action.request().and_then(|request| request.http_method()).is_some_and(|method| method == "POST");
        let is_again = match action.navigation_type() {
            // WebKit means a step through the history to take the answer from its cache, but sends the form.
            NavigationType::BackForward | NavigationType::FormResubmitted | NavigationType::Reload => true,
            // Any navigation of ours that replaces a dead process has this type.
            NavigationType::Other => self.loads.is_main(&address_of(&action), false),
            _ => false,
        };
        is_post && is_again && !action.is_redirect()
    }

    pub fn open_in_background(&self, url: &str) {
        if let Ok(address) = Url::parse(url)
            && self.host.may_load(url, true)
        {
            (self.open_popup)(Popup::InBackground(address));
        }
    }

    /// A refused navigation leaves no trace of its frame, so the page is asked what speaks for the main one.
    fn report_if_main(self: &Rc<Self>, url: String, gesture: bool) {
        let policy = self.clone();
        policy.expected.add(&url);
        glib::spawn_future_local(async move {
            let question = Command::MeantForMain { url: url.clone(), gesture };
            if policy.frames.ask(&FrameId::Main, question).await == Ok(true) {
                policy.loads.blocked(&url);
            }
            policy.expected.begun(&url);
        });
    }

    fn decide_response(&self, decision: &ResponsePolicyDecision) {
        let response = decision.response();
        let status = response.as_ref().map_or(0, URIResponseExt::status_code);
        let media_type = response.as_ref().and_then(URIResponseExt::mime_type).unwrap_or_default();
        let is_wanted = decision.is_main_frame_main_resource()
            && self.host.get().is_some_and(|host| host.saves_response(&media_type));
        let disposition = response.and_then(|response| response.http_headers()?.one("Content-Disposition"));
        let attachment = disposition.is_some_and(|value| means_attachment(&value));
        if matches!(status, 204 | 205) {
            decision.ignore();
        } else if attachment || (status < 400 && (is_wanted || !decision.is_mime_type_supported())) {
            self.expected.add(DOWNLOAD);
            decision.download();
        } else {
            decision.use_();
        }
    }
}

/// Where the navigation that WebKit asks about is going.
pub fn address_in(decision: &PolicyDecision) -> String {
    action_in(decision).as_ref().map(address_of).unwrap_or_default()
}

fn action_in(decision: &PolicyDecision) -> Option<NavigationAction> {
    decision.downcast_ref().and_then(NavigationPolicyDecision::navigation_action)
}

fn address_of(action: &NavigationAction) -> String {
    let url = action.request().and_then(|request| request.uri()).filter(|url| !url.is_empty());
    url.map_or("about:blank".into(), String::from)
}

fn asks_for_new_tab(action: &NavigationAction) -> bool {
    let control = action.modifiers() & gdk::ModifierType::CONTROL_MASK.bits() != 0;
    action.navigation_type() == NavigationType::LinkClicked && (control || action.mouse_button() == gdk::BUTTON_MIDDLE)
}
