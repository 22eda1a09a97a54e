//! The work that needs an engine: opening and closing pages and stores, and keeping each page as its tab wants it.

pub mod approvals;
pub mod closing;
pub mod cookie_sync;
pub mod given_logins;
mod host;
pub mod opening;
pub mod placement;
pub mod reconciler;
pub mod script_guard;
pub mod session_end;
pub mod session_start;
pub mod stores;
pub mod upkeep;
pub mod waiting;
