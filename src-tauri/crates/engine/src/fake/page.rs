//! A page of the fake engine. A test plays its scripts and the person at it, and reads what it was told.

use std::{path::PathBuf, sync::Arc, time::Duration};

use async_trait::async_trait;
use parking_lot::Mutex;
use sb_protocol::{
    ErrorCode, Rect, Size,
    mirror::Marker,
    ui::{PanePlace, ProblemKind},
    values::testing::{Emulation, Route},
};
use tokio::{sync::watch, time::sleep};
use url::Url;

use crate::{
    AllowedHost, CaptureMode, EngineError, Exchange, FrameId, Input, KeyPolicy, Load, Navigation, Page, PageEvent,
    PageHost, PageStatus, Picture, Requester, Result, Surface, Viewers, Viewing,
};

/// Stands in for the page script: it is given the page and a request, and gives the answer.
pub type Script = fn(&FakePage, &str) -> String;

pub struct FakePage {
    script: Script,
    state: Mutex<State>,
    is_stalled: watch::Sender<bool>,
}

#[derive(Default)]
struct State {
    host: Option<Arc<dyn PageHost>>,
    status: PageStatus,
    document: u32,
    text: String,
    /// Why nothing can be done with it.
    down: Option<EngineError>,
    next_failure: Option<EngineError>,
    holds_navigations: bool,
    requests_made: u64,
    evaluated_in: Vec<u32>,
    allowed_hosts: Option<Vec<AllowedHost>>,
    viewport: Option<Size>,
}

fn unsupported<T>() -> Result<T> {
    Err(ErrorCode::Unsupported.because("the fake engine cannot do that").into())
}

impl FakePage {
    pub(super) fn new(script: Script, host: Option<Arc<dyn PageHost>>) -> Arc<Self> {
        let status = PageStatus { url: "about:blank".into(), zoom: 1.0, ..PageStatus::default() };
        Arc::new(Self {
            script,
            state: Mutex::new(State { host, status, ..State::default() }),
            is_stalled: Default::default(),
        })
    }

    fn host(&self) -> Option<Arc<dyn PageHost>> {
        self.state.lock().host.clone()
    }

    pub fn emit(&self, event: PageEvent) {
        if let Some(host) = self.host() {
            host.event(event);
        }
    }

    /// The page script says something unasked.
    pub fn post(&self, message: String) {
        self.emit(PageEvent::Message { frame: FrameId::Main, message });
    }

    /// Loads an address at once, if the host lets it. Its title is its path. Says whether it did.
    pub fn load(&self, url: &Url) -> bool {
        let address = url.to_string();
        self.emit(PageEvent::Load(Load::Started { url: address.clone() }));
        if !self.host().is_some_and(|host| host.may_load(url, true)) {
            self.emit(PageEvent::Load(Load::Failed {
                url: address,
                kind: ProblemKind::Blocked,
                detail: String::new(),
            }));
            return false;
        }
        {
            let mut state = self.state.lock();
            (state.status.url, state.status.title, state.status.loading) = (address.clone(), url.path().into(), false);
            (state.document, state.text, state.down) = (state.document + 1, format!("The text of {url}"), None);
        }
        self.is_stalled.send_replace(false);
        self.emit(PageEvent::Load(Load::Committed { url: address, status: Some(200), media_type: "text/html".into() }));
        self.emit(PageEvent::Load(Load::Finished));
        true
    }

    /// Says whether the request would reach its server.
    pub fn request(&self, url: &Url, by: Requester) -> bool {
        let Some(host) = self.host().filter(|host| host.may_request(url, by)) else { return false };
        let id = {
            let mut state = self.state.lock();
            state.requests_made += 1;
            state.requests_made
        };
        host.event(PageEvent::RequestStarted { id, method: "GET".into(), url: url.to_string() });
        host.event(PageEvent::RequestEnded { id, failure: None });
        host.route_for("GET", url.as_str()).is_none()
    }

    /// `None` if the host blocks it.
    pub fn open_popup(&self, url: &Url) -> Option<Arc<Self>> {
        let popup = Self::new(self.script, None);
        popup.state.lock().allowed_hosts = self.allowed_hosts();
        let host = self.host()?.popup(popup.clone(), false)?;
        popup.state.lock().host = Some(host);
        popup.load(url);
        Some(popup)
    }

    /// The person presses a key. Says whether the page got it.
    pub async fn press_key(&self) -> bool {
        self.emit(PageEvent::PersonInput);
        let Some(host) = self.host() else { return false };
        match host.key_policy() {
            KeyPolicy::Ask => host.approve_key().await.is_ok(),
            policy => policy == KeyPolicy::Pass,
        }
    }

    /// It answers nothing until it loads another document.
    pub fn stall(&self) {
        self.is_stalled.send_replace(true);
    }

    /// From now on a navigation takes a second to begin, and the test ends it.
    pub fn hold_navigations(&self) {
        self.state.lock().holds_navigations = true;
    }

    pub fn fail_next_call(&self, error: EngineError) {
        self.state.lock().next_failure = Some(error);
    }

    /// A navigation revives it.
    pub fn crash(&self) {
        self.state.lock().down = Some(EngineError::Crashed);
        self.emit(PageEvent::Crashed { cause: None });
    }

