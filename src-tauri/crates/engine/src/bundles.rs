//! The built scripts of `src-tauri/page`, which an engine puts into its pages.

use serde::Serialize;

#[derive(Clone, Copy)]
pub struct Bundles {
    /// For the isolated world of every frame, on the native engine.
    pub native: &'static str,
    /// The same, on Chromium.
    pub chromium: &'static str,
    /// For the page's own world, through [`Bundles::main_world_with`].
    pub main_world: &'static str,
    pub shared_worker: &'static str,
}

impl Bundles {
    /// The script for the page's own world, which installs these hooks.
    pub fn main_world_with(&self, hooks: &[Hook]) -> String {
        format!("((HOOKS) => {{{}}})({})", self.main_world, serde_json::json!(hooks))
    }

    /// The script that gives [`Hook::Exchanges`] its routes.
    pub fn main_world_routes(routes: &[sb_protocol::values::testing::Route]) -> String {
        let detail = serde_json::json!(serde_json::json!(routes).to_string());
        format!("performance.dispatchEvent(new CustomEvent('sidebar-routes', {{ detail: {detail} }}))")
    }
}

/// A part of the script for the page's own world. Each engine asks for those that it has no API for.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "engine.ts"))]
#[serde(rename_all = "camelCase")]
pub enum Hook {
    PermissionPrompts,
    ClipboardReports,
    SessionClipboard,
    ClosedRoots,
    /// Keeps a file input that is outside the page until it has its files.
    FileInputs,
    Causes,
    Listeners,
    FilePicker,
    Print,
    ModelContext,
    MissingFeatures,
    PdfMatches,
    Console,
    ConsoleLimit,
    Errors,
    Exchanges,
    Requests,
    UnstoredBodies,
    FetchLimit,
    TitleLimit,
}
