//! Takes a Chromium's events, in order, to the tabs that they are about.

mod dispatcher;
mod interception;
mod owners;

pub use dispatcher::run;
