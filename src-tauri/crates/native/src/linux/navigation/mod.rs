//! Where a tab goes: the navigations that we begin, and the decisions on those that a page begins.

mod navigator;
mod policy;

pub use navigator::Navigator;
pub use policy::{NavigationPolicy, PDF_VIEWER_SCHEME, Popup, address_in};
