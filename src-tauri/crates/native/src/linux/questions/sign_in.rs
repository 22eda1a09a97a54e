//! HTTP authentication, of a site or a proxy.

use std::{ptr, rc::Rc};

use gtk::glib::translate::ToGlibPtr;
use sb_engine::{Credentials, PageEvent};
use sb_protocol::settings::Settings;
use tokio::sync::watch;
use webkit2gtk::{
    AuthenticationRequest, AuthenticationRequestExt, AuthenticationScheme, Credential, CredentialPersistence, WebView,
    WebViewExt, ffi,
};

use super::open::Questions;

pub fn forward_sign_ins(view: &WebView, questions: &Rc<Questions>, settings: &watch::Receiver<Settings>) {
    let (questions, settings) = (questions.clone(), settings.clone());
    view.connect_authenticate(move |_, request| {
        let settings = settings.borrow().clone();
        ask_to_sign_in(&questions, &settings, request.clone());
        true
    });
}

fn ask_to_sign_in(questions: &Rc<Questions>, settings: &Settings, request: AuthenticationRequest) {
    use AuthenticationScheme::{Default, HttpBasic, HttpDigest, Ntlm};
    if !matches!(request.scheme(), Default | HttpBasic | HttpDigest | Ntlm) {
        return sign_in(&request, None);
    }
    let proxy = request.host().zip(u16::try_from(request.port()).ok()).filter(|_| request.is_for_proxy());
    if let Some(credentials) = proxy.and_then(|(host, port)| sb_engine::proxy_credentials(settings, &host, port))
        && !request.is_retry()
    {
        return sign_in(&request, Some(credentials));
    }
    let origin = request.security_origin().map(|origin| origin.to_string()).unwrap_or_default();
    let (realm, retry) = (request.realm().unwrap_or_default().into(), request.is_retry());
    questions.ask(|answer| PageEvent::SignIn { origin, realm, retry, answer }, move |given| sign_in(&request, given));
}

/// Without credentials the request goes on, and the site's own refusal is shown.
pub fn sign_in(request: &AuthenticationRequest, credentials: Option<Credentials>) {
    let credential = credentials.map(|Credentials { user, password }| {
        Credential::new(&user.replace('\0', ""), &password.replace('\0', ""), CredentialPersistence::ForSession)
    });
    let pointer = credential.as_ref().map_or(ptr::null(), |credential| credential.to_glib_none().0);
    // SAFETY: both outlive the call, which only reads the credential and takes null for none.
    unsafe { ffi::webkit_authentication_request_authenticate(request.to_glib_none().0, pointer.cast_mut()) };
}
