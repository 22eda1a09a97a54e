//! What GTK and its bindings lack. Nothing here knows of a page.

pub mod gdk_events;
pub mod labels;
pub mod remote;
mod timeout;

pub use timeout::within;
