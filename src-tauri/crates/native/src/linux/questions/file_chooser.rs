//! A page's file chooser. Opening it is also the only way to give files to an input.

use std::{cell::RefCell, path::PathBuf, rc::Rc};

use sb_engine::{EngineError, FrameId, PageEvent, Result};
use sb_protocol::ErrorCode;
use url::Url;
use uuid::Uuid;
use webkit2gtk::{FileChooserRequest, FileChooserRequestExt, WebView, WebViewExt};

use super::open::Questions;
use crate::linux::frames::{Frames, WORLD, wire::Command};

pub struct FileChooser {
    frames: Rc<Frames>,
    questions: Rc<Questions>,
    /// The answer to the next one.
    offered: RefCell<Option<Vec<PathBuf>>>,
}

impl FileChooser {
    pub fn new(view: &WebView, frames: &Rc<Frames>, questions: &Rc<Questions>) -> Rc<Self> {
        let chooser =
            Rc::new(Self { frames: frames.clone(), questions: questions.clone(), offered: RefCell::default() });
        let asked = chooser.clone();
        view.connect_run_file_chooser(move |_, request| {
            asked.ask_for_files(request.clone());
            true
        });
        chooser
    }

    fn ask_for_files(&self, request: FileChooserRequest) {
        let multiple = request.selects_multiple();
        let reply = move |files: Option<Vec<PathBuf>>| {
            // WebKit unescapes each path, so one with a `%` in it would name another file.
            let urls: Vec<_> = files.iter().flatten().filter_map(|file| Url::from_file_path(file).ok()).collect();
            match urls.iter().map(Url::path).collect::<Vec<_>>().as_slice() {
                [] => request.cancel(),
                urls => request.select_files(urls),
            }
        };
        match self.offered.take() {
            Some(files) => reply(Some(files)),
            None => self.questions.ask(|answer| PageEvent::FileChooser { multiple, answer }, reply),
        }
    }

    pub async fn set_files(&self, frame: &FrameId, node: u32, files: Vec<PathBuf>) -> Result<()> {
        let token = Uuid::new_v4().to_string();
        self.frames.command(&FrameId::Main, Command::ExpectHandshake { token: token.clone() }).await?;
        let offer = self.offer_files(files);
        let taken = self.frames.command(frame, Command::ChooseFiles { node, token: token.clone() });
        let open_chooser = async {
            self.frames.command(frame, Command::Ping).await?;
            self.frames.ping().await?;
            self.frames.run_as_gesture(&format!("nativeBridge.answerHandshake('{token}')"), Some(WORLD)).await?;
            self.frames.command(frame, Command::Ping).await?;
            if offer.is_open() {
                let why = "the file input did not open its chooser; check that it is enabled";
                return Err(ErrorCode::UploadFailed.because(why).into());
            }
            Ok(())
        };
        match tokio::try_join!(biased; taken, open_chooser) {
            // The page submitted its form as soon as it had the files.
            Err(EngineError::FrameGone) if !offer.is_open() => Ok(()),
            outcome => outcome.map(drop),
        }
    }

    fn offer_files(&self, files: Vec<PathBuf>) -> Offer<'_> {
        self.offered.replace(Some(files));
        Offer(self)
    }
}

struct Offer<'a>(&'a FileChooser);

impl Offer<'_> {
    fn is_open(&self) -> bool {
        self.0.offered.borrow().is_some()
    }
}

impl Drop for Offer<'_> {
    fn drop(&mut self) {
        self.0.offered.take();
    }
}
