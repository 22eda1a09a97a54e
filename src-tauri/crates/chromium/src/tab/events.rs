//! Hands each event of a tab's sessions to the parts that deal with it.

use std::sync::Arc;

use sb_engine::{FrameId, Load, PageEvent, Requester};

use super::Tab;
use crate::{
    cdp::{
        self, Session,
        events::{BindingCalled, Event, FrameNavigated},
    },
    page::{
        frames::FrameTree,
        icon,
        notices::{Notice, POST},
    },
};

impl Tab {
    /// It may wait for the browser process, but never for the page or for another event.
    pub async fn handle(self: &Arc<Self>, session: &Session, event: Event) {
        let Self { link, frames, loads, log, questions, .. } = &**self;
        let is_main = link.session().id == session.id;
        match event {
            Event::ContextCreated(created) => frames.change(|tree| tree.add_world(session, created.context)),
            Event::ContextDestroyed(gone) => {
                frames.change(|tree| tree.remove_worlds(session, Some(gone.execution_context_id)))
            }
            Event::ContextsCleared(_) => frames.change(|tree| tree.remove_worlds(session, None)),
            Event::FrameAttached(frame) => {
                self.filter.frame_attached(&frame.frame_id);
                frames.change(|tree| tree.add(frame.frame_id, Some(frame.parent_frame_id)));
            }
            // The other reason is that it moves to another process.
            Event::FrameDetached(frame) if frame.reason == "remove" => {
                frames.change(|tree| tree.remove(&frame.frame_id));
                log.end_orphans(None);
            }

            Event::NavigationRequested(requested) => loads.requested(requested),
            Event::NavigationStarted(started) => {
                if loads.started(&started) {
                    self.resubmissions.navigation_started(&started);
                } else if started.frame_id == link.id() && self.opener_while_empty().is_some() {
                    link.target().discard();
                }
            }
            Event::StartedLoading(frame) if frame.frame_id == link.id() => loads.change(|it| it.started_loading()),
            Event::FrameNavigated(navigated) => self.committed(navigated).await,
            Event::NavigatedWithin(navigated) => loads.moved_within(navigated).await,
            Event::Parsed(_) if is_main => {
                self.scripts.adopt_closed_roots(loads.read(|it| it.document_request().to_owned()));
                loads.change(|it| it.parsed());
            }
            Event::LoadFired(_) if is_main => loads.change(|it| it.finish()),
            Event::StoppedLoading(frame) if frame.frame_id == link.id() => loads.change(|it| it.stopped_loading()),

            Event::RequestSent(sent) => {
                loads.change(|it| it.document_requested(&sent.request_id, &sent.request.method));
                self.filter.request_sent(&sent, None);
                log.sent(session, sent);
            }
            Event::ScriptParsed(script) => self.console.script_parsed(script),
            Event::HeadersSent(sent) => log.headers_sent(sent),
            Event::HeadersReceived(came) => log.headers_received(came),
            Event::ResponseReceived(received) => {
                loads.change(|it| it.document_answered(&received.request_id, &received.response));
                log.answered(&received.request_id, received.response);
            }
            Event::RequestFinished(done) => log.ended(&done.request_id, None),
            Event::RequestFailed(failed) => {
                log.failed(&failed);
                loads.change(|it| it.document_failed(&failed.request_id, failed.error_text));
            }
            // Asking is what tells the agent and the person that it was blocked.
            Event::SocketCreated(socket) => {
                let _ = socket.url.parse().map(|url| self.filter.allows(&url, Requester::CurrentDocument));
            }

            Event::ConsoleCalled(called) => self.console.called(session, called),
            Event::ExceptionThrown(thrown) => self.console.exception_thrown(session, thrown.exception_details),
            Event::BindingCalled(called) => self.binding_called(session, called),
            Event::DialogOpening(dialog) => questions.dialog_opening(session, dialog),
            Event::DialogClosed(closed) => {
                let stays = questions.dialog_closed(closed.result);
                if stays {
                    loads.change(|it| it.end(Load::Abandoned));
                }
            }
            Event::ChooserOpened(chooser) => questions.chooser_opened(session, chooser),
            Event::ScreencastFrame(frame) => self.mirror.frame_came(session, frame),

            Event::Crashed(_) if is_main => self.crashed(),
            Event::Crashed(_) => frames.process_gone(session),
            Event::Revived(_) if is_main => link.mark_revived(),
            _ => {}
        }
    }

    async fn committed(&self, FrameNavigated { frame, r#type }: FrameNavigated) {
        let is_restored = r#type == "BackForwardCacheRestore";
        self.frames.change(|tree| {
            if !is_restored {
                tree.remove_children(&frame.id);
            }
            tree.add(frame.id.clone(), frame.parent_id.clone());
        });
        self.log.end_orphans(Some((&frame.id, &frame.loader_id)));
        let main_loader = (frame.id == self.link.id()).then(|| frame.loader_id.clone());
        let commit = self.loads.prepare_commit(frame, is_restored).await;
        if main_loader.is_some() {
            self.input.forget_buttons();
        }
        let is_new_to_host = self.loads.commit(commit);
        if let Some(loader) = main_loader {
            self.filter.committed(loader, is_new_to_host);
            self.mirror.document_replaced();
        }
    }

    fn binding_called(self: &Arc<Self>, session: &Session, called: BindingCalled) {
        let Some(frame) = self.frames.read(|tree| tree.of_world(session, called.execution_context_id)) else { return };
        if called.name == POST {
            return self.link.emit(PageEvent::Message { frame, message: called.payload });
        }
        let (Ok(notice), tab) = (cdp::parse(&called.payload), self.clone()) else { return };
        match notice {
            Notice::Title { title } => self.loads.change(|it| it.set_title(title)),
            Notice::Icon { url } => drop(tokio::spawn(async move { icon::report(&tab.link, &tab.loads, url).await })),
            Notice::Foreign { url } => {
                if let Some(host) = self.link.host() {
                    host.may_load(&url, frame == FrameId::Main);
                }
            }
            Notice::Download => self.link.emit(PageEvent::DownloadRequested),
            Notice::Ask { id, permission } => {
                // A frame uses the permissions of the page that embeds it.
                let origin = self.frames.read(|tree| tree.origin(&FrameId::Main).unwrap_or_default().to_owned());
                tokio::spawn(async move {
                    tab.questions.ask_permission(origin, permission).await;
                    // `asking.ts` holds the page's call until now.
                    tab.scripts.run::<()>(&frame, "id => engine.answered(id)", [id.into()]).await
                });
            }
            Notice::Focused => self.mirror.focus_moved(frame),
            Notice::Show { event } => self.mirror.show(frame, event),
        }
    }

    pub fn crashed(&self) {
        if self.link.live().is_err() {
            return;
        }
        self.frames.change(FrameTree::clear);
        self.questions.clear();
        self.input.forget_buttons();
        self.log.end_all();
        self.loads.change(|it| it.break_off());
        let is_news = !self.navigator.take_expected_crash();
        // Only now, since a navigation that waits for the crash begins at once.
        self.link.mark_crashed();
        self.link.emit_all(is_news.then_some(PageEvent::Crashed { cause: None }));
    }

    pub fn detached(&self, session: &Session) {
        if self.link.session().id != session.id {
            return self.frames.detached(session);
        }
        self.log.end_all();
        let host = self.link.mark_closed();
        self.questions.clear();
        if let Some(host) = host {
            host.event(PageEvent::Closed);
        }
        self.mirror.dismiss_viewers();
    }
}
