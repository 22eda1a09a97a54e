//! Where each browser keeps its profiles.

use std::path::PathBuf;

use directories::BaseDirs;

pub enum Family {
    /// The product's name in its entry in the keyring, "NAME Safe Storage".
    Chromium {
        keyring_name: &'static str,
    },
    Firefox,
}

pub struct Browser {
    pub name: &'static str,
    pub family: Family,
    /// Below the user's configuration folder, or with `~/` below their home, or with `local/` below Windows's local
    /// application data.
    linux: &'static [&'static str],
    macos: &'static [&'static str],
    windows: &'static [&'static str],
}

/// On Linux some share the entry of the browser that they are made from.
const fn chromium(on_linux: &'static str, elsewhere: &'static str) -> Family {
    Family::Chromium { keyring_name: if cfg!(target_os = "linux") { on_linux } else { elsewhere } }
}

pub const BROWSERS: &[Browser] = &[
    Browser {
        name: "Firefox",
        family: Family::Firefox,
        // From version 147 on, a new installation uses the configuration folder.
        linux: &[
            "mozilla/firefox",
            "~/.mozilla/firefox",
            "~/snap/firefox/common/.mozilla/firefox",
            "~/.var/app/org.mozilla.firefox/config/mozilla/firefox",
            "~/.var/app/org.mozilla.firefox/.mozilla/firefox",
        ],
        macos: &["Firefox"],
        windows: &[
            "Mozilla/Firefox",
            "local/Packages/Mozilla.Firefox_n80bbvh6b1yt2/LocalCache/Roaming/Mozilla/Firefox",
        ],
    },
    Browser {
        name: "LibreWolf",
        family: Family::Firefox,
        linux: &["librewolf/librewolf", "~/.librewolf", "~/snap/librewolf/common/.librewolf"],
        macos: &["librewolf"],
        windows: &["librewolf"],
    },
    Browser { name: "Zen", family: Family::Firefox, linux: &["zen", "~/.zen"], macos: &["zen"], windows: &["zen"] },
    Browser {
        name: "Google Chrome",
        family: chromium("Chrome", "Chrome"),
        linux: &[
            "google-chrome",
            "google-chrome-beta",
            "google-chrome-unstable",
            "~/.var/app/com.google.Chrome/config/google-chrome",
        ],
        macos: &["Google/Chrome", "Google/Chrome Beta", "Google/Chrome Dev", "Google/Chrome Canary"],
        windows: &["local/Google/Chrome/User Data", "local/Google/Chrome Beta/User Data"],
    },
    Browser {
        name: "Chromium",
        family: chromium("Chromium", "Chromium"),
        linux: &["chromium", "~/snap/chromium/common/chromium", "~/.var/app/org.chromium.Chromium/config/chromium"],
        macos: &["Chromium"],
        windows: &["local/Chromium/User Data"],
    },
    Browser {
        name: "Microsoft Edge",
        family: chromium("Chromium", "Microsoft Edge"),
        linux: &[
            "microsoft-edge",
            "microsoft-edge-beta",
            "microsoft-edge-dev",
            "~/.var/app/com.microsoft.Edge/config/microsoft-edge",
        ],
        macos: &["Microsoft Edge", "Microsoft Edge Beta", "Microsoft Edge Dev"],
        windows: &["local/Microsoft/Edge/User Data"],
    },
    Browser {
        name: "Brave",
        family: chromium("Brave", "Brave"),
        linux: &[
            "BraveSoftware/Brave-Browser",
            "BraveSoftware/Brave-Browser-Beta",
            "BraveSoftware/Brave-Browser-Nightly",
            "~/snap/brave/current/.config/BraveSoftware/Brave-Browser",
            "~/.var/app/com.brave.Browser/config/BraveSoftware/Brave-Browser",
        ],
        macos: &["BraveSoftware/Brave-Browser", "BraveSoftware/Brave-Browser-Beta"],
        windows: &["local/BraveSoftware/Brave-Browser/User Data"],
    },
    Browser {
        name: "Vivaldi",
        family: chromium("Chrome", "Vivaldi"),
        linux: &["vivaldi", "vivaldi-snapshot", "~/.var/app/com.vivaldi.Vivaldi/config/vivaldi"],
        macos: &["Vivaldi"],
        windows: &["local/Vivaldi/User Data"],
    },
    Browser {
        name: "Opera",
        family: chromium("Chromium", "Opera"),
        linux: &["opera", "~/snap/opera/current/.config/opera", "~/.var/app/com.opera.Opera/config/opera"],
        macos: &["com.operasoftware.Opera", "com.operasoftware.OperaGX"],
        windows: &["Opera Software/Opera Stable", "Opera Software/Opera GX Stable"],
    },
    Browser { name: "Arc", family: chromium("Arc", "Arc"), linux: &[], macos: &["Arc/User Data"], windows: &[] },
];

impl Browser {
    /// On this system. They need not exist.
    pub fn folders(&self) -> Vec<PathBuf> {
        let Some(user) = BaseDirs::new() else { return Vec::new() };
        let written = match std::env::consts::OS {
            "macos" => self.macos,
            "windows" => self.windows,
            _ => self.linux,
        };
        let resolve = |folder: &&str| match folder.split_once('/') {
            Some(("~", rest)) => user.home_dir().join(rest),
            Some(("local", rest)) => user.data_local_dir().join(rest),
            _ => user.config_dir().join(folder),
        };
        written.iter().map(resolve).collect()
    }
}
