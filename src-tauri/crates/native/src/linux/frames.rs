//! Work that crosses frames: finding the frame in an `<iframe>`, and giving files to an input in any of them.

use std::path::PathBuf;

use futures_util::future::join_all;
use sb_engine::{FrameId, Result};
use sb_protocol::ErrorCode;
use serde::{Deserialize, de::DeserializeOwned};
use uuid::Uuid;

use super::{state::scripts::WORLD, tab::Tab, wire::Command};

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

impl Tab {
    pub async fn child_frame(&self, parent: &FrameId, node: u32) -> Result<Option<FrameId>> {
        let location = self.ask(parent, Command::Locate { node }).await?;
        self.group.all_traced().await;
        let position = match location {
            None => return Ok(None),
            Some(FrameLocation::Frame(id)) => return Ok(Some(FrameId::Child(id))),
            Some(FrameLocation::Position(position)) => position,
        };
        let mut candidates = self.answering(self.channel.children(), || Command::Position, &position).await;
        // Frames in shadow roots share a position.
        if position.contains(&-1) && !candidates.is_empty() {
            let token = Uuid::new_v4().to_string();
            candidates = self.answering(candidates, || Command::ExpectHandshake { token: token.clone() }, &()).await;
            self.command(parent, Command::SendHandshake { node, token: token.clone() }).await?;
            self.ping().await?;
            let heard =
                self.answering(candidates.clone(), || Command::TakeHandshake { token: token.clone() }, &true).await;
            if heard.is_empty() {
                // A frame whose scripts are off hears nothing, and is known only if it is the only such one.
                candidates = self.answering(candidates, || Command::ScriptsAreOff, &true).await;
                return Ok(candidates.pop().filter(|_| candidates.is_empty()));
            }
            candidates = heard;
        }
        Ok(candidates.pop())
    }

    /// Those of `frames` that give the `expected` answer.
    async fn answering<T: DeserializeOwned + PartialEq>(
        &self,
        frames: Vec<FrameId>,
        command: impl Fn() -> Command,
        expected: &T,
    ) -> Vec<FrameId> {
        let answers = join_all(frames.iter().map(|frame| self.ask::<T>(frame, command()))).await;
        let agrees = |(frame, answer): (FrameId, Result<T>)| (answer.ok()? == *expected).then_some(frame);
        frames.into_iter().zip(answers).filter_map(agrees).collect()
    }

    pub async fn set_files(&self, frame: &FrameId, node: u32, files: Vec<PathBuf>) -> Result<()> {
        let token = Uuid::new_v4().to_string();
        self.command(&FrameId::Main, Command::ExpectHandshake { token: token.clone() }).await?;
        let offer = self.questions.offer_files(files);
        let taken = self.command(frame, Command::ChooseFiles { node, token: token.clone() });
        let open_chooser = async {
            self.command(frame, Command::Ping).await?;
            self.ping().await?;
            self.run_as_gesture(&format!("nativeBridge.answerHandshake('{token}')"), Some(WORLD)).await?;
            self.command(frame, Command::Ping).await?;
            if offer.is_open() {
                let why = "the file input did not open its chooser; check that it is enabled";
                return Err(ErrorCode::UploadFailed.because(why).into());
            }
            Ok(())
        };
        match tokio::try_join!(biased; taken, open_chooser) {
            // The page submitted its form as soon as it had the files.
            Err(sb_engine::EngineError::FrameGone) if !offer.is_open() => Ok(()),
            outcome => outcome.map(drop),
        }
    }
}
