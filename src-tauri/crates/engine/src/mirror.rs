//! A page that the person sees as pictures, and works through a viewer.

use std::{collections::HashSet, sync::Arc};

use sb_protocol::{
    Size,
    mirror::{Held, MirrorEvent, MirrorInput, MousePhase},
    tools::{Modifier, Modifiers},
};
use tokio::sync::{mpsc, watch};

use crate::{KeyPolicy, PageHost};

/// One viewer's side of a page. Frames are made only while there is one; its channels close with the page.
pub struct Viewing {
    /// Dropping it lets go of the keys and buttons that the viewer holds.
    pub input: mpsc::Sender<MirrorInput>,
    /// The newest only.
    pub frames: watch::Receiver<Option<Frame>>,
    pub events: mpsc::Receiver<MirrorEvent>,
}

#[derive(Clone)]
pub struct Frame {
    /// Of the viewport at zoom 1; the image may have more pixels.
    pub size: Size,
    pub image: Arc<[u8]>,
}

/// Waits for a viewer's next inputs. Of moves in a row, only the last is kept. Empty once the viewer has gone.
pub async fn next_inputs(inputs: &mut mpsc::Receiver<MirrorInput>) -> Vec<MirrorInput> {
    let is_move = |input: &MirrorInput| matches!(input, MirrorInput::Mouse { phase: MousePhase::Move, .. });
    let mut batch = Vec::new();
    inputs.recv_many(&mut batch, 256).await;
    batch.reverse();
    batch.dedup_by(|earlier, later| is_move(earlier) && is_move(later));
    batch.reverse();
    batch
}

/// Whether the person is only looking, so that the agent need not wait for them.
pub fn is_passive(input: &MirrorInput) -> bool {
    matches!(
        input,
        MirrorInput::Resize { .. }
            | MirrorInput::Drawn
            | MirrorInput::Focus { .. }
            | MirrorInput::Key { down: false, .. }
            | MirrorInput::Mouse { phase: MousePhase::Move, buttons: 0, .. }
    )
}

/// Whether the page may take the viewer's size after this. Between a press and its release, the target would move away.
pub fn ends_gesture(input: &MirrorInput) -> bool {
    match input {
        MirrorInput::Mouse { phase, buttons, .. } => matches!((phase, buttons), (MousePhase::Up, 0)),
        other => !is_passive(other),
    }
}

/// The viewer may be on another system than the page, and its key for shortcuts must work as the page's.
pub fn modifiers_of(Held { alt, ctrl, meta, shift }: Held) -> Modifiers {
    let on_mac = cfg!(target_os = "macos");
    Modifiers { alt, shift, control: !on_mac && (ctrl || meta), meta: on_mac && (ctrl || meta) }
}

/// Applies the host's [`KeyPolicy`] to one viewer's keys and text.
#[derive(Default)]
pub struct KeyFilter {
    /// The codes of keys whose press the page did not get. Their release would tell as much.
    refused: HashSet<String>,
}

impl KeyFilter {
    /// `caught_up` ends when the page has handled all earlier input.
    pub async fn passes(
        &mut self,
        input: &MirrorInput,
        host: Option<Arc<dyn PageHost>>,
        caught_up: impl Future<Output = ()>,
    ) -> bool {
        let code = match input {
            MirrorInput::Key { down: false, code, .. } => return !self.refused.remove(code),
            MirrorInput::Key { key, .. } if key.parse::<Modifier>().is_ok() => return true,
            MirrorInput::Key { code, .. } => {
                self.refused.remove(code);
                Some(code)
            }
            MirrorInput::Compose { .. } | MirrorInput::Insert { .. } | MirrorInput::Paste { .. } => None,
            _ => return true,
        };
        let Some(host) = host else { return false };
        let passes = match host.key_policy() {
            KeyPolicy::Ask => {
                caught_up.await;
                host.approve_key().await.is_ok()
            }
            policy => policy == KeyPolicy::Pass,
        };
        self.refused.extend(code.filter(|_| !passes).cloned());
        passes
    }
}
