//! Chromium's `Cookies`, whose values are encrypted in each system's own way.

use std::{collections::HashMap, fs, path::Path};

use anyhow::Result;
use ring::digest::{SHA256, digest};
use rusqlite::Row;
use sb_engine::Cookie;
use serde::Deserialize;

use super::{Found, database, folders_in, keys::Keys, name_of, same_site};

const DATABASES: [&str; 2] = ["Network/Cookies", "Cookies"];
const NOT_THE_PERSONS: [&str; 2] = ["System Profile", "Guest Profile"];
/// Of the schema. From it on, a value is encrypted with the hash of its domain before it.
const HASHES_DOMAIN: u32 = 24;
/// Chromium counts microseconds from 1601.
const SECONDS_BEFORE_1970: i64 = 11_644_473_600;

#[derive(Deserialize)]
struct LocalState {
    profile: Profiles,
}

#[derive(Deserialize)]
struct Profiles {
    /// By folder.
    info_cache: HashMap<String, Named>,
}

#[derive(Deserialize)]
struct Named {
    name: String,
}

pub fn profiles(root: &Path) -> Vec<Found> {
    let state =
        fs::read(root.join("Local State")).ok().and_then(|json| serde_json::from_slice::<LocalState>(&json).ok());
    let mut names = state.map(|state| state.profile.info_cache).unwrap_or_default();
    // Opera's one profile may be the folder itself.
    let found = folders_in(root).into_iter().chain([root.into()]).filter_map(|folder| {
        let name = Some(name_of(&folder)).filter(|name| name != "Network" && !NOT_THE_PERSONS.contains(&&**name))?;
        let database = DATABASES.iter().map(|file| folder.join(file)).find(|file| file.is_file())?;
        Some(Found { name: names.remove(&name).map_or(name, |named| named.name), database })
    });
    found.collect()
}

/// Also gives the number that could not be decrypted.
pub fn read(file: &Path, keys: Keys) -> Result<(Vec<Cookie>, u32)> {
    let (schema, rows) = database::read(file, |connection| {
        let version = "SELECT CAST(value AS INTEGER) FROM meta WHERE key = 'version'";
        let schema: u32 = connection.query_row(version, [], |row| row.get(0))?;
        // One that is kept under another site would mix with the person's own here.
        let mut rows =
            connection.prepare("SELECT * FROM cookies WHERE top_frame_site_key = '' ORDER BY creation_utc")?;
        Ok((schema, rows.query_map([], stored)?.filter_map(Result::transpose).collect::<Result<Vec<_>, _>>()?))
    })?;
    // The keyring may ask the person to unlock it, so the copy is gone by now.
    let (mut cookies, mut unreadable) = (Vec::new(), 0);
    for (cookie, encrypted) in rows.into_iter().filter(|(cookie, _)| cookie.is_live()) {
        let hash = digest(&SHA256, cookie.domain.as_bytes());
        let prefix = if schema >= HASHES_DOMAIN { hash.as_ref() } else { &[] };
        let value_in = |plain: Vec<u8>| String::from_utf8(plain.strip_prefix(prefix)?.into()).ok();
        if encrypted.is_empty() {
            cookies.push(cookie);
        } else if let Some(value) = keys.decrypt(&encrypted).into_iter().find_map(value_in) {
            cookies.push(Cookie { value, ..cookie });
        } else {
            unreadable += 1;
        }
    }
    Ok((cookies, unreadable))
}

/// With its encrypted value, if it has one.
fn stored(row: &Row) -> rusqlite::Result<Option<(Cookie, Vec<u8>)>> {
    let [name, value, domain, path] = ["name", "value", "host_key", "path"].map(|column| database::text(row, column));
    let (Some(name), Some(value), Some(domain), Some(path)) = (name?, value?, domain?, path?) else { return Ok(None) };
    let expires: i64 = row.get("expires_utc")?;
    let cookie = Cookie {
        name,
        value,
        domain,
        path,
        expires: (expires != 0).then_some(expires / 1_000_000 - SECONDS_BEFORE_1970),
        secure: row.get("is_secure")?,
        http_only: row.get("is_httponly")?,
        same_site: same_site(row.get("samesite")?),
    };
    Ok(Some((cookie, database::bytes(row, "encrypted_value")?.into())))
}
