//! An engine for tests of the code above the engines. It loads nothing, and can be made to fail, stall and crash.

mod page;

use std::{collections::HashMap, sync::Arc};

use async_trait::async_trait;
pub use page::{FakePage, Script};
use parking_lot::Mutex;
use sb_protocol::ErrorCode;

use crate::{Capabilities, Cookie, Engine, EngineError, Jar, Page, PageHost, Profile, Result};

pub struct FakeEngine {
    capabilities: Capabilities,
    script: Script,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    pages: Vec<(Profile, Arc<FakePage>)>,
    /// Of the profiles that it runs now. Nothing is kept of one that it has released.
    jars: HashMap<Profile, Jar>,
    starts: u64,
    most_profiles: Option<usize>,
    lacks_sandbox: bool,
}

impl FakeEngine {
    pub fn new(capabilities: Capabilities, script: Script) -> Arc<Self> {
        Arc::new(Self { capabilities, script, state: Mutex::default() })
    }

    /// Those that it opened and that are not closed, oldest first.
    pub fn pages(&self) -> Vec<Arc<FakePage>> {
        self.state.lock().pages.iter().map(|(_, page)| page.clone()).filter(|page| !page.is_closed()).collect()
    }

    pub fn profile_of(&self, page: &Arc<FakePage>) -> Option<Profile> {
        self.state.lock().pages.iter().find(|(_, own)| Arc::ptr_eq(own, page)).map(|(profile, _)| profile.clone())
    }

    /// A page on one more profile fails with `[limit]`.
    pub fn limit_profiles(&self, most: usize) {
        self.state.lock().most_profiles = Some(most);
    }

    pub fn remove_sandbox(&self) {
        self.state.lock().lacks_sandbox = true;
    }

    /// Its processes die, with their cookies.
    pub fn crash(&self) {
        self.state.lock().jars.clear();
        self.pages().iter().for_each(|page| page.die_with_browser());
    }
}

#[async_trait]
impl Engine for FakeEngine {
    fn capabilities(&self) -> Capabilities {
        self.capabilities
    }

    async fn open(&self, profile: &Profile, host: Arc<dyn PageHost>) -> Result<Arc<dyn Page>> {
        let state = &mut *self.state.lock();
        if !state.jars.contains_key(profile) {
            if state.most_profiles.is_some_and(|most| state.jars.len() >= most) {
                return Err(ErrorCode::Limit.because("the engine runs as many profiles as it may").into());
            }
            state.starts += 1;
            state.jars.insert(profile.clone(), Jar { serial: state.starts, is_attached: false, cookies: Vec::new() });
        }
        let page = FakePage::new(self.script, Some(host));
        state.pages.push((profile.clone(), page.clone()));
        Ok(page)
    }

    async fn cookies(&self, profile: &Profile) -> Result<Jar> {
        self.state.lock().jars.get(profile).cloned().ok_or(EngineError::Closed)
    }

    async fn set_cookies(&self, profile: &Profile, cookies: Vec<Cookie>) -> Result<()> {
        let mut state = self.state.lock();
        let jar = state.jars.get_mut(profile).ok_or(EngineError::Closed)?;
        for cookie in cookies {
            jar.cookies.retain(|other| other.key() != cookie.key());
            jar.cookies.extend(Some(cookie).filter(Cookie::is_live));
        }
        Ok(())
    }

    async fn release(&self, profile: &Profile) {
        self.state.lock().jars.remove(profile);
    }

    async fn tidy(&self, _: &Profile) -> bool {
        false
    }

    fn running(&self) -> u32 {
        self.state.lock().jars.len() as u32
    }

    fn is_sandboxed(&self) -> bool {
        !self.state.lock().lacks_sandbox
    }

    async fn shutdown(&self) {
        self.state.lock().jars.clear();
    }
}
