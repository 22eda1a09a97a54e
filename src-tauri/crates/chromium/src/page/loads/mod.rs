//! A tab's navigations: beginning them, following them, and asking before one sends a form again.

mod navigator;
mod progress;
mod resubmission;
mod tracker;

pub use navigator::Navigator;
pub use progress::is_foreign;
pub use resubmission::Resubmissions;
pub use tracker::Loads;
