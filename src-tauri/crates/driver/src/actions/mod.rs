//! The actions of `sidebar_page`, a family a file.

mod approval;
mod aria_lists;
mod batch;
mod bitmap;
mod choices;
mod collect;
mod download;
mod drag;
mod eval;
mod fill;
mod framing;
mod logs;
mod marks;
mod page_tools;
mod pick;
mod pointer;
mod print;
mod read;
mod request;
mod screenshot;
mod scroll;
mod snapshot;
mod storage;
mod typing;
mod upload;
mod wait;

pub use fill::is_on;

use std::{ops::Deref, time::Duration};

use sb_protocol::{
    ErrorCode, Image, Result,
    tools::{MouseButton, PageAction, PageCall, help},
    values::{
        observed::{Completeness, Observed},
        page::{Detail, PageValue},
    },
};
use tokio::time::Instant;

use crate::{
    Driver, FileRules, Performed,
    effects::observe::{Observation, Watch},
    fault::{Attempt, Fault},
    frames::Reply,
    script::PageInfo,
};

const PARSE_LIMIT: Duration = Duration::from_secs(5);

/// A finished `sidebar_page` action.
pub struct Outcome {
    pub value: PageValue,
    /// For the model, with the news.
    pub text: String,
    pub images: Vec<Image>,
    /// For the activity list: the element's name, or the key.
    pub subject: Option<String>,
    /// Several for a batch.
    pub performed: Vec<Performed>,
}

impl Outcome {
    pub fn plain(detail: Detail, text: String) -> Self {
        let value = PageValue { detail, observed: None };
        Self { value, text, images: Vec::new(), subject: None, performed: Vec::new() }
    }
}

/// An action's own part of its outcome.
struct Done {
    detail: Detail,
    text: String,
    seen: Option<Observation>,
    images: Vec<Image>,
    subject: Option<String>,
    by_keys: bool,
    steps: Vec<Performed>,
}

impl Done {
    fn new(detail: Detail, text: impl Into<String>) -> Self {
        Self {
            detail,
            text: text.into(),
            seen: None,
            images: Vec::new(),
            subject: None,
            by_keys: false,
            steps: Vec::new(),
        }
    }

    fn seen(self, seen: Observation) -> Self {
        Self { seen: Some(seen), ..self }
    }

    fn on(self, subject: &str) -> Self {
        Self { subject: (!subject.is_empty()).then(|| subject.into()), ..self }
    }
}

/// One action being carried out.
#[derive(Clone, Copy)]
struct Job<'a> {
    driver: &'a Driver,
    files: &'a FileRules,
    /// More typing follows at once in a batch, so this step need not wait for a frame.
    tasks_only: bool,
}

impl Deref for Job<'_> {
    type Target = Driver;

    fn deref(&self) -> &Self::Target {
        self.driver
    }
}

impl Driver {
    /// It sets its own deadlines. A ref of another tab is refused.
    pub async fn run(&self, call: &PageCall, files: &FileRules) -> Result<Outcome> {
        self.input.released().await;
        self.observer.begin_call(&call.action);
        Job { driver: self, files, tasks_only: false }.run(call).await
    }
}

