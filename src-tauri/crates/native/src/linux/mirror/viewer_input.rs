//! Gives the page what one viewer's person does. It goes the way of the agent's input, which opens no native menu.

use std::{rc::Rc, time::Duration};

use futures_util::future::join_all;
use sb_engine::{Input, KeyFilter, PageEvent, ends_gesture, is_passive, modifiers_of, next_inputs};
use sb_protocol::{
    Point,
    mirror::{MirrorInput, MousePhase},
    tools::{Key, Modifiers, MouseButton},
};
use tokio::sync::mpsc;

use super::output::Mirror;
use crate::linux::{
    frames::{Frames, wire::Command},
    host_link::HostLink,
    input::SyntheticInput,
    toolkit::within,
};

/// The longest that a busy page delays the input after it.
const PATIENCE: Duration = Duration::from_secs(5);

/// By `MouseEvent.button`.
const BUTTONS: [MouseButton; 3] = [MouseButton::Left, MouseButton::Middle, MouseButton::Right];

/// Keeps what would undo each key and button that is down.
fn note_held(releases: &mut Vec<Input>, input: &Input) {
    let modifiers = Modifiers::default();
    releases.retain(|release| match (release, input) {
        (Input::KeyUp { key: held, .. }, Input::KeyDown { key, .. } | Input::KeyUp { key, .. }) => {
            held.code != key.code
        }
        (Input::MouseUp { button: held, .. }, Input::MouseUp { button, .. }) => held != button,
        _ => true,
    });
    match input.clone() {
        Input::KeyDown { key, .. } => releases.push(Input::KeyUp { key, modifiers }),
        Input::MouseDown { at, button, count, .. } => releases.push(Input::MouseUp { at, button, count, modifiers }),
        _ => {}
    }
}

pub struct ViewerInput {
    id: u64,
    host: Rc<HostLink>,
    frames: Rc<Frames>,
    input: Rc<SyntheticInput>,
    mirror: Rc<Mirror>,
}

impl ViewerInput {
    pub fn new(
        id: u64,
        host: &Rc<HostLink>,
        frames: &Rc<Frames>,
        input: &Rc<SyntheticInput>,
        mirror: &Rc<Mirror>,
    ) -> Self {
        Self { id, host: host.clone(), frames: frames.clone(), input: input.clone(), mirror: mirror.clone() }
    }

    pub async fn serve(self, mut inputs: mpsc::Receiver<MirrorInput>) {
        let (mut keys, mut releases) = (KeyFilter::default(), Vec::new());
        while let Some(batch) = Some(next_inputs(&mut inputs).await).filter(|batch| !batch.is_empty()) {
            for input in batch {
                if !is_passive(&input) {
                    self.host.emit(PageEvent::PersonInput);
                    self.mirror.person_acts(self.id);
                }
                let is_last = ends_gesture(&input);
                // Each input has been handled before the next is taken.
                if keys.passes(&input, self.host.get(), async {}).await
                    && let Some(input) = self.input_for(input, releases.is_empty()).await
                {
                    note_held(&mut releases, &input);
                    within(PATIENCE, self.input.send(&[input])).await;
                }
                if is_last {
                    self.mirror.fit_page_to(self.id);
                }
            }
        }
        self.mirror.leave(self.id);
        if !releases.is_empty() {
            within(PATIENCE, self.input.send(&releases)).await;
        }
    }

    /// `None` for what is dealt with here.
    async fn input_for(&self, input: MirrorInput, holds_nothing: bool) -> Option<Input> {
        let zoom = self.host.status().zoom;
        let in_page = |at: Point| Point { x: at.x / zoom, y: at.y / zoom };
        match input {
            MirrorInput::Mouse { phase: MousePhase::Move, .. } if holds_nothing && self.input.has_pointer() => None,
            MirrorInput::Mouse { phase, at, button, count, held, .. } => {
                let (at, modifiers, button) =
                    (in_page(at), modifiers_of(held), BUTTONS.get(usize::from(button)).copied());
                Some(match phase {
                    MousePhase::Move => Input::MouseMove { at, modifiers },
                    MousePhase::Down => {
                        self.mirror.note_press(at);
                        Input::MouseDown { at, button: button?, count, modifiers }
                    }
                    MousePhase::Up => Input::MouseUp { at, button: button?, count, modifiers },
                })
            }
            MirrorInput::Wheel { at, dx, dy, .. } => {
                Some(Input::Wheel { at: in_page(at), dx: dx / zoom, dy: dy / zoom })
            }
            MirrorInput::Key { down, key, code, key_code, held, .. } => {
                // The name says what a key of the number pad means now.
                let code = code.replace("Numpad", "Pad");
                let (key, modifiers) = (Key { name: key, code, key_code, shifted: false }, modifiers_of(held));
                Some(if down { Input::KeyDown { key, modifiers } } else { Input::KeyUp { key, modifiers } })
            }
            MirrorInput::Insert { text } => Some(Input::Text(text)),
            // Not through the desktop's clipboard, which may be another person's.
            MirrorInput::Paste { text, html } => {
                let frames = self.frames.all();
                let paste = |frame| self.frames.ask(frame, Command::Paste { text: text.clone(), html: html.clone() });
                let answers = within(PATIENCE, join_all(frames.iter().map(paste))).await?;
                (!answers.contains(&Ok(true)) && !text.is_empty()).then_some(Input::Text(text))
            }
            MirrorInput::Choose { value } => {
                within(PATIENCE, self.frames.command(&self.mirror.viewers().asking(), Command::Choose { value })).await;
                None
            }
            MirrorInput::Resize { size, pixel_ratio, dark } => {
                self.mirror.resize(self.id, size, pixel_ratio, dark);
                None
            }
            // The viewer shows unfinished text itself.
            MirrorInput::Compose { .. } | MirrorInput::Drawn | MirrorInput::Focus { .. } => None,
        }
    }
}
