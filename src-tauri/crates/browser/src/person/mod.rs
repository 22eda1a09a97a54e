//! The person's side: what a viewer is shown, and what each of its commands does.

mod commands;
mod mirror_keyboard;
mod view;
mod viewer;

pub use commands::{
    tabs::{open_addresses, open_start_page},
    window::ask_to_close,
};
pub use mirror_keyboard::MirrorKeyboard;
pub use viewer::Viewer;
