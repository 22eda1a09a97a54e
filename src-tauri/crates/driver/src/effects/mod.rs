//! What came of an action: waiting for it, describing it, and keeping it for an exported test.

pub mod observe;
pub mod replay;
pub mod settle;
