//! The parts of a tab's state. None of them knows the tab, so each can be read by itself.

pub mod channel;
pub mod downloads;
pub mod exchanges;
pub mod expected;
pub mod filter;
pub mod input;
pub mod keys;
pub mod loads;
pub mod mirror;
pub mod placement;
pub mod questions;
pub mod requests;
pub mod scaled;
pub mod scripts;
pub mod store;
