//! What time alone does: leases and sessions run out, and pages that nobody uses are unloaded.

use std::{sync::Arc, time::Duration};

use futures_util::future::join_all;
use sb_engine::Unloading;
use sb_protocol::{SessionId, TabId, now_ms, settings::EngineKind};
use tokio::time::{Instant, sleep};

use super::{closing, session_end::end_session, stores};
use crate::{
    access::Actor,
    context::Context,
    state::{State, control},
    tabs::Tab,
};

const TICK: Duration = Duration::from_millis(200);
const SWEEP: Duration = Duration::from_millis(500);
const SESSION_LIFE_MS: u64 = 24 * 60 * 60 * 1000;
/// Where pages unload one by one, this many stay loaded however long nobody uses them.
const PAGE_BUDGET: usize = 12;
/// A page beyond the budget is unloaded after this long without use.
const PAGE_IDLE: Duration = Duration::from_secs(120);

/// A setting in which 0 means never.
fn unless_never(ms: u32) -> Option<Duration> {
    (ms > 0).then(|| Duration::from_millis(ms.into()))
}

/// It never waits for a page, so that no page can delay a lease.
pub async fn expire_leases(cx: Arc<Context>) {
    loop {
        sleep(TICK).await;
        let human_idle = unless_never(cx.settings.current().human_idle_ms);
        let mut state = cx.state.edit_quietly();
        let mut changed = state.prompts.drop_withdrawn();
        state.tabs.iter_mut().for_each(|tab| changed |= tab.document_mut().approval.drop_if_old());
        let mut left = Vec::new();
        for session in state.sessions.iter_mut() {
            let was_working = session.lease.person_has_acted();
            changed |= session.lease.tick(Instant::now(), human_idle);
            left.extend((was_working && !session.lease.is_human()).then(|| session.id().clone()));
        }
        left.iter().for_each(|id| control::end_persons_turn(&mut state, id));
        if changed {
            cx.state.announce();
        }
    }
}

pub async fn follow_settings_file(cx: Arc<Context>) {
    loop {
        sleep(SWEEP).await;
        match cx.settings.follow_file() {
            Ok(true) => cx.state.announce(),
            Ok(false) => {}
            Err(error) => cx.warn(error.into()),
        }
    }
}

pub async fn release_what_is_unused(cx: Arc<Context>) {
    loop {
        let expired = expired_sessions(&cx.state.read());
        for session in expired {
            end_session(&cx, Actor::Agent, &session).await;
        }
        sleep(SWEEP).await;
        note_uses(&mut cx.state.edit_quietly());
        for (kind, engine) in cx.engines.iter() {
            match engine.capabilities().unloading {
                Unloading::ByPage => unload_idle_pages(&cx, kind),
                Unloading::ByProfile => release_idle_profiles(&cx, kind).await,
            }
        }
    }
}

fn expired_sessions(state: &State) -> Vec<SessionId> {
    let expired = state.sessions.iter().filter(|session| {
        !session.id().is_default() && !session.lease.is_human() && now_ms() > session.seen_ms() + SESSION_LIFE_MS
    });
    expired.map(|session| session.id().clone()).collect()
}

fn is_in_use(state: &State, tab: &Tab) -> bool {
    tab.calls.are_running()
        || tab.page().is_some_and(|page| page.driver.is_edited() && !tab.content.has_crashed())
        || state.sessions.person_drives(tab.session())
        || (state.viewers.watch(tab.session()) && state.tabs.is_front(tab))
        || state.prompts.has_any_of(tab.id())
        || state.downloads.is_running_in(tab.id())
}

/// Of whatever is in use now.
fn note_uses(state: &mut State) {
    let used: Vec<_> = state.tabs.iter().filter(|tab| is_in_use(state, tab)).map(|tab| tab.id().clone()).collect();
    for tab in state.tabs.iter_mut().filter(|tab| tab.page().is_some()) {
        if used.contains(tab.id()) {
            tab.content.note_use(Instant::now());
        }
        if let Some(profile) = state.profiles.get_mut(tab.profile()) {
            profile.note_use(tab.engine(), tab.content.used_at());
        }
    }
    state.sessions.iter_mut().filter(|it| state.viewers.watch(it.id())).for_each(|session| session.note_use(None));
}

/// Of the loaded pages and their last uses, those to unload.
fn beyond_budget(mut pages: Vec<(TabId, Instant)>, now: Instant) -> Vec<TabId> {
    pages.sort_by_key(|(_, used_at)| std::cmp::Reverse(*used_at));
    let idle = pages.into_iter().skip(PAGE_BUDGET).filter(|(_, used_at)| now >= *used_at + PAGE_IDLE);
    idle.map(|(id, _)| id).collect()
}

fn unload_idle_pages(cx: &Arc<Context>, engine: EngineKind) {
    let mut state = cx.state.edit_quietly();
    note_uses(&mut state);
    let loaded = state.tabs.iter().filter(|tab| tab.engine() == engine && tab.page().is_some());
    for id in beyond_budget(loaded.map(|tab| (tab.id().clone(), tab.content.used_at())).collect(), Instant::now()) {
        closing::unload(cx, &mut state, &id);
        cx.state.announce();
    }
}

async fn release_idle_profiles(cx: &Context, engine: EngineKind) {
    let Some(limit) = unless_never(cx.settings.current().idle_timeout_ms) else { return };
    for profile in stores::idle_for(cx, engine, limit) {
        let Ok(_alone) = stores::lock_of(cx, &profile).try_write_owned() else { continue };
        let pages: Vec<_> = {
            let mut state = cx.state.edit();
            note_uses(&mut state);
            if !state.profiles.get(&profile).is_some_and(|record| record.is_idle(engine, limit)) {
                continue;
            }
            let tabs = state.tabs.on_profile(&profile, Some(engine));
            tabs.iter().filter_map(|id| state.tabs.get_mut(id).ok()?.unload()).collect()
        };
        join_all(pages.iter().map(|loaded| loaded.page.close())).await;
        stores::release(cx, &profile, engine).await;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_least_used_pages_beyond_the_budget_go_and_only_once_idle() {
        let start = Instant::now();
        let pages: Vec<_> = (0..15).map(|n| (TabId(format!("t{n}")), start + Duration::from_secs(n))).collect();
        let gone = |after| beyond_budget(pages.clone(), start + after).into_iter().map(|id| id.0).collect::<Vec<_>>();
        assert!(gone(PAGE_IDLE - Duration::from_secs(1)).is_empty());
        assert_eq!(gone(PAGE_IDLE), ["t0"]);
        assert_eq!(gone(PAGE_IDLE * 100), ["t2", "t1", "t0"]);
    }
}
