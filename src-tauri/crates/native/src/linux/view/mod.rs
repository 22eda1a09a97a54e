//! A tab's view as a widget: where it is, how large, whether it has the focus, and pictures of it.

mod calls;
mod capture;
mod container;
mod first_draw;
mod focus;
mod marker;
mod pacing;
mod pane;
mod partial_draw;
mod placement;
pub mod print;
mod scaled;
pub mod settings;
mod ui_overlays;

pub use calls::Calls;
pub use capture::{Capturer, Pixels, TALLEST_UNCUT};
pub use container::{Container, EmptyContainer};
pub use first_draw::defer_first_draw;
pub use focus::Focus;
pub use marker::MarkerOverlay;
pub use pacing::FramePacer;
pub use pane::Pane;
pub use partial_draw::correct_partial_draws;
pub use placement::Placement;
