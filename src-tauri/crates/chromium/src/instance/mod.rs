//! One profile's Chromium, and what its pages share. Nothing here knows a tab.

mod browser;
mod direct_downloads;
mod downloads;
mod screens;
mod target;
mod user_agent;
mod workers;

pub use browser::{HAS_OFFLINE_RULES, Instance};
pub use target::Target;
pub use workers::{Creator, Worker};
