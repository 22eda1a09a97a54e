//! Sends the agent's input in order, and knows which buttons it holds.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU8, Ordering},
    },
    time::Duration,
};

use futures_util::future::BoxFuture;
use sb_engine::{EngineError, FrameId, Input, Result, Viewers};
use sb_protocol::{
    mirror::MousePhase,
    tools::{Key, Modifiers, MouseButton},
};
use tokio::{
    sync::{Mutex, MutexGuard},
    time::timeout,
};

use super::stroke::{Lane, Stroke};
use crate::{
    cdp::{CdpError, Session},
    page::{
        frames::{FrameTree, Frames, Scripts},
        link::Link,
        view::View,
    },
};

pub struct AgentInput {
    link: Arc<Link>,
    frames: Arc<Frames>,
    scripts: Arc<Scripts>,
    view: Arc<View>,
    viewers: Arc<Viewers>,
    /// As in `MouseEvent.buttons`.
    buttons: AtomicU8,
    sending: Mutex<()>,
}

impl AgentInput {
    pub fn new(
        link: Arc<Link>,
        frames: Arc<Frames>,
        scripts: Arc<Scripts>,
        view: Arc<View>,
        viewers: Arc<Viewers>,
    ) -> Self {
        Self { link, frames, scripts, view, viewers, buttons: AtomicU8::new(0), sending: Mutex::default() }
    }

    /// Keeps the agent's next input from beginning. `None` during its input, and while it holds a button.
    pub fn try_pause(&self) -> Option<MutexGuard<'_, ()>> {
        self.sending.try_lock().ok().filter(|_| self.buttons.load(Ordering::SeqCst) == 0)
    }

    /// The document in which they were pressed is gone, or the person has pressed one.
    pub fn forget_buttons(&self) {
        self.buttons.store(0, Ordering::SeqCst);
    }

    pub async fn send(&self, inputs: &[Input]) -> Result<()> {
        let _sending = self.sending.lock().await;
        let session = self.link.live()?;
        self.link.instance().note_input(self.link.id());
        self.viewers.agent_acts();
        let _paused = self.view.pause_captures().await;
        // Which process gets a click is judged from the last frame drawn, which may be from before a scroll.
        let hit_tests = inputs.iter().any(|input| matches!(input, Input::MouseMove { .. } | Input::MouseDown { .. }));
        if hit_tests && self.frames.read(FrameTree::spans_processes) && self.buttons.load(Ordering::SeqCst) == 0 {
            let drawn = self.scripts.run::<()>(&FrameId::Main, "() => engine.drawn()", []);
            let _ = timeout(Duration::from_secs(1), drawn).await;
        }
        match self.send_in_order(session, inputs).await {
            // The input made the page close itself.
            Err(EngineError::Closed) => Ok(()),
            sent => sent,
        }
    }

    async fn send_in_order(&self, session: &Session, inputs: &[Input]) -> Result<()> {
        /// Bounds what a cancelled call still types.
        const MAX_IN_FLIGHT: usize = 32;

        let (mut in_flight, mut lane) = (Vec::new(), Lane::Alone);
        for input in inputs {
            let Some((stroke, buttons)) = stroke_for(input, self.buttons.load(Ordering::SeqCst)) else { continue };
            if stroke.lane() != lane || lane == Lane::Alone || in_flight.len() == MAX_IN_FLIGHT {
                self.handled(&mut in_flight).await?;
            }
            self.buttons.store(buttons, Ordering::SeqCst);
            lane = stroke.lane();
            in_flight.push(stroke.send(session));
        }
        self.handled(&mut in_flight).await
    }

    async fn handled<T>(&self, in_flight: &mut Vec<BoxFuture<'static, Result<T, CdpError>>>) -> Result<()> {
        for sent in in_flight.drain(..) {
            self.link.reply(sent).await?;
        }
        Ok(())
    }
}

/// Also gives the buttons that are down after it.
fn stroke_for(input: &Input, buttons: u8) -> Option<(Stroke, u8)> {
    let press = |phase, at, button: MouseButton, count, held| {
        let (number, bit) = match button {
            MouseButton::Left => (0, 1),
            MouseButton::Middle => (1, 4),
            MouseButton::Right => (2, 2),
        };
        let buttons = if phase == MousePhase::Down { buttons | bit } else { buttons & !bit };
        Some((Stroke::mouse(phase, at, number, buttons, count, held), buttons))
    };
    let strike = |down, key: &Key, held: Modifiers| {
        let held = Modifiers { shift: held.shift || key.shifted, ..held };
        Stroke::key(down, key.clone(), key.character().map(String::from).unwrap_or_default(), held, false)
    };
    let stroke = match *input {
        Input::MouseDown { at, button, count, modifiers } => {
            return press(MousePhase::Down, at, button, count, modifiers);
        }
        Input::MouseUp { at, button, count, modifiers } => return press(MousePhase::Up, at, button, count, modifiers),
        Input::MouseMove { at, modifiers } => Stroke::mouse(MousePhase::Move, at, 0, buttons, 0, modifiers),
        Input::Wheel { at, dx, dy } => Stroke::wheel(at, dx, dy, Modifiers::default()),
        Input::KeyDown { ref key, modifiers } => strike(true, key, modifiers),
        Input::KeyUp { ref key, modifiers } => strike(false, key, modifiers),
        Input::Text(ref text) => Stroke::Text(text.clone()),
        // Each page keeps its own selection.
        Input::Reselect => return None,
    };
    Some((stroke, buttons))
}
