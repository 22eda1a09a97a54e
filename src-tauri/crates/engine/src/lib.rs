//! The primitives that a web engine supplies: navigate, call the page script, send trusted input, capture, report.
//!
//! Nothing here knows what a snapshot or a click on a button is; that is the same code on every engine.

mod bundles;
mod cookie;
mod event;
pub mod fake;
mod input;
mod matching;
mod mirror;
mod pace;
mod page;
mod proxy;
mod viewers;

use std::{path::PathBuf, sync::Arc};

use async_trait::async_trait;
pub use bundles::*;
pub use cookie::*;
pub use event::*;
pub use input::*;
pub use matching::*;
pub use mirror::*;
pub use pace::{Audience, FramePace};
pub use page::*;
pub use proxy::*;
use sb_protocol::{ErrorCode, ToolError};
pub use viewers::*;

pub type Result<T, E = EngineError> = std::result::Result<T, E>;

#[async_trait]
pub trait Engine: Send + Sync {
    fn capabilities(&self) -> Capabilities;

    /// Opens a blank page that nobody sees yet.
    async fn open(&self, profile: &Profile, host: Arc<dyn PageHost>) -> Result<Arc<dyn Page>>;

    /// Of a profile on which a page has been opened.
    async fn cookies(&self, profile: &Profile) -> Result<Jar>;

    /// An expired one deletes its namesake. One that the engine finds invalid is passed over.
    async fn set_cookies(&self, profile: &Profile, cookies: Vec<Cookie>) -> Result<()>;

    /// Writes out and lets go of a profile whose pages are all closed. Afterwards its folder may be deleted, and a
    /// profile without a folder is forgotten.
    async fn release(&self, profile: &Profile);

    /// Deletes the caches of a released profile, and says whether it holds any cookie or stored data.
    async fn tidy(&self, profile: &Profile) -> bool;

    /// How many browser processes it runs now, of those that `maxSessions` limits.
    fn running(&self) -> u32;

    /// Whether its pages' processes would run in a sandbox, as far as can be told without starting one.
    fn is_sandboxed(&self) -> bool;

    /// Releases everything. No process outlives this.
    async fn shutdown(&self);
}

/// How engines differ, for the code above them.
#[derive(Clone, Copy, Debug)]
pub struct Capabilities {
    /// Its pages are widgets of the app's window. Otherwise they are mirrored, perhaps to another machine.
    pub draws_in_window: bool,
    pub unloading: Unloading,
    /// [`Page::emulate`] works.
    pub emulates: bool,
    /// It sees a request as it goes out, cookies included, and a route can take any of them. Otherwise it sees and
    /// routes what a document asks for with `fetch` and `XMLHttpRequest`.
    pub holds_requests: bool,
    /// It would open pages where [`Engine::is_sandboxed`] is false. Otherwise it refuses to start there.
    pub starts_unsandboxed: bool,
    /// The scheme of its own documents, such as an error page or a PDF viewer, which hold nothing of another site.
    pub internal_scheme: &'static str,
}

/// What has to go for an engine to give memory back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unloading {
    /// Each page has a process of its own.
    ByPage,
    /// The pages of a profile share a browser process.
    ByProfile,
}

/// One store of cookies and site data.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Profile {
    pub id: String,
    /// This engine's own folder for it. `None` keeps nothing on disk.
    pub dir: Option<PathBuf>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EngineError {
    /// The frame, or the document in it, went away before or during the call.
    FrameGone,
    /// The page's process died. A navigation recovers it.
    Crashed,
    Closed,
    /// The script threw this.
    Script(String),
    /// Anything else, already worded for the caller.
    Other(ToolError),
}

impl From<ToolError> for EngineError {
    fn from(error: ToolError) -> Self {
        Self::Other(error)
    }
}

impl From<EngineError> for ToolError {
    fn from(error: EngineError) -> Self {
        match error {
            EngineError::FrameGone => {
                ErrorCode::StaleRef.because("the page was replaced during the action; take a new snapshot")
            }
            EngineError::Crashed => ErrorCode::PageCrashed.because("the page's process died; reload or navigate"),
            EngineError::Closed => ErrorCode::NoTab.because("the tab was closed; list the tabs or open one"),
            EngineError::Script(thrown) => {
                ErrorCode::ScriptError.because(format!("the script threw {}", sb_protocol::tools::quote(&thrown)))
            }
            EngineError::Other(error) => error,
        }
    }
}
