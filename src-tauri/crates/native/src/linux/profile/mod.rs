//! What the tabs of a profile share: WebKit's context, its folder and its cookies.

mod cookie_jar;
mod cookies;
mod store;

pub use store::{Store, tidy};
