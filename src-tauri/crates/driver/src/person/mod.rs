//! What the person does in a page without an agent: see a caret, search, and point at an element.

pub mod approval;
pub mod caret;
pub mod pick;
pub mod search;
pub mod shown_steps;
