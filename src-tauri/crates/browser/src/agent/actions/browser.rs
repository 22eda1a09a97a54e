//! `sidebar_browser`: tabs and the window.

use std::time::Duration;

use sb_engine::Navigation;
use sb_protocol::{
    ErrorCode, Reply, Result, Size, TabId,
    tools::{BrowserAction, BrowserCall, Mark},
    ui::LeaseState,
    values::browser::{BrowserValue, Capabilities, ListedTab, MarkedTab, TabStatus, Viewport},
};
use tokio::time::{sleep, timeout};

use super::{
    driving::loaded,
    navigate::{self, Navigated, destination},
};
use crate::{
    agent::{
        call::Call,
        queue::{Intent, find_tab, in_order},
        status::{self, headline},
    },
    pages::{closing, reconciler::reconcile},
    persistence,
    sessions::record::Move,
    state::{control, keyboard},
};

const WINDOW_PATIENCE: Duration = Duration::from_secs(2);
/// DSH's page must hear of it, load the panel and connect.
const PANEL_PATIENCE: Duration = Duration::from_secs(5);

/// What an action has to say: about which tab, in words, and as a value.
type Said = (Option<TabId>, String, BrowserValue);

fn arrived(navigated: Navigated) -> Said {
    (Some(navigated.tab), navigated.text, BrowserValue::Arrived(Box::new(navigated.value)))
}

pub async fn run(call: &Call, asked: &BrowserCall) -> Result<Reply> {
    let named = asked.tab_id.as_ref();
    let go = async |to, wait| navigate::navigate(call, named, to, wait, asked.on_dialog).await.map(arrived);
    let (tab, text, value) = match &asked.action {
        BrowserAction::Status => session_status(call),
        BrowserAction::List => list(call),
        BrowserAction::Open { url, reuse, engine, load } => {
            let url = destination(call, url)?;
            let existing = navigate::tab_on_host(call, &url, *engine).filter(|_| *reuse);
            let mut navigated = match &existing {
                Some(tab) => {
                    navigate::offer_front(call, tab).await;
                    navigate::navigate(call, Some(tab), Navigation::To(url), load, asked.on_dialog).await?
                }
                None => navigate::open(call, url, *engine, load, asked.on_dialog).await?,
            };
            navigated.value.reused = Some(existing.is_some());
            arrived(navigated)
        }
        BrowserAction::Navigate { url, load } => go(Navigation::To(destination(call, url)?), load).await?,
        BrowserAction::Reload(load) => go(Navigation::Reload, load).await?,
        BrowserAction::Back(load) => go(Navigation::Back, load).await?,
        BrowserAction::Forward(load) => go(Navigation::Forward, load).await?,
        BrowserAction::Focus => focus(call, named).await?,
        BrowserAction::Close => close(call, named).await?,
        BrowserAction::Show | BrowserAction::Hide if call.caller.has_panel => {
            await_panel(call, asked.action == BrowserAction::Show).await
        }
        BrowserAction::Show => set_visible(call, true).await?,
        BrowserAction::Hide => set_visible(call, false).await?,
        BrowserAction::Zoom { zoom_factor } => zoom(call, named, *zoom_factor).await?,
        BrowserAction::Viewport { width, height, reset } => {
            let change = match (width, height) {
                _ if *reset => Some(None),
                (Some(width), Some(height)) => Some(Some(Size { width: *width, height: *height })),
                (None, None) => None,
                _ => return Err(ErrorCode::BadArgs.because("width and height go together; give both, or reset")),
            };
            viewport(call, named, change).await?
        }
        BrowserAction::Finalize { mark } => finalize(call, named, *mark).await?,
    };
    Ok(call.reply(tab, text, value, Vec::new()))
}

fn session_status(call: &Call) -> Said {
    let (settings, state) = (call.cx.settings(), call.cx.state.read());
    let lease = state.sessions.get(call.session()).map_or(LeaseState::Idle, |session| session.lease.state());
    let current = state.current_tab(call.session());
    let engine = current.map_or_else(|| call.cx.engines.default_kind(&settings), |tab| tab.engine());
    let note = match current {
        _ if lease == LeaseState::Human => "The person has control; browser_request_human waits for it.".into(),
        _ if control::check_agent_has_control(&state, call.session()).is_err() => {
            "The person has control of a session with your logins.".into()
        }
        Some(tab) => format!("Calls without tabId go to tab {}.", tab.id()),
        None => "There is no tab yet; open one.".into(),
    };
    let switch = |on| if on { "on" } else { "off" };
    let hosts = if settings.allowed_hosts.is_empty() { "any".into() } else { settings.allowed_hosts.join(", ") };
    let text = format!(
        "{note}\nengine={engine} lease={lease} eval={} input={} uploads={} hosts={hosts}",
        switch(settings.allow_eval),
        switch(settings.allow_native_input),
        switch(settings.allow_uploads),
    );
    let capabilities = Capabilities {
        eval: settings.allow_eval,
        native_input: settings.allow_native_input,
        uploads: settings.allow_uploads,
        engines: call.cx.engines.kinds(),
        allowed_hosts: settings.allowed_hosts,
    };
    let page_connected = current.is_some_and(|tab| !tab.content.has_crashed());
    (None, text, BrowserValue::Status { page_connected, capabilities, note, engine, lease })
}

