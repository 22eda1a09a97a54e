//! Sends input, and lets go of whatever is held down if the action is cancelled.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use parking_lot::Mutex;
use sb_engine::{FrameId, Input, Page};
use sb_protocol::{
    Point,
    mirror::Marker,
    tools::{Combo, Modifier, Modifiers, MouseButton},
};
use tokio::{
    task::JoinHandle,
    time::{Instant, timeout},
};

use crate::{
    fault::Attempt,
    frames::{Frames, SCRIPT_DEADLINE, hung},
    script::op,
};

const RELEASE_LIMIT: Duration = Duration::from_secs(5);

/// What a page's input keeps from one action to the next.
pub struct InputDispatcher {
    page: Arc<dyn Page>,
    frames: Arc<Frames>,
    agent_types: AtomicBool,
    /// Lets go of what a cancelled action held down.
    cleanup: Mutex<Option<JoinHandle<()>>>,
}

impl InputDispatcher {
    pub fn new(page: Arc<dyn Page>, frames: Arc<Frames>) -> Self {
        Self { page, frames, agent_types: AtomicBool::new(false), cleanup: Mutex::default() }
    }

    /// Whether text that arrives in a field now is the agent's. When in doubt it is the person's, and so a secret.
    pub fn agent_types(&self) -> bool {
        self.agent_types.load(Ordering::SeqCst)
    }

    pub fn end_agents_typing(&self) {
        self.agent_types.store(false, Ordering::SeqCst);
    }

    /// Waits until what a cancelled action held down has been let go.
    pub async fn released(&self) {
        let cleanup = self.cleanup.lock().take();
        if let Some(cleanup) = cleanup {
            let _ = timeout(RELEASE_LIMIT, cleanup).await;
        }
    }
}

/// The agent's input to the page, for one action.
pub struct InputState {
    dispatcher: Arc<InputDispatcher>,
    /// Where the script holds something for this action.
    frame: FrameId,
    /// What undoes the keys and buttons that may be down.
    releases: Vec<Input>,
    /// Goes out together with the next input.
    lead: Option<Input>,
    /// How long a button or a key stays down.
    pub hold: Duration,
    finished: bool,
}

impl InputState {
    pub fn new(dispatcher: &Arc<InputDispatcher>, frame: &FrameId) -> Self {
        Self {
            dispatcher: dispatcher.clone(),
            frame: frame.clone(),
            releases: Vec::new(),
            lead: None,
            hold: Default::default(),
            finished: false,
        }
    }

    pub fn lead_with(&mut self, input: Input) {
        self.lead = Some(input);
    }

    /// Events that belong together go in one call: Chromium holds a lone mouse move back until the next frame.
    pub async fn send(&mut self, inputs: &[Input]) -> Attempt<()> {
        let inputs: Vec<_> = self.lead.take().into_iter().chain(inputs.iter().cloned()).collect();
        inputs.iter().for_each(|input| self.note_held(input));
        if let Some(&Input::MouseDown { at, .. }) = inputs.iter().find(|input| matches!(input, Input::MouseDown { .. }))
        {
            self.dispatcher.page.surface().mark(Marker { at, is_typing: false });
        }
        let sent = Instant::now();
        timeout(SCRIPT_DEADLINE, self.dispatcher.page.input(&inputs)).await.map_err(|_| hung())??;
        tracing::trace!("input took {:.1?}", sent.elapsed());
        let released =
            inputs.iter().filter(|input| matches!(input, Input::KeyUp { .. } | Input::MouseUp { .. })).count();
        self.releases.truncate(self.releases.len().saturating_sub(released));
        Ok(())
    }

    fn note_held(&mut self, input: &Input) {
        if matches!(input, Input::KeyDown { .. } | Input::Text(_)) {
            self.dispatcher.agent_types.store(true, Ordering::SeqCst);
        }
        match (input.clone(), self.releases.last_mut()) {
            (Input::KeyDown { key, .. }, _) => {
                self.releases.push(Input::KeyUp { key, modifiers: Modifiers::default() })
            }
            (Input::MouseDown { at, button, count, modifiers }, _) => {
                self.releases.push(Input::MouseUp { at, button, count, modifiers })
            }
            (Input::MouseMove { at: now, .. }, Some(Input::MouseUp { at, .. })) => *at = now,
            _ => {}
        }
    }

    pub async fn press(&mut self, Combo { held, key }: &Combo) -> Attempt<()> {
        let modifiers = Modifiers { shift: key.shifted || held.contains(&Modifier::Shift), ..Modifiers::of(held) };
        let own = key.name.parse::<Modifier>().into_iter().chain(held.iter().copied()).collect::<Vec<_>>();
        let down = Modifiers { shift: modifiers.shift || own.contains(&Modifier::Shift), ..Modifiers::of(&own) };
        self.holding(
            held,
            vec![Input::KeyDown { key: key.clone(), modifiers: down }, Input::KeyUp { key: key.clone(), modifiers }],
        )
        .await
    }

    pub async fn click(&mut self, at: Point, button: MouseButton, clicks: u8, held: &[Modifier]) -> Attempt<()> {
        let modifiers = Modifiers::of(held);
        let click = |count| {
            [Input::MouseDown { at, button, count, modifiers }, Input::MouseUp { at, button, count, modifiers }]
        };
        self.holding(
            held,
            [Input::MouseMove { at, modifiers }].into_iter().chain((1..=clicks).flat_map(click)).collect(),
        )
        .await
    }

    /// Sends input between the presses and the releases of modifier keys.
    pub async fn holding(&mut self, held: &[Modifier], inputs: Vec<Input>) -> Attempt<()> {
        let keys = held.iter().enumerate();
        let downs =
            keys.clone().map(|(at, one)| Input::KeyDown { key: one.key(), modifiers: Modifiers::of(&held[..=at]) });
        let ups = keys.rev().map(|(at, one)| Input::KeyUp { key: one.key(), modifiers: Modifiers::of(&held[..at]) });
        let all: Vec<_> = downs.chain(inputs).chain(ups).collect();
        let release = all.iter().position(|input| matches!(input, Input::KeyUp { .. } | Input::MouseUp { .. }));
        let Some(release) = release.filter(|_| !self.hold.is_zero()) else { return self.send(&all).await };
        self.send(&all[..release]).await?;
        tokio::time::sleep(self.hold).await;
        self.send(&all[release..]).await
    }

    /// The action ran to its end, so there is nothing to undo.
    pub fn finish(&mut self) {
        self.finished = true;
    }
}

impl Drop for InputState {
    fn drop(&mut self) {
        self.dispatcher.end_agents_typing();
        let Ok(runtime) = tokio::runtime::Handle::try_current() else { return };
        if self.finished {
            return;
        }
        let (dispatcher, frame) = (self.dispatcher.clone(), self.frame.clone());
        let releases: Vec<_> = self.releases.drain(..).rev().collect();
        let cleanup = runtime.spawn(async move {
            // The script first, so that a drag that it carries ends without a drop.
            let _ = dispatcher.frames.ask_frame(&frame, op::Abandon {}).await;
            let _ = timeout(SCRIPT_DEADLINE, dispatcher.page.input(&releases)).await;
        });
        *self.dispatcher.cleanup.lock() = Some(cleanup);
    }
}
