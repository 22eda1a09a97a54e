//! What a page is told of its user's device, language and network, besides its size.

use std::env::consts::{ARCH, OS};

use sb_engine::Result;
use sb_protocol::{ErrorCode, tools::excerpt, values::testing::Emulation};

use super::{Instance, Tab};
use crate::cdp::{CdpError, Session, commands::*};

impl Instance {
    /// Sites refuse to sign a person in to a "HeadlessChrome".
    pub fn hide_headless(&self, session: &Session) {
        if self.user_agent.contains("HeadlessChrome") {
            session.post(self.identity(&Emulation::default()));
        }
    }

    fn identity(&self, emulation: &Emulation) -> SetUserAgent {
        let (user_agent, accept_language) =
            (self.user_agent.replace("HeadlessChrome", "Chrome"), emulation.locale.clone());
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

impl Tab {
    pub(super) async fn set_emulation(&self, wanted: Emulation) -> Result<()> {
        let session = self.live()?;
        let before = self.state.lock().emulation.clone();
        let refused = |name: &str, value: &Option<String>, error| match error {
            CdpError::Refused(why) => {
                let value = excerpt(value.as_deref().unwrap_or_default());
                ErrorCode::BadArgs.because(format!("Chromium refused the {name} {value}: {why}; give another")).into()
            }
            CdpError::Gone => sb_engine::EngineError::Crashed,
        };
        if wanted.time_zone != before.time_zone {
            // Chromium checks a zone only if it has none.
            session.post(EmulateTimeZone::default());
            self.state.lock().emulation.time_zone = None;
            let sent = session.send(EmulateTimeZone { timezone_id: wanted.time_zone.clone().unwrap_or_default() });
            sent.await.map_err(|error| refused("timeZone", &wanted.time_zone, error))?;
            self.state.lock().emulation.time_zone.clone_from(&wanted.time_zone);
        }
        if wanted.locale != before.locale {
            let sent = session.send(EmulateLocale { locale: wanted.locale.clone().unwrap_or_default() });
            sent.await.map_err(|error| refused("locale", &wanted.locale, error))?;
        }
        self.state.lock().emulation = wanted;
        for session in self.link.instance.targets.sessions_of(self) {
            self.send_emulation(&session);
        }
        self.update_view().await?;
        self.reply(session.send(Evaluate::default())).await.map(drop)
    }

    pub(super) fn send_emulation(&self, session: &Session) {
        let emulation = self.state.lock().emulation.clone();
        session.post(self.link.instance.identity(&emulation));
        session.post(EmulateTimeZone { timezone_id: emulation.time_zone.unwrap_or_default() });
        session.post(EmulateLocale { locale: emulation.locale.unwrap_or_default() });
        session.post(EmulateTouch { enabled: emulation.phone });
        let offline = emulation.offline;
        if self.link.instance.has_offline_rules {
            self.send_socket_rules(session);
            session.post(SetNetworkState { offline, latency: 0, download_throughput: -1, upload_throughput: -1 });
        } else {
            session.post(EmulateWholeNetwork { offline, latency: 0, download_throughput: -1, upload_throughput: -1 });
        }
    }
}
