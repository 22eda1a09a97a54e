//! Sessions: each agent's lease, its activity and its record of steps. They know their tabs only by id.

mod activity;
pub mod activity_log;
pub mod demonstration;
pub mod flow_approvals;
pub mod lease;
mod logins;
mod notices;
pub mod record;
mod session;
mod stops;

use std::path::PathBuf;

pub use activity::MAX_DETAIL_CHARS;
pub use logins::PERSONS;
use sb_protocol::{ErrorCode, Result, SessionId};
pub use session::Session;
pub use stops::{ALL_STOPPED, STOPPED_BY_QUIT, Stops};

/// Besides the person's own.
pub const MAX_SESSIONS: usize = 32;

pub struct Sessions {
    /// The person's own is first, and never goes.
    list: Vec<Session>,
    made: u64,
}

impl Default for Sessions {
    fn default() -> Self {
        Self { list: vec![Session::new(SessionId::default(), 0, PERSONS.into(), None)], made: 0 }
    }
}

impl Sessions {
    pub fn get(&self, id: &SessionId) -> Option<&Session> {
        self.list.iter().find(|session| session.id() == id)
    }

    pub fn get_mut(&mut self, id: &SessionId) -> Result<&mut Session> {
        let session = self.list.iter_mut().find(|session| session.id() == id);
        session.ok_or_else(|| ErrorCode::Cancelled.because("the session has ended; a new call starts another"))
    }

    /// Nothing once it has ended, though another may have its id by now.
    pub fn by_serial(&mut self, serial: u64) -> Option<&mut Session> {
        self.list.iter_mut().find(|session| session.serial() == serial)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Session> {
        self.list.iter()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Session> {
        self.list.iter_mut()
    }

    pub fn is_full(&self) -> bool {
        self.list.len() > MAX_SESSIONS
    }

    pub fn add(&mut self, id: SessionId, profile: String, workspace: Option<PathBuf>) {
        self.made += 1;
        self.list.push(Session::new(id, self.made, profile, workspace));
    }

    pub fn remove(&mut self, id: &SessionId) {
        self.list.retain(|session| session.id() != id || id.is_default());
    }

    pub fn person_drives(&self, id: &SessionId) -> bool {
        self.get(id).is_some_and(|session| session.lease.is_human())
    }

    /// For the agent's next result.
    pub fn notify(&mut self, id: &SessionId, notice: impl Into<String>) {
        if let Ok(session) = self.get_mut(id) {
            session.notices.add(notice);
        }
    }
}
