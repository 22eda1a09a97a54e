//! What time alone does: leases and sessions run out, and pages that nobody uses are unloaded.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use futures_util::future::join_all;
use sb_engine::Unloading;
use sb_protocol::{SessionId, TabId, now_ms, settings::EngineKind, ui::DownloadState};
use tokio::time::sleep;

use crate::{Browser, policy::Actor, state::State, tab::Tab};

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

impl State {
    fn is_in_use(&self, tab: &Tab) -> bool {
        tab.calls.count > 0
            || tab.live().is_some_and(|live| live.driver.is_edited() && !tab.has_crashed())
            || self.person_drives(&tab.session)
            || (self.is_watched(&tab.session) && self.is_front(tab))
            || self.prompts.iter().any(|open| open.prompt.tab == tab.id)
            || self.downloads.iter().any(|(id, download)| *id == tab.id && download.state == DownloadState::Running)
    }

    /// Notes the use of whatever is in use now.
    fn touch(&mut self, now: Instant) {
        let used: Vec<_> = self.tabs.values().filter(|tab| self.is_in_use(tab)).map(|tab| tab.id.clone()).collect();
        for tab in self.tabs.values_mut().filter(|tab| tab.live().is_some()) {
            if used.contains(&tab.id) {
                tab.used_at = now;
            }
            if let Some((_, at)) = self.profiles.get_mut(&tab.profile).and_then(|it| it.open.get_mut(&tab.engine)) {
                *at = tab.used_at.max(*at);
            }
        }
        let watched: Vec<_> = self.sessions.iter().map(|it| it.id.clone()).filter(|id| self.is_watched(id)).collect();
        for session in self.sessions.iter_mut().filter(|session| watched.contains(&session.id)) {
            session.seen_ms = now_ms();
        }
    }

    fn expired_sessions(&self) -> Vec<SessionId> {
        let expired = self.sessions.iter().filter(|session| {
            !session.id.is_default() && !session.lease.is_human() && now_ms() > session.seen_ms + SESSION_LIFE_MS
        });
        expired.map(|session| session.id.clone()).collect()
    }

    /// The profiles that an engine has had no use for in `limit`. One without a folder stays: it alone has the logins.
    fn idle_profiles(&self, engine: EngineKind, limit: Duration) -> Vec<String> {
        let idle = self.profiles.iter().filter(|(_, record)| {
            let open = record.open.get(&engine);
            open.is_some_and(|(store, used_at)| store.dir.is_some() && used_at.elapsed() >= limit)
        });
        idle.map(|(name, _)| name.clone()).collect()
    }
}

/// Of the loaded pages and their last uses, those to unload.
fn beyond_budget(mut pages: Vec<(TabId, Instant)>, now: Instant) -> Vec<TabId> {
    pages.sort_by_key(|(_, used_at)| std::cmp::Reverse(*used_at));
    let idle = pages.into_iter().skip(PAGE_BUDGET).filter(|(_, used_at)| now >= *used_at + PAGE_IDLE);
    idle.map(|(id, _)| id).collect()
}

impl Browser {
    /// It never waits for a page, so that no page can delay a lease.
    pub(crate) async fn keep_time(self: Arc<Self>) {
        loop {
            sleep(TICK).await;
            let human_idle = unless_never(self.setup.settings.current().human_idle_ms);
            let mut state = self.edit_quietly();
            let mut changed = state.drop_withdrawn_prompts();
            let mut left = Vec::new();
            for session in &mut state.sessions {
                let was_working = session.lease.person_has_acted();
                changed |= session.lease.tick(Instant::now(), human_idle);
                left.extend((was_working && !session.lease.is_human()).then(|| session.id.clone()));
            }
            left.iter().for_each(|id| state.after_persons_turn(id));
            if changed {
                self.changed.send_replace(());
            }
        }
    }

    pub(crate) async fn keep_lean(self: Arc<Self>) {
        loop {
            let expired = self.state().expired_sessions();
            for session in expired {
                self.end_session_as(Actor::Agent, &session).await;
            }
            sleep(SWEEP).await;
            match self.setup.settings.follow_file() {
                Ok(true) => self.changed.send_replace(()),
                Ok(false) => {}
                Err(error) => self.warn(error.into()),
            }
            self.edit_quietly().touch(Instant::now());
            for (kind, engine) in self.engines() {
                match engine.capabilities().unloading {
                    Unloading::ByPage => self.unload_idle_pages(kind),
                    Unloading::ByProfile => self.release_idle_profiles(kind).await,
                }
            }
        }
    }

    fn unload_idle_pages(self: &Arc<Self>, engine: EngineKind) {
        let mut state = self.edit_quietly();
        state.touch(Instant::now());
        let loaded = state.tabs.values().filter(|tab| tab.engine == engine && tab.live().is_some());
        for id in beyond_budget(loaded.map(|tab| (tab.id.clone(), tab.used_at)).collect(), Instant::now()) {
            self.unload(&mut state, &id);
            self.changed.send_replace(());
        }
    }

    async fn release_idle_profiles(&self, engine: EngineKind) {
        let Some(limit) = unless_never(self.setup.settings.current().idle_timeout_ms) else { return };
        let idle = self.state().idle_profiles(engine, limit);
        for profile in idle {
            self.release_idle_profile(engine, &profile, limit).await;
        }
    }

    async fn release_idle_profile(&self, engine: EngineKind, profile: &str, limit: Duration) {
        let Ok(_alone) = self.profile_lock(profile).try_write_owned() else { return };
        let pages: Vec<_> = {
            let mut state = self.edit();
            state.touch(Instant::now());
            if !state.idle_profiles(engine, limit).iter().any(|name| name == profile) {
                return;
            }
            let tabs = state.tabs_on(profile, Some(engine));
            tabs.iter().filter_map(|id| state.tab_mut(id).ok()?.unload()).collect()
        };
        join_all(pages.iter().map(|live| live.page.close())).await;
        self.release_store(profile, engine).await;
    }

    /// Makes room under `maxSessions` by releasing the profiles whose tabs are all closed. Says whether there was one.
    pub(crate) async fn release_empty_profiles(&self, engine: EngineKind) -> bool {
        let running = self.state().idle_profiles(engine, Duration::ZERO);
        let mut stopped = false;
        for profile in running {
            if let Ok(_alone) = self.profile_lock(&profile).try_write_owned()
                && self.state().tabs_on(&profile, Some(engine)).is_empty()
            {
                self.release_store(&profile, engine).await;
                stopped = true;
            }
        }
        stopped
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
