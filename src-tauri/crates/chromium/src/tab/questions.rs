//! What a page asks and the host answers: dialogs, file choosers and permissions.

use sb_engine::{FrameId, Load, PageEvent, Result};
use sb_protocol::ui::{DialogKind, Permission};
use tokio::sync::oneshot;

use super::{State, Tab};
use crate::cdp::{
    Session,
    commands::{AnswerDialog, Named, SetFiles, SetPermission},
    events::{ChooserOpened, DialogOpening},
};

impl State {
    pub(super) fn dialog_closed(&mut self, accepted: bool) {
        if let Some((DialogKind::BeforeUnload, _)) = self.questions.dialog.take().filter(|_| !accepted) {
            self.end(Load::Abandoned);
        }
    }
}

impl Tab {
    pub(super) fn dialog_opening(&self, session: &Session, dialog: DialogOpening) {
        let kind = match &*dialog.r#type {
            "confirm" => DialogKind::Confirm,
            "prompt" => DialogKind::Prompt,
            "beforeunload" => DialogKind::BeforeUnload,
            _ => DialogKind::Alert,
        };
        let ((answer, answered), (open, withdrawn)) = (oneshot::channel(), oneshot::channel());
        self.change(|state| {
            state.questions.dialog = Some((kind, open));
            let DialogOpening { message, default_prompt: default_text, .. } = dialog;
            state.outbox.push(PageEvent::Dialog { kind, message, default_text, answer });
        });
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

    pub(super) fn chooser_opened(&self, session: &Session, ChooserOpened { mode, backend_node_id }: ChooserOpened) {
        // `showOpenFilePicker` has no input to give files to, and Chromium has already refused it.
        if backend_node_id.is_none() {
            return;
        }
        let (answer, answered) = oneshot::channel();
        self.emit(PageEvent::FileChooser { multiple: mode == "selectMultiple", answer });
        let session = session.clone();
        tokio::spawn(async move {
            if let Some(files) = answered.await.ok().filter(|files| !files.is_empty()) {
                session.post(SetFiles { files, backend_node_id, object_id: None });
            }
        });
    }

    /// Whether this request has been asked for a password before.
    pub fn note_challenge(&self, request: &str) -> bool {
        let challenged = &mut self.state.lock().questions.challenged;
        let again = challenged.iter().any(|earlier| earlier == request);
        challenged.truncate(16);
        challenged.push_front(request.into());
        again
    }

    /// Sets the permission as the host says, and lets the page's call, which `asking.ts` holds, go on.
    pub(super) async fn ask_permission(&self, frame: FrameId, id: u32, permission: Permission) -> Result<()> {
        let names: &[&str] = match permission {
            Permission::Camera => &["camera"],
            Permission::Microphone => &["microphone"],
            Permission::CameraAndMicrophone => &["camera", "microphone"],
            Permission::Location => &["geolocation"],
            Permission::Notifications => &["notifications"],
        };
        // A frame uses the permissions of the page that embeds it.
        let origin = self.state.lock().frames.origin(&FrameId::Main).unwrap_or_default().to_owned();
        let granted = |&name| self.state.lock().questions.granted.contains(&(origin.clone(), name));
        if !names.iter().all(granted) {
            let (answer, answered) = oneshot::channel();
            self.emit(PageEvent::Permission { origin: origin.clone(), permission, answer });
            let allowed = answered.await.is_ok();
            let instance = &self.link.instance;
            for &name in names {
                let set = SetPermission {
                    permission: Named { name },
                    setting: if allowed { "granted" } else { "denied" },
                    origin: origin.clone(),
                    browser_context_id: instance.context.clone(),
                };
                if instance.browser.send(set).await.is_ok() && allowed {
                    self.state.lock().questions.granted.insert((origin.clone(), name));
                }
            }
        }
        self.run(&frame, "id => engine.answered(id)", [id.into()]).await
    }
}
