//! Keys and the pointer: the input that we send, and what we do about the person's at the window.

mod held_keys;
mod keyboard_focus;
mod person;
mod pickers;
mod shortcuts;
mod synthetic;

pub use held_keys::HeldKeys;
pub use keyboard_focus::report_keyboard_focus;
pub use person::{PersonInput, correct_keyboard_focus, show_preedit};
pub use pickers::let_digits_through_date_picker;
pub use synthetic::SyntheticInput;
