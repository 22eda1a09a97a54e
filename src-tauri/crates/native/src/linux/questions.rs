//! What a page asks of its user: dialogs, files, a sign-in, permissions. WebKit shows none of its own prompts.

use std::{path::PathBuf, ptr, rc::Rc, time::Instant};

use gtk::{
    glib::{self, translate::ToGlibPtr},
    prelude::*,
};
use sb_engine::{Credentials, PageEvent};
use sb_protocol::ui::{DialogKind, Permission};
use tokio::sync::oneshot;
use url::Url;
use webkit2gtk::{
    AuthenticationRequest, AuthenticationRequestExt, AuthenticationScheme, Credential, CredentialPersistence,
    FileChooserRequest, FileChooserRequestExt, GeolocationPermissionRequest, NotificationPermissionRequest,
    PermissionRequest, PermissionRequestExt, PolicyDecision, PolicyDecisionExt, ScriptDialog, ScriptDialogType,
    UserMediaPermissionRequest, UserMediaPermissionRequestExt, WebViewExt, ffi,
};

use super::{state::loads::Ending, tab::Tab};

impl Tab {
    pub(super) fn connect_questions(self: &Rc<Self>) {
        let tab = self.clone();
        self.view.connect_script_dialog(move |_, dialog| {
            tab.ask_dialog(dialog.clone());
            true
        });
        let tab = self.clone();
        self.view.connect_run_file_chooser(move |_, request| {
            tab.ask_for_files(request.clone());
            true
        });
        let tab = self.clone();
        self.view.connect_authenticate(move |_, request| {
            tab.ask_to_sign_in(request.clone());
            true
        });
        let tab = self.clone();
        self.view.connect_permission_request(move |_, request| {
            tab.ask_permission(request.clone());
            true
        });
    }

    /// Calls `reply` once: with the host's answer, or with `None` if it refuses or the question is withdrawn.
    fn put<T: 'static>(
        self: &Rc<Self>,
        question: impl FnOnce(oneshot::Sender<T>) -> PageEvent,
        reply: impl Fn(Option<T>) + 'static,
    ) {
        let (answer, answered) = oneshot::channel();
        let id = self.questions.asked.replace(self.questions.asked.get() + 1);
        let reply = Rc::new(reply);
        let (tab, refuse) = (self.clone(), reply.clone());
        let waiting = glib::spawn_future_local(async move {
            let answer = answered.await.ok();
            tab.questions.refusals.borrow_mut().retain(|(other, _)| *other != id);
            reply(answer);
        });
        let refusal = move || {
            waiting.abort();
            refuse(None);
        };
        self.questions.refusals.borrow_mut().push((id, Box::new(refusal)));
        self.emit(question(answer));
    }

    fn ask_dialog(self: &Rc<Self>, dialog: ScriptDialog) {
        let kind = match dialog.dialog_type() {
            ScriptDialogType::Confirm => DialogKind::Confirm,
            ScriptDialogType::Prompt => DialogKind::Prompt,
            ScriptDialogType::BeforeUnloadConfirm => DialogKind::BeforeUnload,
            _ => DialogKind::Alert,
        };
        let message = dialog.message().unwrap_or_default().into();
        let default_text = (kind == DialogKind::Prompt).then(|| dialog.prompt_get_default_text()).flatten();
        let default_text = default_text.unwrap_or_default().into();
        // A page that goes on asking after it was told to leave is as good as hung.
        let excuses = kind == DialogKind::BeforeUnload || !self.loads.is_asked();
        self.questions.dialog_open.set(excuses);
        let tab = self.clone();
        let reply = move |answer: Option<String>| {
            match (kind, &answer) {
                (DialogKind::Prompt, Some(text)) => dialog.prompt_set_text(&text.replace('\0', "")),
                (DialogKind::Confirm | DialogKind::BeforeUnload, _) => dialog.confirm_set_confirmed(answer.is_some()),
                _ => {}
            }
            dialog.close();
            tab.questions.dialog_open.set(false);
            if excuses {
                tab.questions.dialog_closed.set(Some(Instant::now()));
            }
            if kind == DialogKind::BeforeUnload && answer.is_none() {
                tab.navigation_refused();
            }
        };
        self.put(|answer| PageEvent::Dialog { kind, message, default_text, answer }, reply);
    }

    /// Holds a navigation that would send a form again.
    pub(super) fn ask_to_resubmit(self: &Rc<Self>, decision: PolicyDecision) {
        let (tab, is_new_process) = (self.clone(), self.loads.is_asked() && self.channel.main() == Ok(None));
        self.put(PageEvent::resubmit, move |answer| {
            if answer.is_some() {
                return decision.use_();
            }
            decision.ignore();
            tab.navigation_refused();
            // It replaced a dead one. With no document, it would take no reload.
            if is_new_process {
                tab.end_process(Ending::Because("the page's process died"));
            }
        });
    }

    fn ask_for_files(self: &Rc<Self>, request: FileChooserRequest) {
        let multiple = request.selects_multiple();
        let reply = move |files: Option<Vec<PathBuf>>| {
            // WebKit unescapes each path, so one with a `%` in it would name another file.
            let urls: Vec<_> = files.iter().flatten().filter_map(|file| Url::from_file_path(file).ok()).collect();
            match urls.iter().map(Url::path).collect::<Vec<_>>().as_slice() {
                [] => request.cancel(),
                urls => request.select_files(urls),
            }
        };
        match self.questions.offered.take() {
            Some(files) => reply(Some(files)),
            None => self.put(|answer| PageEvent::FileChooser { multiple, answer }, reply),
        }
    }

    fn ask_to_sign_in(self: &Rc<Self>, request: AuthenticationRequest) {
        use AuthenticationScheme::{Default, HttpBasic, HttpDigest, Ntlm};
        if !matches!(request.scheme(), Default | HttpBasic | HttpDigest | Ntlm) {
            return sign_in(&request, None);
        }
        let proxy = request.host().zip(u16::try_from(request.port()).ok()).filter(|_| request.is_for_proxy());
        let settings = self.hub.settings.borrow().clone();
        if let Some(credentials) = proxy.and_then(|(host, port)| sb_engine::proxy_credentials(&settings, &host, port))
            && !request.is_retry()
        {
            return sign_in(&request, Some(credentials));
        }
        let origin = request.security_origin().map(|origin| origin.to_string()).unwrap_or_default();
        let (realm, retry) = (request.realm().unwrap_or_default().into(), request.is_retry());
        self.put(|answer| PageEvent::SignIn { origin, realm, retry, answer }, move |given| sign_in(&request, given));
    }

    fn ask_permission(self: &Rc<Self>, request: PermissionRequest) {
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
        let origin = Url::parse(&self.url()).map(|url| url.origin().ascii_serialization()).unwrap_or_default();
        let reply = move |granted: Option<()>| if granted.is_some() { request.allow() } else { request.deny() };
        self.put(|answer| PageEvent::Permission { origin, permission, answer }, reply);
    }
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
