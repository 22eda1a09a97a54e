//! Hands each of the engine's events, and each message of the page script, to the part that it is for.

use std::sync::atomic::Ordering;

use sb_engine::{FrameId, Load, PageEvent};
use sb_protocol::{
    tools::{excerpt, quote, shorten},
    ui::Feature,
};

use crate::{
    Driver,
    files::Chooser,
    nodes::Doc,
    script::{Clip, Message},
    secrets::FieldId,
};

/// Of a text that the page showed or copied.
const SHOWN_CHARS: usize = 300;

impl Driver {
    /// Takes every event of the page that the caller does not put to the person. It answers dialogs by the tab's
    /// policy, refuses permissions and sign-ins, saves downloads, and keeps each for the next result.
    pub fn record(&self, event: PageEvent) {
        match event {
            PageEvent::Load(load) => self.on_load(load),
            PageEvent::RequestStarted { id, method, url } => {
                self.recorder.update(|activity| activity.request_started(id, &method, &url));
                self.typed_secrets.request_started();
                self.recorder.write_unless_secret(|journal| journal.requests.begin(id, &method, &url, journal.in_call));
            }
            PageEvent::Response { id, status, media_type } => {
                self.recorder.update(|activity| activity.response(id, &media_type));
                self.recorder.write(|journal| journal.requests.answer(id, status));
            }
            PageEvent::RequestEnded { id, failure } => {
                self.recorder.update(|activity| activity.request_ended(id));
                self.recorder.write(|journal| journal.requests.end(id, failure));
            }
            PageEvent::RequestReplaced { id } => self.recorder.journal().requests.forget(id),
            PageEvent::Routed { id, .. } => self.recorder.write(|journal| id.map(|id| journal.requests.note_routed(id))),
            PageEvent::Console { level, text } => self.recorder.write_unless_secret(|journal| journal.console(level, &text)),
            PageEvent::Message { frame, message } => self.on_message(frame, &message),
            PageEvent::Dialog { kind, message, default_text, answer } => {
                self.recorder.on_dialog(kind, &message, default_text, answer)
            }
            PageEvent::FileChooser { multiple, answer } => {
                if !self.choosers.offer(Chooser { multiple, answer }) {
                    self.recorder.notify("the page asked for a file, and got none; use upload on the same target".into());
                }
            }
            PageEvent::SignIn { origin, .. } => {
                self.recorder.notify(format!(
                    "{} asks for a user name and password; use browser_request_human",
                    excerpt(&origin)
                ));
            }
            PageEvent::Permission { permission, .. } => {
                self.recorder.notify(format!("the page was denied the permission {permission:?}; only the person can grant it"));
            }
            PageEvent::DownloadRequested => self.recorder.update(|activity| activity.download_requested()),
            PageEvent::Download(download) => self.downloads.save(download),
            PageEvent::HasUnreadRoots => self.recorder.notify(
                "part of the page is in a closed shadow root that this engine cannot read; take a screenshot, or open the \
                 page with engine chromium"
                    .into(),
            ),
            PageEvent::MayHaveLostSecureCookies => self.recorder.notify(
                "if this local site does not keep a sign-in, it may set Secure cookies, which this engine drops on http; \
                 open it with engine chromium"
                    .into(),
            ),
            PageEvent::Lacks(Feature::WebRtc) => self.recorder.notify(
                "the page looked for WebRTC, which this engine lacks; if it needs that, open it with engine chromium, which \
                 has the same cookies"
                    .into(),
            ),
            PageEvent::Lacks(Feature::Passkeys) => self.recorder.notify(
                "the page asked for a passkey, which this engine lacks; use browser_request_human, and the person can \
                 reopen the tab on Chromium"
                    .into(),
            ),
            PageEvent::Lacks(Feature::Video) => self.recorder.notify(
                "a video of the page did not play; if it matters, try the page with engine chromium".into(),
            ),
            PageEvent::PersonInput => self.input.end_agents_typing(),
            PageEvent::Crashed { .. } | PageEvent::Closed => {
                self.recorder.update(|activity| activity.pending = None);
            }
            PageEvent::StatusChanged | PageEvent::Keyboard { .. } | PageEvent::Favicon(_) | PageEvent::CookiesChanged | PageEvent::Link(_) | PageEvent::SaveChosen { .. } | PageEvent::Shortcut(_) => {}
        }
    }

    fn on_load(&self, load: Load) {
        if matches!(load, Load::Committed { .. }) {
            self.snapshots.leave_document();
            self.refs.forget();
            self.frames.leave_document();
            self.typed_secrets.leave_document();
            self.edited.store(false, Ordering::SeqCst);
            self.picker.stop();
        }
        self.recorder.on_load(load);
    }

    fn on_copied(&self, clip: Clip) {
        if self.host.is_recording() {
            let shown = quote(&shorten(&self.secrets.scrub(&clip.text), SHOWN_CHARS));
            self.recorder.notify(format!("this session's clipboard now holds {shown}"));
            self.host.set_clipboard(clip);
        }
    }

    fn on_message(&self, frame: FrameId, message: &str) {
        match serde_json::from_str(message) {
            // What the agent overwrites must stay hidden from it.
            Ok(Message::Secret { doc, .. }) if self.input.agent_types() => self.secrets.fields_sent(doc),
            Ok(Message::Secret { doc, field, value, charsets }) => {
                self.typed_secrets.field_edited(Doc { frame, id: doc }, field, &value, &charsets);
                self.recorder.on_secret_typed();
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
            Ok(Message::FieldFocused { doc, field }) => self.carets.on_field_focused(frame, doc, field),
            Ok(Message::FieldPressed { secret }) => self.host.field_pressed(secret),
            Ok(Message::Copied { clip }) => self.on_copied(clip),
            Ok(Message::Picked { doc, element, selector }) => {
                self.picker.on_picked(Some((Doc { frame, id: doc }, *element, selector)))
            }
            Ok(Message::Transient { text }) => {
                let text = quote(&shorten(&self.secrets.scrub(&text), SHOWN_CHARS));
                self.recorder.write_unless_secret(|journal| {
                    journal.notice(format!("the page showed {text}, and took it away again"))
                });
            }
            Ok(Message::Edited) => self.edited.store(true, Ordering::SeqCst),
            Ok(Message::Fullscreen { on }) => self.host.fullscreen_changed(on),
            Ok(Message::DocumentShown) => self.shown_steps.on_document_shown(frame),
            Ok(Message::Shown { step }) => self.shown_steps.on_step(*step),
            Ok(Message::PickCancelled) => self.picker.on_picked(None),
            Err(_) => tracing::warn!("the page script sent a message that made no sense"),
        }
    }
}
