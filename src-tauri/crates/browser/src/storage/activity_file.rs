//! `activity.jsonl`: a line with its version, and then a line for each step.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

use sb_protocol::{ErrorCode, Result, ToolError, ui::LoggedStep};
use tokio::sync::Mutex;

use super::stored_file::not_written;
use crate::sessions::activity_log::Unsaved;

const FILE: &str = "activity.jsonl";
const HEAD: &str = r#"{"version":1}"#;

pub struct ActivityFile {
    path: PathBuf,
    writing: Arc<Mutex<()>>,
}

impl ActivityFile {
    /// A line that a kill has cut short is left out.
    pub fn open(data_dir: &Path, warnings: &mut Vec<ToolError>) -> (Self, Vec<LoggedStep>) {
        let path = data_dir.join(FILE);
        let bytes = fs::read(&path).unwrap_or_default();
        let mut lines = bytes.split(|byte| *byte == b'\n');
        let steps = if bytes.is_empty() || lines.next() == Some(HEAD.as_bytes()) {
            lines.filter_map(|line| serde_json::from_slice(line).ok()).collect()
        } else {
            let aside = sb_disk::set_aside(&path).map(|aside| format!("; it was set aside as {}", aside.display()));
            let message = format!("{FILE}, with the agents' steps, cannot be read{}", aside.unwrap_or_default());
            warnings.push(ErrorCode::BadPath.because(message));
            Vec::new()
        };
        (Self { path, writing: Arc::default() }, steps)
    }

    pub async fn save(&self, unsaved: impl FnOnce() -> Option<Unsaved>) -> Result<()> {
        let writing = self.writing.clone().lock_owned().await;
        let (Some(unsaved), path) = (unsaved(), self.path.clone()) else { return Ok(()) };
        let write = move || {
            let _writing = writing;
            let (Unsaved::Later(steps) | Unsaved::All(steps)) = &unsaved;
            // Each begins with a line break, which also ends a line that was cut short.
            let line = |step| Ok(format!("\n{}", serde_json::to_string(step)?));
            let lines = steps.iter().map(line).collect::<io::Result<String>>()?;
            match sb_disk::absent_is_fine(fs::File::options().append(true).open(&path))? {
                Some(mut file) if matches!(unsaved, Unsaved::Later(_)) => file.write_all(lines.as_bytes()),
                _ => sb_disk::write_atomically(&path, format!("{HEAD}{lines}").as_bytes()),
            }
        };
        sb_disk::blocking(write).await.map_err(|error| not_written(&self.path, error))
    }
}
