//! Puts a tab under a content filter, and tells the host what its page asks for.

use sb_engine::{AllowedHost, Result};
use std::rc::Rc;
use url::Url;

use super::{
    settings,
    state::filter::{Filter, SCHEMES, apply},
    tab::Tab,
};

impl Tab {
    pub async fn restrict_requests(&self, allowed: Option<Vec<AllowedHost>>) -> Result<()> {
        self.set_filter(match allowed {
            Some(allowed) => Some(self.hub.filters.get(allowed).await?),
            None => None,
        });
        Ok(())
    }

    pub fn set_filter(&self, filter: Option<Rc<Filter>>) {
        self.restriction.filter.replace(filter.clone());
        let filter =
            filter.or_else(|| self.group.members().iter().find_map(|tab| tab.restriction.filter.borrow().clone()));
        apply(&self.group.manager, filter.as_deref());
        if filter.is_some() && !self.restriction.has_had_filter.replace(true) {
            settings::turn_off_shared_workers(&self.view);
            // A crashed page has no document to tell of.
            self.add_to_main_world(&self.hub.scripts.requests).ok();
        }
    }

    /// The page says that it has asked for something at this origin.
    pub fn requested(&self, origin: &str) {
        let url = Url::parse(origin).ok().filter(|url| SCHEMES.iter().any(|(scheme, _)| *scheme == url.scheme()));
        url.zip(self.host()).inspect(|(url, host)| _ = host.may_request(url, sb_engine::Requester::CurrentDocument));
    }
}
