//! What an agent may know of a session and its tabs.

use sb_protocol::{
    SessionId, Size, VERSION,
    status::{Runs, SessionStatus, ViewStatus},
    tools::shorten,
    ui::LeaseState,
    values::browser::TabFacts,
};

use crate::{Browser, address, state::State, tab::Tab};

const MAX_TITLE_CHARS: usize = 1000;
const MAX_URL_CHARS: usize = 8000;

impl Browser {
    /// It does not create the session.
    pub fn status(&self, id: &SessionId) -> SessionStatus {
        let (settings, active) = (self.settings(), self.setup.chromium.running());
        let state = self.state();
        let (session, front) = (state.session(id), state.front(id));
        let size = front.map(|tab| tab.facts().size).filter(|size| size.width > 0);
        SessionStatus {
            version: VERSION,
            state: session.map_or(LeaseState::Idle, |session| session.lease.state()),
            views: self.views(&state, id),
            active_view_id: front.map(|tab| tab.id.clone()),
            viewport: size.unwrap_or(Size { width: settings.width, height: settings.height }),
            request: session.and_then(|session| session.lease.request().cloned()),
            profile: session.map_or(&id.0, |session| &session.profile).clone(),
            watching: state.is_watched(id),
            runs: Runs { active, max: settings.max_sessions },
        }
    }

    pub(crate) fn views(&self, state: &State, session: &SessionId) -> Vec<ViewStatus> {
        let view = |tab: &Tab| {
            let TabFacts { url, title, loading, .. } = self.facts_for_agent(tab);
            ViewStatus { view_id: tab.id.clone(), url, title, loading }
        };
        state.tabs_of(session).map(view).collect()
    }

    /// Of a page that the agent may not read, it learns the origin alone.
    pub(crate) fn facts_for_agent(&self, tab: &Tab) -> TabFacts {
        let facts = tab.facts();
        let (url, title) = if self.policy(Some(tab), |policy| policy.may_read(&facts.url)) {
            (self.safe_address(&facts.url), self.safe_title(&facts.title))
        } else {
            (address::origin_of(&facts.url), String::new())
        };
        TabFacts { url, title, loading: facts.loading, zoom: facts.zoom, frame: facts.size }
    }

    /// Scrubbed before it is cut, since half a secret would not be found.
    pub(crate) fn safe_title(&self, title: &str) -> String {
        shorten(&self.secrets.scrub(title), MAX_TITLE_CHARS)
    }

    pub(crate) fn safe_address(&self, url: &str) -> String {
        shorten(&self.secrets.scrub(&address::without_password(url)), MAX_URL_CHARS)
    }
}
