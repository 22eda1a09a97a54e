//! The `browser_*` tools: each spells an action of the other two, and keeps a part of its value.

use base64::{Engine, prelude::BASE64_STANDARD};
use sb_driver::Outcome;
use sb_engine::Navigation;
use sb_protocol::{
    ErrorCode, Point, Ref, Reply, Result, TabId, ToolError,
    tools::{
        HistoryMove, InputMode, LoadArgs, LoadState, MaybeTarget, OnDialog, PageAction, PageCall, PointerArgs,
        PressArgs, ReadArgs, ScreenshotArgs, ShortCall, ShortClick, ShortOpen, ShortTabs, SnapshotArgs, TabsAction,
        Target, TypeArgs,
    },
    values::{browser::ShortValue, page::Detail},
};

use super::Turn;

const MAX_TEXT_CHARS: u32 = 20_000;
const UNTIL_LOADED: LoadArgs = LoadArgs { wait_until: Some(LoadState::Load), timeout_ms: 10_000, snapshot: false };

fn say(text: String, value: &ShortValue) -> Result<Reply> {
    Ok(Reply::success(text, value, Vec::new()))
}

/// Each action has one kind of value; this is for the match to be whole.
fn other_value() -> ToolError {
    ErrorCode::Unsupported.because("the action gave a value of another kind; use sidebar_page")
}

fn target(handle: Option<Ref>, point: Option<Point>, selector: Option<&String>) -> Option<Target> {
    let real_point = point.filter(|point| *point != Point::default());
    let selector = selector.cloned().map(Target::FirstVisible);
    handle.map(Target::Ref).or(real_point.map(Target::Point)).or(selector).or(point.map(Target::Point))
}

