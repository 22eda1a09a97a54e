//! What every part of a tab needs: the way to its page, the way to its host, and whether the page is still there.

use std::{pin::pin, sync::Arc};

use parking_lot::Mutex;
use sb_engine::{EngineError, PageEvent, PageHost, Result};
use sb_protocol::ErrorCode;
use tokio::sync::Notify;

use crate::{
    cdp::{CdpError, Session},
    instance::{Instance, Target},
};

pub struct Link {
    target: Target,
    host: Mutex<Option<Arc<dyn PageHost>>>,
    /// Why nothing can be done with the page.
    down: Mutex<Option<EngineError>>,
    changed: Notify,
}

impl Link {
    pub fn new(target: Target) -> Self {
        Self { target, host: Mutex::default(), down: Mutex::default(), changed: Notify::new() }
    }

    pub fn target(&self) -> &Target {
        &self.target
    }

    pub fn instance(&self) -> &Arc<Instance> {
        &self.target.instance
    }

    pub fn session(&self) -> &Session {
        &self.target.session
    }

    /// Of the target, and of its main frame.
    pub fn id(&self) -> &str {
        &self.target.id
    }

    /// Call it with no lock held, since the host calls back.
    pub fn host(&self) -> Option<Arc<dyn PageHost>> {
        self.host.lock().clone()
    }

    pub fn set_host(&self, host: Arc<dyn PageHost>) {
        *self.host.lock() = Some(host);
    }

    pub fn emit(&self, event: PageEvent) {
        self.emit_all([event]);
    }

    pub fn emit_all(&self, events: impl IntoIterator<Item = PageEvent>) {
        if let Some(host) = self.host() {
            events.into_iter().for_each(|event| host.event(event));
        }
    }

    /// Its session, unless the page is down.
    pub fn live(&self) -> Result<&Session> {
        self.down.lock().clone().map_or(Ok(self.session()), Err)
    }

    pub fn mark_crashed(&self) {
        self.down.lock().get_or_insert(EngineError::Crashed);
        self.wake();
    }

    pub fn mark_revived(&self) {
        self.down.lock().take_if(|down| *down == EngineError::Crashed);
    }

    /// Gives the host, which hears nothing more.
    pub fn mark_closed(&self) -> Option<Arc<dyn PageHost>> {
        let host = self.host.lock().take();
        *self.down.lock() = Some(EngineError::Closed);
        self.wake();
        host
    }

    /// A part calls this after a change that somebody may be waiting for in [`Self::until`].
    pub fn wake(&self) {
        self.changed.notify_waiters();
    }

    /// Waits until `ready` gives something, or the page is down.
    pub async fn until<T>(&self, ready: impl Fn() -> Option<T>) -> Result<T> {
        loop {
            let mut changed = pin!(self.changed.notified());
            changed.as_mut().enable();
            self.live()?;
            if let Some(found) = ready() {
                return Ok(found);
            }
            changed.await;
        }
    }

    /// A command's reply, once the events that came before it are handled. A crashed page never replies.
    pub async fn reply<T>(&self, sent: impl Future<Output = Result<T, CdpError>>) -> Result<T> {
        let reply = tokio::select! {
            biased;
            reply = sent => reply,
            down = self.until(|| None) => return down,
        };
        let connection = &self.session().connection;
        connection.barrier().await;
        reply.map_err(|error| match (self.live().err(), error) {
            (Some(down), _) => down,
            (None, CdpError::Gone) if connection.is_open() => EngineError::FrameGone,
            (None, CdpError::Gone) => EngineError::Crashed,
            (None, CdpError::Refused(why)) => {
                ErrorCode::Unfulfilled.because(format!("Chromium refused: {why}; try again")).into()
            }
        })
    }
}
