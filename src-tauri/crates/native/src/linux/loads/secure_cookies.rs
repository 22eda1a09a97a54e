//! libsoup drops a `Secure` cookie that comes over http, also from this machine, where other browsers keep it. WebKit
//! hides the header from us, so we can only name that cause when a sign-in there leads to the form again.

use std::{cell::Cell, rc::Rc};

use gtk::glib;
use sb_engine::{FrameId, PageEvent};
use webkit2gtk::{LoadEvent, URIRequestExt, WebView, WebViewExt};

use crate::linux::{
    frames::{Frames, wire::Command},
    host_link::HostLink,
};

pub fn report_lost_sign_ins(view: &WebView, frames: &Rc<Frames>, host: &Rc<HostLink>) {
    let was_posted = Rc::new(Cell::new(false));
    let posted = was_posted.clone();
    view.connect_resource_load_started(move |view, resource, request| {
        if view.main_resource().as_ref() == Some(resource) {
            posted.set(request.http_method().is_some_and(|method| method == "POST"));
        }
    });
    let (frames, host) = (frames.clone(), host.clone());
    view.connect_load_changed(move |_, event| {
        if event != LoadEvent::Finished || !was_posted.take() {
            return;
        }
        let (frames, host) = (frames.clone(), host.clone());
        glib::spawn_future_local(async move {
            if frames.ask(&FrameId::Main, Command::IsLocalSignIn).await == Ok(true) {
                host.emit(PageEvent::MayHaveLostSecureCookies);
            }
        });
    });
}
