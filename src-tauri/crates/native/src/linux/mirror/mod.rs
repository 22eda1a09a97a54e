//! A tab for viewers outside the window: pictures go out, and their input comes in. Without a viewer, none of this runs.

mod output;
mod viewer_input;

pub use output::Mirror;
pub use viewer_input::ViewerInput;
