//! Firefox's `cookies.sqlite`, and its saved session, which alone has the cookies without an expiry date.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::Result;
use rusqlite::Row;
use sb_engine::{Cookie, SameSite};
use serde::Deserialize;

use super::{Found, database, folders_in, name_of, same_site};

const DATABASE: &str = "cookies.sqlite";
/// Of the schema. Before it, a cookie without the attribute has the number of `SameSite=None`.
const TELLS_UNSET_SAME_SITE: u32 = 15;
const COUNTS_MILLISECONDS: u32 = 16;

/// The first is there while Firefox runs, and the second after it has quit.
const SESSION_FILES: [&str; 2] = ["sessionstore-backups/recovery.jsonlz4", "sessionstore.jsonlz4"];
const LZ4_MARK: &[u8] = b"mozLz40\0";
const MAX_SESSION_BYTES: usize = 512 << 20;

#[derive(Deserialize)]
struct Session {
    #[serde(default)]
    cookies: Vec<SessionCookie>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct SessionCookie {
    host: String,
    path: String,
    name: String,
    value: String,
    secure: bool,
    httponly: bool,
    same_site: Option<i64>,
    origin_attributes: OriginAttributes,
}

#[derive(Default, PartialEq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct OriginAttributes {
    user_context_id: u32,
    private_browsing_id: u32,
    partition_key: String,
}

/// `profiles.ini` lacks those of the newer profile menu, and is needed only for those that are kept elsewhere.
pub fn profiles(root: &Path) -> Vec<Found> {
    let ini = fs::read_to_string(root.join("profiles.ini")).unwrap_or_default();
    let listed = ini.lines().filter_map(|line| line.trim().strip_prefix("Path=")).map(|path| root.join(path));
    let mut folders: Vec<PathBuf> = listed.chain(folders_in(root)).chain(folders_in(&root.join("Profiles"))).collect();
    folders.sort();
    folders.dedup();
    let found = folders.into_iter().map(|folder| {
        // A folder's name is a random word, a dot, and the profile's name.
        let name = name_of(&folder);
        Found { name: name.split_once('.').map_or(&*name, |(_, own)| own).into(), database: folder.join(DATABASE) }
    });
    found.filter(|found| found.database.is_file()).collect()
}

pub fn read(file: &Path) -> Result<Vec<Cookie>> {
    let mut cookies = database::read(file, |connection| {
        let schema = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
        let mut rows = connection.prepare("SELECT * FROM moz_cookies ORDER BY creationTime")?;
        rows.query_map([], |row| stored(row, schema))?.filter_map(Result::transpose).collect::<Result<Vec<_>, _>>()
    })?;
    let session = SESSION_FILES.iter().find_map(|name| read_session(&file.parent()?.join(name)));
    let ordinary = session.into_iter().flat_map(|session| session.cookies);
    cookies.extend(ordinary.filter(|it| it.origin_attributes == OriginAttributes::default()).map(|it| Cookie {
        name: it.name,
        value: it.value,
        domain: domain(it.host),
        path: it.path,
        expires: None,
        secure: it.secure,
        http_only: it.httponly,
        same_site: it.same_site.and_then(same_site),
    }));
    Ok(cookies)
}

/// One that is kept apart, in a container or under another site, would mix with the person's own here.
fn stored(row: &Row, schema: u32) -> rusqlite::Result<Option<Cookie>> {
    let attributes = database::text(row, "originAttributes")?.unwrap_or_default();
    let is_apart = ["userContextId=", "privateBrowsingId=", "partitionKey="].iter().any(|key| attributes.contains(key));
    let [name, value, host, path] = ["name", "value", "host", "path"].map(|column| database::text(row, column));
    let (Some(name), Some(value), Some(host), Some(path), false) = (name?, value?, host?, path?, is_apart) else {
        return Ok(None);
    };
    let expiry: i64 = row.get("expiry")?;
    let same_site = row.get::<_, Option<i64>>("sameSite")?.and_then(same_site);
    Ok(Some(Cookie {
        name,
        value,
        domain: domain(host),
        path,
        expires: Some(if schema >= COUNTS_MILLISECONDS { expiry / 1000 } else { expiry }),
        secure: row.get("isSecure")?,
        http_only: row.get("isHttpOnly")?,
        same_site: same_site.filter(|it| *it != SameSite::None || schema >= TELLS_UNSET_SAME_SITE),
    }))
}

/// Firefox has an IPv6 address without its brackets.
fn domain(host: String) -> String {
    if host.contains(':') && !host.starts_with('[') { format!("[{host}]") } else { host }
}

fn read_session(file: &Path) -> Option<Session> {
    let bytes = fs::read(file).ok()?;
    let (size, block) = lz4_flex::block::uncompressed_size(bytes.strip_prefix(LZ4_MARK)?).ok()?;
    serde_json::from_slice(&lz4_flex::block::decompress(block, size.min(MAX_SESSION_BYTES)).ok()?).ok()
}
