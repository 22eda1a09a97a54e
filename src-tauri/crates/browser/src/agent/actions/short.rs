//! The `browser_*` tools: each is another name for an action of the other two, and keeps a part of its value.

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

use super::{
    browser,
    navigate::{destination, navigate, offer_front, open},
    page::on_page,
    request_human::request_human,
};
use crate::agent::{
    call::Call,
    queue::{Intent, find_tab},
    status,
};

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

pub async fn run(call: &Call, asked: &ShortCall) -> Result<Reply> {
    match asked {
        ShortCall::Open(args) => short_open(call, args).await,
        ShortCall::Read(args) => short_read(call, args.view_id.clone()).await,
        ShortCall::Snapshot(args) => {
            let snapshot = SnapshotArgs { cursor: args.cursor.clone(), ..SnapshotArgs::default() };
            let (_, outcome) = run_as(call, PageAction::Snapshot(snapshot), None, None).await?;
            Ok(Reply::success(outcome.text, &outcome.value, Vec::new()))
        }
        ShortCall::Click(args) => short_click(call, args).await,
        ShortCall::Type(args) => {
            let (text, submit) = (args.text.clone(), args.submit);
            let target = MaybeTarget(target(args.r#ref, None, args.selector.as_ref()));
            let action = PageAction::Type(TypeArgs { text, target, input_mode: InputMode::Auto, clear: false, submit });
            let (_, outcome) = run_as(call, action, None, args.on_dialog).await?;
            say(outcome.text, &ShortValue::Typed { typed: true, observed: outcome.value.observed })
        }
        ShortCall::Press(args) => {
            let press =
                PressArgs { key: Some(args.key.clone()), keys: Vec::new(), hold_ms: 0, target: MaybeTarget(None) };
            let (_, outcome) = run_as(call, PageAction::Press(press), None, args.on_dialog).await?;
            let Detail::Pressed { key, .. } = outcome.value.detail else { return Err(other_value()) };
            say(outcome.text, &ShortValue::Pressed { pressed: key, observed: outcome.value.observed })
        }
        ShortCall::Screenshot(args) => short_screenshot(call, args.view_id.clone()).await,
        ShortCall::Navigate(args) => {
            let to = match args.action {
                HistoryMove::Back => Navigation::Back,
                HistoryMove::Forward => Navigation::Forward,
                HistoryMove::Reload => Navigation::Reload,
            };
            let navigated = navigate(call, None, to, &UNTIL_LOADED, args.on_dialog).await?;
            say(navigated.text, &ShortValue::Navigated { url: navigated.value.tab.url })
        }
        ShortCall::Tabs(args) => short_tabs(call, args).await,
        ShortCall::RequestHuman(args) => request_human(call, args).await,
    }
}

async fn run_as(
    call: &Call,
    action: PageAction,
    tab_id: Option<TabId>,
    on_dialog: Option<OnDialog>,
) -> Result<(TabId, Outcome)> {
    on_page(call, &PageCall { action, tab_id, on_dialog }).await
}

async fn short_open(call: &Call, args: &ShortOpen) -> Result<Reply> {
    let url = destination(call, &args.url)?;
    let usable = {
        let state = call.cx.state.read();
        let last_used = state.sessions.get(call.session()).and_then(|session| session.current_tab());
        state.current_tab(call.session()).is_some_and(|tab| last_used.is_none_or(|id| id == tab.id()))
    };
    let navigated = if usable {
        let tab = find_tab(call, None, Intent::Leave)?;
        offer_front(call, &tab).await;
        navigate(call, Some(&tab), Navigation::To(url), &UNTIL_LOADED, args.on_dialog).await?
    } else {
        open(call, url, None, &UNTIL_LOADED, args.on_dialog).await?
    };
    let mut reply = short_read(call, Some(navigated.tab)).await.or_else(|error| {
        // The navigation happened all the same.
        let (url, title) = (navigated.value.tab.url, navigated.value.tab.title);
        let value = ShortValue::Text { url, title, text: String::new(), truncated: true };
        say(format!("Its text could not be read: {error}"), &value)
    })?;
    reply.text = format!("{}\n{}", navigated.text, reply.text);
    Ok(reply)
}

async fn short_read(call: &Call, tab: Option<TabId>) -> Result<Reply> {
    let read = PageAction::Read(ReadArgs { max_chars: Some(MAX_TEXT_CHARS), ..ReadArgs::default() });
    let (_, outcome) = run_as(call, read, tab, None).await?;
    let Detail::Text { text, truncated, url, title, .. } = outcome.value.detail else { return Err(other_value()) };
    say(outcome.text, &ShortValue::Text { url, title, text, truncated })
}

async fn short_click(call: &Call, args: &ShortClick) -> Result<Reply> {
    let point = args.x.zip(args.y).map(|(x, y)| Point { x, y });
    let target = target(args.r#ref, point, args.selector.as_ref())
        .ok_or_else(|| ErrorCode::BadArgs.because("the click has no target; give ref, selector, or x and y"))?;
    let click = PageAction::Click(PointerArgs { target, modifiers: Vec::new(), hold_ms: 0 });
    let (_, outcome) = run_as(call, click, None, args.on_dialog).await?;
    let Detail::Pointed { url, title, matches, .. } = outcome.value.detail else { return Err(other_value()) };
    say(outcome.text, &ShortValue::Clicked { clicked: true, url, title, matches, observed: outcome.value.observed })
}

async fn short_screenshot(call: &Call, tab: Option<TabId>) -> Result<Reply> {
    let (tab, outcome) = run_as(call, PageAction::Screenshot(ScreenshotArgs::default()), tab, None).await?;
    let Detail::Screenshot(shot) = outcome.value.detail else { return Err(other_value()) };
    let png = outcome.images.first().and_then(|image| BASE64_STANDARD.decode(&image.data).ok());
    let kept = call.cx.scratch.keep_screenshot(png.ok_or_else(other_value)?).await;
    let (path, fate) = match kept.map(|path| path.display().to_string()) {
        Ok(path) => (Some(path.clone()), format!("Kept as {path}")),
        Err(error) => (None, format!("It could not be kept as a file: {error}")),
    };
    let (media_type, bytes, width, height) = (shot.media_type, shot.bytes, shot.width, shot.height);
    let value =
        ShortValue::Screenshot { media_type, bytes, width, height, url: status::by_id(&call.cx, &tab)?.url, path };
    Ok(Reply::success(format!("{}\n{fate}", outcome.text), &value, outcome.images))
}

async fn short_tabs(call: &Call, args: &ShortTabs) -> Result<Reply> {
    let named = args.view_id.as_ref();
    let done = match args.action {
        TabsAction::List => None,
        TabsAction::Select if named.is_none() => {
            return Err(ErrorCode::BadArgs.because("select lacks an argument; give viewId"));
        }
        TabsAction::Select => Some(browser::focus(call, named).await?.1),
        TabsAction::Close => Some(browser::close(call, named).await?.1),
        TabsAction::Create => {
            let url = destination(call, args.url.as_deref().unwrap_or(&call.cx.settings().start_url))?;
            Some(open(call, url, None, &UNTIL_LOADED, args.on_dialog).await?.text)
        }
    };
    let text = done.into_iter().chain([browser::list(call).1]).collect::<Vec<_>>().join("\n");
    let state = call.cx.state.read();
    let active_view_id = state.current_tab(call.session()).map(|tab| tab.id().clone());
    say(text, &ShortValue::Views { views: status::views(&call.cx, &state, call.session()), active_view_id })
}
