//! The plugin as a package in a profile, for only a package can have a half in DSH's page.
//!
//! From version 11 on, pnpm moves each folder that it did not install out of `node_modules`, and DSH then does not
//! boot. It leaves links alone. Listing the package would need the profile's `package.json`, which only DSH can make.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use sb_disk::absent_is_fine;

use super::patch::PACKAGE;
use crate::users_file::write;

const FILES: [(&str, &str); 3] = [
    ("package.json", include_str!("../../../dsh-plugin/package.json")),
    ("dist/index.js", include_str!(concat!(env!("OUT_DIR"), "/dsh/index.js"))),
    ("dist/client.js", include_str!(concat!(env!("OUT_DIR"), "/dsh/client.js"))),
];

fn link_in(profile: &Path) -> PathBuf {
    profile.join("node_modules").join(PACKAGE)
}

pub fn install(profile: &Path) -> Result<()> {
    let link = link_in(profile);
    write_files(&profile.join(PACKAGE))?;
    remove_folder(&link)?;
    let linked = fs::create_dir_all(profile.join("node_modules")).and_then(|()| make_link(profile, &link));
    // A file system without links gets a copy.
    linked.or_else(|_| write_files(&link))
}

pub fn remove(profile: &Path) -> Result<()> {
    remove_folder(&link_in(profile)).and_then(|()| remove_folder(&profile.join(PACKAGE)))
}

fn write_files(folder: &Path) -> Result<()> {
    FILES.iter().try_for_each(|(name, text)| write(&folder.join(name), text))
}

/// Of a link, only the link goes.
fn remove_folder(folder: &Path) -> Result<()> {
    absent_is_fine(fs::remove_dir_all(folder)).map(drop).with_context(|| format!("cannot remove {}", folder.display()))
}

/// Relative, so that the profile can be moved.
#[cfg(unix)]
fn make_link(_profile: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(Path::new("..").join(PACKAGE), link)
}

/// A symbolic link would need an administrator.
#[cfg(windows)]
fn make_link(profile: &Path, link: &Path) -> io::Result<()> {
    junction::create(profile.join(PACKAGE), link)
}
