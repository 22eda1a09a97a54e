//! A tab as the engine's traits have it.

use async_trait::async_trait;
use sb_engine::{
    AllowedHost, EngineError, FrameId, Input, Navigation, Page, PageStatus, Picture, Result, Surface, Viewing,
    fit_for_page,
};
use sb_protocol::{
    Rect, Size,
    mirror::Marker,
    ui::PanePlace,
    values::testing::{Emulation, Route},
};
use std::path::PathBuf;
use url::Url;

use sb_engine::{CaptureMode, Exchange};

use super::{Tab, Target};
use crate::cdp::commands::{ClearData, CloseTarget, OpenDevTools};

#[async_trait]
impl Page for Tab {
    fn status(&self) -> PageStatus {
        self.state.lock().status.clone()
    }

    async fn navigate(&self, to: Navigation) -> Result<()> {
        self.begin_navigation(to).await
    }

    async fn call(&self, frame: &FrameId, request: String) -> Result<String> {
        self.until(|state| (state.adopting_roots == 0).then_some(())).await?;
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
            return self.link.instance.fetch(self.strong()?, url, self.status().url).await;
        }
        // Only a document of its own origin can read a blob.
        let frame = self.state.lock().frames.of_origin(&url.origin().ascii_serialization());
        self.run(&frame, "url => engine.save(url)", [url.as_str().into()]).await
    }

    async fn capture(&self, area: Option<Rect>) -> Result<Picture> {
        self.capture_png(area).await.map(Picture::Png)
    }

    async fn set_zoom(&self, factor: f64) -> Result<()> {
        self.change(|state| state.status.zoom = factor);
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
        Ok(self.restrict_sockets(allowed)?)
    }

    async fn set_routes(&self, _: Vec<Route>) -> Result<()> {
        Ok(())
    }

    async fn emulate(&self, emulation: Emulation) -> Result<()> {
        self.set_emulation(emulation).await
    }

    async fn exchange(&self, id: u64) -> Result<Exchange> {
        Ok(self.read_exchange(id).await)
    }

    async fn remove_service_workers(&self, origin: &Url) -> Result<()> {
        let (origin, storage_types) = (origin.origin().ascii_serialization(), "service_workers,cache_storage");
        self.reply(self.live()?.send(ClearData { origin, storage_types })).await.map(drop)
    }

    async fn print_to_pdf(&self) -> Result<Vec<u8>> {
        use base64::{Engine, engine::general_purpose::STANDARD};
        let pdf = self.reply(self.live()?.send(crate::cdp::commands::PrintToPdf { print_background: true })).await?;
        STANDARD
            .decode(pdf.data)
            .map_err(|why| sb_protocol::ErrorCode::EngineUnavailable.because(why.to_string()).into())
    }

    fn capture_mode(&self) -> CaptureMode {
        CaptureMode::InPlace
    }

    fn drags_natively(&self) -> bool {
        true
    }

    fn surface(&self) -> &dyn Surface {
        self
    }

    async fn close(&self) {
        self.change(|state| {
            (state.host, state.questions) = Default::default();
            state.down = Some(EngineError::Closed);
        });
        self.dismiss_viewers();
        let _ = self.link.instance.browser.send(CloseTarget { target_id: self.link.target.clone() }).await;
    }
}

#[async_trait]
impl Surface for Tab {
    fn place(&self, place: Option<PanePlace>) {
        let size = |Rect { width, height, .. }: Rect| Size { width: width as u32, height: height as u32 };
        self.state.lock().view.placed = place.map(|place| fit_for_page(size(place.bounds.rounded())));
        self.update_view_later();
    }

    fn take_keyboard(&self) {}

    fn mark(&self, marker: Marker) {
        self.viewers.mark(marker, self.status().zoom);
    }

    /// Chromium's own warning page is in the tab, behind ours, and it remembers the one certificate.
    async fn accept_certificate(&self) -> Result<()> {
        let proceed = "location.protocol === 'chrome-error:' && certificateErrorPageController.proceed()";
        self.evaluate_as_console(proceed, "String").await.map(drop)
    }

    async fn inspect(&self) -> Result<()> {
        let Target { instance, target, .. } = &self.link;
        let open = OpenDevTools { target_id: target.clone() };
        if instance.headed {
            return self.reply(instance.browser.send(open)).await.map(drop);
        }
        let tools = self.reply(instance.expect_page(open)).await?;
        self.change(|state| state.opens_in_background = false);
        if let Some(tab) = self.strong()?.adopt_popup(tools) {
            // They load before we can listen. By this address, no agent may read them.
            tab.change(|state| state.status.url = "devtools://devtools/".into());
        }
        Ok(())
    }

    async fn print(&self) -> Result<bool> {
        Ok(false)
    }

    fn watch(&self) -> Viewing {
        crate::mirror::watch(self)
    }
}
