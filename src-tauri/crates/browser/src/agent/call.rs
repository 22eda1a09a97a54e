//! One call's stay in its session, from admission to its line in the activity list and its step in the record.

use std::{path::PathBuf, sync::Arc, time::Duration};

use parking_lot::Mutex;
use sb_protocol::{
    Caller, ErrorCode, Image, Reply, Result, SessionId, TabId, ToolError,
    tools::shorten,
    ui::{LoggedStep, Step},
    values::browser::Envelope,
};
use serde::Serialize;
use tokio::time::{Instant, sleep};
use tokio_util::task::AbortOnDropHandle;

use crate::{
    context::Context,
    interrupt::Interruption,
    pages::session_start,
    sessions::{
        MAX_DETAIL_CHARS, Session,
        record::{Move, RecordedStep, TabMove},
    },
    state::{State, control, logins},
    tabs::RunningCall,
};

const MAX_CALLS: u32 = 64;
const MAX_SUBJECT_CHARS: usize = 120;
const LONGEST_RECORDED_RESULT: usize = 3000;
/// A model takes longer than this between two calls, and a script does not wait for a picture.
const PAUSE_BEFORE_PICTURE: Duration = Duration::from_millis(300);

pub struct Call {
    pub cx: Arc<Context>,
    pub caller: Caller,
    action: &'static str,
    moves: Mutex<Vec<TabMove>>,
    session_serial: u64,
    step: u32,
}

/// Starts the caller's session if there is none.
fn enter_session(cx: &Arc<Context>, state: &mut State, caller: &Caller) -> Result<()> {
    let profile = logins::profile_for(state, caller, cx.settings.current().share_logins);
    state
        .stops
        .check(caller, |id| state.sessions.get(id).is_some_and(|session| session.logins.profile() == profile))?;
    session_start::start_unless_running(cx, state, caller)?;
    let session = state.sessions.get_mut(&caller.session)?;
    state.stops.take_news(&caller.session).into_iter().for_each(|news| session.notices.add(news));
    session.note_use(caller.workspace.as_deref());
    Ok(())
}

impl Call {
    /// The interruption comes at a take-over, or when the session ends.
    pub fn admit(
        cx: &Arc<Context>,
        caller: Caller,
        action: &'static str,
        touches_pages: bool,
    ) -> Result<(Self, Interruption)> {
        let mut state = cx.state.edit();
        enter_session(cx, &mut state, &caller)?;
        if touches_pages {
            control::check_agent_has_control(&state, &caller.session)?;
        }
        let session = state.sessions.get_mut(&caller.session)?;
        if session.lease.calls() >= MAX_CALLS {
            let why = format!("this session has {MAX_CALLS} calls waiting; let them finish");
            return Err(ErrorCode::Limit.because(why));
        }
        session.lease.begin_call(Instant::now(), touches_pages)?;
        session.record.set_picture_task(None);
        let (session_serial, step) = (session.serial(), session.activity.begin(action));
        let call = Self { cx: cx.clone(), caller, action, moves: Mutex::default(), session_serial, step };
        Ok((call, session.interrupt.listen()))
    }

    /// The refusal's words are fixed, so the next result tells what it may have left half done.
    pub fn stopped_by(&self, error: ToolError) -> ToolError {
        if control::check_agent_has_control(&self.cx.state.read(), self.session()).is_err() {
            let action = self.action;
            self.notify(format!("Your {action} was stopped when the person got control, and may be partly done."));
        }
        error
    }

    /// Gives what the session has to tell the agent.
    pub fn finish(self, error: Option<&ToolError>) -> Vec<String> {
        self.gather_news();
        let mut state = self.cx.state.edit_quietly();
        let has_control = control::check_agent_has_control(&state, self.session()).is_ok();
        let Some(session) = self.own_session(&mut state) else { return Vec::new() };
        if let Some(step) = session.activity.step_mut(self.step) {
            (step.running, step.error) = (false, error.map(|error| error.code).or(step.error));
        }
        if has_control { session.notices.take() } else { Vec::new() }
    }

    /// What the agent caused in one tab may end in another. Tabs with a call of their own tell it there.
    fn gather_news(&self) {
        let state = self.cx.state.read();
        let idle = state.tabs.of(self.session()).filter(|tab| !tab.calls.are_running());
        let current = state.current_tab(self.session()).map(|tab| tab.id());
        let others = idle.filter(|tab| Some(tab.id()) != current);
        let drivers: Vec<_> = others.filter_map(|tab| Some(tab.page()?.driver.clone())).collect();
        drop(state);
        drivers.iter().for_each(|driver| driver.recorder.pass_news_to_session());
    }

