//! An engine that passes everything on to a real one, but for the one call that it is told to fail.

use std::{
    path::PathBuf,
    sync::{
        Arc, Mutex,
        atomic::{AtomicI32, Ordering},
    },
    time::Instant,
};

use async_trait::async_trait;
use sb_engine::{
    Engine, EngineError, FrameId, Input, Navigation, Page, PageHost, PageStatus, Picture, Profile, Result, Surface,
};
use sb_protocol::{Rect, Size};
use url::Url;

#[derive(Default)]
pub struct Plan {
    /// How many calls are to pass first, and the error after them.
    due: Mutex<Option<(u32, EngineError)>>,
    pub open_pages: AtomicI32,
}

impl Plan {
    pub fn fail_after(&self, calls: u32, error: EngineError) {
        *self.due.lock().expect("no panic under this lock") = Some((calls, error));
    }

    /// Says whether the failure came about.
    pub fn disarm(&self) -> bool {
        self.due.lock().expect("no panic under this lock").take().is_none()
    }

    fn pass(&self) -> Result<()> {
        let mut due = self.due.lock().expect("no panic under this lock");
        match due.take() {
            Some((0, error)) => return Err(error),
            Some((calls, error)) => *due = Some((calls - 1, error)),
            None => {}
        }
        Ok(())
    }
}

pub struct Faulty<T: ?Sized> {
    pub real: Arc<T>,
    pub plan: Arc<Plan>,
}

#[async_trait]
impl Engine for Faulty<dyn Engine> {
    async fn open(&self, profile: &Profile, host: Arc<dyn PageHost>) -> Result<Arc<dyn Page>> {
        self.plan.pass()?;
        let real = self.real.open(profile, host).await?;
        self.plan.open_pages.fetch_add(1, Ordering::Relaxed);
        Ok(Arc::new(Faulty { real, plan: self.plan.clone() }))
    }

    async fn cookies(&self, profile: &Profile) -> Result<sb_engine::Jar> {
        self.real.cookies(profile).await
    }

    async fn set_cookies(&self, profile: &Profile, cookies: Vec<sb_engine::Cookie>) -> Result<()> {
        self.real.set_cookies(profile, cookies).await
    }

    async fn release(&self, profile: &Profile) {
        self.real.release(profile).await;
    }

    async fn tidy(&self, profile: &Profile) -> bool {
        self.real.tidy(profile).await
    }

    fn capabilities(&self) -> sb_engine::Capabilities {
        self.real.capabilities()
    }

    fn running(&self) -> u32 {
        self.real.running()
    }

    fn is_sandboxed(&self) -> bool {
        self.real.is_sandboxed()
    }

    async fn shutdown(&self) {
        self.real.shutdown().await;
    }
}

#[async_trait]
impl Page for Faulty<dyn Page> {
    fn status(&self) -> PageStatus {
        self.real.status()
    }

    async fn navigate(&self, to: Navigation) -> Result<()> {
        self.plan.pass()?;
        self.real.navigate(to).await
    }

    async fn call(&self, frame: &FrameId, request: String) -> Result<String> {
        self.plan.pass()?;
        self.real.call(frame, request).await
    }

    async fn child_frame(&self, frame: &FrameId, node: u32) -> Result<Option<FrameId>> {
        self.plan.pass()?;
        self.real.child_frame(frame, node).await
    }

    async fn restrict_requests(&self, allowed: Option<Vec<sb_engine::AllowedHost>>) -> Result<()> {
        self.plan.pass()?;
        self.real.restrict_requests(allowed).await
    }

    async fn remove_service_workers(&self, origin: &Url) -> Result<()> {
        self.plan.pass()?;
        self.real.remove_service_workers(origin).await
    }

    async fn child_frames(&self) -> Result<Vec<FrameId>> {
        self.plan.pass()?;
        self.real.child_frames().await
    }

    async fn evaluate(&self, code: &str, format: &str) -> Result<String> {
        self.plan.pass()?;
        self.real.evaluate(code, format).await
    }

    async fn input(&self, inputs: &[Input]) -> Result<()> {
        self.plan.pass()?;
        self.real.input(inputs).await
    }

    async fn set_files(&self, frame: &FrameId, node: u32, files: &[PathBuf]) -> Result<()> {
        self.plan.pass()?;
        self.real.set_files(frame, node, files).await
    }

    async fn download(&self, url: &Url) -> Result<()> {
        self.plan.pass()?;
        self.real.download(url).await
    }

    async fn capture(&self, area: Option<Rect>, as_of: Instant) -> Result<Picture> {
        self.plan.pass()?;
        self.real.capture(area, as_of).await
    }

    async fn print_to_pdf(&self) -> Result<Vec<u8>> {
        self.plan.pass()?;
        self.real.print_to_pdf().await
    }

    async fn set_zoom(&self, factor: f64) -> Result<()> {
        self.plan.pass()?;
        self.real.set_zoom(factor).await
    }

    async fn set_viewport(&self, size: Option<Size>) -> Result<()> {
        self.plan.pass()?;
        self.real.set_viewport(size).await
    }

    async fn set_routes(&self, routes: Vec<sb_protocol::values::testing::Route>) -> Result<()> {
        self.plan.pass()?;
        self.real.set_routes(routes).await
    }

    async fn emulate(&self, emulation: sb_protocol::values::testing::Emulation) -> Result<()> {
        self.plan.pass()?;
        self.real.emulate(emulation).await
    }

    async fn exchange(&self, id: u64) -> Result<sb_engine::Exchange> {
        self.plan.pass()?;
        self.real.exchange(id).await
    }

    async fn watch_console(&self) -> Result<()> {
        self.plan.pass()?;
        self.real.watch_console().await
    }

    fn capture_mode(&self) -> sb_engine::CaptureMode {
        self.real.capture_mode()
    }

    fn takes_folders(&self) -> bool {
        self.real.takes_folders()
    }

    async fn source_map_url(&self, script: &str) -> Result<Option<String>> {
        self.real.source_map_url(script).await
    }

    fn drags_natively(&self) -> bool {
        self.real.drags_natively()
    }

    fn surface(&self) -> &dyn Surface {
        self.real.surface()
    }

    async fn close(&self) {
        self.plan.open_pages.fetch_sub(1, Ordering::Relaxed);
        self.real.close().await;
    }
}
