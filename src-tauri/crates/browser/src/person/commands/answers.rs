//! The person's answers to a page's questions, and to an agent's request for approval.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use base64::{Engine, prelude::BASE64_STANDARD};
use sb_engine::{Credentials, PageEvent};
use sb_protocol::{
    ErrorCode, Result, TabId,
    settings::SiteRule,
    tools::shorten,
    ui::{Answer, ApprovalAnswer, Question, ViewerFile},
};

use super::{sender::Sender, settings};
use crate::{
    access::{approval::Given, hosts::site_of},
    context::Context,
    pages::given_logins,
    state::control::{self, MAX_NOTE_CHARS},
    tabs::prompts::OpenPrompt,
};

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
            if let Some(site) = site_of(&prompt.origin) {
                let mut state = cx.state.edit();
                let profile = state.tabs.get(&prompt.tab)?.profile().to_owned();
                given_logins::note_given(cx, &mut state, &profile, site, Given::Lasting, Some(&prompt.tab));
            }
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

/// A request that has gone, or given way to another, misses the answer.
pub fn approve(sender: &mut Sender, id: u32, answer: ApprovalAnswer, note: &str) {
    let note = shorten(&sender.cx.secrets.scrub(note.trim()), MAX_NOTE_CHARS);
    let site = {
        let mut state = sender.cx.state.edit();
        let mut answered = state.tabs.iter_mut().map(|tab| tab.document_mut().approval.answer(id, answer, &note));
        answered.find_map(|request| Some(request?.site.clone()))
    };
    if let Some(site) = site.filter(|site| answer == ApprovalAnswer::Always && !site.is_empty()) {
        let mut wanted = sender.cx.settings();
        let is_elsewhere = |host: &String| site_of(&format!("http://{host}")).as_ref() != Some(&site);
        wanted.site_rules.retain(|host, rule| is_elsewhere(host) || *rule == SiteRule::KeepOut);
        wanted.site_rules.insert(site, SiteRule::Never);
        settings::change(sender, "siteRules".into(), Some(&wanted));
    }
}

/// In a folder of its own, since two may have one name. It goes with the tab.
fn store_upload(cx: &Context, id: &TabId, file: ViewerFile) -> io::Result<PathBuf> {
    let folder = cx.scratch.upload_folder()?;
    let path = folder.path().join(Path::new(&file.name).file_name().unwrap_or("file".as_ref()));
    fs::write(&path, BASE64_STANDARD.decode(file.base64).map_err(io::Error::other)?)?;
    cx.state.edit_quietly().tabs.get_mut(id).map_err(io::Error::other)?.keep_until_closed(folder);
    Ok(path)
}
