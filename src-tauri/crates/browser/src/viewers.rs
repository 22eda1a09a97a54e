//! The UIs that are connected, in the window or in some browser, and which session they show.

use std::{collections::HashMap, time::Duration};

use sb_protocol::{
    Result, SessionId, ToolError,
    ui::{Engagement, PanePlace, UiEvent},
};
use tokio::{sync::mpsc, time::Instant};

const MAX_PENDING_EVENTS: usize = 64;
/// The window follows no agent for this long after the person worked in it.
const PERSON_BUSY: Duration = Duration::from_secs(5);

/// Where a viewer's events go.
#[derive(Clone)]
pub struct Outbox(mpsc::Sender<UiEvent>);

impl Outbox {
    /// A viewer that has gone, or reads nothing, misses it.
    pub fn post(&self, event: UiEvent) {
        let _ = self.0.try_send(event);
    }

    pub fn report(&self, command: Option<&'static str>, result: Result<()>) {
        if let Err(error) = result {
            self.post(UiEvent::Failed { error, command });
        }
    }
}

/// What a viewer has said of itself.
pub struct ViewerReport {
    pub watching: bool,
    pub engagement: Engagement,
    pub pane: Option<PanePlace>,
}

struct Connected {
    in_window: bool,
    /// The one session that it shows. Without it, it shows what the window does.
    session: Option<SessionId>,
    report: ViewerReport,
    outbox: Outbox,
}

#[derive(Default)]
pub struct Viewers {
    connected: HashMap<u64, Connected>,
    made: u64,
    shown: SessionId,
    is_pinned: bool,
    person_at: Option<Instant>,
    /// For the next viewer.
    warnings: Vec<ToolError>,
}

impl Viewers {
    pub fn connect(&mut self, in_window: bool, session: Option<SessionId>) -> (u64, Outbox, mpsc::Receiver<UiEvent>) {
        let (sender, events) = mpsc::channel(MAX_PENDING_EVENTS);
        let outbox = Outbox(sender);
        let report = ViewerReport { watching: true, engagement: Engagement::None, pane: None };
        self.made += 1;
        self.connected.insert(self.made, Connected { in_window, session, report, outbox: outbox.clone() });
        self.warnings.drain(..).for_each(|warning| outbox.report(None, Err(warning)));
        (self.made, outbox, events)
    }

    pub fn disconnect(&mut self, viewer: u64) {
        self.connected.remove(&viewer);
    }

    pub fn update(&mut self, viewer: u64, change: impl FnOnce(&mut ViewerReport)) {
        self.connected.entry(viewer).and_modify(|viewer| change(&mut viewer.report));
    }

    pub fn is_empty(&self) -> bool {
        self.connected.is_empty()
    }

    fn showing<'a>(&'a self, session: &'a SessionId) -> impl Iterator<Item = &'a Connected> {
        self.connected.values().filter(move |viewer| viewer.session.as_ref().unwrap_or(&self.shown) == session)
    }

    fn in_window(&self) -> impl Iterator<Item = &Connected> {
        self.connected.values().filter(|viewer| viewer.in_window)
    }

    pub fn has_window(&self) -> bool {
        self.in_window().next().is_some()
    }

    /// Where in the window the front tab belongs.
    pub fn pane(&self) -> Option<PanePlace> {
        self.in_window().filter(|viewer| viewer.report.watching).find_map(|viewer| viewer.report.pane.clone())
    }

    /// Whether someone has the session before their eyes.
    pub fn watch(&self, session: &SessionId) -> bool {
        self.showing(session).any(|viewer| viewer.report.watching)
    }

    pub fn watch_outside_window(&self) -> bool {
        self.connected.values().any(|viewer| viewer.report.watching && !viewer.in_window)
    }

    pub fn have_panel_of(&self, session: &SessionId) -> bool {
        self.connected.values().any(|viewer| viewer.session.as_ref() == Some(session))
    }

    pub fn watch_panel_of(&self, session: &SessionId) -> bool {
        self.connected.values().any(|viewer| viewer.report.watching && viewer.session.as_ref() == Some(session))
    }

    /// Whether the person writes in the UI around a session.
    pub fn write_beside(&self, session: &SessionId) -> bool {
        self.showing(session).any(|viewer| viewer.report.watching && viewer.report.engagement == Engagement::Writing)
    }

    pub fn tell_of(&self, session: &SessionId, event: &UiEvent) {
        self.showing(session).for_each(|viewer| viewer.outbox.post(event.clone()));
    }

    pub fn tell_window(&self, event: &UiEvent) {
        self.in_window().for_each(|viewer| viewer.outbox.post(event.clone()));
    }

    /// If no viewer is there, the next one gets it.
    pub fn warn(&mut self, warning: ToolError) {
        self.connected.values().for_each(|viewer| viewer.outbox.report(None, Err(warning.clone())));
        if self.connected.is_empty() && self.warnings.len() < MAX_PENDING_EVENTS {
            self.warnings.push(warning);
        }
    }

    /// The window's session.
    pub fn shown(&self) -> &SessionId {
        &self.shown
    }

    pub fn show(&mut self, session: SessionId) {
        self.shown = session;
    }

    pub fn stop_showing(&mut self, session: &SessionId) {
        if self.shown == *session {
            (self.shown, self.is_pinned) = (SessionId::default(), false);
        }
    }

    pub fn is_pinned(&self) -> bool {
        self.is_pinned
    }

    pub fn pin(&mut self, is_pinned: bool) {
        self.is_pinned = is_pinned;
    }

    pub fn set_person_at(&mut self, at: Option<Instant>) {
        self.person_at = at;
    }

    /// Whether the person has pinned the shown session, has just worked there, or is choosing something.
    pub fn want_shown_session(&self) -> bool {
        let chooses = |viewer: &Connected| {
            viewer.report.watching && viewer.session.is_none() && viewer.report.engagement == Engagement::Choosing
        };
        let is_busy = self.person_at.is_some_and(|at| at.elapsed() < PERSON_BUSY);
        self.is_pinned || is_busy || self.connected.values().any(chooses)
    }
}
