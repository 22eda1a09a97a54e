//! What crosses a boundary: tool calls, results, errors, settings and UI messages.
//!
//! JSON schemas and TypeScript types are derived from these types. Nothing here does I/O.

mod error;
mod geometry;
mod ids;
pub mod mirror;
mod reply;
pub mod settings;
pub mod status;
pub mod tools;
pub mod ui;
pub mod values;

pub use error::{ErrorCode, Result, ToolError};
pub use geometry::{Point, Rect, Size};
pub use ids::{Caller, Ref, SessionId, TabId};
pub use reply::{Image, Reply};

/// The app's version, as callers see it.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Milliseconds since the Unix epoch, the unit of every time in a message or a file.
pub fn now_ms() -> u64 {
    std::time::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64)
}
