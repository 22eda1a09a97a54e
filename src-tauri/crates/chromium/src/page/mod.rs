//! The parts of a tab. Each has its own data, is given the parts that it builds on, and does not know the tab.

pub mod console;
pub mod download;
pub mod emulation;
pub mod frames;
pub mod icon;
pub mod input;
pub mod link;
pub mod loads;
pub mod mirror;
pub mod network;
pub mod notices;
pub mod questions;
pub mod setup;
pub mod view;
