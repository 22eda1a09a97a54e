//! Hands each event of a tab's sessions to the part that deals with it, and notes the end of its page.

use sb_engine::{EngineError, PageEvent};

use super::Tab;
use crate::{
    cdp::{Session, commands::AckFrame, events::Event},
    state::requests::keep_latest,
};

impl Tab {
    /// It may wait for the browser process, but never for the page or for another event.
    pub async fn handle(&self, session: &Session, event: Event) {
        let is_main = self.link.session.id == session.id;
        match event {
            Event::ContextCreated(created) => self.change(|state| state.frames.add_world(session, created.context)),
            Event::ContextDestroyed(gone) => {
                self.change(|state| state.frames.remove_worlds(session, Some(gone.execution_context_id)));
            }
            Event::ContextsCleared(_) => self.change(|state| state.frames.remove_worlds(session, None)),
            Event::FrameAttached(frame) => {
                self.change(|state| state.frames.entry(frame.frame_id).parent = Some(frame.parent_frame_id));
            }
            // The other reason is that it moves to another process.
            Event::FrameDetached(frame) if frame.reason == "remove" => self.change(|state| {
                state.frames.remove(&frame.frame_id);
                state.end_orphaned_requests(None);
            }),

            Event::NavigationRequested(requested) => self.navigation_requested(requested),
            Event::NavigationStarted(started) => self.navigation_started(started),
            Event::StartedLoading(frame) => self.change(|state| state.started_loading(&frame.frame_id)),
            Event::FrameNavigated(navigated) => self.committed(navigated).await,
            Event::NavigatedWithin(navigated) => self.moved_within(navigated).await,
            Event::Parsed(_) if is_main => {
                self.adopt_closed_roots(session);
                self.change(|state| state.parsed());
            }
            Event::LoadFired(_) if is_main => self.change(|state| state.finish()),
            Event::StoppedLoading(frame) => self.change(|state| state.stopped_loading(&frame.frame_id)),

            Event::RequestSent(sent) => self.change(|state| state.request_sent(session, sent)),
            Event::HeadersSent(sent) => {
                keep_latest(&mut self.state.lock().requests.sent_headers, (sent.request_id, sent.headers));
            }
            Event::HeadersReceived(came) => {
                if came.headers.keys().any(|name| name.eq_ignore_ascii_case("set-cookie")) {
                    self.emit(sb_engine::PageEvent::CookiesChanged);
                }
                keep_latest(&mut self.state.lock().requests.received_headers, (came.request_id, came.headers));
            }
            Event::ResponseReceived(received) => self.change(|state| {
                state.document_answered(&received.request_id, &received.response);
                state.response_came(&received.request_id, received.response);
            }),
            Event::RequestFinished(done) => self.change(|state| state.end_request(&done.request_id, None)),
            Event::RequestFailed(failed) => self.change(|state| {
                state.end_request(&failed.request_id, Some(failed.cause()));
                state.document_failed(&failed.request_id, failed.error_text);
            }),
            // Asking is what tells the agent and the person that it was blocked.
            Event::SocketCreated(socket) => drop(socket.url.parse().map(|url| self.may_request(&url))),

            Event::ConsoleCalled(called) => self.console_called(session, called),
            Event::ExceptionThrown(thrown) => self.exception_thrown(session, thrown.exception_details),
            Event::BindingCalled(called) => self.binding_called(session, called),
            Event::DialogOpening(dialog) => self.dialog_opening(session, dialog),
            Event::DialogClosed(closed) => self.change(|state| state.dialog_closed(closed.result)),
            Event::ChooserOpened(chooser) => self.chooser_opened(session, chooser),
            Event::ScreencastFrame(frame) => {
                session.post(AckFrame { session_id: frame.session_id });
                self.screencast.lock().as_ref().map(|screencast| screencast.send_replace(frame.data));
            }

            Event::Crashed(_) if is_main => self.crashed(),
            Event::Crashed(_) => self.frame_process_gone(session),
            Event::Revived(_) if is_main => self.change(|state| {
                state.down.take_if(|down| *down == EngineError::Crashed);
            }),
            _ => {}
        }
    }

    pub fn crashed(&self) {
        self.change(|state| {
            if state.down.is_some() {
                return;
            }
            state.down = Some(EngineError::Crashed);
            state.frames = crate::state::frames::Frames::new(&state.frames.main);
            (state.questions, state.buttons) = Default::default();
            state.end_all_requests();
            state.break_off();
            if !std::mem::take(&mut state.load.killing) {
                state.outbox.push(PageEvent::Crashed { cause: None });
            }
        });
    }

    pub fn detached(&self, session: &Session) {
        if self.link.session.id != session.id {
            return self.frame_process_gone(session);
        }
        self.change(|state| {
            state.end_all_requests();
            state.outbox.push(PageEvent::Closed);
            (state.host, state.questions) = Default::default();
            state.down = Some(EngineError::Closed);
        });
        self.dismiss_viewers();
    }

    fn frame_process_gone(&self, session: &Session) {
        self.change(|state| state.frames.leave(session));
        session.abandon();
    }
}