impl Turn {
    pub async fn short_action(&self, call: &ShortCall) -> Result<Reply> {
        match call {
            ShortCall::Open(args) => self.short_open(args).await,
            ShortCall::Read(args) => self.short_read(args.view_id.clone()).await,
            ShortCall::Snapshot(args) => {
                let snapshot = SnapshotArgs { cursor: args.cursor.clone(), ..SnapshotArgs::default() };
                let (_, outcome) = self.spell(PageAction::Snapshot(snapshot), None, None).await?;
                Ok(Reply::success(outcome.text, &outcome.value, Vec::new()))
            }
            ShortCall::Click(args) => self.short_click(args).await,
            ShortCall::Type(args) => {
                let (text, submit) = (args.text.clone(), args.submit);
                let target = MaybeTarget(target(args.r#ref, None, args.selector.as_ref()));
                let action =
                    PageAction::Type(TypeArgs { text, target, input_mode: InputMode::Auto, clear: false, submit });
                let (_, outcome) = self.spell(action, None, args.on_dialog).await?;
                say(outcome.text, &ShortValue::Typed { typed: true, observed: outcome.value.observed })
            }
            ShortCall::Press(args) => {
                let press =
                    PressArgs { key: Some(args.key.clone()), keys: Vec::new(), hold_ms: 0, target: MaybeTarget(None) };
                let (_, outcome) = self.spell(PageAction::Press(press), None, args.on_dialog).await?;
                let Detail::Pressed { key, .. } = outcome.value.detail else { return Err(other_value()) };
                say(outcome.text, &ShortValue::Pressed { pressed: key, observed: outcome.value.observed })
            }
            ShortCall::Screenshot(args) => self.short_screenshot(args.view_id.clone()).await,
            ShortCall::Navigate(args) => {
                let to = match args.action {
                    HistoryMove::Back => Navigation::Back,
                    HistoryMove::Forward => Navigation::Forward,
                    HistoryMove::Reload => Navigation::Reload,
                };
                let navigated = self.navigate(None, to, &UNTIL_LOADED, args.on_dialog).await?;
                say(navigated.text, &ShortValue::Navigated { url: navigated.value.facts.url })
            }
            ShortCall::Tabs(args) => self.short_tabs(args).await,
            ShortCall::RequestHuman(args) => self.request_human(args).await,
        }
    }

    async fn spell(
        &self,
        action: PageAction,
        tab_id: Option<TabId>,
        on_dialog: Option<OnDialog>,
    ) -> Result<(TabId, Outcome)> {
        self.on_page(&PageCall { action, tab_id, on_dialog }).await
    }

    async fn short_open(&self, args: &ShortOpen) -> Result<Reply> {
        let url = self.destination(&args.url)?;
        let usable = {
            let state = self.browser.state();
            let session = state.session(self.session());
            let was_closed = session.is_some_and(|it| it.current.as_ref().is_some_and(|tab| !it.tabs.contains(tab)));
            state.current(self.session()).is_some() && !was_closed
        };
        let navigated = if usable {
            let tab = self.find_tab(None, super::queue::Intent::Leave)?;
            self.offer_front(&tab).await?;
            self.navigate(Some(&tab), Navigation::To(url), &UNTIL_LOADED, args.on_dialog).await?
        } else {
            self.open(url, None, &UNTIL_LOADED, args.on_dialog).await?
        };
        let mut reply = self.short_read(Some(navigated.tab)).await.or_else(|error| {
            // The navigation happened all the same.
            let (url, title) = (navigated.value.facts.url, navigated.value.facts.title);
            let value = ShortValue::Text { url, title, text: String::new(), truncated: true };
            say(format!("Its text could not be read: {error}"), &value)
        })?;
        reply.text = format!("{}\n{}", navigated.text, reply.text);
        Ok(reply)
    }

    async fn short_read(&self, tab: Option<TabId>) -> Result<Reply> {
        let read = PageAction::Read(ReadArgs { max_chars: Some(MAX_TEXT_CHARS), ..ReadArgs::default() });
        let (_, outcome) = self.spell(read, tab, None).await?;
        let Detail::Text { text, truncated, url, title, .. } = outcome.value.detail else { return Err(other_value()) };
        say(outcome.text, &ShortValue::Text { url, title, text, truncated })
    }

    async fn short_click(&self, args: &ShortClick) -> Result<Reply> {
        let point = args.x.zip(args.y).map(|(x, y)| Point { x, y });
        let target = target(args.r#ref, point, args.selector.as_ref())
            .ok_or_else(|| ErrorCode::BadArgs.because("the click has no target; give ref, selector, or x and y"))?;
        let click = PageAction::Click(PointerArgs { target, modifiers: Vec::new(), hold_ms: 0 });
        let (_, outcome) = self.spell(click, None, args.on_dialog).await?;
        let Detail::Pointed { url, title, matches, .. } = outcome.value.detail else { return Err(other_value()) };
        say(outcome.text, &ShortValue::Clicked { clicked: true, url, title, matches, observed: outcome.value.observed })
    }

    async fn short_screenshot(&self, tab: Option<TabId>) -> Result<Reply> {
        let (tab, outcome) = self.spell(PageAction::Screenshot(ScreenshotArgs::default()), tab, None).await?;
        let Detail::Screenshot(shot) = outcome.value.detail else { return Err(other_value()) };
        let png = outcome.images.first().and_then(|image| BASE64_STANDARD.decode(&image.data).ok());
        let kept = self.browser.keep_screenshot(png.ok_or_else(other_value)?).await;
        let (path, fate) = match kept.map(|path| path.display().to_string()) {
            Ok(path) => (Some(path.clone()), format!("Kept as {path}")),
            Err(error) => (None, format!("It could not be kept as a file: {error}")),
        };
        let (media_type, bytes, width, height) = (shot.media_type, shot.bytes, shot.width, shot.height);
        let value = ShortValue::Screenshot { media_type, bytes, width, height, url: self.facts(&tab)?.url, path };
        Ok(Reply::success(format!("{}\n{fate}", outcome.text), &value, outcome.images))
    }

    async fn short_tabs(&self, args: &ShortTabs) -> Result<Reply> {
        let named = args.view_id.as_ref();
        let done = match args.action {
            TabsAction::List => None,
            TabsAction::Select if named.is_none() => {
                return Err(ErrorCode::BadArgs.because("select lacks an argument; give viewId"));
            }
            TabsAction::Select => Some(self.focus(named).await?.1),
            TabsAction::Close => Some(self.close(named).await?.1),
            TabsAction::Create => {
                let url = self.destination(args.url.as_deref().unwrap_or(&self.browser.settings().start_url))?;
                Some(self.open(url, None, &UNTIL_LOADED, args.on_dialog).await?.text)
            }
        };
        let text = done.into_iter().chain([self.list().1]).collect::<Vec<_>>().join("\n");
        let state = self.browser.state();
        let active_view_id = state.current(self.session()).map(|tab| tab.id.clone());
        say(text, &ShortValue::Views { views: self.browser.views(&state, self.session()), active_view_id })
    }
}
