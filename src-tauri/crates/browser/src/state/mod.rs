//! The parts that agents, the person and pages all change, under one lock, and the rules that span several of them.

pub mod control;
pub mod keyboard;
pub mod logins;
mod parts;
mod shared;

pub use parts::State;
pub use shared::SharedState;
