//! Which files came from the web. One is known by its path, also after an edit, and by its contents, also after a move.

use std::{collections::VecDeque, fs::File, io::Read, path::Path};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

const MOST_KEPT: usize = 5000;
/// With the length, this much of a file stands for all of it.
const HASHED_BYTES: u64 = 64 << 10;

/// It holds hashes, so that it is no list of what was downloaded.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Fingerprint {
    path: u64,
    bytes: u64,
    start: u64,
}

impl Fingerprint {
    pub fn of(file: &Path) -> Option<Self> {
        let real = file.canonicalize().ok()?;
        let (opened, mut start) = (File::open(&real).ok()?, Vec::new());
        let bytes = opened.metadata().ok()?.len();
        opened.take(HASHED_BYTES).read_to_end(&mut start).ok()?;
        Some(Self { path: hash(real.as_os_str().as_encoded_bytes()), bytes, start: hash(&start) })
    }
}

fn hash(bytes: &[u8]) -> u64 {
    Sha256::digest(bytes).iter().take(8).fold(0, |sum, byte| sum << 8 | u64::from(*byte))
}

/// The latest is first.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Downloaded(VecDeque<Fingerprint>);

impl Downloaded {
    pub fn add(&mut self, file: Fingerprint) {
        self.0.retain(|known| *known != file);
        self.0.push_front(file);
        self.0.truncate(MOST_KEPT);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has(&self, file: Fingerprint) -> bool {
        self.0.iter().any(|known| known.path == file.path || (known.bytes, known.start) == (file.bytes, file.start))
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_download_is_known_after_a_copy_and_after_an_edit() {
        let folder = tempfile::tempdir().unwrap();
        let put = |name: &str, text: &str| {
            fs::write(folder.path().join(name), text).unwrap();
            Fingerprint::of(&folder.path().join(name)).unwrap()
        };
        let mut downloaded = Downloaded::default();
        downloaded.add(put("report.html", "theirs"));
        assert!(downloaded.has(put("copy.html", "theirs")));
        assert!(downloaded.has(put("report.html", "theirs, edited")));
        assert!(!downloaded.has(put("own.html", "my own")));
    }
}
