//! The one decision: who is acting in a tab, and what may be done there.

use sb_engine::KeyPolicy;
use sb_protocol::ui::LeaseState;

use super::{
    exposure::Exposure,
    policy::{Actor, Policy},
};

/// All that the decision depends on, besides the settings.
#[derive(Clone, Copy, Debug)]
pub struct Situation<'a> {
    /// Of the tab's session.
    pub lease: LeaseState,
    /// The tab is in the person's own session, and no agent's call is on it.
    pub is_persons_own: bool,
    pub actor: Actor,
    pub person_acted_lately: bool,
    /// The person began the load that is on its way, from the window's own controls.
    pub person_navigates: bool,
    /// Of the document.
    pub address: &'a str,
    pub exposure: &'a Exposure,
    /// The person has typed a secret into this document, or into one that it can script.
    pub is_near_secret: bool,
    /// `eval` has run in the document's origin at some time, and may have left a script with its service worker.
    pub origin_was_scripted: bool,
    /// The person's keys were meant for a field that is no longer the one with the focus.
    pub keys_are_stale: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Access {
    /// Whose limits a load is held to.
    pub loads_as: Actor,
    /// The engine is to filter the tab's requests by `allowedHosts`.
    pub filters_requests: bool,
    /// The document may request hosts outside that list.
    pub requests_any_host: bool,
    /// By the agent.
    pub is_readable: bool,
    pub recording: Recording,
    pub uses_routes: bool,
    pub may_go_offline: bool,
    /// An agent's script may be in the document, or in its site's service worker.
    pub may_have_script: bool,
    /// For the person's keys.
    pub keys: KeyPolicy,
    /// The page's questions go to the person, and not to the tab's policy.
    pub asks_person: bool,
}

/// What is kept for the agent of the page's requests, console and dialogs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recording {
    Nothing,
    /// No request to where the agent may not go: the person caused it.
    Readable,
    All,
}

pub fn decide(policy: &Policy, situation: &Situation) -> Access {
    let &Situation { lease, actor, address, .. } = situation;
    let person_drives = lease == LeaseState::Human;
    let by_person = actor == Actor::Person;
    // A script of the agent can act at any time, also just after the person's input.
    let is_scripted = !situation.exposure.scripted_origins.is_empty();
    let filters_requests = is_scripted || !(person_drives || (situation.is_persons_own && by_person));
    let may_have_script = is_scripted || situation.origin_was_scripted;
    let is_readable = policy.may_read(address);
    Access {
        loads_as: if is_scripted && !situation.person_navigates { Actor::Agent } else { actor },
        filters_requests,
        // Only the person can be on a page outside the list.
        requests_any_host: !filters_requests || (by_person && !policy.for_any_tab().may_read(address)),
        is_readable,
        recording: match (person_drives || !is_readable, by_person) {
            (true, _) => Recording::Nothing,
            (false, true) => Recording::Readable,
            (false, false) => Recording::All,
        },
        // What a route serves is the agent's script, which must not meet the person's keys or what they have typed.
        uses_routes: !person_drives && !situation.is_near_secret,
        may_go_offline: !person_drives,
        may_have_script,
        keys: match (situation.keys_are_stale, may_have_script) {
            (true, _) => KeyPolicy::Drop,
            (false, true) => KeyPolicy::Ask,
            (false, false) => KeyPolicy::Pass,
        },
        asks_person: match lease {
            LeaseState::Human => true,
            LeaseState::Agent => by_person && situation.person_acted_lately,
            LeaseState::Idle => by_person,
        },
    }
}

#[cfg(test)]
mod tests {
    use sb_protocol::settings::Settings;

    use super::*;

    /// Calls `check` with every situation that there is, on a page of the list and on one outside it.
    fn in_each_situation(check: impl Fn(&Situation, Access)) {
        let settings = Settings { allowed_hosts: vec!["in.test".into()], ..Settings::default() };
        let policy = Policy::new(&settings, 1, &[]);
        for (lease, bits) in [LeaseState::Idle, LeaseState::Agent, LeaseState::Human]
            .into_iter()
            .flat_map(|lease| (0..512).map(move |bits| (lease, bits)))
        {
            let bit = |at: u32| bits >> at & 1 == 1;
            let exposure = Exposure {
                scripted_origins: bit(0).then(|| "https://in.test".into()).into_iter().collect(),
                has_persons_secret: bit(1),
            };
            let situation = Situation {
                lease,
                is_persons_own: bit(2),
                actor: if bit(3) { Actor::Person } else { Actor::Agent },
                person_acted_lately: bit(4),
                person_navigates: bit(5) && bit(3),
                address: if bit(6) { "https://in.test/" } else { "https://out.test/" },
                exposure: &exposure,
                is_near_secret: bit(1),
                origin_was_scripted: bit(7),
                keys_are_stale: bit(8),
            };
            check(&situation, decide(&policy, &situation));
        }
    }

    #[test]
    fn a_page_with_an_agents_script_keeps_to_the_list_whoever_has_control() {
        in_each_situation(|situation, access| {
            if !situation.exposure.scripted_origins.is_empty() {
                assert!(access.filters_requests && access.keys != KeyPolicy::Pass, "{situation:?}");
                assert!(!(access.is_readable && access.requests_any_host), "{situation:?}");
                assert_eq!(access.loads_as == Actor::Person, situation.person_navigates, "{situation:?}");
            }
        });
    }

    #[test]
    fn an_agent_is_never_free_of_the_list_and_a_person_in_control_of_a_clean_page_always_is() {
        in_each_situation(|situation, access| match (situation.lease, situation.actor) {
            (LeaseState::Human, _) if situation.exposure.scripted_origins.is_empty() => {
                assert!(access.requests_any_host)
            }
            (LeaseState::Idle | LeaseState::Agent, Actor::Agent) => {
                assert!(!access.requests_any_host && access.loads_as == Actor::Agent && !access.asks_person);
            }
            _ => {}
        });
    }

    #[test]
    fn nothing_is_recorded_or_routed_where_the_person_drives_and_nothing_of_a_page_outside_the_list() {
        in_each_situation(|situation, access| {
            let person_drives = situation.lease == LeaseState::Human;
            assert_eq!(access.is_readable, situation.address.contains("in.test"));
            assert_eq!(access.recording == Recording::Nothing, person_drives || !access.is_readable);
            assert_eq!(access.uses_routes, !person_drives && !situation.is_near_secret);
            assert!(access.asks_person || !person_drives);
        });
    }
}
