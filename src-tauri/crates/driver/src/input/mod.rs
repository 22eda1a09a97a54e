//! What input needs: a point to go to, keys and buttons that are always let go, and the session's clipboard.

pub mod clipboard;
pub mod held;
pub mod locators;
pub mod target;
