//! A profile's folder on disk: its lock, the preferences that we start with, and what is left of it afterwards.

use std::{fs, io, path::Path};

use serde_json::json;

/// Written at a clean stop if the profile had no cookie, and removed at each start.
const NO_COOKIES: &str = "No Cookies";

pub const DOWNLOADS: &str = "Partial Downloads";

/// Where Chromium would save each tab's addresses and form contents. No preference stops that, but a file in the
/// folder's place does.
const TAB_STATE: [&str; 2] = ["Default/Sessions", "Default/Sessions_Encrypted"];

const CACHES: [&str; 14] = [
    DOWNLOADS,
    "GPUPersistentCache",
    "GrShaderCache",
    "GraphiteDawnCache",
    "ShaderCache",
    "component_crx_cache",
    "Default/Cache",
    "Default/Code Cache",
    "Default/DawnGraphiteCache",
    "Default/DawnWebGPUCache",
    "Default/GPUCache",
    "Default/Session Storage",
    "Default/Shared Dictionary",
    "Default/blob_storage",
];

/// Each has a folder for every site that stored something in it.
const SITE_STORES: [&str; 4] = ["IndexedDB", "WebStorage", "File System", "Service Worker"];

/// Whether a running Chromium has the folder.
#[cfg(unix)]
pub fn is_locked(folder: &Path) -> bool {
    // The lock itself names a process id, which may be another program's by now; only a live Chromium listens.
    fs::read_link(folder.join("SingletonSocket")).and_then(std::os::unix::net::UnixStream::connect).is_ok()
}

#[cfg(windows)]
pub fn is_locked(folder: &Path) -> bool {
    fs::remove_file(folder.join("lockfile")).is_err_and(|error| error.kind() != io::ErrorKind::NotFound)
}

/// Readies a folder that is not locked.
pub fn prepare(folder: &Path) -> io::Result<()> {
    sb_disk::make_private_dir(&folder.join("Default"))?;
    for stale in [NO_COOKIES, "SingletonLock"] {
        let _ = fs::remove_file(folder.join(stale));
    }
    for stale in TAB_STATE.into_iter().chain([DOWNLOADS]) {
        let _ = fs::remove_dir_all(folder.join(stale));
    }
    sb_disk::make_private_dir(&folder.join(DOWNLOADS))?;
    for blocked in TAB_STATE {
        fs::write(folder.join(blocked), "")?;
    }
    let preferences = json!({
        "alternate_error_pages": { "enabled": false },
        "autofill": { "profile_enabled": false, "credit_card_enabled": false },
        "browser": { "enable_spellchecking": false },
        "certificates": { "ca_certificates": system_certificates() },
        "credentials_enable_service": false,
        "devtools": { "preferences": { "currentDockState": "\"undocked\"" } },
        "history": { "saving_disabled": true },
        // Preloading would request documents that nobody went to.
        "net": { "network_prediction_options": 2 },
        // Else Chromium hands `mailto:` and its like to other programs, unasked.
        "policy": {
            "url_blocklist": ["*"],
            "url_allowlist": ["http://*", "https://*", "about:*", "blob:*", "data:*", "chrome-extension://*", "devtools://*"],
        },
        "printing": { "enabled": false },
        "profile": { "default_content_setting_values": { "automatic_downloads": 1 } },
        "safebrowsing": { "enabled": false },
        // Else session cookies go when the last tab closes.
        "session": { "restore_on_startup": 1 },
        "signin": { "allowed": false, "allowed_on_next_startup": false },
    });
    fs::write(folder.join("Default/Preferences"), preferences.to_string())
}

/// Chromium reads the system's store by itself, except on Linux.
fn system_certificates() -> Vec<String> {
    #[cfg(target_os = "linux")]
    {
        use base64::{Engine, prelude::BASE64_STANDARD};
        rustls_native_certs::load_native_certs().certs.iter().map(|der| BASE64_STANDARD.encode(der)).collect()
    }
    #[cfg(not(target_os = "linux"))]
    Vec::new()
}

pub fn note_no_cookies(folder: &Path) {
    // Without the note the profile is only kept.
    let _ = fs::write(folder.join(NO_COOKIES), "");
}

/// Deletes the caches, and says whether a cookie or stored data is left. In doubt, it is.
pub fn tidy(folder: &Path) -> bool {
    for cache in CACHES {
        let _ = fs::remove_dir_all(folder.join(cache));
    }
    let entries = |name: &str| fs::read_dir(folder.join("Default").join(name)).into_iter().flatten().flatten();
    let cookies = folder.join("Default").exists() && !folder.join(NO_COOKIES).exists();
    let site_data = SITE_STORES.into_iter().flat_map(entries).any(|entry| entry.path().is_dir());
    // LevelDB keeps new entries in a log, and moves them to tables. Each site's key begins with `META`.
    let local_storage = entries("Local Storage/leveldb").map(|entry| entry.path()).any(|file| {
        let is = |extension: &str| file.extension().is_some_and(|found| found == extension);
        is("ldb") || is("log") && fs::read(&file).map_or(true, |log| log.windows(4).any(|bytes| bytes == b"META"))
    });
    cookies || site_data || local_storage
}
