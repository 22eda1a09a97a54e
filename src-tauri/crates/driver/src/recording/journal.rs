//! What a page did that the agent should hear of: news for the next result, and the logs that it can ask for.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use sb_engine::{ConsoleLevel, Page};
use sb_protocol::{
    TabId,
    tools::{DialogPolicy, OnDialog, excerpt, quote, shorten},
    ui::{Consequence, DialogKind},
    values::observed::{DialogRecord, DownloadRecord, NewTab, News},
};

use crate::{ProposedStep, nodes::Doc, recording::log::Log, recording::network_log::Requests, script::Described};

const MOST_NEWS: usize = 10;
/// A result names the first. `console` has the others.
const LOGGED: &str = "console.error";
pub const UNAPPROVED_DIALOG: &str = "only the person can approve that dialog, so it was dismissed";
const MOST_PICKED: usize = 20;
const LONGEST_TEXT: usize = 1000;
/// A page often asks a moment after the click, from a timer.
const OVERRIDE_LINGERS: Duration = Duration::from_secs(2);

/// An element that the person pointed at.
pub struct Pick {
    pub doc: Doc,
    pub described: Described,
    pub selector: String,
    pub note: String,
}

#[derive(Default)]
pub struct Journal {
    pub policy: DialogPolicy,
    pub prompt_answer: String,
    /// A call's `onDialog`, and when it lapses once that call has ended.
    on_dialog: Option<(OnDialog, Option<Instant>)>,
    /// What the person has approved for the running call.
    pub approved: Vec<(ProposedStep, Consequence)>,
    /// One that the agent would have accepted, and that was dismissed for want of approval.
    pub held_dialog: Option<ProposedStep>,
    pub dialogs: Log<DialogRecord>,
    pub console_asked: bool,
    /// Until an agent asks for it, it has only errors.
    pub console: Option<Log<(ConsoleLevel, String)>>,
    pub requests: Requests,
    pub in_call: bool,
    pub picked: Vec<Pick>,
    news: News,
    /// Errors whose stacks still have the compiled lines.
    unmapped: Vec<String>,
    popups: Vec<(TabId, Arc<dyn Page>)>,
    blocked_hosts: Vec<String>,
    /// Events past [`MOST_NEWS`] of their kind.
    untold: u32,
}

impl Journal {
    /// Starts afresh, but for what the person pointed at.
    pub fn hand_over(&mut self) {
        std::mem::take(self).picked.into_iter().for_each(|pick| self.pick(pick));
    }

    pub fn begin_call(&mut self, on_dialog: Option<OnDialog>) {
        (self.in_call, self.approved, self.held_dialog) = (true, Vec::new(), None);
        self.on_dialog = on_dialog.map(|choice| (choice, None));
    }

    pub fn end_call(&mut self) {
        self.in_call = false;
        self.on_dialog = self.on_dialog.map(|(choice, _)| (choice, Some(Instant::now() + OVERRIDE_LINGERS)));
    }

    /// The text to accept a dialog with, or `None` to dismiss it.
    pub fn answer(&self, kind: DialogKind, default_text: String) -> Option<String> {
        let chosen = self.on_dialog.filter(|(_, lapses)| lapses.is_none_or(|moment| Instant::now() < moment));
        let answers = self.policy == DialogPolicy::Answer && kind == DialogKind::Prompt;
        match chosen.map(|(choice, _)| choice) {
            Some(OnDialog::Dismiss) => None,
            _ if answers => Some(self.prompt_answer.clone()),
            Some(OnDialog::Accept) => Some(default_text),
            None => (self.policy == DialogPolicy::Accept).then_some(default_text),
        }
    }

    pub fn dialog(&mut self, kind: DialogKind, message: &str, accepted: bool) {
        let record =
            DialogRecord { seq: self.dialogs.count + 1, kind, message: shorten(message, LONGEST_TEXT), accepted };
        self.dialogs.push(record.clone());
        tell(&mut self.news.dialogs, record, &mut self.untold);
    }

    /// It is about to be opened again, and accepted.
    pub fn forget_dismissed_dialog(&mut self) {
        self.news.dialogs.pop_if(|dialog| !dialog.accepted);
        self.news.notices.retain(|notice| notice != UNAPPROVED_DIALOG);
    }

