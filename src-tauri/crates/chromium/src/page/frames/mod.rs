//! A tab's frames, and the scripts that we run in them.

mod scripts;
mod tracker;
mod tree;

pub use scripts::Scripts;
pub use tracker::Frames;
pub use tree::{FrameTree, WORLD};
