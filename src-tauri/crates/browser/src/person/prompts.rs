//! A page's questions: who gets them, and the person's answers.

use std::{
    fs, io,
    path::{Path, PathBuf},
    time::Duration,
};

use base64::{Engine, prelude::BASE64_STANDARD};
use sb_engine::{Credentials, PageEvent};
use sb_protocol::{
    ErrorCode, Result, TabId,
    tools::shorten,
    ui::{Answer, LeaseState, Prompt, Question, ViewerFile},
};
use url::Url;

use crate::{Browser, address, policy::Actor, state::State};

const MAX_PROMPTS_A_TAB: usize = 4;
const MAX_MESSAGE_CHARS: usize = 4000;
/// Beside an agent at work, a question is the person's only this soon after their input.
const CAUSED_WITHIN: Duration = Duration::from_secs(10);

pub struct OpenPrompt {
    pub prompt: Prompt,
    /// The question as the page put it, which refuses when dropped. A link for another program has none.
    event: Option<PageEvent>,
}

impl OpenPrompt {
    fn stops_page(&self) -> bool {
        matches!(self.event, Some(PageEvent::Dialog { .. } | PageEvent::SignIn { .. }))
    }

    fn is_withdrawn(&self) -> bool {
        match &self.event {
            Some(PageEvent::Dialog { answer, .. }) => answer.is_closed(),
            Some(PageEvent::FileChooser { answer, .. }) => answer.is_closed(),
            Some(PageEvent::SignIn { answer, .. }) => answer.is_closed(),
            Some(PageEvent::Permission { answer, .. }) => answer.is_closed(),
            _ => false,
        }
    }
}

/// The question in an event, and the origin that asks if the event names one.
fn question_in(event: &PageEvent) -> Option<(Question, Option<&String>)> {
    let short = |text| shorten(text, MAX_MESSAGE_CHARS);
    Some(match event {
        PageEvent::Dialog { kind, message, default_text, .. } => {
            (Question::Dialog { dialog: *kind, message: short(message), default_text: short(default_text) }, None)
        }
        PageEvent::FileChooser { multiple, .. } => (Question::Files { multiple: *multiple }, None),
        PageEvent::SignIn { origin, realm, retry, .. } => {
            (Question::SignIn { realm: short(realm), retry: *retry }, Some(origin))
        }
        PageEvent::Permission { origin, permission, .. } => {
            (Question::Permission { permission: *permission }, Some(origin))
        }
        _ => return None,
    })
}

impl State {
    /// Whether a question of this tab is the person's: they hold the lease, or they caused it.
    pub fn asks_person(&self, id: &TabId) -> bool {
        let Some(tab) = self.tabs.get(id) else { return false };
        let just_acted = tab.person_at.is_some_and(|at| at.elapsed() < CAUSED_WITHIN);
        match self.session(&tab.session).map(|session| session.lease.state()) {
            Some(LeaseState::Human) => true,
            Some(LeaseState::Agent) => tab.actor == Actor::Person && just_acted,
            Some(LeaseState::Idle) | None => tab.actor == Actor::Person,
        }
    }

    pub fn ask_to_open_outside(&mut self, id: &TabId, url: &Url) {
        let question = Question::OpenOutside { url: url.to_string() };
        if url.as_str().len() <= MAX_MESSAGE_CHARS && !self.prompts_of(id).any(|it| it.prompt.question == question) {
            self.ask(id, question, None, None);
        }
    }

    fn ask(&mut self, id: &TabId, question: Question, origin: Option<String>, event: Option<PageEvent>) {
        let Some(tab) = self.tabs.get(id).filter(|_| self.prompts_of(id).count() < MAX_PROMPTS_A_TAB) else { return };
        let origin = origin.unwrap_or_else(|| address::origin_of(&tab.facts().url));
        let prompt = Prompt { id: self.next_serial() as u32, tab: id.clone(), origin, question };
        self.prompts.push(OpenPrompt { prompt, event });
    }

    fn prompts_of(&self, id: &TabId) -> impl Iterator<Item = &OpenPrompt> {
        self.prompts.iter().filter(move |open| open.prompt.tab == *id)
    }

