//! A session's record as a file: a Playwright test, or a report for the person.

pub mod playwright;
mod playwright_actions;
pub mod report;
