//! `allowedHosts` for every request of a tab that an agent works in, and the hosts that it blocked.

use sb_engine::AllowedHost;
use sb_protocol::{Result, TabId};
use url::{Host, Position, Url};

use crate::{
    Browser,
    hosts::HostRule,
    local_files,
    policy::Actor,
    state::State,
    tab::{Live, Tab},
};

const MOST_BLOCKED_HOSTS: usize = 20;

impl State {
    /// The person in control is free of the list, but not while a script of the agent may act in their place.
    pub fn is_restricted(&self, tab: &Tab) -> bool {
        let is_agents = !tab.session.is_default() || tab.actor == Actor::Agent || tab.calls.count > 0;
        !tab.scripted.origins.is_empty() || (is_agents && !self.person_drives(&tab.session))
    }
}

impl Tab {
    /// Gives the entry of `allowedHosts` that would let it through.
    pub fn note_blocked(&mut self, url: &Url) -> String {
        let host = url[Position::BeforeHost..Position::AfterPort].to_owned();
        if self.blocked_hosts.len() < MOST_BLOCKED_HOSTS && !self.blocked_hosts.contains(&host) {
            self.blocked_hosts.push(host.clone());
        }
        host
    }
}

impl Browser {
    /// `None` if the tab's requests may go anywhere.
    pub(crate) fn hosts_allowed_in(&self, state: &State, tab: &Tab) -> Option<Vec<AllowedHost>> {
        let settings = self.setup.settings.current();
        if settings.allowed_hosts.is_empty() || !state.is_restricted(tab) {
            return None;
        }
        let allowed =
            |rule| if let HostRule::Host { host, port } = rule { Some(AllowedHost { host, port }) } else { None };
        let files = HostRule::Host { host: Host::Domain(local_files::DOMAIN.into()), port: Some(self.setup.port) };
        settings.allowed_hosts.iter().filter_map(|entry| entry.parse().ok()).chain([files]).map(allowed).collect()
    }

    pub(crate) fn may_request(&self, id: &TabId, url: &Url) -> bool {
        let mut state = self.edit_quietly();
        let Some(tab) = state.tabs.get(id).filter(|tab| state.is_restricted(tab)) else { return true };
        let is_free = self.policy(None, |policy| {
            // Only the person can be on a page outside the list.
            policy.allows_host(url) || (tab.actor == Actor::Person && !policy.may_read(&tab.facts().url))
        });
        let Some(tab) = state.tab_mut(id).ok().filter(|_| !is_free) else { return true };
        let (before, host, live) = (tab.blocked_hosts.len(), tab.note_blocked(url), tab.live().cloned());
        if tab.blocked_hosts.len() > before {
            self.changed.send_replace(());
        }
        drop(state);
        live.inspect(|live| live.driver.record_blocked_request(&host));
        false
    }

    /// Those that the list still does not allow.
    pub(crate) fn blocked_hosts(&self, tab: &Tab) -> Vec<String> {
        let is_blocked = |host: &&String| {
            let addresses = ["http", "https"].map(|scheme| Url::parse(&format!("{scheme}://{host}")));
            !addresses.iter().flatten().any(|url| self.policy(None, |policy| policy.allows_host(url)))
        };
        tab.blocked_hosts.iter().filter(is_blocked).cloned().collect()
    }

    /// Brings the engine's own filter up to date.
    pub(crate) async fn restrict_requests(&self, id: &TabId, live: &Live) -> Result<()> {
        let mut applied = live.allowed_hosts.lock().await;
        let wanted = {
            let state = self.state();
            state.tabs.get(id).and_then(|tab| self.hosts_allowed_in(&state, tab))
        };
        if wanted != *applied {
            live.page.restrict_requests(wanted.clone()).await?;
            *applied = wanted;
        }
        Ok(())
    }
}
