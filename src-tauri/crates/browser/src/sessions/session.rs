//! One agent's session, or the person's own.

use std::{
    collections::{HashSet, VecDeque},
    path::{Path, PathBuf},
    sync::Arc,
};

use sb_driver::{Clip, RefBook};
use sb_protocol::{ErrorCode, SessionId, TabId, now_ms, settings::EngineKind, values::browser::HumanOutcome};

use super::{
    activity::Activity, demonstration::Demonstration, flow_approvals::FlowApprovals, lease::Lease, logins::Logins,
    notices::Notices, record::Record,
};
use crate::interrupt::Interrupt;

const MAX_REOPENABLE: usize = 20;

pub struct Session {
    id: SessionId,
    serial: u64,
    workspace: Option<PathBuf>,
    current_tab: Option<TabId>,
    refs: Arc<RefBook>,
    clipboard: Option<Clip>,
    /// Newest first.
    closed_tabs: VecDeque<(String, EngineKind)>,
    seen_ms: u64,
    /// The sites whose flows its agent has been told of.
    visited_sites: HashSet<String>,

    pub logins: Logins,
    pub lease: Lease,
    pub interrupt: Interrupt,
    pub notices: Notices,
    pub activity: Activity,
    pub record: Record,
    pub flow_approvals: FlowApprovals,
    /// From the press of "Show the agent" until the end of the person's turn.
    pub demonstration: Option<Demonstration>,
}

impl Session {
    pub(super) fn new(id: SessionId, serial: u64, profile: String, workspace: Option<PathBuf>) -> Self {
        Self {
            id,
            serial,
            workspace,
            current_tab: None,
            refs: Arc::default(),
            clipboard: None,
            closed_tabs: VecDeque::new(),
            seen_ms: now_ms(),
            visited_sites: HashSet::new(),
            logins: Logins::new(profile, None),
            lease: Lease::default(),
            interrupt: Interrupt::default(),
            notices: Notices::default(),
            activity: Activity::default(),
            record: Record::default(),
            flow_approvals: FlowApprovals::default(),
            demonstration: None,
        }
    }

    /// Goes on from where an earlier run stopped.
    pub fn restore(&mut self, seen_ms: u64, refs_made: u64, own_profile: Option<String>) {
        (self.seen_ms, self.refs) = (seen_ms, Arc::new(RefBook::after(refs_made)));
        self.logins = Logins::new(self.logins.profile().into(), own_profile);
    }

    pub fn id(&self) -> &SessionId {
        &self.id
    }

    /// Tells it from an earlier session with the same id.
    pub fn serial(&self) -> u64 {
        self.serial
    }

    pub fn workspace(&self) -> Option<&Path> {
        self.workspace.as_deref()
    }

    pub fn refs(&self) -> &Arc<RefBook> {
        &self.refs
    }

    /// Its last call or viewer, by the wall clock, which runs on while the app does not.
    pub fn seen_ms(&self) -> u64 {
        self.seen_ms
    }

    /// A caller may name another workspace.
    pub fn note_use(&mut self, workspace: Option<&Path>) {
        self.seen_ms = now_ms();
        self.workspace = workspace.map(PathBuf::from).or(self.workspace.take());
    }

    /// Says whether it is the first.
    pub fn note_visit(&mut self, site: &str) -> bool {
        self.visited_sites.insert(site.into())
    }

    /// Where a call without `tabId` goes. It may have been closed.
    pub fn current_tab(&self) -> Option<&TabId> {
        self.current_tab.as_ref()
    }

    pub fn set_current_tab(&mut self, tab: Option<TabId>) {
        self.current_tab = tab;
    }

    /// What its agent last copied.
    pub fn clipboard(&self) -> Option<&Clip> {
        self.clipboard.as_ref()
    }

    pub fn set_clipboard(&mut self, clip: Clip) {
        self.clipboard = Some(clip);
    }

    pub fn remember_closed_tab(&mut self, url: String, engine: EngineKind) {
        self.closed_tabs.truncate(MAX_REOPENABLE - 1);
        self.closed_tabs.push_front((url, engine));
    }

    pub fn can_reopen(&self) -> bool {
        !self.closed_tabs.is_empty()
    }

    pub fn take_closed_tab(&mut self) -> Option<(String, EngineKind)> {
        self.closed_tabs.pop_front()
    }

    /// What the person does is news only to an agent that has been at work, and not while they have control.
    pub fn notify_of_person(&mut self, notice: String) {
        if !self.lease.is_human() && self.activity.has_worked() {
            self.notices.add(notice);
        }
    }

    /// Ends its calls and its request.
    pub fn cancel(&mut self, why: &str) {
        self.lease.give_up(HumanOutcome::Cancelled);
        self.interrupt.send(ErrorCode::Cancelled.because(format!("{why}; the call may be partly done")));
    }

    /// The person's own session stays when it is ended, and its next agent starts afresh.
    pub fn forget_agent(&mut self) {
        (self.current_tab, self.notices, self.record, self.visited_sites) = Default::default();
    }
}
