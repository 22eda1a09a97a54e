//! A tab's requests: which may go out, which a route takes, and what the host is told of them.

mod filter;
mod held;
mod log;
mod requesters;
mod routes;
mod sockets;

pub use filter::RequestFilter;
pub use held::HeldRequest;
pub use log::NetworkLog;
pub use routes::Routes;
pub use sockets::SocketRules;
