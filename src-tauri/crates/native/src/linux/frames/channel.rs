//! The table of a tab's frames, and the commands that are on their way to them.

use std::{
    cell::RefCell,
    collections::{HashMap, VecDeque},
    time::{Duration, Instant},
};

use sb_engine::{EngineError, FrameId, Result};
use tokio::sync::{Notify, futures::Notified, oneshot};

use super::wire::{Command, Poll};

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

    /// The main frame's document has begun.
    pub fn set_main(&self, frame: String, poll: Option<Poll>) {
        if self.state.borrow().main.is_some() {
            self.reset(EngineError::FrameGone);
        }
        self.state.borrow_mut().main = Some(frame.clone());
        self.polled(frame, poll);
        self.main_changed.notify_waiters();
    }

    pub fn main_changed(&self) -> Notified<'_> {
        self.main_changed.notified()
    }

    /// Whether there is a document that has spoken.
    pub fn has_main(&self) -> bool {
        matches!(self.main(), Ok(Some(_)))
    }

    pub fn note_focus(&self, focused: bool) {
        self.state.borrow_mut().focused = focused;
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
        let main = self.state.borrow().main.clone();
        main.inspect(|main| self.tell(main, command));
    }

    pub fn tell_all(&self, command: &Command) {
        let frames: Vec<_> = self.state.borrow().frames.keys().cloned().collect();
        frames.iter().for_each(|frame| self.tell(frame, command));
    }

    pub fn tell(&self, frame: &str, command: &Command) {
        if let Some(frame) = self.state.borrow_mut().frames.get_mut(frame) {
            frame.orders.push_back((0, command.as_order(0)));
            frame.send_next();
        }
    }

    /// Without a command, only the frame's end answers it.
    pub fn begin(&self, frame: &str, command: Option<&Command>) -> Result<Call<'_>> {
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

    pub fn finish(&self, frame: String, call: u64, outcome: Result<String>, poll: Option<Poll>) {
        let Some(waiting) = self.state.borrow_mut().frames.get_mut(&frame).map(|frame| frame.calls.remove(&call))
        else {
            return;
        };
        waiting.map(|waiting| waiting.send(outcome));
        if poll.is_some() {
            self.polled(frame, poll);
        }
    }

    pub fn polled(&self, frame: String, poll: Option<Poll>) {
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

    pub fn remove(&self, frame: &str) {
        self.state.borrow_mut().frames.remove(frame);
    }
}

/// A call that awaits its answer. If it is dropped before the frame has taken the command, that never runs.
pub struct Call<'a> {
    channel: &'a Channel,
    frame: String,
    id: u64,
    answer: oneshot::Receiver<Result<String>>,
}

impl Call<'_> {
    pub async fn answer(mut self) -> Result<String> {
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
