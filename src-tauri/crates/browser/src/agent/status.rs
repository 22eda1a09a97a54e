//! What an agent may know of a session and its tabs.

use sb_protocol::{
    Caller, Result, SessionId, Size, TabId, VERSION,
    status::{Runs, SessionStatus, ViewStatus},
    tools::{excerpt, shorten},
    ui::LeaseState,
    values::browser::TabStatus,
};

use crate::{access::address, context::Context, state::State, tabs::Tab};

/// So that a list of 64 tabs fits in one result. The value has the whole address.
const MAX_URL_CHARS_IN_TEXT: usize = 300;

pub fn session_status(cx: &Context, id: &SessionId) -> SessionStatus {
    let (settings, active) = (cx.settings(), cx.engines.iter().map(|(_, engine)| engine.running()).sum());
    let state = cx.state.read();
    let (session, front) = (state.sessions.get(id), state.tabs.front(id));
    let size = front.map(|tab| tab.status().size).filter(|size| size.width > 0);
    SessionStatus {
        version: VERSION,
        state: session.map_or(LeaseState::Idle, |session| session.lease.state()),
        views: views(cx, &state, id),
        active_view_id: front.map(|tab| tab.id().clone()),
        viewport: size.unwrap_or(Size { width: settings.width, height: settings.height }),
        request: session.and_then(|session| session.lease.request().cloned()),
        awaits_approval: state.approval_in(id).is_some(),
        profile: session.map_or(id.0.as_str(), |session| session.logins.profile()).into(),
        watching: state.viewers.watch(id),
        runs: Runs { active, max: settings.max_sessions },
    }
}

pub fn views(cx: &Context, state: &State, session: &SessionId) -> Vec<ViewStatus> {
    let view = |tab: &Tab| {
        let TabStatus { url, title, loading, .. } = of_tab(cx, state, tab);
        ViewStatus { view_id: tab.id().clone(), url, title, loading }
    };
    state.tabs.of(session).map(view).collect()
}

/// Of a page that the agent may not read, it learns the origin alone.
pub fn of_tab(cx: &Context, state: &State, tab: &Tab) -> TabStatus {
    let status = tab.status();
    let (url, title) = if cx.access_of(state, tab, tab.document(), &status.url).is_readable {
        (cx.safe_address(&status.url), cx.safe_title(&status.title))
    } else {
        (address::origin_of(&status.url), String::new())
    };
    TabStatus { url, title, loading: status.loading, zoom: status.zoom, frame: status.size }
}

/// The address that the tab shows an error page for, or only its origin, as [`headline`] would write it.
pub fn failed_address(cx: &Context, state: &State, tab: &Tab) -> Option<String> {
    let url = tab.content.failed_address()?;
    let is_readable = cx.access_of(state, tab, tab.document(), url).is_readable;
    Some(in_text(&if is_readable { cx.safe_address(url) } else { address::origin_of(url) }))
}

pub fn by_id(cx: &Context, id: &TabId) -> Result<TabStatus> {
    let state = cx.state.read();
    Ok(of_tab(cx, &state, state.tabs.get(id)?))
}

/// An address, as the engine normalised it, and a quoted title.
pub fn headline(status: &TabStatus) -> String {
    format!("{} {}{}", in_text(&status.url), excerpt(&status.title), if status.loading { " (loading)" } else { "" })
}

fn in_text(url: &str) -> String {
    shorten(url, MAX_URL_CHARS_IN_TEXT).replace(char::is_whitespace, "%20")
}

/// Whether the window shows the caller's session, and whether it is visible. A caller's own panel takes its place.
pub fn of_window(cx: &Context, Caller { session, has_panel, .. }: &Caller) -> (bool, bool) {
    if *has_panel {
        let viewers = &cx.state.read().viewers;
        return (viewers.have_panel_of(session), viewers.watch_panel_of(session));
    }
    let visible = cx.desktop.as_ref().is_some_and(|desktop| desktop.is_visible());
    let state = cx.state.read();
    let mounted = state.viewers.have_panel_of(session) || (state.viewers.shown() == session && cx.has_audience(&state));
    (mounted, visible || state.viewers.watch_outside_window())
}
