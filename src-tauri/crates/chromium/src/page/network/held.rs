//! A request that Chromium holds until we answer.

use crate::cdp::{
    Session,
    commands::{ContinueRequest, FailRequest},
    events::RequestPaused,
};

pub struct HeldRequest {
    pub session: Session,
    pub paused: RequestPaused,
}

impl HeldRequest {
    pub fn resume(self) {
        self.session.post(ContinueRequest { request_id: self.paused.request_id });
    }

    pub fn block(self) {
        self.fail("BlockedByClient");
    }

    /// For a navigation: it leaves the old document in place.
    pub fn abort(self) {
        self.fail("Aborted");
    }

    pub fn fail(self, error_reason: &'static str) {
        self.session.post(FailRequest { request_id: self.paused.request_id, error_reason });
    }
}
