//! Gives the page what one viewer's person does.

use std::{collections::HashMap, sync::Arc, time::Duration};

use futures_util::{
    FutureExt,
    future::{BoxFuture, join_all},
};
use parking_lot::Mutex;
use sb_engine::{
    FrameId, KeyFilter, PageEvent, Viewers, ends_gesture, is_passive, modifiers_of as modifiers, next_inputs,
};
use sb_protocol::{
    Point, Size,
    mirror::{MirrorInput, MousePhase},
    tools::{Key, Modifiers},
};
use serde_json::Value;
use tokio::{sync::mpsc, time::timeout};

use crate::{
    cdp::commands::BringToFront,
    page::{
        frames::Scripts,
        input::{AgentInput, Lane, Stroke},
        link::Link,
        view::View,
    },
};

/// The longest that a busy page delays the input after it.
const MAX_WAIT: Duration = Duration::from_millis(500);
/// The same, where not waiting would lose a paste, a choice or a drag.
const PATIENCE: Duration = Duration::from_secs(5);

/// In `MouseEvent.buttons`.
const MAIN_BUTTON: u8 = 1;

/// Where the input of all of a tab's viewers is meant to go.
#[derive(Default)]
pub struct Intent {
    /// The frame that gets what they paste, once one has had the focus.
    pub focused: Option<FrameId>,
    /// The latest click was with the middle button or Ctrl.
    pub opens_in_background: bool,
}

pub struct Person {
    link: Arc<Link>,
    scripts: Arc<Scripts>,
    view: Arc<View>,
    viewers: Arc<Viewers>,
    agent: Arc<AgentInput>,
    intent: Arc<Mutex<Intent>>,
    id: u64,
    /// The last key or click, which one of the other kind must not overtake.
    last: Option<(Lane, BoxFuture<'static, ()>)>,
    pointer: Point,
    /// As `MouseEvent.button`.
    buttons_down: Vec<u8>,
    /// The pointer has moved with the main button down.
    is_dragging: bool,
    /// Those of its moves that the page has yet to handle.
    drag_moves: Vec<BoxFuture<'static, ()>>,
    /// By code.
    keys_down: HashMap<String, Key>,
}

impl Person {
    pub fn new(
        id: u64,
        link: Arc<Link>,
        scripts: Arc<Scripts>,
        view: Arc<View>,
        viewers: Arc<Viewers>,
        agent: Arc<AgentInput>,
        intent: Arc<Mutex<Intent>>,
    ) -> Self {
        Self {
            link,
            scripts,
            view,
            viewers,
            agent,
            intent,
            id,
            last: None,
            pointer: Point::default(),
            buttons_down: Vec::new(),
            is_dragging: false,
            drag_moves: Vec::new(),
            keys_down: HashMap::new(),
        }
    }

    /// Ends when the viewer has gone.
    pub async fn serve(&mut self, mut inputs: mpsc::Receiver<MirrorInput>) {
        let mut keys = KeyFilter::default();
        while let Some(batch) = Some(next_inputs(&mut inputs).await).filter(|batch| !batch.is_empty()) {
            for input in batch {
                if !is_passive(&input) {
                    self.acts();
                }
                let is_last = ends_gesture(&input);
                if keys.passes(&input, self.link.host(), self.catch_up(PATIENCE)).await {
                    self.take(input).await;
                }
                if is_last && self.viewers.fit_page_to(self.id) {
                    self.catch_up(PATIENCE).await;
                    self.view.update_later();
                }
            }
        }
    }

    async fn take(&mut self, input: MirrorInput) {
        let zoom = self.view.zoom();
        let in_page = |at: Point| Point { x: at.x / zoom, y: at.y / zoom };
        match input {
            MirrorInput::Drawn | MirrorInput::Focus { .. } => {}
            MirrorInput::Resize { size, pixel_ratio, dark } => self.resize(size, pixel_ratio, dark),
            MirrorInput::Mouse { phase, at, button, buttons, count, held } => {
                // A pointer that only passes over the page must not cut into the agent's click or drag.
                let agent = self.agent.clone();
                let paused = agent.try_pause();
                if paused.is_none() && (phase, buttons) == (MousePhase::Move, 0) {
                    return;
                }
                self.pointer = in_page(at);
                if phase == MousePhase::Down {
                    agent.forget_buttons();
                    self.intent.lock().opens_in_background = button == 1 || held.ctrl || held.meta;
                }
                self.buttons_down.retain(|down| phase == MousePhase::Move || *down != button);
                self.buttons_down.extend((phase == MousePhase::Down).then_some(button));
                self.keep_drag(phase, buttons & MAIN_BUTTON != 0, modifiers(held)).await;
                self.send(Stroke::mouse(phase, self.pointer, button, buttons, count, modifiers(held))).await;
            }
            MirrorInput::Wheel { at, dx, dy, held } => {
                self.send(Stroke::wheel(in_page(at), dx / zoom, dy / zoom, modifiers(held))).await;
            }
            MirrorInput::Key { down, key, code, key_code, repeat, text, held } => {
                let key = Key { name: key, code, key_code, shifted: false };
                if down {
                    self.keys_down.insert(key.code.clone(), key.clone());
                } else {
                    self.keys_down.remove(&key.code);
                }
                self.send(Stroke::key(down, key, text, modifiers(held), repeat)).await;
            }
            MirrorInput::Compose { text } => self.send(Stroke::Compose(text)).await,
            MirrorInput::Insert { text } => self.send(Stroke::Text(text)).await,
            // Not through Chromium's clipboard, from which an agent could paste a password again.
            MirrorInput::Paste { text, html } => {
                self.catch_up(MAX_WAIT).await;
                let frame = self.intent.lock().focused.clone().unwrap_or(FrameId::Main);
                let taken =
                    self.ask(frame, "(text, html) => engine.paste(text, html)", vec![(*text).into(), html.into()]);
                if !taken.await && !text.is_empty() {
                    self.send(Stroke::Text(text)).await;
                }
            }
            MirrorInput::Choose { value } => {
                let frame = self.viewers.asking();
                self.ask(frame, "value => engine.choose(value)", vec![value.into()]).await;
            }
        }
    }

