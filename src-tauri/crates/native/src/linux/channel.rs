//! Sends commands to a tab's frames, and takes their messages.

use std::{rc::Rc, time::Duration};

use gtk::glib;
use sb_engine::{EngineError, FrameId, PageEvent, Result};
use serde::de::DeserializeOwned;

use super::{
    tab::Tab,
    timeout::within,
    wire::{Command, Header, Kind, Message},
};

/// How long a document that is loading gets to run the bridge by itself.
const FIRST_ELEMENT: Duration = Duration::from_millis(500);
/// How often a frame that has not answered is checked for life.
const PULSE: Duration = Duration::from_millis(100);

fn garbled(why: serde_json::Error) -> EngineError {
    EngineError::Script(format!("a garbled message: {why}"))
}

impl Tab {
    pub fn receive(self: &Rc<Self>, message: Message) {
        let Message { header: Header { frame, href, title, focused, kind }, payload, poll } = message;
        let channel = &self.channel;
        let Ok(main) = channel.main() else { return };
        let is_main = main.as_ref() == Some(&frame);
        if let Some(title) = title.filter(|_| is_main) {
            self.change_status(|status| status.title = title);
        }
        if let Some(focused) = focused.filter(|_| is_main) {
            channel.state.borrow_mut().focused = focused;
        }
        if let Some(href) = href.filter(|_| is_main) {
            self.moved_within_document(href);
        }
        match kind {
            Kind::Hello { top: true } => {
                if main.is_some() {
                    channel.reset(EngineError::FrameGone);
                }
                channel.state.borrow_mut().main = Some(frame.clone());
                channel.polled(frame.clone(), poll);
                channel.main_changed.notify_waiters();
                self.greet_for_mirror(&frame, true);
            }
            Kind::Hello { top: false } => {
                channel.polled(frame.clone(), poll);
                self.greet_for_mirror(&frame, false);
            }
            Kind::Next => channel.polled(frame, poll),
            Kind::Mirror => self.show_to_viewer(if is_main { FrameId::Main } else { FrameId::Child(frame) }, &payload),
            Kind::Sleep { ms } => {
                glib::timeout_add_local_once(Duration::from_millis(ms.into()), move || drop(poll));
            }
            Kind::Gone => channel.remove(&frame),
            Kind::Returned { call, next } => channel.finish(frame, call, Ok(payload), poll.filter(|_| next)),
            Kind::Threw { call, next } => {
                channel.finish(frame, call, Err(EngineError::Script(payload)), poll.filter(|_| next));
            }
            Kind::Console => self.console_line(&payload),
            Kind::Exchange { origin } => self.exchange_reported(origin, &payload),
            Kind::Requested => self.requested(&payload),
            Kind::Lacks { feature } => self.emit(PageEvent::Lacks(feature)),
            Kind::Post => {
                let frame = if is_main { FrameId::Main } else { FrameId::Child(frame) };
                self.emit(PageEvent::Message { frame, message: payload });
            }
        }
    }

    /// The bridge starts by itself with a document's first element, but not in the blank document of a new view.
    async fn main_frame(&self) -> Result<String> {
        loop {
            let changed = self.channel.main_changed.notified();
            if let Some(main) = self.channel.main()? {
                return Ok(main);
            }
            if !self.loads.has_committed() {
                self.start_bridge();
            }
            if within(FIRST_ELEMENT, changed).await.is_none() {
                self.start_bridge();
            }
        }
    }

    pub async fn command(&self, frame: &FrameId, command: Command) -> Result<String> {
        match frame {
            FrameId::Main => self.channel.begin(&self.main_frame().await?, Some(&command))?.answer().await,
            FrameId::Child(child) => tokio::select! {
                biased;
                answer = self.channel.begin(child, Some(&command))?.answer() => answer,
                why = self.silent_end_of(child) => Err(why),
            },
        }
    }

    pub async fn ask<T: DeserializeOwned>(&self, frame: &FrameId, command: Command) -> Result<T> {
        serde_json::from_str(&self.command(frame, command).await?).map_err(garbled)
    }

    /// Messages to and from the page's process keep their order, so it has now handled all that was sent before.
    pub async fn ping(&self) -> Result<()> {
        self.channel.begin(&self.main_frame().await?, Some(&Command::Ping))?.answer().await.map(drop)
    }

    /// Runs `work` unless the document ends first: WebKit never answers for a document that has gone.
    pub async fn in_document<T>(&self, work: impl Future<Output = Result<T>>) -> Result<T> {
        let end = self.channel.begin(&self.main_frame().await?, None)?;
        tokio::select! {
            biased;
            outcome = work => outcome,
            Err(why) = end.answer() => Err(why),
        }
    }

    /// A frame in which no listener runs cannot say that it goes. But all frames share a thread: one that lets the main
    /// frame overtake it twice is dead.
    async fn silent_end_of(&self, child: &str) -> EngineError {
        loop {
            glib::timeout_future(PULSE).await;
            let before = self.channel.polls(child);
            let _prod = self.channel.begin(child, Some(&Command::Ping));
            if let Err(why) = self.ping().await.and(self.ping().await) {
                return why;
            }
            if self.channel.polls(child) == before {
                self.channel.remove(child);
                return EngineError::FrameGone;
            }
        }
    }
}
