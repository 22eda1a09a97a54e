//! A tab's frames, and the commands that are on their way to them.

use std::{
    cell::RefCell,
    collections::{HashMap, VecDeque},
    rc::Rc,
    time::{Duration, Instant},
};

use gtk::glib;
use sb_engine::{EngineError, FrameId, PageEvent, Result};
use serde::de::DeserializeOwned;
use tokio::sync::{Notify, oneshot};

use super::{
    remote::within,
    tab::Tab,
    wire::{Command, Header, Kind, Message, Poll},
};

/// How long a document that is loading gets to run the bridge by itself.
const FIRST_ELEMENT: Duration = Duration::from_millis(500);
/// How often a frame that has not answered is checked for life.
const PULSE: Duration = Duration::from_millis(100);

#[derive(Default)]
struct Frame {
    poll: Option<Poll>,
    polls: u64,
    /// When it was given the command that it has neither answered nor put aside.
    ordered: Option<Instant>,
    orders: VecDeque<(u64, String)>,
    calls: HashMap<u64, oneshot::Sender<Result<String>>>,
}

impl Frame {
    fn send_next(&mut self) {
        if let Some(poll) = self.poll.take_if(|_| !self.orders.is_empty())
            && let Some((_, order)) = self.orders.pop_front()
        {
            poll.answer(&order);
            self.ordered = Some(Instant::now());
        }
    }

    fn fail(self, why: &EngineError) {
        self.calls.into_values().for_each(|call| drop(call.send(Err(why.clone()))));
    }
}

#[derive(Default)]
struct State {
    frames: HashMap<String, Frame>,
    main: Option<String>,
    /// The page had the focus when it last spoke.
    focused: bool,
    last_call: u64,
    /// Why there will be no frame for now.
    dead: Option<EngineError>,
}

#[derive(Default)]
pub struct Channel {
    state: RefCell<State>,
    main_changed: Notify,
}

/// A call that awaits its answer. If it is dropped before the frame has taken the command, that never runs.
struct Call<'a> {
    channel: &'a Channel,
    frame: String,
    id: u64,
    answer: oneshot::Receiver<Result<String>>,
}

impl Call<'_> {
    async fn answer(mut self) -> Result<String> {
        (&mut self.answer).await.unwrap_or(Err(EngineError::FrameGone))
    }
}

impl Drop for Call<'_> {
    fn drop(&mut self) {
        if let Some(frame) = self.channel.state.borrow_mut().frames.get_mut(&self.frame) {
            frame.calls.remove(&self.id);
            frame.orders.retain(|(id, _)| *id != self.id);
        }
    }
}

impl Channel {
    /// Forgets every frame. Later calls fail with `why` too, unless it only says that the document was replaced.
    pub fn reset(&self, why: EngineError) {
        let mut state = self.state.borrow_mut();
        state.frames.drain().for_each(|(_, frame)| frame.fail(&why));
        (state.main, state.focused) = (None, false);
        state.dead = Some(why).filter(|why| *why != EngineError::FrameGone);
        self.main_changed.notify_waiters();
    }

    /// Says whether the page had crashed.
    pub fn revive(&self) -> bool {
        self.state.borrow_mut().dead.take_if(|why| *why == EngineError::Crashed).is_some()
    }

    pub fn main(&self) -> Result<Option<String>> {
        let state = self.state.borrow();
        state.dead.clone().map_or(Ok(state.main.clone()), Err)
    }

    pub fn has_focus(&self) -> bool {
        self.state.borrow().focused
    }

    /// How long the page has been known not to listen.
    pub fn silence(&self) -> Duration {
        let state = self.state.borrow();
        let ordered = state.main.as_ref().and_then(|main| state.frames.get(main)?.ordered);
        ordered.map_or(Duration::ZERO, |ordered| ordered.elapsed())
    }

    pub fn children(&self) -> Vec<FrameId> {
        let state = self.state.borrow();
        state.frames.keys().filter(|id| Some(*id) != state.main.as_ref()).cloned().map(FrameId::Child).collect()
    }

    /// Sends the main frame a command that nobody waits for.
    pub fn tell_main(&self, command: &Command) {
        let State { frames, main, .. } = &mut *self.state.borrow_mut();
        if let Some(frame) = main.as_ref().and_then(|main| frames.get_mut(main)) {
            frame.orders.push_back((0, command.as_order(0)));
            frame.send_next();
        }
    }

    /// Without a command, only the frame's end answers it.
    fn begin(&self, frame: &str, command: Option<&Command>) -> Result<Call<'_>> {
        self.main()?;
        let mut state = self.state.borrow_mut();
        state.last_call += 1;
        let id = state.last_call;
        let entry = state.frames.get_mut(frame).ok_or(EngineError::FrameGone)?;
        let (sender, answer) = oneshot::channel();
        entry.calls.insert(id, sender);
        if let Some(command) = command {
            entry.orders.push_back((id, command.as_order(id)));
            entry.send_next();
        }
        Ok(Call { channel: self, frame: frame.to_owned(), id, answer })
    }

    fn finish(&self, frame: String, call: u64, outcome: Result<String>, poll: Option<Poll>) {
        let Some(waiting) = self.state.borrow_mut().frames.get_mut(&frame).map(|frame| frame.calls.remove(&call))
        else {
            return;
        };
        waiting.map(|waiting| waiting.send(outcome));
        if poll.is_some() {
            self.polled(frame, poll);
        }
    }

    fn polled(&self, frame: String, poll: Option<Poll>) {
        let mut state = self.state.borrow_mut();
        let frame = state.frames.entry(frame).or_default();
        frame.poll = poll;
        frame.ordered = None;
        frame.polls += 1;
        frame.send_next();
    }

    pub fn polls(&self, frame: &str) -> Option<u64> {
        self.state.borrow().frames.get(frame).map(|frame| frame.polls)
    }

    fn remove(&self, frame: &str) {
        self.state.borrow_mut().frames.remove(frame);
    }
}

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
            self.change_facts(|facts| facts.title = title);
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
                channel.polled(frame, poll);
                channel.main_changed.notify_waiters();
                self.raise_curtain_when_painted();
            }
            Kind::Hello { top: false } | Kind::Next => channel.polled(frame, poll),
            Kind::Sleep { ms } => {
                glib::timeout_add_local_once(Duration::from_millis(ms.into()), move || drop(poll));
            }
            Kind::Gone => channel.remove(&frame),
            Kind::Returned { call, next } => channel.finish(frame, call, Ok(payload), poll.filter(|_| next)),
            Kind::Threw { call, next } => {
                channel.finish(frame, call, Err(EngineError::Script(payload)), poll.filter(|_| next));
            }
            Kind::Console => self.console_line(&payload),
            Kind::Requested => self.requested(&payload),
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
