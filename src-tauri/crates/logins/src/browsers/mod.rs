//! The stores of Firefox, Chrome and their kin.

mod chromium;
mod database;
mod firefox;
#[cfg_attr(target_os = "linux", path = "keys/linux.rs")]
#[cfg_attr(target_os = "macos", path = "keys/macos.rs")]
#[cfg_attr(windows, path = "keys/windows.rs")]
mod keys;
mod known;

use std::{
    fs,
    path::{Path, PathBuf},
};

use known::{Browser, Family};
use sb_engine::{Cookie, SameSite};
use sb_protocol::ui::{BrowserProfile, LoginsRefusal};

/// A profile that has a store of cookies.
struct Found {
    name: String,
    database: PathBuf,
}

/// Each with its browser and that browser's folder.
fn find() -> Vec<(&'static Browser, PathBuf, Found)> {
    let mut all = Vec::new();
    for browser in known::BROWSERS {
        for root in browser.folders() {
            let found = match browser.family {
                Family::Chromium { .. } => chromium::profiles(&root),
                Family::Firefox => firefox::profiles(&root),
            };
            all.extend(found.into_iter().map(|found| (browser, root.clone(), found)));
        }
    }
    all
}

/// Those that have a store of cookies on this machine.
pub fn profiles() -> Vec<BrowserProfile> {
    let all = find();
    let describe = |(browser, root, found): &(&Browser, PathBuf, Found)| {
        let mut label = format!("{} · {}", browser.name, found.name);
        // As with a beta, or a snap beside a package.
        if all.iter().any(|(other, at, it)| other.name == browser.name && it.name == found.name && at != root) {
            label += &format!(" ({})", root.display());
        }
        BrowserProfile { browser: browser.name.into(), profile: found.database.display().to_string(), label }
    };
    all.iter().map(describe).collect()
}

/// Also gives the number that could not be decrypted. It opens only what [`profiles`] lists.
pub fn read(browser: &str, profile: &str) -> Result<(Vec<Cookie>, u32), LoginsRefusal> {
    let unreadable = |cause: String| LoginsRefusal::Unreadable { cause };
    let is_chosen = |(known, _, found): &(&Browser, _, Found)| {
        known.name == browser && found.database.display().to_string() == profile
    };
    let (browser, root, found) = find().into_iter().find(is_chosen).ok_or_else(|| unreadable("it is gone".into()))?;
    let read = match &browser.family {
        Family::Chromium { keyring_name } => chromium::read(&found.database, keys::Keys::new(keyring_name, &root)),
        Family::Firefox => firefox::read(&found.database).map(|cookies| (cookies, 0)),
    };
    read.map_err(|why| unreadable(why.to_string()))
}

fn folders_in(parent: &Path) -> Vec<PathBuf> {
    let mut folders: Vec<_> = fs::read_dir(parent).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    folders.sort();
    folders
}

fn name_of(folder: &Path) -> String {
    folder.file_name().unwrap_or_default().to_string_lossy().into()
}

/// Both families number them so, and have another number for a cookie without the attribute.
fn same_site(number: i64) -> Option<SameSite> {
    [SameSite::None, SameSite::Lax, SameSite::Strict].get(usize::try_from(number).ok()?).copied()
}
