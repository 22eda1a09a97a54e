//! `cookies.json`: a profile's record on disk.

use std::{
    collections::{HashMap, HashSet},
    io,
    path::Path,
};

use sb_engine::Cookie;
use sb_protocol::settings::EngineKind;
use serde::{Deserialize, Serialize};

use super::record::{Contents, Cookies, Key, key_of, live_by_key};

pub const NAME: &str = "cookies.json";
const VERSION: u32 = 2;

#[derive(Deserialize)]
#[serde(untagged)]
enum AnyVersion {
    Current(Saved),
    First(SavedJars),
}

#[derive(Serialize, Deserialize)]
struct Saved {
    version: u32,
    cookies: Vec<Cookie>,
    #[serde(default, skip_serializing_if = "HashMap::is_empty")]
    unread: HashMap<EngineKind, HashSet<Key>>,
    #[serde(default, skip_serializing_if = "HashMap::is_empty")]
    own: HashMap<EngineKind, Vec<Cookie>>,
}

/// Version 1 had each engine's jar, and no record above them.
#[derive(Deserialize)]
struct SavedJars {
    version: u32,
    #[serde(flatten)]
    jars: HashMap<EngineKind, SavedJar>,
}

#[derive(Deserialize)]
struct SavedJar {
    /// `None` if it was never read.
    known: Option<Vec<Cookie>>,
    /// The changes that it had yet to be given. An expired cookie is a deletion.
    due: Vec<Cookie>,
}

/// Without a usable file, the cookies are those that the engines' own stores in `folder` turn out to have.
pub fn read(folder: &Path) -> Contents {
    let is_usable = |saved: &AnyVersion| match saved {
        AnyVersion::Current(saved) => saved.version == VERSION,
        AnyVersion::First(saved) => saved.version == 1,
    };
    sb_disk::remove_drafts(folder);
    let stores = EngineKind::ALL.into_iter().filter(|engine| folder.join(engine.to_string()).exists());
    let unread = Contents { unread: stores.map(|engine| (engine, HashSet::new())).collect(), ..Contents::default() };
    match sb_disk::read_or_set_aside(&folder.join(NAME), is_usable) {
        Some(AnyVersion::Current(Saved { cookies, unread, own, .. })) => {
            let own = own.into_iter().map(|(engine, own)| (engine, live_by_key(own))).collect();
            Contents { cookies: live_by_key(cookies), unread, own }
        }
        Some(AnyVersion::First(saved)) => merge(saved, unread),
        None => unread,
    }
}

fn merge(mut saved: SavedJars, mut contents: Contents) -> Contents {
    // The first to have a cookie gives its attributes, and WebKit's lack whether the site set SameSite.
    for (engine, jar) in EngineKind::ALL.into_iter().rev().filter_map(|engine| saved.jars.remove_entry(&engine)) {
        if jar.known.is_some() {
            contents.unread.remove(&engine);
        } else if let Some(changed_since) = contents.unread.get_mut(&engine) {
            changed_since.extend(jar.due.iter().map(key_of));
        }
        let latest: Cookies = jar.known.into_iter().flatten().chain(jar.due).map(|it| (key_of(&it), it)).collect();
        for (key, cookie) in latest.into_iter().filter(|(_, cookie)| cookie.is_live()) {
            contents.adopt(engine, key, cookie.without_insecure_none());
        }
    }
    contents
}

pub fn encode(contents: &Contents) -> io::Result<Vec<u8>> {
    let list = |cookies: &Cookies| cookies.values().cloned().collect();
    let own =
        contents.own.iter().filter(|(_, own)| !own.is_empty()).map(|(engine, own)| (*engine, list(own))).collect();
    let saved = Saved { version: VERSION, cookies: list(&contents.cookies), unread: contents.unread.clone(), own };
    Ok(serde_json::to_vec(&saved)?)
}

pub fn write(folder: &Path, encoded: &[u8]) -> io::Result<()> {
    sb_disk::make_private_dir(folder)?;
    sb_disk::write_atomically(&folder.join(NAME), encoded)
}
