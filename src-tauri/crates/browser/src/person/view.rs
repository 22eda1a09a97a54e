//! The state as a viewer is shown it.

use sb_protocol::{
    SessionId, VERSION,
    settings::Settings,
    tools::shorten,
    ui::{AppInfo, ProfileView, SessionView, TabView, UiState},
};
use url::Url;

use crate::{
    access::approval::Given,
    context::Context,
    pages::reconciler::surroundings,
    profiles::folder_name,
    sessions::Session,
    state::{State, keyboard, logins},
    tabs::Tab,
};

const MAX_TITLE_CHARS: usize = 300;
const MAX_URL_CHARS: usize = 32_000;

pub fn ui_state(cx: &Context, in_window: bool, only: Option<&SessionId>) -> UiState {
    let settings = cx.settings();
    let state = cx.state.read();
    let id = only.unwrap_or(state.viewers.shown());
    let shown = state.sessions.get(id);
    let drivers: Vec<_> = state.tabs.of(id).map(|tab| Some(tab.page()?.driver.clone())).collect();
    let mut view = UiState {
        app: AppInfo {
            version: VERSION.into(),
            in_window,
            engines: cx.engines.kinds(),
            data_dir: cx.storage.data_dir().display().to_string(),
            defaults: Settings::default(),
            ranges: sb_protocol::settings::ranges(),
            asks_about_sandbox: cx.window.asks_about_sandbox() && cx.engines.any_is_held_back(&settings),
        },
        sessions: state.sessions.iter().map(|session| session_view(&state, session)).collect(),
        stopped: state.stops.list().into(),
        all_stopped: state.stops.holds_all(),
        shown: id.clone(),
        pinned: state.viewers.is_pinned(),
        tabs: state.tabs.of(id).map(|tab| tab_view(cx, &state, tab, &settings)).collect(),
        front: state.tabs.front(id).map(|tab| tab.id().clone()),
        can_reopen: shown.is_some_and(Session::can_reopen),
        activity: shown.iter().flat_map(|session| session.activity.steps().cloned()).collect(),
        prompts: state.prompts.views(),
        downloads: state.downloads.views(),
        profiles: profile_views(&state),
        settings,
        overridden: cx.settings.overridden().to_vec(),
    };
    drop(state);
    for (tab, driver) in view.tabs.iter_mut().zip(drivers) {
        tab.picking = driver.is_some_and(|driver| driver.picker.is_picking());
    }
    view
}

fn session_view(state: &State, session: &Session) -> SessionView {
    let front = state.tabs.front(session.id()).map(Tab::status);
    SessionView {
        id: session.id().clone(),
        workspace: session.workspace().map(|path| path.display().to_string()),
        tab_count: state.tabs.of(session.id()).count() as u32,
        lease: session.lease.state(),
        request: session.lease.request().cloned(),
        approval: state.approval_in(session.id()).cloned(),
        shown_steps: session.demonstration.as_ref().map(|shown| shown.len() as u32),
        logins: logins::kind_of(state, session),
        page: front.map(|page| shorten(if page.title.is_empty() { &page.url } else { &page.title }, MAX_TITLE_CHARS)),
        step: session.activity.steps().next_back().cloned(),
    }
}

fn tab_view(cx: &Context, state: &State, tab: &Tab, settings: &Settings) -> TabView {
    let (status, document, around) = (tab.status(), tab.document(), surroundings(state, tab, settings));
    let is_still_blocked = |host: &&String| {
        let addresses = ["http", "https"].map(|scheme| Url::parse(&format!("{scheme}://{host}")));
        !addresses.iter().flatten().any(|url| cx.policy(None, |policy| policy.allows_host(url)))
    };
    TabView {
        id: tab.id().clone(),
        engine: tab.engine(),
        url: shorten(&status.url, MAX_URL_CHARS),
        destination: tab.content.destination().filter(|_| status.loading).map(|url| shorten(url, MAX_URL_CHARS)),
        title: shorten(&status.title, MAX_TITLE_CHARS),
        favicon: tab.content.favicon().cloned(),
        loading: status.loading,
        progress: status.progress,
        can_go_back: status.can_go_back || tab.content.has_document_under_problem(),
        can_go_forward: status.can_go_forward,
        zoom: status.zoom,
        mark: tab.mark(),
        bookmarked: state.places.is_bookmarked(&status.url),
        fullscreen: document.is_fullscreen(),
        fits_pane: tab.layout.fits_pane(&around),
        own_size: tab.layout.wanted_size(&around),
        busy: tab.calls.are_running(),
        keyboard: tab.focus.view(state.sessions.person_drives(tab.session()), tab.calls.are_running()),
        has_caret: keyboard::is_held_by(tab),
        picking: false,
        blocked_hosts: document.blocked_hosts().iter().filter(is_still_blocked).cloned().collect(),
        replaced: tab.replacement.is_untold(),
        lacks: document.lacks(),
        problem: tab.content.problem().cloned(),
    }
}

fn profile_views(state: &State) -> Vec<ProfileView> {
    let agents_on = |name: &str| {
        let name = name.to_owned();
        state.sessions.iter().filter(move |session| !session.id().is_default() && session.logins.profile() == name)
    };
    let views = state.profiles.iter().map(|(name, record)| ProfileView {
        id: folder_name(name),
        name: name.into(),
        workspaces: record.workspaces().iter().map(|path| path.display().to_string()).collect(),
        first_workspace: record.first_workspace().map(|path| path.display().to_string()),
        in_use: state.uses_profile(name),
        sessions: agents_on(name).map(|session| session.id().clone()).collect(),
        given_sites: record
            .given_sites()
            .iter()
            .filter(|(_, how)| **how != Given::TakenBack)
            .map(|(site, _)| site.clone())
            .collect(),
    });
    views.collect()
}
