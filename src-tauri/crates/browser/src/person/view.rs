//! The state as a viewer is shown it.

use sb_protocol::{
    SessionId, VERSION,
    settings::Settings,
    tools::shorten,
    ui::{AppInfo, ProfileView, SessionView, TabView, UiState},
};

use crate::{
    Browser,
    profiles::folder_name,
    state::{Session, State},
    tab::Tab,
};

const MAX_TITLE_CHARS: usize = 300;
const MAX_URL_CHARS: usize = 32_000;

impl Browser {
    pub(super) fn ui_state(&self, in_window: bool, only: Option<&SessionId>) -> UiState {
        let state = self.state();
        let id = only.unwrap_or(&state.shown);
        let shown = state.session(id);
        let drivers: Vec<_> = state.tabs_of(id).map(|tab| Some(tab.live()?.driver.clone())).collect();
        let mut view = UiState {
            app: AppInfo {
                version: VERSION.into(),
                in_window,
                engines: self.engines().map(|(kind, _)| kind).collect(),
                data_dir: self.setup.data_dir.display().to_string(),
                defaults: Settings::default(),
                ranges: sb_protocol::settings::ranges(),
                asks_about_sandbox: state.asks_about_sandbox && self.holds_an_engine_back(),
            },
            sessions: state.sessions.iter().map(|session| session_view(&state, session)).collect(),
            stopped: state.stopped.clone(),
            shown: id.clone(),
            pinned: state.pinned,
            tabs: state.tabs_of(id).map(|tab| tab_view(self, &state, tab)).collect(),
            front: state.front(id).map(|tab| tab.id.clone()),
            can_reopen: shown.is_some_and(|session| !session.closed.is_empty()),
            activity: shown.iter().flat_map(|session| session.activity.iter().cloned()).collect(),
            prompts: state.prompts.iter().map(|open| open.prompt.clone()).collect(),
            downloads: state.downloads.iter().map(|(_, download)| download.clone()).collect(),
            profiles: profile_views(&state),
            settings: self.settings(),
            overridden: self.setup.settings.overridden().to_vec(),
        };
        drop(state);
        for (tab, driver) in view.tabs.iter_mut().zip(drivers) {
            tab.picking = driver.is_some_and(|driver| driver.is_picking());
        }
        view
    }
}

fn session_view(state: &State, session: &Session) -> SessionView {
    SessionView {
        id: session.id.clone(),
        workspace: session.workspace.as_ref().map(|path| path.display().to_string()),
        tab_count: session.tabs.len() as u32,
        lease: session.lease.state(),
        request: session.lease.request().cloned(),
        logins: state.logins(session),
        page: state
            .front(&session.id)
            .map(Tab::facts)
            .map(|facts| shorten(if facts.title.is_empty() { &facts.url } else { &facts.title }, MAX_TITLE_CHARS)),
        step: session.activity.back().cloned(),
    }
}

fn tab_view(browser: &Browser, state: &State, tab: &Tab) -> TabView {
    let facts = tab.facts();
    TabView {
        id: tab.id.clone(),
        engine: tab.engine,
        url: shorten(&facts.url, MAX_URL_CHARS),
        title: shorten(&facts.title, MAX_TITLE_CHARS),
        favicon: tab.favicon.clone(),
        loading: facts.loading,
        progress: facts.progress,
        can_go_back: facts.can_go_back || tab.document_behind_problem(),
        can_go_forward: facts.can_go_forward,
        zoom: facts.zoom,
        mark: tab.mark,
        bookmarked: state.places.is_bookmarked(&facts.url),
        fullscreen: tab.fullscreen,
        fits_pane: browser.fits_pane(state, tab),
        busy: tab.calls.count > 0,
        keyboard: tab.focus.view(state.person_drives(&tab.session), tab.calls.count > 0),
        has_caret: tab.holds_keyboard(),
        picking: false,
        blocked_hosts: browser.blocked_hosts(tab),
        replaced: tab.scripted.was_replaced,
        lacks: tab.lacks,
        problem: tab.problem.clone(),
    }
}

fn profile_views(state: &State) -> Vec<ProfileView> {
    let views = state.profiles.iter().map(|(name, record)| ProfileView {
        id: folder_name(name),
        name: name.clone(),
        workspaces: record.workspaces.iter().map(|path| path.display().to_string()).collect(),
        in_use: state.uses_profile(name),
    });
    views.collect()
}
