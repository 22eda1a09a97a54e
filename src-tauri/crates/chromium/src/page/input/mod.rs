//! Trusted input.

mod agent;
mod stroke;

pub use agent::AgentInput;
pub use stroke::{Lane, Stroke};
