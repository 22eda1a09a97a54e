//! One call's stay in its session, from admission to its line in the activity list.

use std::{sync::Arc, time::Instant};

use sb_protocol::{
    Caller, ErrorCode, Image, Reply, Result, SessionId, TabId, ToolError, now_ms,
    tools::{BrowserAction, HistoryMove, ShortCall, TabsAction, ToolCall, shorten},
    ui::Step,
    values::browser::Envelope,
};
use serde::Serialize;
use tokio::sync::watch;

use super::touches_pages;
use crate::{
    Browser,
    state::{Session, State},
};

const MAX_CALLS: u32 = 64;
const MAX_STEPS: usize = 100;
const MAX_SUBJECT_CHARS: usize = 120;

pub struct Turn {
    pub browser: Arc<Browser>,
    pub caller: Caller,
    pub(super) action: &'static str,
    /// For the session's run.
    pub(super) moves: parking_lot::Mutex<Vec<crate::run::TabMove>>,
    session_serial: u64,
    step: u32,
}

impl Turn {
    /// Admits a call. The signal ends it at a take-over, or with its session.
    pub fn begin(
        browser: &Arc<Browser>,
        caller: Caller,
        call: &ToolCall,
    ) -> Result<(Self, watch::Receiver<Option<ToolError>>)> {
        let mut state = browser.edit();
        let (step, action) = (state.next_serial() as u32, action_of(call));
        browser.enter(&mut state, &caller)?;
        if touches_pages(call) {
            state.check_not_under_control(&caller.session)?;
        }
        let session = state.session_mut(&caller.session)?;
        if session.lease.calls() >= MAX_CALLS {
            let why = format!("this session has {MAX_CALLS} calls waiting; let them finish");
            return Err(ErrorCode::Limit.because(why));
        }
        session.lease.begin_call(Instant::now(), touches_pages(call))?;
        session.run.taking_picture = None;
        if session.activity.len() >= MAX_STEPS {
            session.activity.pop_front();
        }
        let line = Step {
            id: step,
            at: now_ms(),
            action: action.into(),
            subject: None,
            dialog: None,
            running: true,
            error: None,
        };
        session.activity.push_back(line);
        let turn = Self {
            browser: browser.clone(),
            caller,
            action,
            moves: Default::default(),
            session_serial: session.serial,
            step,
        };
        Ok((turn, session.interrupt.subscribe()))
    }

    pub async fn run(&self, call: &ToolCall) -> Result<Reply> {
        match call {
            ToolCall::Browser(call) => self.browser_action(call).await,
            ToolCall::Page(call) => self.page_action(call).await,
            ToolCall::Short(call) => self.short_action(call).await,
        }
    }

    /// The refusal's words are fixed, so the next result tells what it may have left half done.
    pub fn stopped_by(&self, error: ToolError) -> ToolError {
        let mut state = self.browser.edit_quietly();
        let is_under_control = state.is_under_control(self.session());
        if let Some(session) = self.own_session(&mut state).filter(|_| is_under_control) {
            session.notify(format!(
                "Your {} was stopped when the person got control, and may be partly done.",
                self.action
            ));
        }
        error
    }

    /// Gives what the session has to tell the agent.
    pub fn finish(self, error: Option<&ToolError>) -> Vec<String> {
        let mut state = self.browser.edit_quietly();
        let is_under_control = state.is_under_control(self.session());
        let Some(session) = self.own_session(&mut state) else { return Vec::new() };
        if let Some(step) = self.own_step(session) {
            (step.running, step.error) = (false, error.map(|error| error.code).or(step.error));
        }
        if is_under_control { Vec::new() } else { std::mem::take(&mut session.notices) }
    }

    pub fn session(&self) -> &SessionId {
        &self.caller.session
    }

    pub fn workspace(&self) -> Result<Option<std::path::PathBuf>> {
        let known = self.browser.edit_quietly().session_mut(self.session())?.workspace.clone();
        Ok(self.caller.workspace.clone().or(known))
    }

    /// Names, in the activity list, what the call is done to.
    pub fn describe(&self, subject: &str) {
        let subject = shorten(&self.browser.safe_address(subject), MAX_SUBJECT_CHARS);
        self.edit_step(|step| step.subject = Some(subject));
    }

    pub fn edit_step(&self, change: impl FnOnce(&mut Step)) {
        self.own_session(&mut self.browser.edit()).and_then(|session| self.own_step(session)).map(change);
    }

    /// The reply of a `sidebar_*` action.
    pub fn reply(&self, tab_id: Option<TabId>, text: String, detail: impl Serialize, images: Vec<Image>) -> Reply {
        let value = Envelope { action: self.action, session_id: self.session().clone(), tab_id, detail };
        Reply::success(text, &value, images)
    }

    /// Nothing once it has ended, though another may have its id by now.
    pub fn own_session<'a>(&self, state: &'a mut State) -> Option<&'a mut Session> {
        state.sessions.iter_mut().find(|session| session.serial == self.session_serial)
    }

    pub(super) fn own_step<'a>(&self, session: &'a mut Session) -> Option<&'a mut Step> {
        session.activity.iter_mut().rfind(|step| step.id == self.step)
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        if let Some(session) = self.own_session(&mut self.browser.edit()) {
            session.lease.end_call(Instant::now());
            if let Some(step) = self.own_step(session).filter(|step| step.running) {
                (step.running, step.error) = (false, Some(ErrorCode::Cancelled));
            }
        }
    }
}

/// A `browser_*` call goes by the action that it spells.
fn action_of(call: &ToolCall) -> &'static str {
    match call {
        ToolCall::Page(call) => call.action.name(),
        ToolCall::Browser(call) => match call.action {
            BrowserAction::Status => "status",
            BrowserAction::List => "list",
            BrowserAction::Open { .. } => "open",
            BrowserAction::Navigate { .. } => "navigate",
            BrowserAction::Reload(_) => "reload",
            BrowserAction::Back(_) => "back",
            BrowserAction::Forward(_) => "forward",
            BrowserAction::Focus => "focus",
            BrowserAction::Close => "close",
            BrowserAction::Show => "show",
            BrowserAction::Hide => "hide",
            BrowserAction::Zoom { .. } => "zoom",
            BrowserAction::Viewport { .. } => "viewport",
            BrowserAction::Finalize { .. } => "finalize",
        },
        ToolCall::Short(call) => match call {
            ShortCall::Open(_) => "open",
            ShortCall::Read(_) => "read",
            ShortCall::Snapshot(_) => "snapshot",
            ShortCall::Click(_) => "click",
            ShortCall::Type(_) => "type",
            ShortCall::Press(_) => "press",
            ShortCall::Screenshot(_) => "screenshot",
            ShortCall::Navigate(call) => match call.action {
                HistoryMove::Back => "back",
                HistoryMove::Forward => "forward",
                HistoryMove::Reload => "reload",
            },
            ShortCall::Tabs(call) => match call.action {
                TabsAction::List => "list",
                TabsAction::Select => "focus",
                TabsAction::Create => "open",
                TabsAction::Close => "close",
            },
            ShortCall::RequestHuman(_) => "requestHuman",
        },
    }
}
