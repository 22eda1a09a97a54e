//! `route` and `emulate`.

use sb_driver::{Outcome, Proposal, ProposedStep};
use sb_engine::route_parts;
use sb_protocol::{
    ErrorCode, Result, TabId,
    settings::PHONE,
    tools::{EmulateArgs, RouteArgs, excerpt},
    values::{
        page::Detail,
        testing::{Emulation, Route, RouteOutcome},
    },
};

use super::driving::loaded;
use crate::{
    agent::call::Call,
    pages::{approvals, reconciler},
    persistence,
    sessions::record::Move,
};

fn route_from(args: &RouteArgs) -> Result<Route> {
    let url = args.url.clone().unwrap_or_default();
    let then = match (args.fail, args.answers()) {
        (true, _) => RouteOutcome::Fail,
        (_, true) => answer_from(args)?,
        _ => RouteOutcome::Continue,
    };
    let pattern = route_parts(&url).map(|part| regex::escape(&part)).collect::<Vec<_>>().join(".*");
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

pub async fn route(call: &Call, id: &TabId, args: &RouteArgs) -> Result<Outcome> {
    let (cx, loaded) = (&call.cx, loaded(call, id).await?);
    if args.answers() {
        let script = format!(
            "{}\n{}\n{}",
            args.url.as_deref().unwrap_or_default(),
            args.headers.join("\n"),
            args.body.as_deref().unwrap_or_default()
        );
        approvals::ask(cx, id, &Proposal::new(ProposedStep::Script(script), None)).await?;
    }
    let (routes, engine, secret_in) = {
        let mut state = cx.state.edit();
        let secret_in = state.tabs.with_secret_near(state.tabs.get(id)?).cloned();
        let tab = state.tabs.get_mut(id)?;
        match &args.url {
            Some(url) if args.clear => tab.overrides.remove_route(url)?,
            None if args.clear => tab.overrides.clear_routes(),
            _ if args.adds() => tab.overrides.add_route(route_from(args)?)?,
            _ => {}
        }
        (tab.overrides.routes().to_vec(), tab.engine(), secret_in)
    };
    reconciler::reconcile(cx, id, &loaded).await?;
    if args.clear || args.adds() {
        call.note_move(id, String::new(), Move::Routes(routes.clone()));
        // At once, so that no kill undoes it. The regular save tells the person of a failure.
        let _ = persistence::save(cx).await;
    }
    let mut text = format!("tab {id} has {}", if routes.is_empty() { "no routes" } else { "these routes:" });
    text.extend(routes.iter().map(route_words));
    if let Some(tab) = secret_in.filter(|_| !routes.is_empty()) {
        text += &format!(
            "\nnote: they are OFF until the page in tab {tab} is replaced, since the person typed a secret there"
        );
    } else if args.adds() && !cx.engines.can(engine, |engine| engine.holds_requests) {
        text += "\nnote: on this engine they take only a page's fetch and XMLHttpRequest; engine chromium routes every request";
    }
    Ok(Outcome::plain(Detail::Routes { routes }, text))
}

pub async fn emulate(call: &Call, id: &TabId, args: &EmulateArgs) -> Result<Outcome> {
    let cx = &call.cx;
    let (engine, before) = cx.state.read().tabs.get(id).map(|tab| (tab.engine(), tab.overrides.emulation().clone()))?;
    if !cx.engines.can(engine, |engine| engine.emulates) {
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
    let loaded = loaded(call, id).await?;
    reconciler::set_emulation(cx, id, &loaded, emulation.clone()).await?;
    if args.phone == Some(true) {
        cx.state.edit().tabs.get_mut(id)?.layout.set_viewport(None);
    }
    reconciler::reconcile(cx, id, &loaded).await?;
    call.note_move(id, String::new(), Move::Emulate(emulation.clone()));
    let mut text = format!("tab {id} emulates {}", emulation_words(&emulation));
    if (&emulation.locale, &emulation.time_zone, emulation.phone) != (&before.locale, &before.time_zone, before.phone) {
        text += "; reload, since most pages read these once";
    }
    Ok(Outcome::plain(Detail::Emulating { emulation }, text))
}
