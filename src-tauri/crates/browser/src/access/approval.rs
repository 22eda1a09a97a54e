//! Which site a step is on, whose login it would use, and so whether the person is asked.

use std::collections::BTreeMap;

use sb_driver::{Proposal, ProposedStep};
use sb_protocol::{SessionId, ui::Consequence};
use serde::{Deserialize, Serialize};
use url::Url;

use super::{consequences::consequence_under, hosts::site_of, policy::Policy};

/// Stands for every site, in a profile that the person signed in on before that was noted by site.
pub const ANY_SITE: &str = "*";

/// How a profile came by the person's login for a site.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Given {
    /// They signed in there, imported it, or lent it to the workspace.
    Lasting,
    UntilEndOf(SessionId),
    /// Its cookies are gone, but the site's storage may still hold a token.
    TakenBack,
}

/// A profile's logins that the person gave.
#[derive(Clone, Copy)]
pub enum GivenLogins<'a> {
    /// It is the person's own profile.
    All,
    Sites(&'a BTreeMap<String, Given>),
}

impl GivenLogins<'_> {
    pub fn is_empty(self) -> bool {
        matches!(self, Self::Sites(sites) if sites.is_empty())
    }

    fn has(self, site: &str) -> bool {
        if let Self::Sites(sites) = self { sites.contains_key(site) || sites.contains_key(ANY_SITE) } else { true }
    }
}

/// The site and the reason, if the person must approve a step in a tab that is at `page`.
pub fn needed(policy: &Policy, given: GivenLogins, page: &str, proposal: &Proposal) -> Option<(String, Consequence)> {
    let of_control = proposal.control.iter().flat_map(|control| [&control.origin, &control.address]);
    let addresses: Vec<&str> = match &proposal.step {
        ProposedStep::Load(address) => vec![address],
        // A frame or a form of another site acts with that site's login.
        _ => [page].into_iter().chain(of_control.map(String::as_str)).collect(),
    };
    // A script on any site can send requests with the profile's cookies.
    let reaches_all = matches!(proposal.step, ProposedStep::Script(_)) && !given.is_empty();
    addresses.into_iter().find_map(|address| {
        let site = site_of(address)
            .filter(|site| given.has(site))
            .or(reaches_all.then(|| site_of(address).unwrap_or_default()))?;
        Some((site, consequence_under(policy.rule_for(&Url::parse(address).ok()?), proposal)?))
    })
}
