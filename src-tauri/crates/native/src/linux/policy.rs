//! What a page may load, what becomes a download, and the tabs that a page opens.

use std::rc::Rc;

use gtk::{gdk, glib, prelude::*};
use sb_engine::{FrameId, Navigation};
use url::Url;
use webkit2gtk::{
    NavigationAction, NavigationPolicyDecision, NavigationPolicyDecisionExt, NavigationType, PolicyDecision,
    PolicyDecisionExt, PolicyDecisionType, ResponsePolicyDecision, ResponsePolicyDecisionExt, URIRequestExt,
    URIResponseExt, WebViewExt,
};

use super::{
    state::expected::{DOWNLOAD, POPUP, without_fragment},
    tab::Tab,
    wire::Command,
};

/// WebKit shows a PDF with a viewer of its own, in a frame.
pub const PDF_VIEWER_SCHEME: &str = "webkit-pdfjs-viewer";

impl Tab {
    pub(super) fn connect_policy(self: &Rc<Self>) {
        let tab = self.clone();
        self.view.connect_decide_policy(move |_, decision, kind| {
            if let Some(decision) = decision.downcast_ref::<ResponsePolicyDecision>() {
                tab.decide_response(decision);
                return true;
            }
            match action_in(decision)
                .is_some_and(|action| tab.allows(action, kind == PolicyDecisionType::NewWindowAction))
            {
                true if action_in(decision).is_some_and(|action| tab.sends_form_again(action)) => {
                    tab.ask_to_resubmit(decision.clone())
                }
                true => decision.use_(),
                false => decision.ignore(),
            }
            true
        });
        let tab = self.clone();
        self.view.connect_create(move |_, action| {
            let allowed = tab.may_load(&address_of(action), true);
            Some(allowed.then(|| tab.open_popup(Some(&tab)))??.view.clone().upcast())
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
        let surely_main = self.loads.is_main(&url, redirect);
        if url.split(':').next() == Some(PDF_VIEWER_SCHEME) || self.may_load(&url, surely_main) {
            self.loads.allowed(&url, redirect);
            let within_document = url.contains('#') && without_fragment(&url) == without_fragment(&self.url());
            if !redirect && !within_document && !url.starts_with("about:") {
                self.expected.add(&url);
            }
            return true;
        }
        if surely_main {
            self.blocked(&url);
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
            && self.may_load(url, true)
            && let Some(popup) = self.open_popup(None)
        {
            popup.navigate(Navigation::To(address)).ok();
        }
    }

    /// A refused navigation leaves no trace of its frame, so the page is asked what speaks for the main one.
    fn report_if_main(self: &Rc<Self>, url: String, gesture: bool) {
        let tab = self.clone();
        tab.expected.add(&url);
        glib::spawn_future_local(async move {
            let question = Command::MeantForMain { url: url.clone(), gesture };
            if tab.ask(&FrameId::Main, question).await == Ok(true) {
                tab.blocked(&url);
            }
            tab.expected.begun(&url);
        });
    }

    fn decide_response(&self, decision: &ResponsePolicyDecision) {
        let response = decision.response();
        let status = response.as_ref().map_or(0, URIResponseExt::status_code);
        let media_type = response.as_ref().and_then(URIResponseExt::mime_type).unwrap_or_default();
        let is_wanted =
            decision.is_main_frame_main_resource() && self.host().is_some_and(|host| host.saves_response(&media_type));
        let disposition = response.and_then(|response| response.http_headers()?.one("Content-Disposition"));
        let attachment = disposition.is_some_and(|value| value.trim().to_lowercase().starts_with("attachment"));
        if matches!(status, 204 | 205) {
            decision.ignore();
        } else if attachment || (status < 400 && (is_wanted || !decision.is_mime_type_supported())) {
            self.expected.add(DOWNLOAD);
            decision.download();
        } else {
            decision.use_();
        }
    }

    fn open_popup(&self, opener: Option<&Tab>) -> Option<Rc<Tab>> {
        let popup = Tab::new(&self.hub, self.store.clone(), opener).ok()?;
        popup.input_state.inherit(&self.input_state);
        popup.set_filter(self.restriction.filter.borrow().clone());
        let host = self.host().and_then(|host| host.popup(popup.page(), opener.is_none()));
        self.expected.begun(POPUP);
        let Some(host) = host else {
            popup.close();
            return None;
        };
        popup.set_host(host);
        Some(popup)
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
