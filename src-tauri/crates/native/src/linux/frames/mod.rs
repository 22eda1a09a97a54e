//! The line to the script in each frame, and the scripts that we run there.

mod bridge;
mod channel;
mod child_frame;
mod console;
mod evaluate;
mod group;
mod scripts;
pub mod wire;

pub use bridge::Frames;
pub use child_frame::child_frame;
pub use console::Console;
pub use evaluate::evaluate;
pub use group::{Member, TabGroup};
pub use scripts::{Script, Scripts, WORLD};
