//! A page's requests for the camera, the microphone, the location and notifications. All others are denied.

use std::rc::Rc;

use gtk::prelude::*;
use sb_engine::PageEvent;
use sb_protocol::ui::Permission;
use url::Url;
use webkit2gtk::{
    GeolocationPermissionRequest, NotificationPermissionRequest, PermissionRequest, PermissionRequestExt,
    UserMediaPermissionRequest, UserMediaPermissionRequestExt, WebView, WebViewExt,
};

use super::open::Questions;
use crate::linux::host_link::HostLink;

pub fn forward_permission_requests(view: &WebView, host: &Rc<HostLink>, questions: &Rc<Questions>) {
    let (host, questions) = (host.clone(), questions.clone());
    view.connect_permission_request(move |_, request| {
        ask_permission(&questions, &host.url(), request.clone());
        true
    });
}

fn ask_permission(questions: &Rc<Questions>, page: &str, request: PermissionRequest) {
    let media = request.downcast_ref::<UserMediaPermissionRequest>();
    let permission = match media.map(|media| (media.is_for_video_device(), media.is_for_audio_device())) {
        Some((true, true)) => Permission::CameraAndMicrophone,
        Some((true, false)) => Permission::Camera,
        Some((false, true)) => Permission::Microphone,
        _ if request.is::<GeolocationPermissionRequest>() => Permission::Location,
        _ if request.is::<NotificationPermissionRequest>() => Permission::Notifications,
        _ => return request.deny(),
    };
    // A frame of another origin gets these only if the page delegates them.
    let origin = Url::parse(page).map(|url| url.origin().ascii_serialization()).unwrap_or_default();
    let reply = move |granted: Option<()>| if granted.is_some() { request.allow() } else { request.deny() };
    questions.ask(|answer| PageEvent::Permission { origin, permission, answer }, reply);
}
