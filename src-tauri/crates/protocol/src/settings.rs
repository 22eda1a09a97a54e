//! The keys of `config.toml`, with their defaults.

use std::{collections::BTreeMap, path::PathBuf};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[ts(export, export_to = "settings.ts")]
pub struct Settings {
    pub engine: EngineKind,
    pub port: u16,
    pub tools: ToolSet,
    pub allow_eval: bool,
    pub allow_native_input: bool,
    pub allow_uploads: bool,
    pub allow_unsandboxed: bool,
    /// Empty allows every host.
    pub allowed_hosts: Vec<String>,
    /// When the person is asked, on a site where they gave the login.
    pub approval: SiteRule,
    /// By host, in place of `approval`.
    pub site_rules: BTreeMap<String, SiteRule>,
    pub file_roots: Vec<PathBuf>,
    /// Unset means the user's Downloads folder.
    pub download_dir: Option<PathBuf>,
    pub persistent_profile: bool,
    pub share_logins: bool,
    /// 0 means never.
    pub human_idle_ms: u32,
    /// 0 means never.
    pub idle_timeout_ms: u32,
    pub start_url: String,
    /// `%s` stands for the words.
    pub search_url: String,
    /// Unset follows the system.
    pub proxy: Option<String>,
    pub agent_layout: AgentLayout,
    pub agent_view: AgentView,
    pub executable_path: Option<PathBuf>,
    pub headed: bool,
    pub width: u32,
    pub height: u32,
    pub quality: u8,
    pub max_sessions: u32,
    pub chromium_args: Vec<String>,
    pub cdp_endpoint: Option<String>,
    pub theme: Theme,
    pub language: Language,
    pub always_on_top: bool,
}

/// The whole numbers that a setting takes, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[ts(export, export_to = "settings.ts")]
pub struct Range {
    pub min: u32,
    pub max: u32,
}

/// Of a viewport, in the settings and in the `viewport` action.
pub const WIDTHS: Range = Range { min: 320, max: 3840 };
pub const HEIGHTS: Range = Range { min: 300, max: 2160 };
pub const PHONE: crate::Size = crate::Size { width: 390, height: 844 };
pub const MOST_CHROMIUMS: u32 = 32;

/// For each numeric setting, by its key.
pub fn ranges() -> BTreeMap<&'static str, Range> {
    let any = Range { min: 0, max: u32::MAX };
    BTreeMap::from([
        ("port", Range { min: 0, max: u16::MAX.into() }),
        ("humanIdleMs", any),
        ("idleTimeoutMs", any),
        ("width", WIDTHS),
        ("height", HEIGHTS),
        ("quality", Range { min: 1, max: 100 }),
        ("maxSessions", Range { min: 1, max: MOST_CHROMIUMS }),
    ])
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            engine: if cfg!(target_os = "linux") { EngineKind::Native } else { EngineKind::Chromium },
            // Below every system's range of ephemeral ports.
            port: 17615,
            tools: ToolSet::All,
            allow_eval: true,
            allow_native_input: true,
            allow_uploads: true,
            allow_unsandboxed: false,
            allowed_hosts: Vec::new(),
            approval: SiteRule::Consequences,
            site_rules: BTreeMap::new(),
            file_roots: Vec::new(),
            download_dir: None,
            persistent_profile: true,
            share_logins: false,
            human_idle_ms: 600_000,
            idle_timeout_ms: 300_000,
            start_url: "about:blank".into(),
            search_url: "https://www.bing.com/search?q=%s".into(),
            proxy: None,
            agent_layout: AgentLayout::Desktop,
            agent_view: AgentView::Follow,
            executable_path: None,
            headed: false,
            width: 1280,
            height: 800,
            quality: 62,
            max_sessions: 16,
            chromium_args: Vec::new(),
            cdp_endpoint: None,
            theme: Theme::System,
            language: Language::System,
            always_on_top: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, TS, strum::Display)]
#[strum(serialize_all = "camelCase")]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "settings.ts")]
pub enum EngineKind {
    Native,
    Chromium,
}

impl EngineKind {
    pub const ALL: [Self; 2] = [Self::Native, Self::Chromium];
}

/// When an agent's action waits for the person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "settings.ts")]
pub enum SiteRule {
    EveryChange,
    Consequences,
    Never,
    /// No agent loads or reads the site, whatever its logins.
    KeepOut,
}

/// The size that an agent's tab is laid out at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "settings.ts")]
pub enum AgentLayout {
    /// `width` by `height`.
    Desktop,
    Pane,
}

/// How a page that is larger than the pane is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "settings.ts")]
pub enum AgentView {
    /// At full size, around what the agent works on.
    Follow,
    /// Scaled down.
    Whole,
}

/// Which tools are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "settings.ts")]
pub enum ToolSet {
    All,
    Sidebar,
    Browser,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "settings.ts")]
pub enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "settings.ts")]
pub enum Language {
    System,
    En,
    Zh,
}
