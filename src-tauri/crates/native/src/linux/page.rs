//! A tab's handle for other threads: each method hands its work to the [`Tab`].

use std::{path::PathBuf, rc::Rc, sync::Arc};

use async_trait::async_trait;
use gtk::glib;
use parking_lot::Mutex;
use sb_engine::{
    AllowedHost, CaptureMode, EngineError, Exchange, FrameId, Input, Navigation, Page, PageStatus, Picture, Result,
    Surface, Viewers, Viewing,
};
use sb_protocol::{
    ErrorCode, Rect, Size,
    mirror::Marker,
    ui::PanePlace,
    values::testing::{Emulation, Route},
};
use url::Url;

use super::{
    remote::Remote,
    tab::{Hub, Tab},
};

pub struct NativePage {
    pub id: u64,
    pub remote: Remote<Hub>,
    pub status: Arc<Mutex<PageStatus>>,
    pub viewers: Arc<Viewers>,
}

impl NativePage {
    async fn run<T: Send + 'static>(&self, work: impl AsyncFnOnce(Rc<Tab>) -> Result<T> + Send + 'static) -> Result<T> {
        let id = self.id;
        let on_tab = move |hub: Rc<Hub>| async move {
            let tab = hub.tabs.borrow().get(&id).cloned().ok_or(EngineError::Closed)?;
            let _awake = tab.keep_awake();
            work(tab).await
        };
        self.remote.run(on_tab).await
    }

    fn post(&self, work: impl FnOnce(&Rc<Tab>) + Send + 'static) {
        let id = self.id;
        self.remote.post(move |hub| {
            let tab = hub.tabs.borrow().get(&id).cloned();
            tab.inspect(work);
        });
    }
}

/// A page that nobody holds cannot be closed any more, as when the caller of `open` gave up.
impl Drop for NativePage {
    fn drop(&mut self) {
        self.post(|tab| tab.close());
    }
}

#[async_trait]
impl Page for NativePage {
    fn status(&self) -> PageStatus {
        self.status.lock().clone()
    }

    async fn navigate(&self, to: Navigation) -> Result<()> {
        self.run(async move |tab| tab.navigate(to)).await
    }

    async fn call(&self, frame: &FrameId, request: String) -> Result<String> {
        let frame = frame.clone();
        self.run(async move |tab| tab.call(&frame, request).await).await
    }

    async fn child_frame(&self, frame: &FrameId, node: u32) -> Result<Option<FrameId>> {
        let frame = frame.clone();
        self.run(async move |tab| tab.child_frame(&frame, node).await).await
    }

    async fn child_frames(&self) -> Result<Vec<FrameId>> {
        self.run(async |tab| Ok(tab.channel.children())).await
    }

    async fn evaluate(&self, code: &str, format: &str) -> Result<String> {
        let (code, format) = (code.to_owned(), format.to_owned());
        self.run(async move |tab| tab.evaluate(code, &format).await).await
    }

    async fn input(&self, inputs: &[Input]) -> Result<()> {
        let inputs = inputs.to_vec();
        self.viewers.agent_acts();
        self.run(async move |tab| tab.input(&inputs).await).await
    }

    async fn set_files(&self, frame: &FrameId, node: u32, files: &[PathBuf]) -> Result<()> {
        let (frame, files) = (frame.clone(), files.to_vec());
        self.run(async move |tab| tab.set_files(&frame, node, files).await).await
    }

    async fn download(&self, url: &Url) -> Result<()> {
        let url = url.clone();
        self.run(async move |tab| tab.download(&url).await).await
    }

    async fn capture(&self, area: Option<Rect>) -> Result<Picture> {
        Ok(self.run(async move |tab| tab.capture(area).await).await?.into())
    }

    async fn print_to_pdf(&self) -> Result<Vec<u8>> {
        self.run(async |tab| tab.print_to_pdf().await).await
    }

    async fn set_zoom(&self, factor: f64) -> Result<()> {
        self.run(async move |tab| tab.set_zoom(factor).await).await
    }

    async fn set_viewport(&self, size: Option<Size>) -> Result<()> {
        self.run(async move |tab| tab.set_viewport(size).await).await
    }

    async fn watch_console(&self) -> Result<()> {
        self.run(async |tab| tab.watch_console().await).await
    }

    async fn restrict_requests(&self, allowed: Option<Vec<AllowedHost>>) -> Result<()> {
        self.run(async |tab| tab.restrict_requests(allowed).await).await
    }

    async fn set_routes(&self, routes: Vec<Route>) -> Result<()> {
        let set = async move |tab: Rc<Tab>| {
            tab.set_routes(&routes);
            Ok(())
        };
        self.run(set).await
    }

    /// WebKitGTK takes these from the system, for all of its views.
    async fn emulate(&self, _: Emulation) -> Result<()> {
        Err(ErrorCode::Unsupported
            .because("the native engine cannot emulate; open the page with engine chromium")
            .into())
    }

    async fn exchange(&self, id: u64) -> Result<Exchange> {
        self.run(async move |tab| tab.exchange(id).await).await
    }

    async fn remove_service_workers(&self, origin: &Url) -> Result<()> {
        let host = origin.host_str().unwrap_or_default().to_owned();
        self.run(async move |tab| tab.store.remove_service_workers(&host).await).await
    }

    fn capture_mode(&self) -> CaptureMode {
        CaptureMode::Repainted { tallest: super::capture::TALLEST_UNCUT }
    }

    /// WebKit hands a drag to the window system, which follows only the real pointer.
    fn drags_natively(&self) -> bool {
        false
    }

    fn surface(&self) -> &dyn Surface {
        self
    }

    async fn close(&self) {
        let close = async |tab: Rc<Tab>| {
            tab.close();
            Ok(())
        };
        self.run(close).await.ok();
    }
}

#[async_trait]
impl Surface for NativePage {
    fn place(&self, place: Option<PanePlace>) {
        self.post(move |tab| tab.place(place));
    }

    fn take_keyboard(&self) {
        self.post(|tab| tab.take_keyboard());
    }

    fn mark(&self, marker: Marker) {
        self.viewers.mark(marker, self.status().zoom);
        self.post(move |tab| tab.mark(marker));
    }

    async fn accept_certificate(&self) -> Result<()> {
        self.run(async |tab| tab.accept_certificate()).await
    }

    async fn inspect(&self) -> Result<()> {
        self.run(async |tab| tab.inspect()).await
    }

    async fn print(&self) -> Result<bool> {
        self.run(async |tab| Ok(tab.open_print_dialog())).await
    }

    fn watch(&self) -> Viewing {
        let (viewing, joined) = self.viewers.join();
        if let Some((id, inputs)) = joined {
            self.post(move |tab| {
                glib::spawn_future_local(tab.clone().make_frames());
                glib::spawn_future_local(tab.clone().serve_viewer(id, inputs));
            });
        }
        viewing
    }
}