    pub fn console(&mut self, level: ConsoleLevel, text: &str) {
        let text = shorten(text, LONGEST_TEXT);
        if level == ConsoleLevel::Uncaught && !self.news.page_errors.contains(&text) && self.news.page_errors.len() < 3
        {
            self.news.page_errors.push(text.clone());
        }
        if level == ConsoleLevel::Uncaught && self.unmapped.len() < MOST_NEWS && !self.unmapped.contains(&text) {
            self.unmapped.push(text.clone());
        }
        let log = self.console.get_or_insert_default();
        // Some pages log the same error at every step.
        let is_news = level == ConsoleLevel::Error && !log.entries.iter().any(|(_, (_, earlier))| *earlier == text);
        let notice = (is_news && self.in_call).then(|| format!("{LOGGED} {}", quote(&shorten(&text, 200))));
        log.push((level, text));
        if let Some(notice) = notice.filter(|_| !self.news.notices.iter().any(|told| told.starts_with(LOGGED))) {
            self.notice(notice);
        }
    }

    pub fn take_unmapped_errors(&mut self) -> Vec<String> {
        std::mem::take(&mut self.unmapped)
    }

    pub fn rewrite_errors(&mut self, errors: &[String], rewrite: impl Fn(&str) -> String) {
        let logged = self.console.iter_mut().flat_map(|log| &mut log.entries);
        for text in
            logged.map(|(_, (_, text))| text).chain(&mut self.news.page_errors).filter(|text| errors.contains(text))
        {
            *text = rewrite(text);
        }
    }

    pub fn notice(&mut self, notice: String) {
        if !self.news.notices.contains(&notice) {
            tell(&mut self.news.notices, notice, &mut self.untold);
        }
    }

    pub fn pick(&mut self, pick: Pick) {
        if self.picked.len() == MOST_PICKED {
            self.picked.remove(0);
        }
        self.picked.push(pick);
        self.notice("the person pointed at an element for you; call picked to get it".into());
    }

    pub fn blocked(&mut self, host: &str) {
        if self.blocked_hosts.len() < MOST_NEWS && !self.blocked_hosts.iter().any(|known| known == host) {
            self.blocked_hosts.push(host.into());
        }
    }

    /// A download's end replaces the news of its start.
    pub fn download(&mut self, record: DownloadRecord) {
        self.news.downloads.retain(|earlier| earlier.id != record.id);
        tell(&mut self.news.downloads, record, &mut self.untold);
    }

    pub fn popup(&mut self, tab: TabId, page: Arc<dyn Page>) {
        tell(&mut self.popups, (tab, page), &mut self.untold);
    }

    /// A page may ask again, or leave without asking, after its question was dismissed.
    pub fn leave_document(&mut self) {
        self.requests.forget_document();
        self.news.dialogs.retain(|dialog| dialog.kind != DialogKind::BeforeUnload || dialog.accepted);
    }

    /// What cannot wait until the agent next looks at this tab.
    pub fn take_urgent_news(&mut self) -> News {
        let (dialogs, downloads) = (std::mem::take(&mut self.news.dialogs), std::mem::take(&mut self.news.downloads));
        News { dialogs, downloads, new_tabs: self.take_popups(), ..News::default() }
    }

    fn take_popups(&mut self) -> Vec<NewTab> {
        let new_tab = |(tab_id, page): (TabId, Arc<dyn Page>)| {
            let status = page.status();
            NewTab { tab_id, url: shorten(&status.url, LONGEST_TEXT), title: shorten(&status.title, 200) }
        };
        self.popups.drain(..).map(new_tab).collect()
    }

    pub fn popups(&self) -> Vec<(TabId, Arc<dyn Page>)> {
        self.popups.clone()
    }

    pub fn take_news(&mut self, documents: &[String]) -> News {
        let mut news = std::mem::take(&mut self.news);
        let (failed, more) = self.requests.take_failures(documents);
        news.failed_requests = failed;
        if more > 0 {
            news.notices.push(format!("{more} more failed; network with errorsOnly lists them"));
        }
        news.new_tabs = self.take_popups();
        if !self.blocked_hosts.is_empty() {
            let hosts: Vec<_> = self.blocked_hosts.drain(..).map(|host| excerpt(&host)).collect();
            news.notices.push(format!(
                "allowedHosts blocked requests to {}; if the page needs one, ask the user to allow it, then reload",
                hosts.join(", ")
            ));
        }
        if self.untold > 0 {
            news.notices.push(format!("{} more events like these are not listed", std::mem::take(&mut self.untold)));
        }
        news
    }
}

fn tell<T>(list: &mut Vec<T>, item: T, untold: &mut u32) {
    if list.len() < MOST_NEWS {
        list.push(item);
    } else {
        *untold = untold.saturating_add(1);
    }
}
