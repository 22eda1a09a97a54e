//! A page in a Chromium.

use std::sync::Arc;

use super::browser::Instance;
use crate::cdp::{CdpError, Session, commands::*};

#[derive(Clone)]
pub struct Target {
    pub instance: Arc<Instance>,
    pub session: Session,
    /// Also the id of its main frame.
    pub id: String,
}

impl Target {
    /// A blank page that waits for `Resume`. It has a window of its own, so that no other page covers it.
    pub async fn blank(instance: Arc<Instance>) -> Result<Self, CdpError> {
        let browser_context_id = instance.context.clone();
        let create = CreateTarget { url: "about:blank", new_window: true, background: true, browser_context_id };
        Self::made_by(instance, create).await
    }

    pub async fn made_by(instance: Arc<Instance>, make: impl Command<Reply = CreatedTarget>) -> Result<Self, CdpError> {
        let (session, id) = instance.expect(make).await?;
        Ok(Self { instance, session, id })
    }

    pub fn discard(&self) {
        self.instance.browser.post(CloseTarget { target_id: self.id.clone() });
        // Until then its opener waits, inside `window.open`.
        self.session.post(Resume {});
    }
}
