//! A tab's handle for other threads: each method hands its work to a part of the [`Tab`].

use std::{path::PathBuf, rc::Rc, sync::Arc, time::Instant};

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

use super::{hub::Hub, tab::Tab};
use crate::linux::{
    frames,
    menus::inspect,
    mirror::ViewerInput,
    toolkit::remote::Remote,
    view::{TALLEST_UNCUT, print},
};

pub struct NativePage {
    id: u64,
    remote: Remote<Hub>,
    status: Arc<Mutex<PageStatus>>,
    viewers: Arc<Viewers>,
}

impl NativePage {
    /// The one handle: the tab closes when it is dropped.
    pub fn of(hub: &Hub, tab: &Tab) -> Arc<dyn Page> {
        Arc::new(Self {
            id: tab.id,
            remote: hub.remote(),
            status: tab.host.shared_status(),
            viewers: tab.mirror.viewers().clone(),
        })
    }

    async fn run<T: Send + 'static>(&self, work: impl AsyncFnOnce(Rc<Tab>) -> Result<T> + Send + 'static) -> Result<T> {
        let id = self.id;
        let on_tab = move |hub: Rc<Hub>| async move {
            let tab = hub.tab(id).ok_or(EngineError::Closed)?;
            let (_call, _awake) = (tab.calls.begin(), tab.placement.keep_awake());
            work(tab).await
        };
        self.remote.run(on_tab).await
    }

    fn post(&self, work: impl FnOnce(&Rc<Tab>) + Send + 'static) {
        let id = self.id;
        self.remote.post(move |hub| drop(hub.tab(id).inspect(work)));
    }
}

/// Waits until the page has had its `resize` event, if there is a page.
async fn laid_out(tab: &Tab) -> Result<()> {
    if tab.frames.channel().has_main() {
        tab.frames.next_frame().await.ok();
    }
    Ok(())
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
        self.run(async move |tab| tab.navigator.navigate(to)).await
    }

    async fn call(&self, frame: &FrameId, request: String) -> Result<String> {
        let frame = frame.clone();
        self.run(async move |tab| tab.expected.call(&frame, request).await).await
    }

    async fn child_frame(&self, frame: &FrameId, node: u32) -> Result<Option<FrameId>> {
        let frame = frame.clone();
        self.run(async move |tab| frames::child_frame(&tab.frames, tab.group.all_traced(), &frame, node).await).await
    }

    async fn child_frames(&self) -> Result<Vec<FrameId>> {
        self.run(async |tab| Ok(tab.frames.channel().children())).await
    }

    async fn evaluate(&self, code: &str, format: &str) -> Result<String> {
        let (code, format) = (code.to_owned(), format.to_owned());
        self.run(async move |tab| frames::evaluate(&tab.frames, code, &format).await).await
    }

    async fn input(&self, inputs: &[Input]) -> Result<()> {
        let inputs = inputs.to_vec();
        self.viewers.agent_acts();
        self.run(async move |tab| tab.input.send(&inputs).await).await
    }

    async fn set_files(&self, frame: &FrameId, node: u32, files: &[PathBuf]) -> Result<()> {
        let (frame, files) = (frame.clone(), files.to_vec());
        self.run(async move |tab| tab.file_chooser.set_files(&frame, node, files).await).await
    }

    async fn download(&self, url: &Url) -> Result<()> {
        let url = url.clone();
        self.run(async move |tab| tab.downloads.download(&url).await).await
    }

    async fn capture(&self, area: Option<Rect>, as_of: Instant) -> Result<Picture> {
        let capture = async move |tab: Rc<Tab>| {
            let is_held = area.is_none() && tab.calls.was_at_rest(as_of);
            match is_held.then(|| tab.capturer.copy_of_view()).flatten() {
                Some(copy) => Ok(copy),
                None => tab.capturer.capture(area).await,
            }
        };
        Ok(self.run(capture).await?.into())
    }

    async fn print_to_pdf(&self) -> Result<Vec<u8>> {
        self.run(async |tab| print::to_pdf(&tab.view).await).await
    }

    async fn set_zoom(&self, factor: f64) -> Result<()> {
        self.run(async move |tab| {
            tab.placement.set_zoom(factor);
            laid_out(&tab).await
        })
        .await
    }

    async fn set_viewport(&self, size: Option<Size>) -> Result<()> {
        self.run(async move |tab| {
            tab.placement.set_viewport(size);
            laid_out(&tab).await
        })
        .await
    }

    async fn watch_console(&self) -> Result<()> {
        self.run(async |tab| tab.console.watch(&tab.frames, &tab.shared.scripts)).await
    }

    async fn restrict_requests(&self, allowed: Option<Vec<AllowedHost>>) -> Result<()> {
        let restrict = async |tab: Rc<Tab>| {
            tab.set_filter(match allowed {
                Some(allowed) => Some(tab.shared.filters.get(allowed).await?),
                None => None,
            });
            Ok(())
        };
        self.run(restrict).await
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
        self.run(async move |tab| tab.network.exchange(id).await).await
    }

    async fn source_map_url(&self, script: &str) -> Result<Option<String>> {
        let script = script.to_owned();
        self.run(async move |tab| Ok(tab.network.source_map_url(&script).await)).await
    }

    async fn remove_service_workers(&self, origin: &Url) -> Result<()> {
        let origin = origin.clone();
        self.run(async move |tab| tab.store.remove_service_workers(&origin).await).await
    }

    fn capture_mode(&self) -> CaptureMode {
        CaptureMode::Repainted { tallest: TALLEST_UNCUT }
    }

    /// WebKit hands a drag to the window system, which follows only the real pointer.
    fn drags_natively(&self) -> bool {
        false
    }

    fn takes_folders(&self) -> bool {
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
        let id = self.id;
        self.remote.post(move |hub| {
            if hub.tab(id).is_some_and(|tab| tab.placement.place(place)) {
                hub.arrange_all();
            }
        });
    }

    fn take_keyboard(&self) {
        self.post(|tab| tab.placement.take_keyboard());
    }

    fn mark(&self, marker: Marker) {
        self.viewers.mark(marker, self.status().zoom);
        self.post(move |tab| {
            if tab.placement.is_placed() {
                tab.marker.show(marker);
            }
        });
    }

    async fn accept_certificate(&self) -> Result<()> {
        self.run(async |tab| tab.navigator.navigate(Navigation::To(tab.certificates.accept_refused()?))).await
    }

    async fn inspect(&self) -> Result<()> {
        self.run(async |tab| inspect(&tab.view, &tab.shared.pane)).await
    }

    async fn print(&self) -> Result<bool> {
        let print = async |tab: Rc<Tab>| {
            // Only a page in the window has a person there to answer it.
            let window = tab.shared.pane.window().filter(|_| tab.placement.is_placed());
            Ok(window.map(|window| print::open_dialog(&tab.view, window)).is_some())
        };
        self.run(print).await
    }

    fn watch(&self) -> Viewing {
        let (viewing, joined) = self.viewers.join();
        if let Some((id, inputs)) = joined {
            self.post(move |tab| {
                glib::spawn_future_local(tab.mirror.clone().make_frames());
                let viewer = ViewerInput::new(id, &tab.host, &tab.frames, &tab.input, &tab.mirror);
                glib::spawn_future_local(viewer.serve(inputs));
            });
        }
        viewing
    }
}