    pub fn as_running(&self) -> RunningCall {
        RunningCall { step: self.step, impatient: self.caller.impatient, shows_requests: self.caller.shows_requests }
    }

    pub fn session(&self) -> &SessionId {
        &self.caller.session
    }

    /// Nothing once it has ended, though another may have its id by now.
    pub fn own_session<'a>(&self, state: &'a mut State) -> Option<&'a mut Session> {
        state.sessions.by_serial(self.session_serial)
    }

    pub fn workspace(&self) -> Result<Option<PathBuf>> {
        let known = self.cx.state.edit_quietly().sessions.get_mut(self.session())?.workspace().map(PathBuf::from);
        Ok(self.caller.workspace.clone().or(known))
    }

    /// For this call's result.
    pub fn notify(&self, notice: String) {
        if let Some(session) = self.own_session(&mut self.cx.state.edit_quietly()) {
            session.notices.add(notice);
        }
    }

    /// Makes a tab the one that calls without `tabId` go to.
    pub fn use_tab(&self, id: &TabId) {
        if let Some(session) = self.own_session(&mut self.cx.state.edit_quietly()) {
            session.set_current_tab(Some(id.clone()));
        }
    }

    /// Names, in the activity list, what the call is done to.
    pub fn describe(&self, subject: &str) {
        let subject = shorten(&self.cx.safe_address(subject), MAX_SUBJECT_CHARS);
        self.edit_step(|step| step.subject = Some(subject));
    }

    /// Adds what was typed, or the script, to the activity list.
    pub fn add_detail(&self, detail: &str) {
        let detail = shorten(&self.cx.secrets.scrub(detail), MAX_DETAIL_CHARS);
        self.edit_step(|step| step.detail = Some(detail).filter(|detail| !detail.is_empty()));
    }

    pub fn edit_step(&self, change: impl FnOnce(&mut Step)) {
        self.own_session(&mut self.cx.state.edit())
            .and_then(|session| session.activity.step_mut(self.step))
            .map(change);
    }

    /// The reply of a `sidebar_*` action.
    pub fn reply(&self, tab_id: Option<TabId>, text: String, detail: impl Serialize, images: Vec<Image>) -> Reply {
        let value = Envelope { action: self.action, session_id: self.session().clone(), tab_id, detail };
        Reply::success(text, &value, images)
    }

    pub fn url_of(&self, tab: &TabId) -> String {
        self.cx.state.read().tabs.get(tab).map(|tab| tab.status().url).unwrap_or_default()
    }

    /// `url` is what the tab showed before.
    pub fn note_move(&self, tab: &TabId, url: String, what: Move) {
        self.moves.lock().push(TabMove { tab: tab.clone(), url, what });
    }

    pub fn record(&self, reply: &Reply) {
        let moves = std::mem::take(&mut *self.moves.lock());
        let result = self.cx.secrets.scrub(&shorten(&reply.text, LONGEST_RECORDED_RESULT));
        let mut state = self.cx.state.edit_quietly();
        let failed_in = state.current_tab(self.session()).map(|tab| tab.id()).filter(|_| !reply.ok);
        let page = moves.last().map(|last| &last.tab).or(failed_in).and_then(|tab| state.page_of(tab));
        let Some(session) = self.own_session(&mut state) else { return };
        let Some(Step { subject, .. }) = session.activity.step_mut(self.step).cloned() else { return };
        let action = self.action;
        let number = session.record.add(RecordedStep {
            number: 0,
            listed_as: Some(self.step),
            action,
            subject,
            result,
            moves,
            picture: None,
        });
        let Some(page) = page.filter(|_| session.lease.calls() == 1 && !session.lease.is_human()) else { return };
        let (cx, serial) = (self.cx.clone(), self.session_serial);
        session.record.set_picture_task(Some(AbortOnDropHandle::new(self.cx.runtime.spawn(async move {
            sleep(PAUSE_BEFORE_PICTURE).await;
            let Some(jpeg) = page.driver.thumbnail(&cx.local_files.file_rules(None)).await else { return };
            if let Some(session) = cx.state.edit_quietly().sessions.by_serial(serial) {
                session.record.add_picture(number, jpeg);
            }
        }))));
    }
}

impl Drop for Call {
    fn drop(&mut self) {
        let mut state = self.cx.state.edit();
        let Some(session) = self.own_session(&mut state) else { return };
        session.lease.end_call(Instant::now());
        let workspace = session.workspace().map(|path| path.display().to_string());
        let Some(step) = session.activity.step_mut(self.step) else { return };
        if step.running {
            (step.running, step.error) = (false, Some(ErrorCode::Cancelled));
        }
        let logged = LoggedStep { session: self.session().clone(), workspace, step: step.clone() };
        state.activity_log.add(logged);
    }
}
