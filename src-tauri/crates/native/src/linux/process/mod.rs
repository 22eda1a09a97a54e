//! WebKit's processes: what they start with, what can be seen of them, and how they end.

pub mod environment;
pub mod procfs;
pub mod reaper;
pub mod safe_graphics;