pub fn list(call: &Call) -> Said {
    let (mounted, expanded) = status::of_window(&call.cx, &call.caller);
    let state = call.cx.state.read();
    let current = state.current_tab(call.session()).map(|tab| tab.id());
    let (mut lines, mut tabs) = (Vec::new(), Vec::new());
    for tab in state.tabs.of(call.session()) {
        let (status, active) = (status::of_tab(&call.cx, &state, tab), state.tabs.is_front(tab));
        let mark = Some(tab.mark()).filter(|mark| *mark != Mark::None);
        let flags =
            [(active, " front"), (current == Some(tab.id()), " current"), (tab.content.has_crashed(), " crashed")];
        let flags: String = flags.into_iter().filter_map(|(set, flag)| set.then_some(flag)).collect();
        let marked = mark.map(|mark| format!(" mark={mark}")).unwrap_or_default();
        let shown = match status::failed_address(&call.cx, &state, tab) {
            Some(url) => format!("{url} (did not load)"),
            None => headline(&status),
        };
        lines.push(format!("- {} {shown}{flags}{marked}", tab.id()));
        let css = |pixels: u32| (f64::from(pixels) / status.zoom).round() as u32;
        let viewport = Size { width: css(status.frame.width), height: css(status.frame.height) };
        let (tab_id, engine) = (tab.id().clone(), tab.engine());
        tabs.push(ListedTab { tab_id, kind: "browser", engine, tab: status, viewport, active, mark });
    }
    let text = if lines.is_empty() { "This session has no tabs.".into() } else { lines.join("\n") };
    (None, text, BrowserValue::Tabs { mounted, expanded, tabs })
}

pub async fn focus(call: &Call, named: Option<&TabId>) -> Result<Said> {
    let id = find_tab(call, named, Intent::Look)?;
    navigate::bring_forward(call, &id).await?;
    call.use_tab(&id);
    let status = status::by_id(&call.cx, &id)?;
    call.describe(&status.url);
    Ok((Some(id.clone()), format!("Tab {id} is in front: {}", headline(&status)), BrowserValue::Done {}))
}

/// It does not queue: it ends the tab's other calls.
pub async fn close(call: &Call, named: Option<&TabId>) -> Result<Said> {
    let id = find_tab(call, named, Intent::Act)?;
    call.describe(&status::by_id(&call.cx, &id)?.url);
    let (closing, next) = {
        let mut state = call.cx.state.edit();
        let closing = closing::close_tab(&call.cx, &mut state, &id)?;
        let next = state.current_tab(call.session()).map(|tab| tab.id().clone());
        state.sessions.get_mut(call.session())?.set_current_tab(next.clone());
        (closing, next)
    };
    let _ = closing.await;
    call.note_move(&id, String::new(), Move::Close);
    let rest = next.map_or("No tab is left.".into(), |next| format!("Calls without tabId go to tab {next}."));
    Ok((Some(id.clone()), format!("Closed tab {id}. {rest}"), BrowserValue::Done {}))
}

/// The caller opens or closes it, and we see whether that happened.
async fn await_panel(call: &Call, open: bool) -> Said {
    let mut changes = call.cx.state.changes();
    let done =
        async { while status::of_window(&call.cx, &call.caller).0 != open && changes.changed().await.is_ok() {} };
    let _ = timeout(PANEL_PATIENCE, done).await;
    let (mounted, expanded) = status::of_window(&call.cx, &call.caller);
    let text = match (open, mounted) {
        (true, true) if expanded => "The panel is open, and shows this session.",
        (true, true) => "The panel is open, in a page that the person is not looking at.",
        (true, false) => {
            "The panel has not opened: this conversation is not on screen, or the panel is not paired yet."
        }
        (false, false) => "The panel is closed. Its tabs still work.",
        (false, true) => "The panel is still open. It does not close while the person writes in it.",
    };
    (None, text.into(), BrowserValue::Window { expanded })
}

