//! Reads the cookies of the person's other browsers, and of exported files. It writes nothing.

mod browsers;
mod files;
mod validity;

use std::collections::{BTreeMap, HashSet};

pub use browsers::profiles;
use sb_engine::Cookie;
use sb_protocol::ui::{LoginSite, LoginSource, LoginsRefusal};
pub use validity::is_valid;

/// The live cookies of a source, by site.
pub struct Logins {
    sites: BTreeMap<String, Vec<Cookie>>,
    /// How many the browser's store would not give, as when its keyring is locked.
    pub unreadable: u32,
}

impl Logins {
    /// It blocks.
    pub fn read(source: &LoginSource) -> Result<Self, LoginsRefusal> {
        let (mut cookies, unreadable) = match source {
            LoginSource::Browser { browser, profile } => browsers::read(browser, profile)?,
            LoginSource::File { text } => (files::parse(text)?, 0),
        };
        // Of two with one name, domain and path, a jar keeps the later.
        let mut keys = HashSet::new();
        cookies.reverse();
        cookies.retain(|it| keys.insert([it.domain.clone(), it.path.clone(), it.name.clone()]) && it.is_live());
        cookies.reverse();
        if cookies.is_empty() {
            return Err(if unreadable > 0 { LoginsRefusal::Encrypted } else { LoginsRefusal::Empty });
        }
        let hosts: HashSet<_> = cookies.iter().map(|cookie| host_of(cookie).to_owned()).collect();
        let mut sites: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for cookie in cookies {
            // A login is often spread over a site's subdomains, so they go with the highest that has a cookie.
            let parents = std::iter::successors(Some(host_of(&cookie)), |host| Some(host.split_once('.')?.1));
            let site = parents.filter(|parent| hosts.contains(*parent)).last().unwrap_or_default().to_owned();
            sites.entry(site).or_default().push(cookie.without_insecure_none());
        }
        Ok(Self { sites, unreadable })
    }

    pub fn sites(&self) -> Vec<LoginSite> {
        self.sites
            .iter()
            .map(|(site, cookies)| LoginSite { site: site.clone(), cookies: cookies.len() as u32 })
            .collect()
    }

    pub fn of_sites(&self, sites: &[String]) -> Vec<Cookie> {
        sites.iter().filter_map(|site| self.sites.get(site)).flatten().cloned().collect()
    }
}

fn host_of(cookie: &Cookie) -> &str {
    cookie.domain.trim_start_matches('.')
}
