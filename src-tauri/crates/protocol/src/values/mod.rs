//! The `value` of each successful call.

pub mod observed;
pub mod page;
