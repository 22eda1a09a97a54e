//! WebKit's processes, which it tells us nothing about, as `/proc` shows them.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

fn threads_of(process: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(process.join("task")).into_iter().flatten().flatten().map(|thread| thread.path())
}

fn children_of(process: &Path) -> Vec<PathBuf> {
    let ids: String = threads_of(process).flat_map(|thread| fs::read_to_string(thread.join("children"))).collect();
    ids.split_whitespace().map(|id| Path::new("/proc").join(id)).collect()
}

/// What our children, among them the network processes, have open.
pub fn open_files() -> io::Result<Vec<PathBuf>> {
    let mut open = Vec::new();
    for child in children_of(Path::new("/proc/self")) {
        let descriptors = fs::read_dir(child.join("fd"))?.flatten();
        open.extend(descriptors.filter_map(|descriptor| fs::read_link(descriptor.path()).ok()));
    }
    Ok(open)
}

/// Whether a page's process may be running a worker that other pages rely on. Yes, if none can be seen.
pub fn may_run_shared_workers() -> bool {
    let mut unseen = children_of(Path::new("/proc/self"));
    let none_seen = unseen.is_empty();
    while let Some(process) = unseen.pop() {
        let mut names = threads_of(&process).flat_map(|thread| fs::read_to_string(thread.join("comm")));
        if names.any(|name| name.contains("SharedWorker") || name.contains("ServiceWorker")) {
            return true;
        }
        unseen.extend(children_of(&process));
    }
    none_seen
}
