//! The engine on WebKitGTK.
//!
//! `engine` makes tabs out of the parts that the other modules have. A part owns its data, is handed the parts that it
//! calls, and knows no tab. Each module imports only from those before it in this order: `toolkit`, `process`,
//! `profile`, `host_link`, `frames`, `view`, `loads`, `questions`, `navigation`, `network`, `downloads`, `input`, `mirror`,
//! `menus`, `engine`.
//!
//! A handler on a tab's view may hold a part, since destroying a widget drops its handlers. A handler on anything else
//! holds it weakly.

mod downloads;
mod engine;
mod frames;
mod host_link;
mod input;
mod loads;
mod menus;
mod mirror;
mod navigation;
mod network;
mod process;
mod profile;
mod questions;
mod toolkit;
mod view;

pub use engine::NativeEngine;
pub use input::show_preedit;
pub use process::{
    environment::{prepare_environment, sandbox_obstacle},
    safe_graphics::SafeGraphics,
};
