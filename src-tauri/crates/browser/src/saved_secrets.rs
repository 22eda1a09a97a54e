//! `secrets.json`: fingerprints of what the person typed into secret fields, which a site may keep over a restart.

use std::{io, path::Path};

use sb_driver::{Fingerprints, Secrets};
use serde::{Deserialize, Serialize};

use crate::Browser;

pub const FILE: &str = "secrets.json";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Saved {
    version: u32,
    fingerprints: Fingerprints,
}

pub fn restore(data_dir: &Path) -> Secrets {
    let saved = sb_disk::read_or_set_aside(&data_dir.join(FILE), |saved: &Saved| saved.version == VERSION);
    saved.map(|saved| Secrets::with(saved.fingerprints)).unwrap_or_default()
}

impl Browser {
    /// Where no profile is kept, no site keeps anything either.
    pub(crate) async fn save_secrets(&self) -> io::Result<()> {
        let mut written = self.secrets_written.clone().lock_owned().await;
        let fingerprints = self.secrets.to_store();
        let is_needed = !fingerprints.is_empty() && self.setup.settings.current().persistent_profile;
        if !is_needed || written.as_ref() == Some(&fingerprints) {
            return Ok(());
        }
        let (path, saved) = (self.setup.data_dir.join(FILE), Saved { version: VERSION, fingerprints });
        sb_disk::blocking(move || {
            sb_disk::write_atomically(&path, &serde_json::to_vec(&saved)?).map(|()| *written = Some(saved.fingerprints))
        })
        .await
    }
}
