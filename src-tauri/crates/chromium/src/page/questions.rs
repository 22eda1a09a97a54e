//! What a page asks and the host answers: dialogs, file choosers, passwords and permissions.

use std::{
    collections::{HashSet, VecDeque},
    sync::Arc,
};

use parking_lot::Mutex;
use sb_engine::{Credentials, PageEvent, proxy_credentials};
use sb_protocol::{
    settings::Settings,
    ui::{DialogKind, Permission},
};
use tokio::sync::oneshot;
use url::Url;

use super::link::Link;
use crate::cdp::{
    Session,
    commands::{AnswerDialog, Named, SetFiles, SetPermission},
    events::{Challenge, ChooserOpened, DialogOpening},
};

pub struct Questions {
    link: Arc<Link>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// Dropping the sender withdraws the question, so that a late answer never goes to the next dialog.
    dialog: Option<(DialogKind, oneshot::Sender<()>)>,
    /// The latest requests that were asked for a password.
    challenged: VecDeque<String>,
    granted: HashSet<(String, &'static str)>,
}

impl Questions {
    pub fn new(link: Arc<Link>) -> Self {
        Self { link, state: Mutex::default() }
    }

    /// The page is gone.
    pub fn clear(&self) {
        *self.state.lock() = State::default();
        self.link.wake();
    }

    pub fn has_dialog(&self) -> bool {
        self.state.lock().dialog.is_some()
    }

    /// Whether there was one.
    pub fn withdraw_dialog(&self) -> bool {
        self.take_dialog().is_some()
    }

    /// Whether the answer was to stay on the page, which ends a navigation.
    pub fn dialog_closed(&self, accepted: bool) -> bool {
        self.take_dialog() == Some(DialogKind::BeforeUnload) && !accepted
    }

    fn take_dialog(&self) -> Option<DialogKind> {
        let (kind, _) = self.state.lock().dialog.take()?;
        self.link.wake();
        Some(kind)
    }

    pub fn dialog_opening(&self, session: &Session, dialog: DialogOpening) {
        let kind = match &*dialog.r#type {
            "confirm" => DialogKind::Confirm,
            "prompt" => DialogKind::Prompt,
            "beforeunload" => DialogKind::BeforeUnload,
            _ => DialogKind::Alert,
        };
        let ((answer, answered), (open, withdrawn)) = (oneshot::channel(), oneshot::channel());
        self.state.lock().dialog = Some((kind, open));
        let DialogOpening { message, default_prompt: default_text, .. } = dialog;
        self.link.emit(PageEvent::Dialog { kind, message, default_text, answer });
        let session = session.clone();
        tokio::spawn(async move {
            tokio::select! {
                biased;
                _ = withdrawn => {}
                _ = async {
                    let text = answered.await.ok();
                    session.insist(AnswerDialog { accept: text.is_some(), prompt_text: text }).await
                } => {}
            }
        });
    }

    pub fn chooser_opened(&self, session: &Session, ChooserOpened { mode, backend_node_id }: ChooserOpened) {
        // `showOpenFilePicker` has no input to give files to, and Chromium has already refused it.
        if backend_node_id.is_none() {
            return;
        }
        let (answer, answered) = oneshot::channel();
        self.link.emit(PageEvent::FileChooser { multiple: mode == "selectMultiple", answer });
        let session = session.clone();
        tokio::spawn(async move {
            if let Some(files) = answered.await.ok().filter(|files| !files.is_empty()) {
                session.post(SetFiles { files, backend_node_id, object_id: None });
            }
        });
    }

    /// A site or a proxy wants a password for a request.
    pub fn sign_in(
        &self,
        request: &str,
        challenge: Challenge,
        settings: &Settings,
        answer: oneshot::Sender<Credentials>,
    ) {
        let retry = self.note_challenge(request);
        let proxy = Url::parse(&challenge.origin).ok().filter(|_| challenge.source == "Proxy" && !retry);
        match proxy.and_then(|proxy| proxy_credentials(settings, proxy.host_str()?, proxy.port_or_known_default()?)) {
            Some(credentials) => drop(answer.send(credentials)),
            None => {
                self.link.emit(PageEvent::SignIn { origin: challenge.origin, realm: challenge.realm, retry, answer })
            }
        }
    }

    /// Whether this request has been asked for a password before.
    fn note_challenge(&self, request: &str) -> bool {
        let challenged = &mut self.state.lock().challenged;
        let again = challenged.iter().any(|earlier| earlier == request);
        challenged.truncate(16);
        challenged.push_front(request.into());
        again
    }

    /// Sets the permission as the host says.
    pub async fn ask_permission(&self, origin: String, permission: Permission) {
        let names: &[&str] = match permission {
            Permission::Camera => &["camera"],
            Permission::Microphone => &["microphone"],
            Permission::CameraAndMicrophone => &["camera", "microphone"],
            Permission::Location => &["geolocation"],
            Permission::Notifications => &["notifications"],
        };
        let granted = |&name| self.state.lock().granted.contains(&(origin.clone(), name));
        if !names.iter().all(granted) {
            let (answer, answered) = oneshot::channel();
            self.link.emit(PageEvent::Permission { origin: origin.clone(), permission, answer });
            let allowed = answered.await.is_ok();
            let instance = self.link.instance();
            for &name in names {
                let set = SetPermission {
                    permission: Named { name },
                    setting: if allowed { "granted" } else { "denied" },
                    origin: origin.clone(),
                    browser_context_id: instance.context.clone(),
                };
                if instance.browser.send(set).await.is_ok() && allowed {
                    self.state.lock().granted.insert((origin.clone(), name));
                }
            }
        }
    }
}
