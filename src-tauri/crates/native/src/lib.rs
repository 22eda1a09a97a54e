//! The native engine: a wry webview for each tab, inside the app's window. Only Linux has one so far.

#[cfg(target_os = "linux")]
mod linux;

#[cfg(target_os = "linux")]
pub use linux::{Curtain, NativeEngine, prepare_environment, sandbox_obstacle, show_preedit};

/// The bundles that run in a page.
#[derive(Clone, Copy)]
pub struct Bundles {
    /// The page script, which both engines run.
    pub page: &'static str,
    /// The others are the files of these names in `script/`.
    pub bridge: &'static str,
    pub page_world: &'static str,
    pub console: &'static str,
    pub requests: &'static str,
}
