//! A profile's cookies. Its record is the authority, and each engine's jar follows that.

mod file;
mod profile;
mod record;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use async_trait::async_trait;
pub use file::NAME as FILE;
use profile::CookieStore;
pub use profile::ProfileCookies;
use sb_engine::{Cookie, Engine, Jar, Profile};

pub struct EngineStore {
    pub engine: Arc<dyn Engine>,
    pub profile: Profile,
}

#[async_trait]
impl CookieStore for EngineStore {
    async fn read(&self) -> sb_engine::Result<Jar> {
        self.engine.cookies(&self.profile).await
    }

    async fn write(&self, cookies: Vec<Cookie>) -> sb_engine::Result<()> {
        self.engine.set_cookies(&self.profile, cookies).await
    }
}
