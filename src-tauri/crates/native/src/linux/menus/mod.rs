//! The menus and windows that open over a page. The agent's input opens none: they would take the person's keyboard.

mod context_menu;
mod inspector;
mod option_menu;
mod windows;

pub use context_menu::{Choice, ContextMenus};
pub use inspector::inspect;
pub use option_menu::handle_option_menus;
pub use windows::refuse_windows_to_agent;
