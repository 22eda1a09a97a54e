//! Shows a tab to its viewers. `screencast` makes their pictures, and `person` takes their input.

mod person;
mod screencast;

use std::sync::Arc;

use parking_lot::Mutex;
use person::{Intent, Person};
use sb_engine::{FrameId, Viewers, Viewing, place_on_canvas};
use sb_protocol::mirror::{Marker, MirrorEvent};
use tokio::sync::watch;

use super::{
    frames::{Frames, Scripts},
    input::AgentInput,
    link::Link,
    view::View,
};
use crate::cdp::{Session, commands::AckFrame, events::ScreencastFrame};

pub struct Mirror {
    link: Arc<Link>,
    frames: Arc<Frames>,
    scripts: Arc<Scripts>,
    view: Arc<View>,
    viewers: Arc<Viewers>,
    agent: Arc<AgentInput>,
    intent: Arc<Mutex<Intent>>,
    /// Feeds screencast frames, in base64, to the task that serves the viewers. That ends when this is dropped.
    screencast: Mutex<Option<watch::Sender<String>>>,
}

impl Mirror {
    pub fn new(
        link: Arc<Link>,
        frames: Arc<Frames>,
        scripts: Arc<Scripts>,
        view: Arc<View>,
        viewers: Arc<Viewers>,
        agent: Arc<AgentInput>,
    ) -> Self {
        Self { link, frames, scripts, view, viewers, agent, intent: Arc::default(), screencast: Mutex::default() }
    }

    pub fn watch(self: &Arc<Self>) -> Viewing {
        let mut screencast = self.screencast.lock();
        let (viewing, joined) = self.viewers.join();
        let Some((id, inputs)) = joined else { return viewing };
        let Self { link, scripts, view, viewers, agent, intent, .. } = &**self;
        screencast.get_or_insert_with(|| {
            let (screencast, jpegs) = watch::channel(String::new());
            tokio::spawn(screencast::publish(link.clone(), view.clone(), viewers.clone(), jpegs));
            screencast
        });
        let mut person = Person::new(
            id,
            link.clone(),
            scripts.clone(),
            view.clone(),
            viewers.clone(),
            agent.clone(),
            intent.clone(),
        );
        let this = self.clone();
        tokio::spawn(async move {
            person.serve(inputs).await;
            this.viewers.leave(id);
            this.screencast.lock().take_if(|_| this.viewers.is_empty());
            person.let_go().await;
            this.view.update_later();
        });
        viewing
    }

    /// The page is gone.
    pub fn dismiss_viewers(&self) {
        self.viewers.dismiss();
        self.screencast.lock().take();
    }

    pub fn frame_came(&self, session: &Session, frame: ScreencastFrame) {
        session.post(AckFrame { session_id: frame.session_id });
        if let Some(screencast) = &*self.screencast.lock() {
            screencast.send_replace(frame.data);
        }
    }

    pub fn document_replaced(&self) {
        if self.viewers.pane().is_some() {
            self.viewers.tell(&FrameId::Main, MirrorEvent::Replaced);
            // A screencast that was started during the swap was refused.
            self.view.send_again();
        }
    }

    pub fn focus_moved(&self, to: FrameId) {
        self.intent.lock().focused = Some(to);
    }

    /// Whether the person asked for the popup that has just opened to stay in the background.
    pub fn take_opens_in_background(&self) -> bool {
        std::mem::take(&mut self.intent.lock().opens_in_background)
    }

    pub fn mark(&self, marker: Marker) {
        self.viewers.mark(marker, self.view.zoom());
    }

    /// Any box of the event is in the frame's own viewport.
    pub fn show(self: &Arc<Self>, frame: FrameId, mut event: MirrorEvent) {
        if !self.viewers.wants(&event) {
            return;
        }
        if event.bounds_mut().is_none() {
            return self.viewers.tell(&frame, event);
        }
        let this = self.clone();
        tokio::spawn(async move {
            if let Ok(corner) = this.frames.corner_of(frame.clone()).await {
                place_on_canvas(&mut event, corner, this.view.zoom());
                this.viewers.tell(&frame, event);
            }
        });
    }
}
