//! What is kept of the engine's events: the page's loads, its logs, and the news for the next result.

pub mod activity;
pub mod events;
pub mod journal;
pub mod log;
pub mod network_log;
