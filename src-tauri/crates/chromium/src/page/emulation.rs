//! What a page is told of its user's device, language and network, besides its size.

use std::sync::Arc;

use parking_lot::Mutex;
use sb_engine::Result;
use sb_protocol::{ErrorCode, tools::excerpt, values::testing::Emulation};

use super::{frames::Frames, link::Link, network::SocketRules, view::View};
use crate::cdp::{CdpError, Session, commands::*};

pub struct Emulator {
    link: Arc<Link>,
    frames: Arc<Frames>,
    sockets: Arc<SocketRules>,
    view: Arc<View>,
    emulation: Mutex<Emulation>,
}

impl Emulator {
    pub fn new(link: Arc<Link>, frames: Arc<Frames>, sockets: Arc<SocketRules>, view: Arc<View>) -> Self {
        Self { link, frames, sockets, view, emulation: Mutex::default() }
    }

    /// For a new session, before its page runs.
    pub fn prepare(&self, session: &Session) {
        self.link.instance().user_agent.hide_headless(session);
        if *self.emulation.lock() != Emulation::default() {
            self.send(session);
        }
    }

    pub async fn set(&self, wanted: Emulation) -> Result<()> {
        let session = self.link.live()?;
        let before = self.emulation.lock().clone();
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
            self.emulation.lock().time_zone = None;
            let sent = session.send(EmulateTimeZone { timezone_id: wanted.time_zone.clone().unwrap_or_default() });
            sent.await.map_err(|error| refused("timeZone", &wanted.time_zone, error))?;
            self.emulation.lock().time_zone.clone_from(&wanted.time_zone);
        }
        if wanted.locale != before.locale {
            let sent = session.send(EmulateLocale { locale: wanted.locale.clone().unwrap_or_default() });
            sent.await.map_err(|error| refused("locale", &wanted.locale, error))?;
        }
        self.emulation.lock().clone_from(&wanted);
        self.sockets.set_offline(wanted.offline);
        for session in self.frames.sessions() {
            self.send(&session);
        }
        self.view.emulate(wanted).await?;
        self.link.reply(session.send(Evaluate::default())).await.map(drop)
    }

    fn send(&self, session: &Session) {
        let emulation = self.emulation.lock().clone();
        session.post(self.link.instance().user_agent.emulating(&emulation));
        session.post(EmulateTimeZone { timezone_id: emulation.time_zone.unwrap_or_default() });
        session.post(EmulateLocale { locale: emulation.locale.unwrap_or_default() });
        session.post(EmulateTouch { enabled: emulation.phone });
        let offline = emulation.offline;
        if self.link.instance().has_offline_rules {
            self.sockets.send(session);
            session.post(SetNetworkState { offline, latency: 0, download_throughput: -1, upload_throughput: -1 });
        } else {
            session.post(EmulateWholeNetwork { offline, latency: 0, download_throughput: -1, upload_throughput: -1 });
        }
    }
}
