//! Takes the engine's events: tracks them, answers a page's questions for the agent, and keeps the news.

use std::{
    path::PathBuf,
    sync::{Arc, atomic::Ordering},
};

use sb_engine::{FrameId, Load, PageEvent};
use sb_protocol::{
    tools::{excerpt, quote, shorten},
    ui::{DialogKind, Feature},
};
use tokio::sync::oneshot;

use crate::{Driver, frames::Doc, recording::journal::Journal, script::Message, secrets::FieldId};

/// A file chooser that an `upload` is waiting for: whether it takes several files, and where they go.
pub type Chooser = (bool, oneshot::Sender<Vec<PathBuf>>);

impl Driver {
    /// Takes every event of the page that the caller does not put to the person. It answers dialogs by the tab's
    /// policy, refuses permissions and sign-ins, saves downloads, and keeps each for the next result.
    pub fn record(self: &Arc<Self>, event: PageEvent) {
        match event {
            PageEvent::Load(load) => self.on_load(load),
            PageEvent::RequestStarted { id, method, url } => {
                self.activity.send_modify(|activity| activity.request_started(id, &url));
                self.docs_with_secrets.lock().iter().for_each(|doc| self.secrets.request_started(doc.id));
                self.write_unless_secret(|journal| journal.requests.begin(id, &method, &url, journal.in_call));
            }
            PageEvent::Response { id, status, media_type } => {
                self.activity.send_modify(|activity| activity.response(id, &media_type));
                self.write(|journal| journal.requests.answer(id, status));
            }
            PageEvent::RequestEnded { id, failure } => {
                self.activity.send_modify(|activity| activity.request_ended(id));
                self.write(|journal| journal.requests.end(id, failure));
            }
            PageEvent::RequestReplaced { id } => self.journal.lock().requests.forget(id),
            PageEvent::Routed { id, .. } => self.write(|journal| id.map(|id| journal.requests.note_routed(id))),
            PageEvent::Console { level, text } => self.write_unless_secret(|journal| journal.console(level, &text)),
            PageEvent::Message { frame, message } => self.on_message(frame, &message),
            PageEvent::Dialog { kind, message, default_text, answer } => {
                self.on_dialog(kind, &message, default_text, answer)
            }
            PageEvent::FileChooser { multiple, answer } => {
                let upload = self.wanted_chooser.lock().take();
                if upload.is_none_or(|upload| upload.send((multiple, answer)).is_err()) {
                    self.notify("the page asked for a file, and got none; use upload on the same target".into());
                }
            }
            PageEvent::SignIn { origin, .. } => {
                self.notify(format!(
                    "{} asks for a user name and password; use browser_request_human",
                    excerpt(&origin)
                ));
            }
            PageEvent::Permission { permission, .. } => {
                self.notify(format!("the page was denied the permission {permission:?}; only the person can grant it"));
            }
            PageEvent::Download(download) => self.save(download),
            PageEvent::Lacks(Feature::ClosedRoots) => self.notify(
                "part of the page is in a closed shadow root that this engine cannot read; take a screenshot, or open the \
                 page with engine chromium"
                    .into(),
            ),
            PageEvent::Lacks(Feature::WebRtc) => self.notify(
                "the page looked for WebRTC, which this engine lacks; if it needs that, open it with engine chromium, which \
                 has the same cookies"
                    .into(),
            ),
            PageEvent::Lacks(Feature::Passkeys) => self.notify(
                "the page asked for a passkey, which this engine lacks; use browser_request_human, and the person can \
                 reopen the tab on Chromium"
                    .into(),
            ),
            PageEvent::PersonInput => self.typing.stop(),
            PageEvent::Crashed { .. } | PageEvent::Closed => {
                self.activity.send_if_modified(|activity| activity.pending.take().is_some());
            }
            PageEvent::StatusChanged | PageEvent::Keyboard { .. } | PageEvent::Favicon(_) | PageEvent::CookiesChanged | PageEvent::Link(_) | PageEvent::NotSaved(_) | PageEvent::Shortcut(_) => {}
        }
    }