impl Job<'_> {
    async fn run(self, call: &PageCall) -> Result<Outcome> {
        let _dialogs = self.recorder.answering(call.on_dialog);
        self.targets.take_locators();
        let done = match &call.action {
            PageAction::Batch { batch, .. } => Box::pin(self.batch(batch, call.on_dialog)).await,
            PageAction::Fill(args) => {
                Box::pin(self.fill(args, call)).await.map_err(|fault| self.recorder.with_news(fault.into()))?
            }
            action => Box::pin(self.act(action)).await.map_err(|fault| self.recorder.with_news(fault.into()))?,
        };
        self.recorder.map_stacks().await;
        let (news, news_lines) = self.recorder.take_news();
        let has_news = !news.dialogs.is_empty() || !news.new_tabs.is_empty() || !news.downloads.is_empty();
        let (located, answer) = (self.targets.take_locators(), self.recorder.journal().prompt_answer.clone());
        let own = Performed::of(&call.action, &done.detail, done.seen.as_ref(), &news, &located, &answer);
        let performed = own.map_or(done.steps, |own| vec![Performed { by_keys: done.by_keys, ..own }]);
        let mut lines = vec![done.text];
        lines.extend(news_lines);
        let observed = done.seen.map(|Observation { observed, lines: own, .. }| {
            lines.extend(own);
            let changed = observed.changed || has_news;
            if !changed && observed.status == Completeness::Complete && observed.navigation_error.is_none() {
                lines.push("no visible change".into());
            }
            Box::new(Observed { changed, news, ..observed })
        });
        let value = PageValue { detail: done.detail, observed };
        Ok(Outcome { value, text: lines.join("\n"), images: done.images, subject: done.subject, performed })
    }

    async fn act(self, action: &PageAction) -> Attempt<Done> {
        match action {
            PageAction::Help { topic } => {
                let help = help(*topic);
                return Ok(Done::new(Detail::Help { help }, help.trim_end()));
            }
            PageAction::Dialog(args) => return Ok(self.dialog(args)),
            PageAction::Console(args) => return self.console(args).await,
            PageAction::Network(args) if args.seq == 0 => return Ok(self.network(&args.log)),
            PageAction::Network(args) => return self.request(args.seq, args.max_chars as usize).await,
            PageAction::Picked => return Ok(self.picked()),
            _ => {}
        }
        if let Some(waited) = self.wait(action).await {
            return waited;
        }
        if action.sends_input() {
            self.host.before_input().await?;
        }
        if (action.sends_input() || action.acts_without_input()) && self.host.may_need_approval() {
            self.parsed_page().await?;
            return Box::pin(self.act_with_approval(action)).await;
        }
        self.perform(action).await
    }

    async fn perform(self, action: &PageAction) -> Attempt<Done> {
        match action {
            PageAction::Read(args) => return self.read(args, self.parsed_page().await?).await,
            PageAction::Screenshot(args) => return self.screenshot(args).await,
            PageAction::Download(args) => return self.download(args, &self.parsed_page().await?.url).await,
            PageAction::Storage(args) => return self.storage(args, &self.parsed_page().await?.url).await,
            _ if self.recorder.activity().has_loaded_page() => {}
            _ => drop(self.parsed_page().await?),
        }
        match action {
            PageAction::Snapshot(args) => self.snapshot(args).await,
            PageAction::Collect(args) => self.collect(args).await,
            PageAction::Find(args) => self.find(args).await,
            PageAction::Click(args) => self.click(args, MouseButton::Left, 1).await,
            PageAction::Dblclick(args) => self.click(args, MouseButton::Left, 2).await,
            PageAction::RightClick(args) => self.click(args, MouseButton::Right, 1).await,
            PageAction::Hover(args) => self.hover(args).await,
            PageAction::Focus(target) => self.focus(target).await,
            PageAction::Clear(target) => self.clear(target).await,
            PageAction::Type(args) => self.type_text(args).await,
            PageAction::Press(args) => self.press(args).await,
            PageAction::SelectOption(args) => self.select_option(args).await,
            PageAction::Check(target) => self.set_checked(target, true).await,
            PageAction::Uncheck(target) => self.set_checked(target, false).await,
            PageAction::Drag(args) => self.drag(args).await,
            PageAction::Scroll(args) => self.scroll(args.target.0.as_ref(), args.dx, args.dy).await,
            PageAction::ScrollIntoView(target) => self.scroll(Some(target), 0.0, 0.0).await,
            PageAction::Eval { code } => self.eval(code).await,
            PageAction::CallTool(args) => self.call_tool(args).await,
            PageAction::Pdf { path } => self.pdf(path.as_ref()).await,
            PageAction::Upload { paths, target } => self.upload(paths, target).await,
            other => {
                Err(ErrorCode::BadArgs.because(format!("{} cannot run here; call it by itself", other.name())).into())
            }
        }
    }

    async fn parsed_page(self) -> Attempt<Reply<PageInfo>> {
        let page = self.frames.document(Instant::now() + PARSE_LIMIT).await?;
        if !page.value.parsed {
            self.recorder.notify("the page is still being parsed, so more of it may come".into());
        }
        Ok(page)
    }

    async fn observe(&self, watch: Watch) -> Observation {
        let mut seen = watch.finish(self.tasks_only).await;
        if seen.printed {
            seen.observed.changed = true;
            seen.lines.push(Box::pin(self.print()).await);
        }
        seen
    }
}

/// An action's input went in, and the state that it was for did not come about.
fn unfulfilled(what: String, seen: &Observation) -> Fault {
    let lines: Vec<_> = std::iter::once(what).chain(seen.lines.iter().cloned()).collect();
    ErrorCode::Unfulfilled.because(lines.join("\n")).into()
}
