//! What a tab may load, request, read, record and type. It is all pure: no I/O, no clock and no lock.
//!
//! [`Policy`] is what the settings say of an address. [`decide`] adds who has control and what the document has been
//! exposed to.

pub mod address;
pub mod approval;
mod consequences;
mod decision;
mod exposure;
pub mod hosts;
mod policy;

pub use decision::{Access, Recording, Situation, decide};
pub use exposure::{Exposure, Occasion, ScriptsToEnd, scripts_to_end};
pub use policy::{Actor, Policy, Refusal};
