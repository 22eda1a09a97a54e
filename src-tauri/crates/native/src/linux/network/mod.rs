//! A page's requests: the log of them, the routes that answer them, and the filter that restricts them.

mod exchanges;
mod filter;
mod filter_rules;
mod flood;
mod log;
mod restriction;
mod routes;

pub use filter::{Filter, Filters};
pub use log::NetworkLog;
pub use restriction::Restriction;
pub use routes::Routes;
