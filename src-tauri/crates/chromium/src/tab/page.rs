//! A tab as the engine's traits have it.

use std::{path::PathBuf, time::Instant};

use async_trait::async_trait;
use base64::prelude::*;
use sb_engine::{
    AllowedHost, CaptureMode, Exchange, FrameId, Input, Navigation, Page, PageStatus, Picture, Result, Surface,
    Viewing, fit_for_page,
};
use sb_protocol::{
    ErrorCode, Rect, Size,
    mirror::Marker,
    ui::PanePlace,
    values::testing::{Emulation, Route},
};
use url::Url;

use super::Tab;
use crate::{
    cdp::commands::{ClearData, CloseTarget, OpenDevTools, PrintToPdf},
    instance::Target,
    page::download,
};

#[async_trait]
impl Page for Tab {
    fn status(&self) -> PageStatus {
        PageStatus { zoom: self.view.zoom(), size: self.view.size(), ..self.loads.read(|it| it.status()) }
    }

    async fn navigate(&self, to: Navigation) -> Result<()> {
        self.navigator.navigate(to).await
    }

    async fn call(&self, frame: &FrameId, request: String) -> Result<String> {
        self.scripts.call(frame, request).await
    }

    async fn child_frame(&self, frame: &FrameId, node: u32) -> Result<Option<FrameId>> {
        self.scripts.frame_inside(frame, node).await
    }

    async fn child_frames(&self) -> Result<Vec<FrameId>> {
        Ok(self.frames.read(|tree| tree.callable()).split_off(1))
    }

    async fn evaluate(&self, code: &str, format: &str) -> Result<String> {
        self.scripts.evaluate_as_console(code, format).await
    }

    async fn input(&self, inputs: &[Input]) -> Result<()> {
        self.input.send(inputs).await
    }

    async fn set_files(&self, frame: &FrameId, node: u32, files: &[PathBuf]) -> Result<()> {
        self.scripts.give_files(frame, node, files).await
    }

    async fn download(&self, url: &Url) -> Result<()> {
        if matches!(url.scheme(), "http" | "https") {
            self.link.live()?;
            return download::begin(&self.link, url, self.loads.url()).await;
        }
        // Only a document of its own origin can read a blob.
        let frame = self.frames.read(|tree| tree.of_origin(&url.origin().ascii_serialization()));
        self.scripts.run(&frame, "url => engine.save(url)", [url.as_str().into()]).await
    }

    async fn capture(&self, area: Option<Rect>, _: Instant) -> Result<Picture> {
        self.view.capture_png(area).await.map(Picture::Png)
    }

    async fn set_zoom(&self, factor: f64) -> Result<()> {
        self.view.set_zoom(factor).await
    }

    async fn set_viewport(&self, size: Option<Size>) -> Result<()> {
        self.view.set_fixed_size(size).await
    }

    async fn watch_console(&self) -> Result<()> {
        self.console.watch();
        Ok(())
    }

    async fn restrict_requests(&self, allowed: Option<Vec<AllowedHost>>) -> Result<()> {
        Ok(self.sockets.restrict(allowed)?)
    }

    async fn set_routes(&self, _: Vec<Route>) -> Result<()> {
        Ok(())
    }

    async fn emulate(&self, emulation: Emulation) -> Result<()> {
        self.emulator.set(emulation).await
    }

    async fn exchange(&self, id: u64) -> Result<Exchange> {
        Ok(self.log.exchange(id).await)
    }

    async fn source_map_url(&self, script: &str) -> Result<Option<String>> {
        Ok(self.console.source_map_url(script).await)
    }

    async fn remove_service_workers(&self, origin: &Url) -> Result<()> {
        let (origin, storage_types) = (origin.origin().ascii_serialization(), "service_workers,cache_storage");
        self.link.reply(self.link.live()?.send(ClearData { origin, storage_types })).await.map(drop)
    }

    async fn print_to_pdf(&self) -> Result<Vec<u8>> {
        let pdf = self.link.reply(self.link.live()?.send(PrintToPdf { print_background: true })).await?;
        BASE64_STANDARD.decode(pdf.data).map_err(|why| ErrorCode::EngineUnavailable.because(why.to_string()).into())
    }

    fn capture_mode(&self) -> CaptureMode {
        CaptureMode::InPlace
    }

    fn drags_natively(&self) -> bool {
        true
    }

    fn takes_folders(&self) -> bool {
        true
    }

    fn surface(&self) -> &dyn Surface {
        self
    }

    async fn close(&self) {
        self.link.mark_closed();
        self.questions.clear();
        self.mirror.dismiss_viewers();
        let _ = self.link.instance().browser.send(CloseTarget { target_id: self.link.id().into() }).await;
    }
}

#[async_trait]
impl Surface for Tab {
    fn place(&self, place: Option<PanePlace>) {
        let size = |Rect { width, height, .. }: Rect| Size { width: width as u32, height: height as u32 };
        self.view.place(place.map(|place| fit_for_page(size(place.bounds.rounded()))));
    }

    fn take_keyboard(&self) {}

    fn mark(&self, marker: Marker) {
        self.mirror.mark(marker);
    }

    /// Chromium's own warning page is in the tab, behind ours, and it remembers the one certificate.
    async fn accept_certificate(&self) -> Result<()> {
        let proceed = "location.protocol === 'chrome-error:' && certificateErrorPageController.proceed()";
        self.scripts.evaluate_as_console(proceed, "String").await.map(drop)
    }

    async fn inspect(&self) -> Result<()> {
        let instance = self.link.instance();
        let open = OpenDevTools { target_id: self.link.id().into() };
        if instance.headed {
            return self.link.reply(instance.browser.send(open)).await.map(drop);
        }
        let tools = self.link.reply(Target::made_by(instance.clone(), open)).await?;
        // They open in front, whatever the last click in the page was.
        self.mirror.take_opens_in_background();
        if let Some(tab) = self.adopt_popup(tools) {
            // They load before we can listen. By this address, no agent may read them.
            tab.loads.change(|it| it.set_url("devtools://devtools/".into()));
        }
        Ok(())
    }

    async fn print(&self) -> Result<bool> {
        Ok(false)
    }

    fn watch(&self) -> Viewing {
        self.mirror.watch()
    }
}
