//! An engine's page with its driver, and the configuration that it has been given.

use std::sync::Arc;

use sb_driver::{Caret, Driver};
use sb_engine::{AllowedHost, Page, Profile};
use sb_protocol::{
    Size,
    values::testing::{Emulation, Route},
};
use tokio::sync::Mutex;

#[derive(Clone)]
pub struct LoadedPage {
    /// Tells it from the tab's earlier and later pages.
    pub serial: u64,
    pub page: Arc<dyn Page>,
    pub driver: Arc<Driver>,
    pub store: Profile,
    /// Only the reconciler changes it.
    pub applied: Arc<Mutex<PageConfig>>,
}

/// The default is what an engine's new page has.
#[derive(Clone, Default, PartialEq)]
pub struct PageConfig {
    /// `None` lets requests go anywhere.
    pub allowed_hosts: Option<Vec<AllowedHost>>,
    /// `None` follows the pane.
    pub viewport: Option<Size>,
    pub routes: Vec<Route>,
    pub emulation: Emulation,
    pub caret: Caret,
    pub reports_steps: bool,
    pub marks_control: bool,
}
