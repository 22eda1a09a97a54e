//! Reads and writes a text file that is the user's, with errors that name it.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use sb_disk::{absent_is_fine, write_users_file};

/// A missing file is empty.
pub fn read(file: &Path) -> Result<String> {
    let text = absent_is_fine(fs::read_to_string(file)).with_context(|| format!("cannot read {}", file.display()))?;
    Ok(text.unwrap_or_default())
}

pub fn write(file: &Path, text: &str) -> Result<()> {
    let made = file.parent().map_or(Ok(()), fs::create_dir_all);
    made.and_then(|()| write_users_file(file, text.as_bytes()))
        .with_context(|| format!("cannot write {}", file.display()))
}
