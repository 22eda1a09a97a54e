//! `route` and `emulate`.

use sb_driver::Outcome;
use sb_protocol::{
    ErrorCode, Result, TabId,
    settings::PHONE,
    tools::{EmulateArgs, RouteArgs, excerpt},
    values::{
        page::Detail,
        testing::{Emulation, Route, RouteOutcome},
    },
};

use super::Turn;
use crate::{overrides::route_from, run::Move};

const MOST_ROUTES: usize = 50;

fn route_words(Route { url, method, delay_ms, then, .. }: &Route) -> String {
    let then = match then {
        RouteOutcome::Continue => "goes on".into(),
        RouteOutcome::Fail => "fails".into(),
        RouteOutcome::Answer { status, body, .. } => format!("gets {status} {}", excerpt(body)),
    };
    let delay = if *delay_ms > 0 { format!(" after {delay_ms} ms") } else { String::new() };
    format!(
        "\n- {}{} {then}{delay}",
        method.as_ref().map(|it| format!("{} ", excerpt(it))).unwrap_or_default(),
        excerpt(url)
    )
}

fn emulation_words(emulation: &Emulation) -> String {
    let parts = [
        emulation.color_scheme.map(|scheme| format!("colorScheme {}", <&str>::from(scheme))),
        emulation.reduced_motion.then(|| "reducedMotion".into()),
        emulation.locale.as_ref().map(|locale| format!("locale {}", excerpt(locale))),
        emulation.time_zone.as_ref().map(|zone| format!("timeZone {}", excerpt(zone))),
        emulation.phone.then(|| format!("a phone of {}x{}", PHONE.width, PHONE.height)),
        emulation.offline.then(|| "offline".into()),
    ];
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    if parts.is_empty() { "nothing".into() } else { parts.join(", ") }
}

fn locale_from(given: &str) -> Result<String> {
    let tag = given.trim().split('.').next().unwrap_or_default().replace('_', "-");
    let is_part = |part: &str| (1..=8).contains(&part.len()) && part.chars().all(|it| it.is_ascii_alphanumeric());
    let is_tag = tag.split('-').all(is_part) && tag.split('-').next().is_some_and(|it| (2..=3).contains(&it.len()));
    is_tag.then_some(tag).ok_or_else(|| {
        ErrorCode::BadArgs.because(format!("locale is {}; give a language tag, such as de-DE", excerpt(given)))
    })
}

impl Turn {
    pub(super) async fn route(&self, id: &TabId, args: &RouteArgs) -> Result<Outcome> {
        let live = self.loaded(id).await?;
        let (routes, engine, secret_in) = {
            let mut state = self.browser.edit();
            let secret_in = state.tab_with_secret_near(id).cloned();
            let tab = state.tab_mut(id)?;
            let routes = &mut tab.overrides.routes;
            if args.clear {
                let before = routes.len();
                routes.retain(|route| args.url.as_ref().is_some_and(|url| *url != route.url));
                if args.url.is_some() && routes.len() == before {
                    return Err(ErrorCode::NoMatch.because("the tab has no route with just that url; route lists them"));
                }
            } else if args.adds() {
                let added = route_from(args)?;
                routes.retain(|route| (&route.url, &route.method) != (&added.url, &added.method));
                if routes.len() == MOST_ROUTES {
                    return Err(ErrorCode::Limit.because(format!("a tab has at most {MOST_ROUTES} routes; clear some")));
                }
                routes.push(added);
            }
            (routes.clone(), tab.engine, secret_in)
        };
        self.browser.apply_overrides(id, &live).await?;
        if args.clear || args.adds() {
            self.note_move(id, String::new(), Move::Routes(routes.clone()));
            // At once, so that no kill undoes it. The regular save tells the person of a failure.
            let _ = self.browser.save().await;
        }
        let mut text = format!("tab {id} has {}", if routes.is_empty() { "no routes" } else { "these routes:" });
        text.extend(routes.iter().map(route_words));
        if let Some(tab) = secret_in.filter(|_| !routes.is_empty()) {
            text += &format!(
                "\nnote: they are OFF until the page in tab {tab} is replaced, since the person typed a secret there"
            );
        } else if args.adds() && !self.browser.engine(engine)?.capabilities().holds_requests {
            text += "\nnote: on this engine they take only a page's fetch and XMLHttpRequest; engine chromium routes every request";
        }
        Ok(Outcome::plain(Detail::Routes { routes }, text))
    }

    pub(super) async fn emulate(&self, id: &TabId, args: &EmulateArgs) -> Result<Outcome> {
        let (engine, before) = self.browser.state().tab(id).map(|tab| (tab.engine, tab.overrides.emulation.clone()))?;
        if !self.browser.engine(engine)?.capabilities().emulates {
            let why = format!(
                "the {engine} engine cannot emulate; open the page with engine chromium, which has the same cookies"
            );
            return Err(ErrorCode::Unsupported.because(why));
        }
        let base = if args.reset { Emulation::default() } else { before.clone() };
        let emulation = Emulation {
            color_scheme: args.color_scheme.or(base.color_scheme),
            reduced_motion: args.reduced_motion.unwrap_or(base.reduced_motion),
            locale: args.locale.as_deref().map(locale_from).transpose()?.or(base.locale),
            time_zone: args.time_zone.as_ref().map(|zone| zone.trim().into()).or(base.time_zone),
            phone: args.phone.unwrap_or(base.phone),
            offline: args.offline.unwrap_or(base.offline),
        };
        let live = self.loaded(id).await?;
        // Tried first, so that the tab never wants what its engine refuses.
        let mut applied = live.overrides.lock().await;
        if let Err(refused) = live.page.emulate(emulation.clone()).await {
            live.page.emulate(before).await?;
            return Err(refused.into());
        }
        applied.emulation = emulation.clone();
        {
            let mut state = self.browser.edit();
            let tab = state.tab_mut(id)?;
            tab.overrides.emulation = emulation.clone();
            tab.viewport.take_if(|_| args.phone == Some(true));
        }
        drop(applied);
        self.browser.apply_viewport(id, &live).await?;
        self.note_move(id, String::new(), Move::Emulate(emulation.clone()));
        let mut text = format!("tab {id} emulates {}", emulation_words(&emulation));
        if (&emulation.locale, &emulation.time_zone, emulation.phone)
            != (&before.locale, &before.time_zone, before.phone)
        {
            text += "; reload, since most pages read these once";
        }
        Ok(Outcome::plain(Detail::Emulating { emulation }, text))
    }
}
