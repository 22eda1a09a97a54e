//! What all of the engine's parts are given at its start.

use std::path::PathBuf;

use parking_lot::Mutex;
use sb_disk::Notes;
use sb_engine::Bundles;
use sb_protocol::settings::Settings;
use tokio::sync::watch;

pub struct Config {
    pub settings: watch::Receiver<Settings>,
    pub bundles: Bundles,
    /// Makes the temporary folders that must not outlast a kill.
    pub notes: Notes,
    /// The program to try first.
    pub last_started: Mutex<Option<PathBuf>>,
}
