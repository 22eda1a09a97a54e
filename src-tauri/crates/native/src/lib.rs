//! The native engine: a wry webview for each tab, inside the app's window. Only Linux has one so far.

#[cfg(target_os = "linux")]
mod linux;

#[cfg(target_os = "linux")]
pub use linux::{NativeEngine, SafeGraphics, prepare_environment, sandbox_obstacle, show_preedit};
