//! The Chromium engine: one Chromium for each profile, driven over CDP and mirrored to viewers.

mod discovery;

use std::sync::Arc;

use async_trait::async_trait;
pub use discovery::find_executable;
use sb_engine::{Engine, Page, PageHost, Profile, Result};
use sb_protocol::{ErrorCode, settings::Settings};
use tokio::sync::watch;

pub struct ChromiumEngine;

impl ChromiumEngine {
    /// Starts nothing.
    pub fn new(_settings: watch::Receiver<Settings>, _page_script: &'static str) -> Arc<Self> {
        Arc::new(Self)
    }
}

#[async_trait]
impl Engine for ChromiumEngine {
    async fn open(&self, _: &Profile, _: Arc<dyn PageHost>) -> Result<Arc<dyn Page>> {
        Err(ErrorCode::EngineUnavailable.because("not built").into())
    }
    async fn release(&self, _: &Profile) {}
    async fn tidy(&self, _: &Profile) -> bool {
        false
    }
    fn running(&self) -> u32 {
        0
    }
    async fn shutdown(&self) {}
}
