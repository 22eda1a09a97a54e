//! A session's record as a file: a flow, a Playwright test, or a report for the person.

pub mod flow;
mod flow_parameters;
mod patterns;
pub mod playwright;
mod playwright_actions;
pub mod report;
