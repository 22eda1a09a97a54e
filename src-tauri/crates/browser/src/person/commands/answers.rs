//! The person's answers to a page's questions.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use base64::{Engine, prelude::BASE64_STANDARD};
use sb_engine::{Credentials, PageEvent};
use sb_protocol::{
    ErrorCode, Result, TabId,
    ui::{Answer, Question, ViewerFile},
};

use super::sender::Sender;
use crate::{context::Context, state::control, tabs::prompts::OpenPrompt};

/// A page that has stopped waiting misses the answer.
pub fn answer(sender: &Sender, prompt: u32, answer: Answer) -> Result<()> {
    let cx = &sender.cx;
    let open = cx.state.edit().prompts.take(prompt);
    let Some(OpenPrompt { prompt, event }) = open else { return Ok(()) };
    control::person_acted(&mut cx.state.edit_quietly(), &prompt.tab)?;
    match (event, answer, prompt.question) {
        (Some(PageEvent::Dialog { answer, .. }), Answer::Accept { text }, _) => {
            if let Some((demonstration, _)) = cx.state.edit_quietly().demonstration_in(&prompt.tab) {
                demonstration.note_accepted_dialog(cx.secrets.scrub(&text));
            }
            drop(answer.send(text));
        }
        (Some(PageEvent::Permission { answer, .. }), Answer::Accept { .. }, _) => answer.send(()).unwrap_or(()),
        (Some(PageEvent::SignIn { answer, .. }), Answer::SignIn { user, password }, _) => {
            cx.secrets.keep(&password);
            drop(answer.send(Credentials { user, password }));
        }
        (Some(PageEvent::FileChooser { answer, .. }), Answer::Files { files }, _) if !files.is_empty() => {
            let stored = files.into_iter().map(|file| store_upload(cx, &prompt.tab, file)).collect::<io::Result<_>>();
            let blame = |error| ErrorCode::UploadFailed.because(format!("the files could not be stored: {error}"));
            drop(answer.send(stored.map_err(blame)?));
        }
        (_, Answer::Accept { .. }, Question::OpenOutside { url }) => {
            sender.on_desktop(|desktop| desktop.open_outside(&url.parse().map_err(io::Error::other)?))?;
        }
        _ => {}
    }
    Ok(())
}

/// In a folder of its own, since two may have one name. It goes with the tab.
fn store_upload(cx: &Context, id: &TabId, file: ViewerFile) -> io::Result<PathBuf> {
    let folder = cx.scratch.upload_folder()?;
    let path = folder.path().join(Path::new(&file.name).file_name().unwrap_or("file".as_ref()));
    fs::write(&path, BASE64_STANDARD.decode(file.base64).map_err(io::Error::other)?)?;
    cx.state.edit_quietly().tabs.get_mut(id).map_err(io::Error::other)?.keep_until_closed(folder);
    Ok(path)
}