async fn set_visible(call: &Call, visible: bool) -> Result<Said> {
    let desktop = call.cx.desktop.as_ref();
    {
        let mut state = call.cx.state.edit();
        if visible {
            keyboard::follow(&mut state, call.session());
        } else if desktop.is_some() && keyboard::is_held_in(&state, state.viewers.shown()) {
            let why = "the person is writing in the window, and their keys would go to another program; leave it";
            return Err(ErrorCode::HumanControl.because(why));
        }
    }
    if let Some(desktop) = desktop {
        desktop.set_visible(visible);
        let done = async {
            while desktop.is_visible() != visible {
                sleep(Duration::from_millis(10)).await;
            }
        };
        // The answer says how the window is, either way.
        let _ = timeout(WINDOW_PATIENCE, done).await;
    }
    let (mounted, expanded) = status::of_window(&call.cx, &call.caller);
    let text = match (desktop, expanded, mounted) {
        (None, ..) => "The browser runs without a window; the user can watch through `sidebar-browser link`.",
        (_, true, true) => "The window is visible, and shows this session.",
        (_, true, false) => "The window is visible, but stays on another session, where the person wants it.",
        (_, false, _) => "The window is hidden. Its tabs still work.",
    };
    Ok((None, text.into(), BrowserValue::Window { expanded }))
}

async fn zoom(call: &Call, named: Option<&TabId>, factor: Option<f64>) -> Result<Said> {
    let id = find_tab(call, named, if factor.is_some() { Intent::Act } else { Intent::Look })?;
    call.use_tab(&id);
    let work = async {
        let loaded = loaded(call, &id).await?;
        if let Some(factor) = factor {
            loaded.page.set_zoom(factor).await?;
        }
        status::by_id(&call.cx, &id)
    };
    let TabStatus { zoom, frame, .. } = in_order(call, &id, Intent::Act, work).await?;
    let text = format!("Tab {id} has zoom {zoom}, in a frame of {}x{}.", frame.width, frame.height);
    Ok((Some(id), text, BrowserValue::Zoom { zoom, frame }))
}

async fn viewport(call: &Call, named: Option<&TabId>, change: Option<Option<Size>>) -> Result<Said> {
    let id = find_tab(call, named, if change.is_some() { Intent::Act } else { Intent::Look })?;
    call.use_tab(&id);
    let work = async {
        let loaded = loaded(call, &id).await?;
        if let Some(size) = change {
            call.cx.state.edit().tabs.get_mut(&id)?.layout.set_viewport(size);
            reconcile(&call.cx, &id, &loaded).await?;
        }
        Ok((loaded.driver.metrics().await?, status::by_id(&call.cx, &id)?))
    };
    let (metrics, TabStatus { zoom, frame, .. }) = in_order(call, &id, Intent::Act, work).await?;
    if change.is_some() {
        call.note_move(&id, String::new(), Move::Viewport(frame));
    }
    let (Size { width, height }, scroll) = (metrics.viewport, metrics.scroll);
    let text = format!(
        "Tab {id} has viewport={width}x{height} scroll={}/{} zoom={zoom} dpr={}",
        scroll.y, scroll.height, metrics.device_pixel_ratio
    );
    Ok((Some(id), text, BrowserValue::Viewport(Viewport { zoom, frame, metrics })))
}

async fn finalize(call: &Call, named: Option<&TabId>, mark: Mark) -> Result<Said> {
    let named = named.ok_or_else(|| ErrorCode::BadArgs.because("finalize lacks an argument; give tabId"))?;
    let id = find_tab(call, Some(named), Intent::Act)?;
    call.describe(&status::by_id(&call.cx, &id)?.url);
    let marks: Vec<_> = {
        let mut state = call.cx.state.edit();
        state.tabs.get_mut(&id)?.set_mark(mark);
        let marked = state.tabs.of(call.session()).filter(|tab| tab.mark() != Mark::None);
        marked.map(|tab| MarkedTab { tab_id: tab.id().clone(), mark: tab.mark() }).collect()
    };
    let mut text = match mark {
        Mark::None => format!("Tab {id} has no mark, and closes with this session."),
        mark => format!("Tab {id} is marked {mark}, and stays for the user when this session ends."),
    };
    if let Err(error) = persistence::save(&call.cx).await {
        text += &format!(" The mark will not survive a restart: {}.", error.message);
    }
    Ok((Some(id), text, BrowserValue::Marked { mark, marks }))
}
