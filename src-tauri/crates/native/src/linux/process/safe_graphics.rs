//! Some graphics drivers kill the app at its first page. The next start then draws pages on the processor.
//!
//! Such a death leaves no chance to note it, so a file is made before the first page, and removed if the app lives on.

use std::{
    cell::Cell,
    fs,
    path::{Path, PathBuf},
};

const FILE: &str = "safe-graphics.json";
const CONTENT: &[u8] = br#"{"version":1}"#;

#[derive(Clone, Copy, PartialEq)]
enum Trial {
    Due,
    Running,
    Over,
}

pub struct SafeGraphics {
    file: PathBuf,
    is_on: bool,
    trial: Cell<Trial>,
}

impl SafeGraphics {
    pub fn in_folder(data_dir: &Path) -> Self {
        Self::new(data_dir, has_gpu())
    }

    fn new(data_dir: &Path, has_gpu: bool) -> Self {
        let file = data_dir.join(FILE);
        let is_on = file.exists();
        Self { file, is_on, trial: Cell::new(if has_gpu && !is_on { Trial::Due } else { Trial::Over }) }
    }

    /// `None` unless safe mode is on.
    pub fn explanation(&self) -> Option<String> {
        let file = self.file.display();
        self.is_on.then(|| {
            format!(
                "pages are drawn without the GPU, since a run died at its first page; delete {file} to try it again"
            )
        })
    }

    /// Call it before each page. It says whether a trial has begun, which [`Self::end_trial`] must end.
    pub(crate) fn begin_trial(&self) -> bool {
        let has_begun = self.trial.get() == Trial::Due && sb_disk::write_atomically(&self.file, CONTENT).is_ok();
        if has_begun {
            self.trial.set(Trial::Running);
        }
        has_begun
    }

    pub(crate) fn end_trial(&self) {
        if self.trial.replace(Trial::Over) == Trial::Running {
            let _ = fs::remove_file(&self.file);
        }
    }
}

pub(super) fn has_gpu() -> bool {
    let nodes = fs::read_dir("/dev/dri").into_iter().flatten().flatten();
    nodes.into_iter().any(|node| node.file_name().to_string_lossy().starts_with("renderD"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_death_during_the_trial_of_a_gpu_turns_it_on_and_it_then_stays_on() -> std::io::Result<()> {
        let folder = tempfile::tempdir()?;
        let start = |has_gpu| SafeGraphics::new(folder.path(), has_gpu);
        assert!(!start(false).begin_trial());

        let lives = start(true);
        assert!(lives.begin_trial() && !lives.begin_trial());
        lives.end_trial();
        let dies = start(true);
        assert!(dies.explanation().is_none() && dies.begin_trial());

        let safe = start(true);
        assert!(safe.explanation().is_some() && !safe.begin_trial());
        safe.end_trial();
        assert!(start(true).explanation().is_some());
        Ok(())
    }
}
