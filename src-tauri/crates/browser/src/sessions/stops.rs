//! The agents that the person has stopped. Their calls are refused until the person lets them back in.

use sb_protocol::{Caller, ErrorCode, Result, SessionId, ui::StoppedSession};

use super::session::Session;

const MAX_STOPPED: usize = 100;
pub const STOPPED_BY_QUIT: &str = "the person quit the browser to stop the work; do not go on by other means, tell them \
    where you were, and wait until they press \"Let back in\"";
pub const ALL_STOPPED: &str = "the person has stopped all agents; do not go on by other means, tell them where you were, \
    and wait until they press \"Let agents go on\"";
const STOPPED_BY_END: &str = "the person ended this session and closed its tabs; stop using the browser until they press \
    \"Let back in\" under Sessions";

#[derive(Default)]
pub struct Stops {
    /// Newest first.
    stopped: Vec<StoppedSession>,
    /// They have been let back in, and do not know yet.
    lifted: Vec<StoppedSession>,
    holds_all: bool,
}

impl Stops {
    pub fn restored(stopped: Vec<StoppedSession>, holds_all: bool) -> Self {
        Self { stopped, lifted: Vec::new(), holds_all }
    }

    pub fn holds_all(&self) -> bool {
        self.holds_all
    }

    pub fn hold_all(&mut self, on: bool) {
        self.holds_all = on;
    }

    pub fn list(&self) -> &[StoppedSession] {
        &self.stopped
    }

    pub fn stop(&mut self, session: &Session, by_quit: bool) {
        let (id, workspace) = (session.id().clone(), session.workspace().map(|path| path.display().to_string()));
        self.stopped.retain(|stop| stop.id != id);
        self.stopped.insert(0, StoppedSession { id, workspace, by_quit });
        self.stopped.truncate(MAX_STOPPED);
    }

    pub fn lift(&mut self, id: &SessionId) {
        self.lifted.splice(..0, self.stopped.extract_if(.., |stop| stop.id == *id));
        self.lifted.truncate(MAX_STOPPED);
    }

    /// A session that was stopped by a quit keeps its logins, so no other may go on with them.
    pub fn check(&self, caller: &Caller, shares_logins_with: impl Fn(&SessionId) -> bool) -> Result<()> {
        if self.holds_all {
            return Err(ErrorCode::HumanControl.because(ALL_STOPPED));
        }
        let stop = self.stopped.iter().find(|stop| {
            // A subagent names its parent as its profile.
            let is_callers = stop.id == caller.session || Some(&stop.id.0) == caller.profile.as_ref();
            is_callers || (stop.by_quit && shares_logins_with(&stop.id))
        });
        let why = |stop: &StoppedSession| if stop.by_quit { STOPPED_BY_QUIT } else { STOPPED_BY_END };
        stop.map_or(Ok(()), |stop| Err(ErrorCode::HumanControl.because(why(stop))))
    }

    /// What to tell an agent that has been let back in, once.
    pub fn take_news(&mut self, id: &SessionId) -> Option<&'static str> {
        self.lifted.extract_if(.., |stop| stop.id == *id).last().map(|stop| {
            if stop.by_quit {
                "The person quit the browser while you worked, and has let you back in; your last step may be partly done."
            } else {
                "The person ended this session and has let you back in; its earlier tabs are closed."
            }
        })
    }
}
