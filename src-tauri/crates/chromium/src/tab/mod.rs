//! One tab. This file has its state and its side of the engine's traits; the others each have one part of its work.

mod capture;
mod console;
mod events;
mod find;
mod frames;
mod icon;
pub mod input;
mod load;
mod notices;
mod questions;
mod requests;
mod script;
mod setup;
mod sockets;
mod steer;
mod view;

use std::{
    path::PathBuf,
    pin::pin,
    sync::{Arc, Weak},
};

use async_trait::async_trait;
use parking_lot::Mutex;
use sb_engine::{
    AllowedHost, EngineError, Facts, FrameId, Input, Mirror, Navigation, Page, PageEvent, PageHost, Picture, Result,
    Stage,
};
use sb_protocol::{ErrorCode, Rect, Size};
use tokio::sync::{Notify, RwLock};
use url::Url;

use crate::{
    ChromiumEngine,
    cdp::{
        CdpError, Session,
        commands::{ClearData, CloseTarget},
    },
    instance::Instance,
    mirror::{Audience, fit_for_page},
};

/// A page in a Chromium.
#[derive(Clone)]
pub struct Link {
    pub instance: Arc<Instance>,
    pub session: Session,
    /// Also the id of its main frame.
    pub target: String,
}

pub struct Tab {
    this: Weak<Self>,
    pub engine: Arc<ChromiumEngine>,
    pub link: Link,
    opener: Weak<Self>,
    state: Mutex<State>,
    changed: Notify,
    /// A capture resizes the view while it runs, so it writes; input and changes of size read.
    pub steady: RwLock<()>,
    /// Held until Chromium has begun a navigation, whose first events would else pass for the next one's.
    steering: Arc<tokio::sync::Mutex<()>>,
    pub audience: Audience,
}

struct State {
    host: Option<Arc<dyn PageHost>>,
    /// Why nothing can be done with the page.
    down: Option<EngineError>,
    facts: Facts,
    frames: frames::Frames,
    load: load::Progress,
    requests: requests::Requests,
    view: view::View,
    questions: questions::Open,
    /// The agent's, as in `MouseEvent.buttons`.
    buttons: u8,
    reports_console: bool,
    allowed_hosts: Option<Vec<AllowedHost>>,
    /// The frame that has the match of the person's search.
    searching_in: usize,
    /// Events for the host, which is called once the lock is free.
    outbox: Vec<PageEvent>,
}

impl Tab {
    pub fn strong(&self) -> Result<Arc<Self>> {
        self.this.upgrade().ok_or(EngineError::Closed)
    }

    pub fn host(&self) -> Option<Arc<dyn PageHost>> {
        self.state.lock().host.clone()
    }

    pub fn emit(&self, event: PageEvent) {
        if let Some(host) = self.host() {
            host.event(event);
        }
    }

    /// Changes the state, then wakes whoever waits on it and tells the host.
    fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let mut state = self.state.lock();
        let (host, before) = (state.host.clone(), state.facts.clone());
        let result = change(&mut state);
        (state.facts.loading, state.facts.progress) = state.load.summary();
        let facts_changed = (state.facts != before).then_some(PageEvent::FactsChanged);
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

#[async_trait]
impl Page for Tab {
    fn facts(&self) -> Facts {
        self.state.lock().facts.clone()
    }

    async fn navigate(&self, to: Navigation) -> Result<()> {
        self.steer(to).await
    }

    async fn call(&self, frame: &FrameId, request: String) -> Result<String> {
        self.run(frame, "request => sidebar.call(request)", [request.into()]).await
    }

    async fn child_frame(&self, frame: &FrameId, node: u32) -> Result<Option<FrameId>> {
        self.frame_inside(frame, node).await
    }

    async fn child_frames(&self) -> Result<Vec<FrameId>> {
        Ok(self.state.lock().frames.callable().split_off(1))
    }

    async fn evaluate(&self, code: &str, format: &str) -> Result<String> {
        self.evaluate_as_console(code, format).await
    }

    async fn input(&self, inputs: &[Input]) -> Result<()> {
        self.send_input(inputs).await
    }

    async fn set_files(&self, frame: &FrameId, node: u32, files: &[PathBuf]) -> Result<()> {
        self.give_files(frame, node, files).await
    }

    async fn download(&self, url: &Url) -> Result<()> {
        if matches!(url.scheme(), "http" | "https") {
            self.live()?;
            return self.link.instance.fetch(self.strong()?, url, self.facts().url).await;
        }
        // Only a document of its own origin can read a blob.
        let frame = self.state.lock().frames.of_origin(&url.origin().ascii_serialization());
        self.run(&frame, "url => engine.save(url)", [url.as_str().into()]).await
    }

    async fn capture(&self, area: Option<Rect>) -> Result<Picture> {
        self.capture_png(area).await.map(Picture::Png)
    }

    async fn set_zoom(&self, factor: f64) -> Result<()> {
        self.change(|state| state.facts.zoom = factor);
        self.update_view().await
    }

    async fn set_viewport(&self, size: Option<Size>) -> Result<()> {
        self.change(|state| state.view.fixed = size);
        self.update_view().await
    }

    async fn watch_console(&self) -> Result<()> {
        self.change(|state| state.reports_console = true);
        Ok(())
    }

    async fn restrict_requests(&self, allowed: Option<Vec<AllowedHost>>) -> Result<()> {
        self.restrict_sockets(allowed);
        Ok(())
    }

    async fn remove_service_workers(&self, origin: &Url) -> Result<()> {
        let (origin, storage_types) = (origin.origin().ascii_serialization(), "service_workers,cache_storage");
        self.reply(self.live()?.send(ClearData { origin, storage_types })).await.map(drop)
    }

    fn captures_in_place(&self) -> bool {
        true
    }

    fn drags_natively(&self) -> bool {
        true
    }

    fn stage(&self) -> &dyn Stage {
        self
    }

    async fn close(&self) {
        self.change(|state| {
            (state.host, state.questions) = Default::default();
            state.down = Some(EngineError::Closed);
        });
        self.audience.dismiss();
        let _ = self.link.instance.browser.send(CloseTarget { target_id: self.link.target.clone() }).await;
    }
}

#[async_trait]
impl Stage for Tab {
    fn place(&self, bounds: Option<Rect>) {
        let size = |Rect { width, height, .. }: Rect| Size { width: width as u32, height: height as u32 };
        self.state.lock().view.placed = bounds.map(|bounds| fit_for_page(size(bounds.rounded())));
        self.update_view_later();
    }

    fn take_keyboard(&self) {}

    async fn find(&self, text: &str, backwards: bool) -> Result<u32> {
        self.find_in_frames(text, backwards).await
    }

    fn mirror(&self) -> Option<&dyn Mirror> {
        Some(self)
    }
}
