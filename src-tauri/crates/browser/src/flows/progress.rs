//! Which rows a flow has done. The file beside the flow only grows, a line at each change, so a kill loses nothing.

use std::{
    collections::HashMap,
    fs::{File, TryLockError},
    io::{self, Read, Write},
    path::Path,
};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Row;

const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum RowState {
    #[default]
    Due,
    /// It may have had its effect.
    Begun,
    Done,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Line {
    Head { version: u32 },
    Change { row: String, state: RowState },
}

pub struct Progress {
    file: File,
    /// For each row, a hash of its values and of how many earlier rows have the same. So rows may be added and moved.
    keys: Vec<String>,
    states: HashMap<String, RowState>,
}

impl Progress {
    /// `shared` are the values that all rows have. The file stays locked until this is dropped.
    pub fn open(path: &Path, rows: &[Row], shared: &[(String, String)]) -> io::Result<Self> {
        let mut file = File::options().read(true).append(true).create(true).open(path)?;
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(io::Error::other("another call is running this flow"));
        }
        let mut text = String::new();
        file.read_to_string(&mut text)?;
        let mut states = HashMap::new();
        // A kill may have cut the last line short.
        for line in text.lines().filter_map(|line| serde_json::from_str(line).ok()) {
            match line {
                Line::Head { version } if version > VERSION => {
                    return Err(io::Error::other("a newer release wrote it"));
                }
                Line::Head { .. } => {}
                Line::Change { row, state } => drop(states.insert(row, state)),
            }
        }
        let mut seen = HashMap::<_, u32>::new();
        let mut key = |row: &Row| -> io::Result<String> {
            let earlier = seen.entry(row.cells.clone()).or_default();
            *earlier += 1;
            Ok(format!("{:.32x}", Sha256::digest(serde_json::to_vec(&(&row.cells, shared, earlier))?)))
        };
        let mut progress = Self { file, keys: rows.iter().map(&mut key).collect::<io::Result<_>>()?, states };
        if text.is_empty() {
            progress.append(&Line::Head { version: VERSION })?;
        } else if !text.ends_with('\n') {
            progress.file.write_all(b"\n")?;
        }
        Ok(progress)
    }

    fn append(&mut self, line: &Line) -> io::Result<()> {
        self.file.write_all((serde_json::to_string(line)? + "\n").as_bytes())
    }

    fn key_of(&self, row: &Row) -> String {
        self.keys.get(row.number as usize - 1).cloned().unwrap_or_default()
    }

    pub fn state_of(&self, row: &Row) -> RowState {
        self.states.get(&self.key_of(row)).copied().unwrap_or_default()
    }

    pub fn set(&mut self, row: &Row, state: RowState) -> io::Result<()> {
        if self.state_of(row) != state {
            self.append(&Line::Change { row: self.key_of(row), state })?;
            self.states.insert(self.key_of(row), state);
        }
        Ok(())
    }
}
