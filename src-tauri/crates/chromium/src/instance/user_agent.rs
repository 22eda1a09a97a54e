//! What a Chromium tells sites about itself.

use std::env::consts::{ARCH, OS};

use sb_protocol::values::testing::Emulation;

use crate::cdp::{
    Session,
    commands::{ClientHints, SetUserAgent},
};

#[derive(Default)]
pub struct UserAgent(String);

impl UserAgent {
    pub fn new(reported: String) -> Self {
        Self(reported)
    }

    /// Sites refuse to sign a person in to a "HeadlessChrome".
    pub fn hide_headless(&self, session: &Session) {
        if self.0.contains("HeadlessChrome") {
            session.post(self.emulating(&Emulation::default()));
        }
    }

    pub fn emulating(&self, emulation: &Emulation) -> SetUserAgent {
        let (user_agent, accept_language) = (self.0.replace("HeadlessChrome", "Chrome"), emulation.locale.clone());
        if let Some((_, engine)) = user_agent.split_once(')').filter(|_| emulation.phone) {
            let user_agent = format!("Mozilla/5.0 (Linux; Android 10; K){}", engine.replace("Safari", "Mobile Safari"));
            let user_agent_metadata = ClientHints { platform: "Android", mobile: true, ..ClientHints::default() };
            return SetUserAgent { user_agent, user_agent_metadata, accept_language };
        }
        let platform = match OS {
            "macos" => "macOS",
            "windows" => "Windows",
            _ => "Linux",
        };
        let architecture = if ARCH == "aarch64" { "arm" } else { "x86" };
        let user_agent_metadata = ClientHints { platform, architecture, ..ClientHints::default() };
        SetUserAgent { user_agent, user_agent_metadata, accept_language }
    }
}