    /// Whether `download` is waiting for a file.
    pub fn awaits_download(&self) -> bool {
        self.downloads.lock().claim.as_ref().is_some_and(|claim| !claim.result.is_closed())
    }

    /// Nothing is recorded for the agent while the person holds the lease.
    pub(crate) fn write<T>(&self, entry: impl FnOnce(&mut Journal) -> T) {
        if self.host.is_recording() {
            entry(&mut self.journal.lock());
        }
    }

    /// A page may send or log a secret at each key, and its beginnings cannot be told from ordinary words.
    fn write_unless_secret(&self, entry: impl FnOnce(&mut Journal)) {
        if !self.person_types_secret.load(Ordering::SeqCst) {
            self.write(entry);
        }
    }

    fn on_load(&self, load: Load) {
        if matches!(load, Load::Committed { .. }) {
            self.told.lock().leave(&self.refs.lock());
            self.refs.lock().forget();
            self.owners.lock().clear();
            self.journal.lock().requests.forget_document();
            *self.pages.lock() = None;
            self.edited.store(false, Ordering::SeqCst);
            self.docs_with_secrets.lock().drain().for_each(|doc| self.secrets.fields_sent(doc.id));
            self.person_types_secret.store(false, Ordering::SeqCst);
            self.stop_picking();
        }
        self.activity.send_modify(|activity| activity.load(load));
    }

    fn on_dialog(&self, kind: DialogKind, message: &str, default_text: String, answer: oneshot::Sender<String>) {
        let text = self.journal.lock().answer(kind, default_text);
        self.write(|journal| journal.dialog(kind, message, text.is_some()));
        self.host.dialog_answered(message, text.is_some());
        match text {
            Some(text) => drop(answer.send(text)),
            None if matches!(kind, DialogKind::BeforeUnload | DialogKind::Resubmit) => {
                self.activity.send_modify(|activity| activity.navigation_refused = Some((activity.tick(), kind)));
            }
            None => {}
        }
    }

    fn on_message(self: &Arc<Self>, frame: FrameId, message: &str) {
        match serde_json::from_str(message) {
            // What the agent overwrites must stay hidden from it.
            Ok(Message::Secret { doc, .. }) if self.typing.is_agents() => self.secrets.fields_sent(doc),
            Ok(Message::Secret { doc, field, value, charsets }) => {
                self.secrets.field_edited(FieldId { doc, field }, &value, &charsets);
                self.docs_with_secrets.lock().insert(Doc { frame, id: doc });
                self.person_types_secret.store(true, Ordering::SeqCst);
                self.host.secret_typed();
            }
            Ok(Message::SecretLeft { doc, field }) => {
                self.secrets.field_left(FieldId { doc, field });
                self.host.state_changed();
            }
            Ok(Message::SecretsSent { doc }) => {
                self.secrets.fields_sent(doc);
                self.host.state_changed();
            }
            Ok(Message::FieldFocused { doc, field }) => self.on_field_focused(frame, doc, field),
            Ok(Message::FieldPressed { secret }) => self.host.field_pressed(secret),
            Ok(Message::Copied { clip }) => self.on_copied(clip),
            Ok(Message::Picked { doc, element, selector }) => {
                self.on_picked(Some((Doc { frame, id: doc }, element, selector)))
            }
            Ok(Message::Transient { text }) => {
                let text = quote(&shorten(&self.secrets.scrub(&text), 300));
                self.write_unless_secret(|journal| {
                    journal.notice(format!("the page showed {text}, and took it away again"))
                });
            }
            Ok(Message::Edited) => self.edited.store(true, Ordering::SeqCst),
            Ok(Message::Fullscreen { on }) => self.host.fullscreen_changed(on),
            Ok(Message::PickCancelled) => self.on_picked(None),
            Err(_) => tracing::warn!("the page script sent a message that made no sense"),
        }
    }
}
