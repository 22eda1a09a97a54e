//! Restricts a tab's WebSockets. Chromium does not hold those for us, but can pretend that their host is offline.

use std::sync::Arc;

use parking_lot::Mutex;
use sb_engine::AllowedHost;
use sb_protocol::{ErrorCode, Result};
use serde_json::Value;
use url::Host;

use crate::{
    cdp::{
        CdpError, Session,
        commands::{EmulateNetwork, Evaluate, NetworkRule},
    },
    instance::HAS_OFFLINE_RULES,
    page::{frames::Frames, link::Link},
};

fn rule(url_pattern: String, offline: bool) -> NetworkRule {
    NetworkRule { url_pattern, offline, latency: 0, download_throughput: -1, upload_throughput: -1 }
}

/// [`AllowedHost::covers`] as URL patterns. The first that matches counts.
fn rules(allowed: &[AllowedHost]) -> Vec<NetworkRule> {
    let authorities = |AllowedHost { host, port }: &AllowedHost| {
        let names = match host {
            Host::Domain(name) => vec![format!("{{*.}}?{name}"), format!("{{*.}}?{name}.")],
            address => vec![address.to_string().replace(':', "\\:")],
        };
        let port = port.map_or("*".into(), |port| port.to_string());
        names.into_iter().map(move |name| (format!("{name}:{port}"), false))
    };
    let authorities = allowed.iter().flat_map(authorities).chain([("*:*".into(), true)]);
    let for_both =
        |(authority, offline)| ["ws", "wss"].map(|scheme| rule(format!("{scheme}://{authority}/*"), offline));
    authorities.flat_map(for_both).collect()
}

pub struct SocketRules {
    link: Arc<Link>,
    frames: Arc<Frames>,
    state: Mutex<State>,
}

struct State {
    allowed: Option<Vec<AllowedHost>>,
    was_restricted: bool,
    is_offline: bool,
}

impl SocketRules {
    pub fn new(link: Arc<Link>, frames: Arc<Frames>, allowed: Option<Vec<AllowedHost>>) -> Self {
        Self { link, frames, state: State { was_restricted: allowed.is_some(), allowed, is_offline: false }.into() }
    }

    pub fn allowed_hosts(&self) -> Option<Vec<AllowedHost>> {
        self.state.lock().allowed.clone()
    }

    pub fn is_restricted(&self) -> bool {
        self.state.lock().allowed.is_some()
    }

    /// Now or at any earlier time.
    pub fn was_restricted(&self) -> bool {
        self.state.lock().was_restricted
    }

    pub fn restrict(&self, allowed: Option<Vec<AllowedHost>>) -> Result<()> {
        if allowed.is_some() && !self.link.instance().has_offline_rules {
            return Err(ErrorCode::EngineUnavailable.because(format!(
                "allowedHosts needs Chromium {HAS_OFFLINE_RULES} or later, since an older one lets WebSockets out; \
                 update it, or set executablePath"
            )));
        }
        {
            let mut state = self.state.lock();
            state.was_restricted |= allowed.is_some();
            state.allowed = allowed;
        }
        for session in self.frames.sessions() {
            self.send(&session);
        }
        Ok(())
    }

    /// For the next [`Self::send`]: Chromium has one list of rules for both.
    pub fn set_offline(&self, is_offline: bool) {
        self.state.lock().is_offline = is_offline;
    }

    /// They hold as soon as the browser process has them, but the reply waits for the page, which may be hung.
    pub fn send(&self, session: &Session) {
        let matched_network_conditions = match &*self.state.lock() {
            // An empty pattern matches every request.
            state if state.is_offline => vec![rule(String::new(), true)],
            state => state.allowed.as_deref().map(rules).unwrap_or_default(),
        };
        let sent = session.send(EmulateNetwork { matched_network_conditions });
        tokio::spawn(async move {
            if let Err(CdpError::Refused(why)) = sent.await {
                tracing::warn!("allowedHosts does not hold for WebSockets in this Chromium ({why}); update it");
            }
        });
    }

    /// Call it before the worker runs. The list stays as it is now for the worker's life.
    pub fn guard_shared_worker(&self, session: &Session, script: &str) {
        let rules = self.state.lock().allowed.as_deref().map(rules).unwrap_or_default();
        let allowed = Value::from_iter(rules.into_iter().filter(|rule| !rule.offline).map(|rule| rule.url_pattern));
        let expression = format!("((ALLOWED) => {{\n{script}\n}})({allowed})");
        session.post(Evaluate { expression, ..Evaluate::default() });
    }
}

#[cfg(test)]
mod tests {
    use urlpattern::{UrlPattern, UrlPatternMatchInput, quirks};

    use super::*;

    fn compiled(pattern: &str) -> UrlPattern {
        let init = quirks::process_construct_pattern_input(quirks::StringOrInit::String(pattern.into()), None).unwrap();
        UrlPattern::parse(init, Default::default()).unwrap()
    }

    #[test]
    fn the_rules_block_the_sockets_that_an_allowed_host_does_not_cover_and_no_other_request() {
        for case in sb_engine::cases::all().unwrap().hosts {
            let rules = rules(&[AllowedHost { host: Host::parse(&case.host).unwrap(), port: case.port }]);
            let rules: Vec<_> = rules.iter().map(|rule| (compiled(&rule.url_pattern), rule.offline)).collect();
            let blocks = |address: &str| {
                let url = || UrlPatternMatchInput::Url(address.parse().unwrap());
                rules.iter().find(|(pattern, _)| pattern.test(url()).unwrap()).is_some_and(|(_, offline)| *offline)
            };
            for address in case.covers.iter().chain(&case.misses) {
                let (_, rest) = address.split_at(if address.starts_with("ws") { 2 } else { 4 });
                assert_eq!(blocks(&format!("ws{rest}")), case.misses.contains(address), "{} {address}", case.host);
                assert!(!blocks(&format!("http{rest}")), "{} {address}", case.host);
            }
        }
    }
}
