//! Finds the frame in an `<iframe>`. WebKit has no handle for a frame, so the frames are asked.

use futures_util::future::join_all;
use sb_engine::{FrameId, Result};
use serde::{Deserialize, de::DeserializeOwned};
use uuid::Uuid;

use super::{bridge::Frames, wire::Command};

/// What a parent can tell about the window in one of its elements.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "native.ts"))]
enum FrameLocation {
    /// It has the parent's origin.
    Frame(String),
    /// See `positionOf` in `page/engines/native/index.ts`.
    Position(Vec<i32>),
}

/// `all_traced` ends when every frame that has spoken belongs to a tab.
pub async fn child_frame(
    frames: &Frames,
    all_traced: impl Future<Output = ()>,
    parent: &FrameId,
    node: u32,
) -> Result<Option<FrameId>> {
    let location = frames.ask(parent, Command::Locate { node }).await?;
    all_traced.await;
    let position = match location {
        None => return Ok(None),
        Some(FrameLocation::Frame(id)) => return Ok(Some(FrameId::Child(id))),
        Some(FrameLocation::Position(position)) => position,
    };
    let mut candidates = answering(frames, frames.channel().children(), || Command::Position, &position).await;
    // Frames in shadow roots share a position.
    if position.contains(&-1) && !candidates.is_empty() {
        let token = Uuid::new_v4().to_string();
        candidates = answering(frames, candidates, || Command::ExpectHandshake { token: token.clone() }, &()).await;
        frames.command(parent, Command::SendHandshake { node, token: token.clone() }).await?;
        frames.ping().await?;
        let heard =
            answering(frames, candidates.clone(), || Command::TakeHandshake { token: token.clone() }, &true).await;
        if heard.is_empty() {
            // A frame whose scripts are off hears nothing, and is known only if it is the only such one.
            candidates = answering(frames, candidates, || Command::ScriptsAreOff, &true).await;
            return Ok(candidates.pop().filter(|_| candidates.is_empty()));
        }
        candidates = heard;
    }
    Ok(candidates.pop())
}

/// Those of `candidates` that give the `expected` answer.
async fn answering<T: DeserializeOwned + PartialEq>(
    frames: &Frames,
    candidates: Vec<FrameId>,
    command: impl Fn() -> Command,
    expected: &T,
) -> Vec<FrameId> {
    let answers = join_all(candidates.iter().map(|frame| frames.ask::<T>(frame, command()))).await;
    let agrees = |(frame, answer): (FrameId, Result<T>)| (answer.ok()? == *expected).then_some(frame);
    candidates.into_iter().zip(answers).filter_map(agrees).collect()
}
