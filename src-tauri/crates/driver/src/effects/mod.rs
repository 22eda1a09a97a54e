//! What came of an action: waiting for it, describing it, and keeping it for an exported test.

mod batches;
pub mod observe;
pub mod replay;
pub mod settle;
