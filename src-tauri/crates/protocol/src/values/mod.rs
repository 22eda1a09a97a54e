//! The `value` of each successful call.

pub mod browser;
pub mod observed;
pub mod page;
pub mod testing;
