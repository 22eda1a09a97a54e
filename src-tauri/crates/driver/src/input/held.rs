//! Sends input, and lets go of whatever is held down if the action is cancelled.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use sb_engine::{FrameId, Input};
use sb_protocol::{
    Point,
    mirror::Marker,
    tools::{Combo, Modifier, Modifiers, MouseButton},
};
use tokio::time::{Instant, timeout};

use crate::{
    Driver,
    fault::Attempt,
    frames::{SCRIPT_DEADLINE, hung},
    script::op,
};

/// Whether text that arrives in a field now is the agent's. When in doubt it is the person's, and so a secret.
#[derive(Default)]
pub struct Typing(AtomicBool);

impl Typing {
    pub fn is_agents(&self) -> bool {
        self.0.load(Ordering::SeqCst)
    }

    pub fn stop(&self) {
        self.0.store(false, Ordering::SeqCst);
    }
}

/// The agent's hand on the page, for one action.
pub struct InputState {
    driver: Arc<Driver>,
    /// Where the script holds something for this action.
    frame: FrameId,
    /// What undoes the keys and buttons that may be down.
    releases: Vec<Input>,
    /// Goes out together with the next input.
    lead: Option<Input>,
    /// How long a button or a key stays down.
    pub hold: std::time::Duration,
    finished: bool,
}

impl InputState {
    pub fn new(driver: &Arc<Driver>, frame: &FrameId) -> Self {
        Self {
            driver: driver.clone(),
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
            self.driver.page.surface().mark(Marker { at, is_typing: false });
        }
        let sent = Instant::now();
        timeout(SCRIPT_DEADLINE, self.driver.page.input(&inputs)).await.map_err(|_| hung())??;
        tracing::trace!("input took {:.1?}", sent.elapsed());
        let released =
            inputs.iter().filter(|input| matches!(input, Input::KeyUp { .. } | Input::MouseUp { .. })).count();
        self.releases.truncate(self.releases.len().saturating_sub(released));
        Ok(())
    }

    fn note_held(&mut self, input: &Input) {
        if matches!(input, Input::KeyDown { .. } | Input::Text(_)) {
            self.driver.typing.0.store(true, Ordering::SeqCst);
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
        self.driver.typing.stop();
        let Ok(runtime) = tokio::runtime::Handle::try_current() else { return };
        if self.finished {
            return;
        }
        let (driver, frame) = (self.driver.clone(), self.frame.clone());
        let releases: Vec<_> = self.releases.drain(..).rev().collect();
        let cleanup = runtime.spawn(async move {
            // The script first, so that a drag that it carries ends without a drop.
            let _ = driver.ask_frame(&frame, op::Abandon {}).await;
            let _ = timeout(SCRIPT_DEADLINE, driver.page.input(&releases)).await;
        });
        *self.driver.cleanup.lock() = Some(cleanup);
    }
}
