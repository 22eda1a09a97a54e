//! A tab's routes and emulation, when they are in force, and keeping them over a restart.

use std::{collections::HashMap, time::Duration};

use percent_encoding::{CONTROLS, utf8_percent_encode};
use sb_protocol::{
    ErrorCode, Result, TabId,
    tools::{RouteArgs, excerpt},
    values::testing::{Emulation, Route, RouteOutcome},
};
use serde::{Deserialize, Serialize};
use tokio::time::timeout;

use crate::{
    Browser, Setup,
    state::State,
    stored::{Stored, StoredFile},
    tab::{Live, Tab},
};

/// A page that hangs takes them when it answers again.
const PATIENCE: Duration = Duration::from_secs(3);

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Overrides {
    /// The last that matches counts.
    pub routes: Vec<Route>,
    pub emulation: Emulation,
}

/// They have a file of their own, since a route's body can be large and `state.json` is written often.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedOverrides {
    tabs: HashMap<TabId, Overrides>,
}

impl Stored for SavedOverrides {
    const FILE: &str = "overrides.json";
    const VERSION: u32 = 1;
    const HOLDS: &str = "the tabs' routes and emulation";
}

/// Gives the restored tabs what they had. Without it, a request that a route answered would reach the real server.
pub fn restore(setup: &Setup, state: &mut State) -> StoredFile<SavedOverrides> {
    let (file, SavedOverrides { tabs }) = StoredFile::open(&setup.data_dir, &mut state.warnings);
    for (id, mut overrides) in tabs {
        let Ok(tab) = state.tab_mut(&id) else { continue };
        // An earlier run had it on a substitute for its own engine.
        if !setup.engines().any(|(kind, engine)| kind == tab.engine && engine.capabilities().emulates) {
            overrides.emulation = Emulation::default();
        }
        tab.overrides = overrides;
    }
    file
}

/// The texts that an address must have, in order.
fn parts_of(url: &str) -> impl Iterator<Item = String> {
    let parts = url.trim().split('*').filter(|part| !part.is_empty());
    parts.map(|part| utf8_percent_encode(part, &const { CONTROLS.add(b' ') }).to_string())
}

pub fn matches(route: &Route, method: &str, url: &str) -> bool {
    route.method.as_ref().is_none_or(|own| own == method)
        && parts_of(&route.url).try_fold(url, |rest, part| Some(rest.split_once(&part)?.1)).is_some()
}

pub fn route_from(args: &RouteArgs) -> Result<Route> {
    let url = args.url.clone().unwrap_or_default();
    let then = match (args.fail, args.answers()) {
        (true, _) => RouteOutcome::Fail,
        (_, true) => answer_from(args)?,
        _ => RouteOutcome::Continue,
    };
    let pattern = parts_of(&url).map(|part| regex::escape(&part)).collect::<Vec<_>>().join(".*");
    let method = args.method.as_ref().map(|it| it.trim().to_uppercase()).filter(|it| !["*", "ANY"].contains(&&**it));
    Ok(Route { url, pattern, method, delay_ms: args.delay_ms, then })
}

fn answer_from(args: &RouteArgs) -> Result<RouteOutcome> {
    let status = args.status.unwrap_or(200);
    let body = args.body.clone().filter(|_| !matches!(status, 204 | 205 | 304)).unwrap_or_default();
    let kind = match body.trim_start().chars().next() {
        Some('{' | '[') => "application/json",
        Some('<') => "text/html; charset=utf-8",
        _ => "text/plain; charset=utf-8",
    };
    let content_type = format!("content-type: {}", args.content_type.as_deref().unwrap_or(kind));
    let has_own_type = args.headers.iter().any(|line| line.to_lowercase().starts_with("content-type"));
    let header = |line: &String| {
        let is_name =
            |name: &str| !name.is_empty() && name.chars().all(|it| it.is_ascii_alphanumeric() || "-_".contains(it));
        let pair = line
            .split_once(':')
            .filter(|(name, value)| is_name(name.trim()) && value.chars().all(|it| matches!(it, ' '..='~')));
        pair.map(|(name, value)| (name.trim().to_lowercase(), value.trim().to_owned())).ok_or_else(|| {
            ErrorCode::BadArgs.because(format!("{} is not a header; write Name: value, in ASCII", excerpt(line)))
        })
    };
    let headers =
        args.headers.iter().chain((!has_own_type).then_some(&content_type)).map(header).collect::<Result<_>>()?;
    Ok(RouteOutcome::Answer { status, headers, body })
}

impl State {
    /// What a route serves is the agent's script, which must not meet the person's keys or what they have typed.
    pub fn routes_in_force<'a>(&self, tab: &'a Tab) -> &'a [Route] {
        let routes = &tab.overrides.routes;
        let is_off = || self.person_drives(&tab.session) || self.tab_with_secret_near(&tab.id).is_some();
        if routes.is_empty() || is_off() { &[] } else { routes }
    }

    pub fn overrides_in_force(&self, tab: &Tab) -> Overrides {
        let mut emulation = tab.overrides.emulation.clone();
        emulation.offline = emulation.offline && !self.person_drives(&tab.session);
        Overrides { routes: self.routes_in_force(tab).into(), emulation }
    }
}

impl Browser {
    pub(crate) async fn save_overrides(&self) -> Result<()> {
        let persistent = self.settings().persistent_profile;
        let current = || {
            let state = self.state();
            let tabs = state.tabs.values().filter(|tab| persistent && tab.overrides != Overrides::default());
            SavedOverrides { tabs: tabs.map(|tab| (tab.id.clone(), tab.overrides.clone())).collect() }
        };
        self.saved_overrides.save(current).await
    }

    pub(crate) async fn apply_overrides(&self, id: &TabId, live: &Live) -> Result<()> {
        let mut applied = live.overrides.lock().await;
        let wanted = {
            let state = self.state();
            state.overrides_in_force(state.tab(id)?)
        };
        if wanted.routes != applied.routes {
            live.page.set_routes(wanted.routes.clone()).await?;
            applied.routes = wanted.routes;
        }
        if wanted.emulation != applied.emulation {
            let hung = || ErrorCode::PageHung.because("the page did not take what it is to emulate; reload it");
            let taken = timeout(PATIENCE, live.page.emulate(wanted.emulation.clone())).await;
            // Either way it is not tried again unasked.
            applied.emulation = wanted.emulation;
            taken.map_err(|_| hung())??;
        }
        Ok(())
    }
}
