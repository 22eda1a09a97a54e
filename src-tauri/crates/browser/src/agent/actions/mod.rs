//! What each action does, once its call has passed the gate.

pub mod browser;
mod driving;
mod export_test;
pub mod flows;
mod navigate;
mod overrides;
pub mod page;
mod request_human;
pub mod short;
