//! Importing the person's logins. No cookie's name or value goes to the UI.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

// Not `Debug`: a file holds logins.
#[derive(Clone, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub enum LoginSource {
    Browser { browser: String, profile: String },
    File { text: String },
}

/// A profile of another browser on this machine.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(export, export_to = "ui.ts")]
pub struct BrowserProfile {
    pub browser: String,
    pub profile: String,
    pub label: String,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export, export_to = "ui.ts")]
pub struct LoginSite {
    pub site: String,
    pub cookies: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub enum LoginsRefusal {
    NotCookiesTxt { line: u32 },
    NotStorageState { cause: String },
    Unreadable { cause: String },
    Encrypted,
    Empty,
}

/// How far an import has come.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "stage", rename_all = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub enum LoginImport {
    Browsers { profiles: Vec<BrowserProfile> },
    Read { sites: Vec<LoginSite>, unreadable: u32 },
    Refused { refusal: LoginsRefusal },
    Done { cookies: u32, refused: u32 },
}
