//! Restricts a tab's WebSockets. Chromium does not hold those for the gate, but can pretend that their host is offline.

use sb_engine::AllowedHost;
use sb_protocol::{ErrorCode, Result};
use serde_json::Value;
use url::{Host, Url};

use super::Tab;
use crate::{
    cdp::{
        CdpError, Session,
        commands::{EmulateNetwork, Evaluate, NetworkRule},
    },
    instance::HAS_OFFLINE_RULES,
};

fn rule(url_pattern: String, offline: bool) -> NetworkRule {
    NetworkRule { url_pattern, offline, latency: 0, download_throughput: -1, upload_throughput: -1 }
}

/// The first that matches counts.
fn rules(allowed: &[AllowedHost]) -> Vec<NetworkRule> {
    let authority = |AllowedHost { host, port }: &AllowedHost| {
        let name = if let Host::Domain(name) = host { format!("{{*.}}?{name}") } else { host.to_string() };
        format!("{}:{}", name.replace(':', "\\:"), port.map_or("*".into(), |port| port.to_string()))
    };
    let authorities = allowed.iter().map(|host| (authority(host), false)).chain([("*:*".into(), true)]);
    let for_both =
        |(authority, offline)| ["ws", "wss"].map(|scheme| rule(format!("{scheme}://{authority}/*"), offline));
    authorities.flat_map(for_both).collect()
}

impl Tab {
    pub(super) fn restrict_sockets(&self, allowed: Option<Vec<AllowedHost>>) -> Result<()> {
        if allowed.is_some() && !self.link.instance.has_offline_rules {
            return Err(ErrorCode::EngineUnavailable.because(format!(
                "allowedHosts needs Chromium {HAS_OFFLINE_RULES} or later, since an older one lets WebSockets out; \
                 update it, or set executablePath"
            )));
        }
        self.state.lock().allowed_hosts = allowed;
        for session in self.link.instance.targets.sessions_of(self) {
            self.send_socket_rules(&session);
        }
        Ok(())
    }

    pub fn is_restricted(&self) -> bool {
        self.state.lock().allowed_hosts.is_some()
    }

    /// They hold as soon as the browser process has them, but the reply waits for the page, which may be hung.
    pub fn send_socket_rules(&self, session: &Session) {
        let matched_network_conditions = match &*self.state.lock() {
            // An empty pattern matches every request.
            state if state.emulation.offline => vec![rule(String::new(), true)],
            state => state.allowed_hosts.as_deref().map(rules).unwrap_or_default(),
        };
        let sent = session.send(EmulateNetwork { matched_network_conditions });
        tokio::spawn(async move {
            if let Err(CdpError::Refused(why)) = sent.await {
                tracing::warn!("allowedHosts does not hold for WebSockets in this Chromium ({why}); update it");
            }
        });
    }

    /// Call it before the worker runs. The list stays as it is now for the worker's life.
    pub fn guard_shared_worker(&self, session: &Session) {
        let rules = self.state.lock().allowed_hosts.as_deref().map(rules).unwrap_or_default();
        let allowed = Value::from_iter(rules.into_iter().filter(|rule| !rule.offline).map(|rule| rule.url_pattern));
        let expression = format!("((ALLOWED) => {{\n{}\n}})({allowed})", self.config.bundles.shared_worker);
        session.post(Evaluate { expression, ..Evaluate::default() });
    }

    pub fn may_request(&self, url: &Url) -> bool {
        self.host().is_some_and(|host| host.may_request(url, sb_engine::Requester::CurrentDocument))
    }

    pub fn has_origin(&self, origin: &str) -> bool {
        let frames = &self.state.lock().frames;
        frames.origin(&frames.of_origin(origin)) == Some(origin)
    }
}
