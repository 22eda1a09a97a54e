//! The user's display on Linux. Many MCP clients hide it from the servers that they start.

use std::{ffi::OsString, fs};

use anyhow::{Result, ensure};

const DISPLAYS: [&str; 2] = ["DISPLAY", "WAYLAND_DISPLAY"];
/// The starts of the names of what a window needs besides, and of the user's language and input method.
const COMPANIONS: [&str; 7] = ["XAUTHORITY", "XDG_", "DBUS_SESSION_BUS_ADDRESS", "GTK_", "GDK_", "XMODIFIERS", "LANG"];

pub fn check() -> Result<()> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    ensure!(
        !cfg!(target_os = "linux") || DISPLAYS.into_iter().any(is_set),
        "a window needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set; `sidebar-browser serve` needs none"
    );
    Ok(())
}

/// The variables that we lack, from the nearest process above ours that has a display.
pub fn from_ancestors() -> Vec<(String, OsString)> {
    let parent_of = |process: &String| {
        let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
        Some(status.lines().find_map(|line| line.strip_prefix("PPid:"))?.trim().to_owned())
    };
    let variables_of = |process: String| {
        let all = String::from_utf8_lossy(&fs::read(format!("/proc/{process}/environ")).ok()?).into_owned();
        let wanted = |(name, value): &(&str, &str)| {
            let is_companion =
                COMPANIONS.iter().any(|it| name.starts_with(it)) || name.to_lowercase().ends_with("_proxy");
            !value.is_empty() && (DISPLAYS.contains(name) || is_companion && std::env::var_os(name).is_none())
        };
        let found = all.split('\0').filter_map(|entry| entry.split_once('=')).filter(wanted);
        let found: Vec<(String, OsString)> = found.map(|(name, value)| (name.into(), value.into())).collect();
        found.iter().any(|(name, _)| DISPLAYS.contains(&name.as_str())).then_some(found)
    };
    std::iter::successors(parent_of(&"self".into()), parent_of).find_map(variables_of).unwrap_or_default()
}