    /// Says why an agent cannot use the tab, if its page waits for the person.
    pub fn check_no_prompt(&self, id: &TabId) -> Result<()> {
        if self.prompts_of(id).any(OpenPrompt::stops_page) {
            let why =
                format!("the person has a dialog open in tab {id}; wait for them to answer it, or use another tab");
            return Err(ErrorCode::HumanControl.because(why));
        }
        Ok(())
    }

    /// Takes back the questions that hold up a tab's page.
    pub(super) fn take_questions(&mut self, id: &TabId) -> Vec<PageEvent> {
        let taken = self.prompts.extract_if(.., |open| open.prompt.tab == *id && open.stops_page());
        taken.filter_map(|open| open.event).collect()
    }

    pub fn drop_prompts(&mut self, id: &TabId) {
        self.prompts.retain(|open| open.prompt.tab != *id);
    }

    /// Says whether there was one.
    pub fn drop_withdrawn_prompts(&mut self) -> bool {
        self.prompts.extract_if(.., |open| open.is_withdrawn()).count() > 0
    }
}

impl Browser {
    /// Gives the event back unless it is a question for the person.
    pub(crate) fn offer_to_person(&self, id: &TabId, event: PageEvent) -> Option<PageEvent> {
        let Some((question, origin)) = question_in(&event) else { return Some(event) };
        let mut state = self.edit();
        if !state.asks_person(id) {
            return Some(event);
        }
        // Only the window shows a native tab. A mirrored one may be seen from another machine.
        let in_window = state.tabs.get(id).is_some_and(|tab| self.draws_in_window(tab));
        let origin = origin.cloned();
        match (event, self.setup.desktop.clone()) {
            (PageEvent::FileChooser { multiple, answer }, Some(desktop)) if in_window => {
                self.runtime.spawn(async move {
                    let files = desktop.choose_files(multiple).await;
                    !files.is_empty() && answer.send(files).is_ok()
                });
            }
            (event, _) => state.ask(id, question, origin, Some(event)),
        }
        None
    }

    /// A page that has stopped waiting misses the answer.
    pub(super) fn answer(&self, prompt: u32, answer: Answer) -> Result<()> {
        let open = self.edit().prompts.extract_if(.., |open| open.prompt.id == prompt).next();
        let Some(OpenPrompt { prompt, event }) = open else { return Ok(()) };
        self.edit_quietly().person_acted(&prompt.tab)?;
        match (event, answer, prompt.question) {
            (Some(PageEvent::Dialog { answer, .. }), Answer::Accept { text }, _) => drop(answer.send(text)),
            (Some(PageEvent::Permission { answer, .. }), Answer::Accept { .. }, _) => answer.send(()).unwrap_or(()),
            (Some(PageEvent::SignIn { answer, .. }), Answer::SignIn { user, password }, _) => {
                self.secrets.keep(&password);
                drop(answer.send(Credentials { user, password }));
            }
            (Some(PageEvent::FileChooser { answer, .. }), Answer::Files { files }, _) if !files.is_empty() => {
                let stored = self.store_uploads(&prompt.tab, files);
                let blame = |error| ErrorCode::UploadFailed.because(format!("the files could not be stored: {error}"));
                drop(answer.send(stored.map_err(blame)?));
            }
            (_, Answer::Accept { .. }, Question::OpenOutside { url }) => {
                self.on_desktop(|desktop| desktop.open_outside(&url.parse().map_err(io::Error::other)?))?;
            }
            _ => {}
        }
        Ok(())
    }

    /// Each in a folder of its own, since two may have one name. They go with the tab.
    fn store_uploads(&self, id: &TabId, files: Vec<ViewerFile>) -> io::Result<Vec<PathBuf>> {
        sb_disk::make_private_dir(&self.uploads_dir())?;
        let store = |file: ViewerFile| {
            let folder = tempfile::tempdir_in(self.uploads_dir())?;
            let path = folder.path().join(Path::new(&file.name).file_name().unwrap_or("file".as_ref()));
            fs::write(&path, BASE64_STANDARD.decode(file.base64).map_err(io::Error::other)?)?;
            self.edit_quietly().tab_mut(id).map_err(io::Error::other)?.uploads.push(folder);
            Ok(path)
        };
        files.into_iter().map(store).collect()
    }
}