    fn acts(&self) {
        self.link.emit(PageEvent::PersonInput);
        self.link.instance().note_input(self.link.id());
        self.viewers.person_acts(self.id);
    }

    fn resize(&self, size: Size, pixel_ratio: f64, dark: bool) {
        self.viewers.resize(self.id, size, pixel_ratio, dark);
        // A popup shares its opener's window, and only the tab in front can open a picker.
        if !self.link.instance().headed {
            self.link.session().post(BringToFront {});
        }
        self.view.update_later();
    }

    /// Chromium loses an HTML5 drag unless each end of it comes alone.
    async fn keep_drag(&mut self, phase: MousePhase, is_held: bool, held: Modifiers) {
        let was_dragging = self.is_dragging;
        self.is_dragging = is_held && (was_dragging || phase == MousePhase::Move);
        if self.is_dragging && !was_dragging {
            // A press that is handled after the first move is sent makes Chromium forget that move.
            self.catch_up(PATIENCE).await;
        } else if was_dragging && !is_held && phase == MousePhase::Up {
            let rest = async {
                // Chromium replays a move that was on its way when the drag began, after later ones. That would take
                // the pointer off the target again.
                join_all(self.drag_moves.drain(..)).await;
                let _paused = self.view.pause_captures().await;
                // A target takes a drop only after a second move over it, which a system adds while the pointer rests.
                for _ in 0..2 {
                    let Ok(session) = self.link.live() else { return };
                    let _ = Stroke::mouse(MousePhase::Move, self.pointer, 0, MAIN_BUTTON, 0, held).send(session).await;
                }
            };
            let _ = timeout(PATIENCE, rest).await;
        }
    }

    /// Calls the engine's script. False if it does not answer in time.
    async fn ask(&mut self, frame: FrameId, function: &str, arguments: Vec<Value>) -> bool {
        timeout(PATIENCE, self.scripts.run(&frame, function, arguments)).await == Ok(Ok(true))
    }

    /// It never waits for the page to handle a stroke, unless the next could overtake it.
    async fn send(&mut self, stroke: Stroke) {
        let lane = if matches!(stroke, Stroke::Mouse(_)) { Lane::Mouse } else { stroke.lane() };
        let matters = !matches!(&stroke, Stroke::Mouse(mouse) if mouse.click_count == 0);
        if matters && self.last.as_ref().is_some_and(|(last, _)| *last != lane || lane == Lane::Alone) {
            self.catch_up(MAX_WAIT).await;
        }
        // Only the pointer is misplaced while a capture resizes the view.
        let _paused = if lane == Lane::Mouse { timeout(MAX_WAIT, self.view.pause_captures()).await.ok() } else { None };
        let Ok(session) = self.link.live() else { return };
        let handled = stroke.send(session);
        if matters {
            self.last = Some((lane, Box::pin(async { drop(handled.await) })));
        } else if self.is_dragging {
            self.drag_moves.retain_mut(|handled| handled.now_or_never().is_none());
            self.drag_moves.push(handled.map(drop).boxed());
        }
    }

    async fn catch_up(&mut self, at_most: Duration) {
        if let Some((_, handled)) = self.last.take() {
            let _ = timeout(at_most, handled).await;
        }
    }

    pub async fn let_go(&mut self) {
        for button in std::mem::take(&mut self.buttons_down) {
            self.send(Stroke::mouse(MousePhase::Up, self.pointer, button, 0, 0, Modifiers::default())).await;
        }
        for key in std::mem::take(&mut self.keys_down).into_values() {
            self.send(Stroke::key(false, key, String::new(), Modifiers::default(), false)).await;
        }
    }
}
