//! One tab. Each of the files here gives it the methods for one subject.

mod capture;
mod closed_roots;
mod console;
mod emulation;
mod events;
mod exchange;
mod frame_position;
mod icon;
pub mod input;
mod load;
mod navigate;
mod notices;
mod page;
mod questions;
mod requests;
mod resubmission;
mod routes;
mod script;
mod setup;
mod sockets;
mod view;

use std::{
    pin::pin,
    sync::{Arc, Weak},
};

use parking_lot::Mutex;
use sb_engine::{EngineError, PageEvent, PageHost, Result, Viewers};
use sb_protocol::ErrorCode;
use tokio::sync::{Notify, RwLock, watch};

use crate::{
    cdp::{CdpError, Session},
    config::Config,
    instance,
    state::State,
};

pub type Instance = instance::Instance<Tab>;

/// A page in a Chromium.
#[derive(Clone)]
pub struct Target {
    pub instance: Arc<Instance>,
    pub session: Session,
    /// Also the id of its main frame.
    pub target: String,
}

pub struct Tab {
    this: Weak<Self>,
    pub config: Arc<Config>,
    pub link: Target,
    opener: Weak<Self>,
    state: Mutex<State>,
    changed: Notify,
    /// A capture resizes the view while it runs, so it writes; input and changes of size read.
    pub steady: RwLock<()>,
    /// Held until Chromium has begun a navigation, whose first events would else pass for the next one's.
    navigating: Arc<tokio::sync::Mutex<()>>,
    pub viewers: Viewers,
    /// Feeds screencast frames, in base64, to the task that serves the viewers. That ends when this is dropped.
    pub screencast: Mutex<Option<watch::Sender<String>>>,
}

impl Tab {
    pub fn strong(&self) -> Result<Arc<Self>> {
        self.this.upgrade().ok_or(EngineError::Closed)
    }

    pub fn host(&self) -> Option<Arc<dyn PageHost>> {
        self.state.lock().host.clone()
    }

    pub fn dismiss_viewers(&self) {
        self.viewers.dismiss();
        self.screencast.lock().take();
    }

    pub fn emit(&self, event: PageEvent) {
        if let Some(host) = self.host() {
            host.event(event);
        }
    }

    /// Changes the state, then wakes whoever waits on it and tells the host.
    pub fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let mut state = self.state.lock();
        let (host, before) = (state.host.clone(), state.status.clone());
        let result = change(&mut state);
        (state.status.loading, state.status.progress) = state.load.summary();
        let facts_changed = (state.status != before).then_some(PageEvent::StatusChanged);
        let events = std::mem::take(&mut state.outbox);
        drop(state);
        self.changed.notify_waiters();
        if let Some(host) = host {
            facts_changed.into_iter().chain(events).for_each(|event| host.event(event));
        }
        result
    }

    /// Waits until `ready` gives something, or the page is down.
    async fn until<T>(&self, ready: impl Fn(&State) -> Option<T>) -> Result<T> {
        loop {
            let mut changed = pin!(self.changed.notified());
            changed.as_mut().enable();
            {
                let state = self.state.lock();
                state.down.clone().map_or(Ok(()), Err)?;
                if let Some(found) = ready(&state) {
                    return Ok(found);
                }
            }
            changed.await;
        }
    }

    /// Its session, unless the page is down.
    pub fn live(&self) -> Result<&Session> {
        self.state.lock().down.clone().map_or(Ok(&self.link.session), Err)
    }

    /// A command's reply, once the events that came before it are handled. A crashed page never replies.
    pub async fn reply<T>(&self, sent: impl Future<Output = Result<T, CdpError>>) -> Result<T> {
        let reply = tokio::select! {
            biased;
            reply = sent => reply,
            down = self.until(|_| None) => return down,
        };
        let connection = &self.link.session.connection;
        connection.barrier().await;
        reply.map_err(|error| match (self.state.lock().down.clone(), error) {
            (Some(down), _) => down,
            (None, CdpError::Gone) if connection.is_open() => EngineError::FrameGone,
            (None, CdpError::Gone) => EngineError::Crashed,
            (None, CdpError::Refused(why)) => {
                ErrorCode::Unfulfilled.because(format!("Chromium refused: {why}; try again")).into()
            }
        })
    }
}