    pub(super) fn die_with_browser(&self) {
        self.crash();
        self.state.lock().down = Some(EngineError::Closed);
    }

    pub fn is_closed(&self) -> bool {
        self.host().is_none()
    }

    /// It grows with each commit.
    pub fn document(&self) -> u32 {
        self.state.lock().document
    }

    pub fn was_evaluated_in(&self, document: u32) -> bool {
        self.state.lock().evaluated_in.contains(&document)
    }

    pub fn text(&self) -> String {
        self.state.lock().text.clone()
    }

    pub fn set_text(&self, text: String) {
        self.state.lock().text = text;
    }

    pub fn allowed_hosts(&self) -> Option<Vec<AllowedHost>> {
        self.state.lock().allowed_hosts.clone()
    }

    pub fn viewport(&self) -> Option<Size> {
        self.state.lock().viewport
    }

    async fn answers(&self) -> Result<()> {
        let _ = self.is_stalled.subscribe().wait_for(|is_stalled| !is_stalled).await;
        let mut state = self.state.lock();
        state.next_failure.take().or(state.down.clone()).map_or(Ok(()), Err)
    }
}

#[async_trait]
impl Page for FakePage {
    fn status(&self) -> PageStatus {
        self.state.lock().status.clone()
    }

    async fn navigate(&self, to: Navigation) -> Result<()> {
        if self.state.lock().down == Some(EngineError::Closed) {
            return Err(EngineError::Closed);
        }
        let url = match to {
            Navigation::To(url) => Some(url),
            Navigation::Reload => self.status().url.parse().ok(),
            Navigation::Back | Navigation::Forward | Navigation::Stop => None,
        };
        let is_held = self.state.lock().holds_navigations;
        match url {
            Some(url) if is_held => {
                sleep(Duration::from_secs(1)).await;
                self.state.lock().status.loading = true;
                self.emit(PageEvent::Load(Load::Started { url: url.into() }));
            }
            Some(url) => _ = self.load(&url),
            None => {}
        }
        Ok(())
    }

    async fn call(&self, _: &FrameId, request: String) -> Result<String> {
        self.answers().await.map(|()| (self.script)(self, &request))
    }

    async fn child_frame(&self, _: &FrameId, _: u32) -> Result<Option<FrameId>> {
        Ok(None)
    }

    async fn child_frames(&self) -> Result<Vec<FrameId>> {
        Ok(Vec::new())
    }

    /// Whatever the code, its value is the page's text.
    async fn evaluate(&self, _: &str, _: &str) -> Result<String> {
        self.answers().await?;
        let state = &mut *self.state.lock();
        state.evaluated_in.push(state.document);
        Ok(state.text.clone())
    }

    async fn input(&self, _: &[Input]) -> Result<()> {
        self.answers().await
    }

    async fn set_files(&self, _: &FrameId, _: u32, _: &[PathBuf]) -> Result<()> {
        unsupported()
    }

    async fn download(&self, _: &Url) -> Result<()> {
        unsupported()
    }

    async fn capture(&self, _: Option<Rect>, _: std::time::Instant) -> Result<Picture> {
        unsupported()
    }

    async fn print_to_pdf(&self) -> Result<Vec<u8>> {
        unsupported()
    }

    fn capture_mode(&self) -> CaptureMode {
        CaptureMode::InPlace
    }

    async fn set_zoom(&self, factor: f64) -> Result<()> {
        self.state.lock().status.zoom = factor;
        Ok(())
    }

    async fn set_viewport(&self, size: Option<Size>) -> Result<()> {
        self.state.lock().viewport = size;
        Ok(())
    }

    async fn watch_console(&self) -> Result<()> {
        Ok(())
    }

    async fn restrict_requests(&self, allowed: Option<Vec<AllowedHost>>) -> Result<()> {
        self.state.lock().allowed_hosts = allowed;
        Ok(())
    }

    /// It asks the host about each request instead.
    async fn set_routes(&self, _: Vec<Route>) -> Result<()> {
        Ok(())
    }

    async fn emulate(&self, _: Emulation) -> Result<()> {
        self.answers().await
    }

    async fn exchange(&self, _: u64) -> Result<Exchange> {
        unsupported()
    }

    async fn source_map_url(&self, _: &str) -> Result<Option<String>> {
        Ok(None)
    }

    async fn remove_service_workers(&self, _: &Url) -> Result<()> {
        Ok(())
    }

    fn drags_natively(&self) -> bool {
        true
    }

    fn takes_folders(&self) -> bool {
        false
    }

    fn surface(&self) -> &dyn Surface {
        self
    }

    async fn close(&self) {
        let mut state = self.state.lock();
        (state.host, state.down) = (None, Some(EngineError::Closed));
        self.is_stalled.send_replace(false);
    }
}

#[async_trait]
impl Surface for FakePage {
    fn place(&self, _: Option<PanePlace>) {}

    fn take_keyboard(&self) {
        self.emit(PageEvent::Keyboard { on: true });
    }

    fn mark(&self, _: Marker) {}

    async fn accept_certificate(&self) -> Result<()> {
        unsupported()
    }

    async fn inspect(&self) -> Result<()> {
        unsupported()
    }

    async fn print(&self) -> Result<bool> {
        Ok(false)
    }

    fn watch(&self) -> Viewing {
        Viewers::default().join().0
    }
}
