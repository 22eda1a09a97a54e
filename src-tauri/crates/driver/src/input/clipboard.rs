//! The keys that copy, cut and paste. They work on the session's clipboard, so the engine never gets them.

use sb_engine::{FrameId, Input};
use sb_protocol::tools::{Combo, Modifiers, quote, shorten};

use crate::{
    Driver,
    fault::{Attempt, unless_stale},
    input::held::InputState,
    script::{Clip, ClipboardCommand, ClipboardKey, op},
};

const SHOWN_CHARS: usize = 300;

pub fn clipboard_key(Combo { held, key }: &Combo) -> Option<ClipboardKey> {
    let Modifiers { control, shift, alt, meta } = Modifiers::of(held);
    let command = match (control || meta, shift, &*key.code) {
        _ if alt => return None,
        (true, false, "KeyC" | "Insert") => ClipboardCommand::Copy,
        (true, false, "KeyX") | (false, true, "Delete") => ClipboardCommand::Cut,
        (true, _, "KeyV") | (false, true, "Insert") => ClipboardCommand::Paste,
        _ => return None,
    };
    let (key, code, key_code) = (key.name.clone(), key.code.clone(), key.key_code);
    Some(ClipboardKey { command, key, code, key_code, ctrl_key: control, meta_key: meta, shift_key: shift })
}

impl Driver {
    pub(crate) async fn press_clipboard_key(
        &self,
        input: &mut InputState,
        combo: &Combo,
        key: ClipboardKey,
    ) -> Attempt<()> {
        let modifiers = Modifiers::of(&combo.held);
        let downs: Vec<_> = combo.held.iter().map(|one| Input::KeyDown { key: one.key(), modifiers }).collect();
        input.send(&downs).await?;
        unless_stale(self.send_to_focused_frame(key).await).map_err(|fault| fault.about("the paste"))?;
        let up = |one: &sb_protocol::tools::Modifier| Input::KeyUp { key: one.key(), modifiers: Modifiers::default() };
        input.send(&combo.held.iter().rev().map(up).collect::<Vec<_>>()).await
    }

    async fn send_to_focused_frame(&self, key: ClipboardKey) -> Attempt<()> {
        let clip = matches!(key.command, ClipboardCommand::Paste).then(|| self.host.clipboard()).flatten();
        let press = op::PressClipboardKey { key, clip };
        let mut reply = self.ask_frame(&FrameId::Main, press.clone()).await?;
        while let Some(frame) = reply.value {
            reply = self.ask_inside(&reply.doc.node(frame), press.clone()).await?;
        }
        Ok(())
    }

    pub(crate) fn on_copied(&self, clip: Clip) {
        if self.host.is_recording() {
            let shown = quote(&shorten(&self.secrets.scrub(&clip.text), SHOWN_CHARS));
            self.notify(format!("this session's clipboard now holds {shown}"));
            self.host.set_clipboard(clip);
        }
    }
}
