//! The hosts that local pages are served at, and the sessions that may use each.

use sb_protocol::SessionId;
use serde::{Deserialize, Serialize};

use super::scope::Scope;
use crate::access::hosts::local_label_in;

const MOST_SITES: usize = 500;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Site {
    /// The first label of its host.
    pub label: String,
    /// That of the host for what its pages may show and not read. The engines keep another origin's files from a script.
    pub assets_label: String,
    pub scope: Scope,
    /// Its pages' storage is in this profile, so a later session there gets the same origin.
    pub profile: String,
    /// Those that have opened it, or were sent a tab of it.
    pub sessions: Vec<SessionId>,
}

impl Site {
    fn is_at(&self, host: &str) -> bool {
        local_label_in(host).is_some_and(|label| label == self.label || label == self.assets_label)
    }

    fn admit(&mut self, session: &SessionId) {
        if !self.sessions.contains(session) {
            self.sessions.push(session.clone());
        }
    }
}

/// The latest to be opened is first.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Sites(Vec<Site>);

impl Sites {
    pub fn open(&mut self, scope: Scope, profile: &str, sessions: &[SessionId]) -> Site {
        let known = self.0.iter().position(|site| site.scope == scope && site.profile == profile);
        let mut site = known.map(|at| self.0.remove(at)).unwrap_or_else(|| Site {
            label: random_label(),
            assets_label: random_label(),
            scope,
            profile: profile.into(),
            sessions: Vec::new(),
        });
        sessions.iter().for_each(|session| site.admit(session));
        if self.0.len() >= MOST_SITES {
            let unused = self.0.iter().rposition(|site| site.sessions.is_empty());
            self.0.remove(unused.unwrap_or(self.0.len() - 1));
        }
        self.0.insert(0, site.clone());
        site
    }

    pub fn at(&self, host: &str) -> Option<&Site> {
        self.0.iter().find(|site| site.is_at(host))
    }

    pub fn admit(&mut self, host: &str, session: &SessionId) {
        self.0.iter_mut().filter(|site| site.is_at(host)).for_each(|site| site.admit(session));
    }

    pub fn retain_sessions(&mut self, stays: impl Fn(&SessionId) -> bool) {
        self.0.iter_mut().for_each(|site| site.sessions.retain(&stays));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

fn random_label() -> String {
    let (high, low) = uuid::Uuid::new_v4().as_u64_pair();
    format!("{:016x}", high ^ low)
}
