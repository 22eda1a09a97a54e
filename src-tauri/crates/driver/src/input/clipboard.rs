//! The keys that copy, cut and paste. They work on the session's clipboard, so the engine never gets them.

use sb_engine::{FrameId, Input};
use sb_protocol::tools::{Combo, Modifiers};

use crate::{
    fault::{Attempt, unless_stale},
    frames::Frames,
    input::held::InputState,
    script::{Clip, ClipboardCommand, ClipboardKey, op},
};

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

/// `clip` is what the session's clipboard holds.
pub async fn press_clipboard_key(
    frames: &Frames,
    input: &mut InputState,
    combo: &Combo,
    key: ClipboardKey,
    clip: Option<Clip>,
) -> Attempt<()> {
    let modifiers = Modifiers::of(&combo.held);
    let downs: Vec<_> = combo.held.iter().map(|one| Input::KeyDown { key: one.key(), modifiers }).collect();
    input.send(&downs).await?;
    unless_stale(send_to_focused_frame(frames, key, clip).await).map_err(|fault| fault.about("the paste"))?;
    let up = |one: &sb_protocol::tools::Modifier| Input::KeyUp { key: one.key(), modifiers: Modifiers::default() };
    input.send(&combo.held.iter().rev().map(up).collect::<Vec<_>>()).await
}

async fn send_to_focused_frame(frames: &Frames, key: ClipboardKey, clip: Option<Clip>) -> Attempt<()> {
    let clip = clip.filter(|_| matches!(key.command, ClipboardCommand::Paste));
    let press = op::PressClipboardKey { key, clip };
    let mut reply = frames.ask_frame(&FrameId::Main, press.clone()).await?;
    while let Some(frame) = reply.value {
        reply = frames.ask_inside(&reply.doc.node(frame), press.clone()).await?;
    }
    Ok(())
}
