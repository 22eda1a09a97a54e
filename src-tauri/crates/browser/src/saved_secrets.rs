//! `secrets.json`: fingerprints of what the person typed into secret fields, which a site may keep over a restart.

use std::{io, path::Path};

use sb_driver::{Fingerprints, Secrets};
use sb_protocol::{ErrorCode, ToolError};
use serde::{Deserialize, Serialize};

use crate::Browser;

pub const FILE: &str = "secrets.json";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Saved {
    version: u32,
    fingerprints: Fingerprints,
}

pub fn restore(data_dir: &Path, warnings: &mut Vec<ToolError>) -> Secrets {
    let saved = sb_disk::read_store(&data_dir.join(FILE), |saved: &Saved| saved.version == VERSION);
    let saved = saved.unwrap_or_else(|why| {
        let loss = "a password that you typed before this start is not hidden from agents if a site shows it";
        warnings.push(ErrorCode::BadPath.because(format!("{why}; {loss}")));
        None
    });
    saved.map(|saved| Secrets::with(saved.fingerprints)).unwrap_or_default()
}

impl Browser {
    /// Where no profile is kept, no site keeps anything either.
    pub(crate) async fn save_secrets(&self) -> io::Result<()> {
        let mut written = self.secrets_written.clone().lock_owned().await;
        let fingerprints = self.secrets.to_store();
        let is_kept = self.setup.settings.current().persistent_profile;
        if written.as_ref() == Some(&fingerprints) || !(is_kept || fingerprints.is_empty()) {
            return Ok(());
        }
        let (path, saved) = (self.setup.data_dir.join(FILE), Saved { version: VERSION, fingerprints });
        sb_disk::blocking(move || {
            if saved.fingerprints.is_empty() {
                sb_disk::absent_is_fine(std::fs::remove_file(&path))?;
            } else {
                sb_disk::write_atomically(&path, &serde_json::to_vec(&saved)?)?;
            }
            *written = Some(saved.fingerprints);
            Ok(())
        })
        .await
    }
}
