//! Finds a Chromium to start.

use std::{
    collections::HashSet,
    env, fs,
    path::{Path, PathBuf},
};
use which::{which, which_all_global};

use directories::BaseDirs;
use sb_protocol::{ErrorCode, ToolError, settings::Settings};

const VARIABLE: &str = "DSH_BROWSER_EXECUTABLE";

const PROGRAMS: [&str; 6] =
    ["chromium", "chromium-browser", "google-chrome-stable", "google-chrome", "chrome", "microsoft-edge"];

/// Inside Playwright's `chromium-REVISION` folder.
const IN_PLAYWRIGHT: [&str; 7] = [
    "chrome-linux64/chrome",
    "chrome-linux/chrome",
    "chrome-mac-arm64/Google Chrome for Testing.app/Contents/MacOS/Google Chrome for Testing",
    "chrome-mac-x64/Google Chrome for Testing.app/Contents/MacOS/Google Chrome for Testing",
    "chrome-mac/Chromium.app/Contents/MacOS/Chromium",
    "chrome-win64/chrome.exe",
    "chrome-win/chrome.exe",
];

/// The one that `executablePath` or the environment names, else all in Playwright's cache, on `PATH` and in the usual
/// places, in the order to try them. A named one that is missing is an error, never a reason to start another.
pub fn find_executables(settings: &Settings) -> Result<Vec<PathBuf>, ToolError> {
    let from_setting = settings.executable_path.clone().map(|path| (path, "executablePath"));
    let from_variable = env::var_os(VARIABLE).map(|path| (PathBuf::from(path), VARIABLE));
    if let Some((path, source)) = from_setting.into_iter().chain(from_variable).find(|(path, _)| path != Path::new(""))
    {
        return which(&path).map(|found| vec![found]).map_err(|_| {
            ErrorCode::EngineUnavailable.because(format!(
                "{source} names {}, which is not a program; point it at Chromium or Chrome, or unset it",
                path.display()
            ))
        });
    }
    let candidates = in_playwright_cache().into_iter().chain(PROGRAMS.map(PathBuf::from)).chain(usual_places());
    // A relative entry of `PATH` would find a program in whatever folder the app was started in.
    let absolute = candidates.flat_map(which_all_global).flatten().filter(|path| path.is_absolute());
    let mut seen = HashSet::new();
    let found: Vec<_> = absolute.filter(|path| seen.insert(path.canonicalize().ok())).collect();
    if found.is_empty() {
        let why = "no Chromium was found; install Chromium, Chrome or Edge, or set executablePath";
        return Err(ErrorCode::EngineUnavailable.because(why));
    }
    Ok(found)
}

/// Newest first.
fn in_playwright_cache() -> Vec<PathBuf> {
    let default = BaseDirs::new().map(|base| base.cache_dir().join("ms-playwright"));
    let cache = env::var_os("PLAYWRIGHT_BROWSERS_PATH").map(PathBuf::from).or(default);
    let entries = cache.into_iter().flat_map(fs::read_dir).flatten().flatten();
    let mut revisions: Vec<(u32, PathBuf)> = entries
        .filter_map(|entry| Some((entry.file_name().to_str()?.strip_prefix("chromium-")?.parse().ok()?, entry.path())))
        .collect();
    revisions.sort();
    revisions.iter().rev().flat_map(|(_, folder)| IN_PLAYWRIGHT.map(|inner| folder.join(inner))).collect()
}

fn usual_places() -> Vec<PathBuf> {
    let (roots, programs): (Vec<PathBuf>, &[&str]) = if cfg!(windows) {
        let roots = ["LOCALAPPDATA", "ProgramFiles", "ProgramFiles(x86)"].iter().filter_map(env::var_os);
        (
            roots.map(PathBuf::from).collect(),
            &[
                r"Google\Chrome\Application\chrome.exe",
                r"Chromium\Application\chrome.exe",
                r"Microsoft\Edge\Application\msedge.exe",
            ],
        )
    } else if cfg!(target_os = "macos") {
        let own = BaseDirs::new().map(|base| base.home_dir().join("Applications"));
        (
            own.into_iter().chain([PathBuf::from("/Applications")]).collect(),
            &[
                "Google Chrome.app/Contents/MacOS/Google Chrome",
                "Chromium.app/Contents/MacOS/Chromium",
                "Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
            ],
        )
    } else {
        let own = BaseDirs::new().map(|base| base.data_dir().to_owned());
        (
            ["/", "/var/lib"].map(PathBuf::from).into_iter().chain(own).collect(),
            &[
                "usr/bin/chromium",
                "opt/google/chrome/chrome",
                "snap/bin/chromium",
                "opt/microsoft/msedge/msedge",
                "flatpak/exports/bin/org.chromium.Chromium",
                "flatpak/exports/bin/com.google.Chrome",
            ],
        )
    };
    programs.iter().flat_map(|program| roots.iter().map(move |root| root.join(program))).collect()
}
