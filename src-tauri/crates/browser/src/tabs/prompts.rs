//! The questions that pages have put to the person, and that are still open.

use sb_engine::PageEvent;
use sb_protocol::{
    ErrorCode, Result, TabId,
    tools::shorten,
    ui::{Prompt, Question},
};
use url::Url;

const MAX_PROMPTS_A_TAB: usize = 4;
const MAX_MESSAGE_CHARS: usize = 4000;

pub struct OpenPrompt {
    pub prompt: Prompt,
    /// The question as the page put it, which refuses when dropped. A link for another program has none.
    pub event: Option<PageEvent>,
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
pub fn question_in(event: &PageEvent) -> Option<(Question, Option<String>)> {
    let short = |text| shorten(text, MAX_MESSAGE_CHARS);
    Some(match event {
        PageEvent::Dialog { kind, message, default_text, .. } => {
            (Question::Dialog { dialog: *kind, message: short(message), default_text: short(default_text) }, None)
        }
        PageEvent::FileChooser { multiple, .. } => (Question::Files { multiple: *multiple }, None),
        PageEvent::SignIn { origin, realm, retry, .. } => {
            (Question::SignIn { realm: short(realm), retry: *retry }, Some(origin.clone()))
        }
        PageEvent::Permission { origin, permission, .. } => {
            (Question::Permission { permission: *permission }, Some(origin.clone()))
        }
        _ => return None,
    })
}

#[derive(Default)]
pub struct Prompts {
    open: Vec<OpenPrompt>,
    made: u32,
}

impl Prompts {
    /// One beyond the tab's limit is refused.
    pub fn ask(&mut self, tab: &TabId, origin: String, question: Question, event: Option<PageEvent>) {
        if self.of(tab).count() < MAX_PROMPTS_A_TAB {
            self.made = self.made.wrapping_add(1);
            self.open.push(OpenPrompt { prompt: Prompt { id: self.made, tab: tab.clone(), origin, question }, event });
        }
    }

    pub fn ask_to_open_outside(&mut self, tab: &TabId, origin: String, url: &Url) {
        let question = Question::OpenOutside { url: url.to_string() };
        if url.as_str().len() <= MAX_MESSAGE_CHARS && !self.of(tab).any(|open| open.prompt.question == question) {
            self.ask(tab, origin, question, None);
        }
    }

    fn of(&self, tab: &TabId) -> impl Iterator<Item = &OpenPrompt> {
        self.open.iter().filter(move |open| open.prompt.tab == *tab)
    }

    pub fn has_any_of(&self, tab: &TabId) -> bool {
        self.of(tab).next().is_some()
    }

    /// Says why an agent cannot use the tab, if its page waits for the person.
    pub fn check_none_stops(&self, tab: &TabId) -> Result<()> {
        if self.of(tab).any(OpenPrompt::stops_page) {
            let why =
                format!("the person has a dialog open in tab {tab}; wait for them to answer it, or use another tab");
            return Err(ErrorCode::HumanControl.because(why));
        }
        Ok(())
    }

    pub fn take(&mut self, id: u32) -> Option<OpenPrompt> {
        self.open.extract_if(.., |open| open.prompt.id == id).next()
    }

    /// Takes back the questions that hold up a tab's page.
    pub fn take_stopping(&mut self, tab: &TabId) -> Vec<PageEvent> {
        let taken = self.open.extract_if(.., |open| open.prompt.tab == *tab && open.stops_page());
        taken.filter_map(|open| open.event).collect()
    }

    pub fn refuse_all_of(&mut self, tab: &TabId) {
        self.open.retain(|open| open.prompt.tab != *tab);
    }

    /// Says whether there was one.
    pub fn drop_withdrawn(&mut self) -> bool {
        self.open.extract_if(.., |open| open.is_withdrawn()).count() > 0
    }

    pub fn views(&self) -> Vec<Prompt> {
        self.open.iter().map(|open| open.prompt.clone()).collect()
    }
}
