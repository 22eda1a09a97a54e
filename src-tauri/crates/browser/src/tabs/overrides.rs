//! A tab's routes and emulation, as its agent set them.

use sb_engine::route_matches;
use sb_protocol::{
    ErrorCode, Result,
    values::testing::{Emulation, Route, RouteOutcome},
};
use serde::{Deserialize, Serialize};

const MOST_ROUTES: usize = 50;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Overrides {
    /// The last that matches counts.
    routes: Vec<Route>,
    emulation: Emulation,
}

impl Overrides {
    pub fn routes(&self) -> &[Route] {
        &self.routes
    }

    pub fn route_for(&self, method: &str, url: &str) -> Option<&Route> {
        self.routes.iter().rfind(|route| route_matches(route, method, url))
    }

    /// It takes the place of one with the same address and method.
    pub fn add_route(&mut self, added: Route) -> Result<()> {
        self.routes.retain(|route| (&route.url, &route.method) != (&added.url, &added.method));
        if self.routes.len() == MOST_ROUTES {
            return Err(ErrorCode::Limit.because(format!("a tab has at most {MOST_ROUTES} routes; clear some")));
        }
        self.routes.push(added);
        Ok(())
    }

    /// Those that answer, and so can serve a script. Says whether there were any.
    pub fn remove_answers(&mut self) -> bool {
        self.routes.extract_if(.., |route| matches!(route.then, RouteOutcome::Answer { .. })).count() > 0
    }

    pub fn remove_route(&mut self, url: &str) -> Result<()> {
        if self.routes.extract_if(.., |route| route.url == url).count() == 0 {
            return Err(ErrorCode::NoMatch.because("the tab has no route with just that url; route lists them"));
        }
        Ok(())
    }

    pub fn clear_routes(&mut self) {
        self.routes.clear();
    }

    pub fn emulation(&self) -> &Emulation {
        &self.emulation
    }

    pub fn set_emulation(&mut self, emulation: Emulation) {
        self.emulation = emulation;
    }
}
