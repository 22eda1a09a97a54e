//! Downloads, which WebKit's network process streams to the path that the host names.

mod dispatcher;
mod failure;
mod fetch;
mod part_file;
mod transfer;

pub use dispatcher::DownloadDispatcher;
pub use fetch::Downloads;
pub use transfer::Transfers;
