//! Another browser's SQLite file.

use std::{fs, path::Path};

use anyhow::Result;
use rusqlite::{Connection, Row, types::ValueRef};

/// Reads a copy, because a running browser locks its file, and SQLite writes beside one that it opens.
pub fn read<T>(file: &Path, query: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T> {
    let scratch = tempfile::Builder::new().prefix("sidebar-browser-import-").tempdir()?;
    let folder = scratch.path().join("private");
    sb_disk::make_private_dir(&folder)?;
    fs::write(folder.join("copy"), fs::read(file)?)?;
    // These have the latest changes, or what undoes a half-written one.
    for suffix in ["-wal", "-journal"] {
        let mut beside = file.as_os_str().to_owned();
        beside.push(suffix);
        if let Some(bytes) = sb_disk::absent_is_fine(fs::read(beside))? {
            fs::write(folder.join(format!("copy{suffix}")), bytes)?;
        }
    }
    let connection = Connection::open(folder.join("copy"))?;
    Ok(query(&connection)?)
}

/// A text or a blob. Browsers store whatever bytes a site sent.
pub fn bytes<'row>(row: &'row Row, column: &str) -> rusqlite::Result<&'row [u8]> {
    Ok(match row.get_ref(column)? {
        ValueRef::Text(bytes) | ValueRef::Blob(bytes) => bytes,
        _ => &[],
    })
}

/// `None` unless it is UTF-8.
pub fn text(row: &Row, column: &str) -> rusqlite::Result<Option<String>> {
    Ok(String::from_utf8(bytes(row, column)?.into()).ok())
}
