//! What the agent is given of a page: its lines, their refs, one page of them, and what changed in them.

pub mod changes;
pub mod lines;
pub mod paging;
pub mod refs;
pub mod told;
