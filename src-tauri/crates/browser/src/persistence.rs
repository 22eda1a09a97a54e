//! From what the last run saved to the state, and from the state to disk.

use std::{collections::HashMap, sync::Arc, time::Duration};

use sb_protocol::{Result, SessionId, TabId};
use url::Url;

use crate::{
    access::{
        Actor, address,
        approval::{ANY_SITE, Given},
    },
    context::Context,
    engines::Engines,
    local_files::LocalFiles,
    sessions::{Session, Stops},
    state::{State, keyboard},
    storage::state_file::{Saved, SavedProfile, SavedSession, SavedTab, VERSION},
    tabs::{Overrides, Tab, TabLogins, Tabs},
};

const PAUSE_BETWEEN_WRITES: Duration = Duration::from_millis(250);
/// The file runs this far ahead of the tab counter, so that no id that a kill kept out of it is used again.
const SPARE_TAB_IDS: u64 = 100;
/// The same for a session's refs, in steps, so that a snapshot is seldom a reason to write.
const SPARE_REFS: u64 = 10_000;
/// Coarse, so that a call alone is no reason to write.
const SEEN_STEP_MS: u64 = 600_000;
/// Of a longer address the origin alone is kept, so that a page cannot swell the file.
const MAX_URL_BYTES: usize = 64 << 10;

pub fn restore(
    state: &mut State,
    saved: Saved,
    mut overrides: HashMap<TabId, Overrides>,
    engines: &Engines,
    local_files: &LocalFiles,
) {
    (state.tabs, state.stops) = (Tabs::after(saved.tabs_made), Stops::restored(saved.stopped, saved.all_stopped));
    for profile in saved.profiles {
        // The person kept logins for a workspace after they had signed in, on sites that nobody noted.
        let unknown = || profile.workspaces.first().map(|_| (ANY_SITE.into(), Given::Lasting)).into_iter().collect();
        let given = profile.given_sites.unwrap_or_else(unknown);
        let record = state.profiles.get_or_add(&profile.name);
        record.restore(profile.workspaces, profile.scripted_origins, given);
        record.note_workspace(profile.first_workspace);
    }
    for old in saved.sessions {
        if state.sessions.get(&old.id).is_none() {
            state.add_session(old.id.clone(), old.profile, old.workspace.filter(|it| sb_disk::may_be_workspace(it)));
        }
        if let Ok(session) = state.sessions.get_mut(&old.id) {
            session.restore(old.seen_ms, old.refs_made, old.own_profile);
            session.set_current_tab(old.current);
            session.activity.restore(state.activity_log.of_latest(&old.id).cloned());
        }
        for old_tab in old.tabs {
            state.profiles.get_or_add(&old_tab.profile);
            let tab = state.tabs.insert(restored_tab(old_tab, &old.id, engines, local_files));
            // Without them, a request that a route answered would reach the real server.
            tab.overrides = overrides.remove(tab.id()).unwrap_or_default();
        }
        tell_of_substitutes(state, &old.id);
        if let Some(front) = old.front {
            let _ = state.tabs.raise(&front);
        }
    }
    keyboard::follow(state, &saved.shown);
}

fn restored_tab(saved: SavedTab, session: &SessionId, engines: &Engines, local_files: &LocalFiles) -> Tab {
    let site = saved.allowed_site.and_then(|host| Url::parse(&format!("http://{host}")).ok());
    let logins =
        TabLogins { profile: saved.profile, allowed_site: site.as_ref().and_then(sb_engine::AllowedHost::around) };
    let mut tab = Tab::new(saved.id, session.clone(), saved.engine, logins, Actor::Agent);
    tab.set_engine(engines.or_substitute(saved.engine), saved.engine);
    tab.set_mark(saved.mark);
    tab.layout.hand_over();
    tab.layout.set_viewport(saved.viewport);
    tab.content.defer(&local_files.at_own_port(saved.url));
    tab.content.remember(saved.title, saved.zoom);
    tab
}

fn tell_of_substitutes(state: &mut State, id: &SessionId) {
    let is_moved = |tab: &&Tab| tab.content.deferred().is_some() && tab.own_engine() != tab.engine();
    let moved: Vec<_> = state.tabs.of(id).filter(is_moved).collect();
    let Some((own, substitute)) = moved.first().map(|tab| (tab.own_engine(), tab.engine())) else { return };
    let tabs = moved.iter().map(|tab| tab.id().to_string()).collect::<Vec<_>>().join(", ");
    state.sessions.notify(
        id,
        format!(
            "This run has no {own} engine, so {substitute} loads its tabs ({tabs}), with their cookies but without \
             their sites' storage."
        ),
    );
}

pub async fn save_after_each_change(cx: Arc<Context>) {
    let mut changes = cx.state.changes();
    let mut failing = false;
    loop {
        let result = save(&cx).await;
        if let Err(error) = &result
            && !failing
        {
            cx.warn(error.clone());
        }
        failing = result.is_err();
        tokio::time::sleep(PAUSE_BETWEEN_WRITES).await;
        if !failing {
            let _ = changes.changed().await;
        }
    }
}

/// It tries every file, and gives the first failure.
pub async fn save(cx: &Context) -> Result<()> {
    let is_persistent = cx.settings.current().persistent_profile;
    let overrides = || {
        let state = cx.state.read();
        let tabs = state.tabs.iter().filter(|tab| is_persistent && tab.overrides != Overrides::default());
        tabs.map(|tab| (tab.id().clone(), tab.overrides.clone())).collect()
    };
    let results = [
        cx.storage.save_state(|| saved_state(cx, is_persistent)).await,
        cx.local_files.save(is_persistent).await,
        cx.storage.save_overrides(overrides).await,
        cx.storage.save_places(|| cx.state.read().places.clone()).await,
        cx.storage.save_downloads(|| if is_persistent { cx.state.read().downloads.ended() } else { Vec::new() }).await,
        save_activity(cx, is_persistent).await,
        // Where no profile is kept, no site keeps anything either.
        cx.storage.save_secrets(|| cx.secrets.to_store(is_persistent)).await,
    ];
    results.into_iter().collect()
}

async fn save_activity(cx: &Context, is_persistent: bool) -> Result<()> {
    let unsaved = || cx.state.edit_quietly().activity_log.take_unsaved().filter(|it| is_persistent || it.is_empty());
    cx.storage.save_activity(unsaved).await.inspect_err(|_| cx.state.edit_quietly().activity_log.note_failed_save())
}

fn saved_state(cx: &Context, is_persistent: bool) -> Saved {
    let is_final = cx.quitting.is_cancelled();
    let state = cx.state.read();
    let saved_session = |session: &Session| SavedSession {
        id: session.id().clone(),
        profile: session.logins.profile().into(),
        own_profile: session.logins.own_profile().map(Into::into),
        workspace: session.workspace().map(Into::into),
        seen_ms: session.seen_ms().next_multiple_of(SEEN_STEP_MS),
        refs_made: match session.refs().last() {
            last if is_final => last,
            last => (last + SPARE_REFS).next_multiple_of(SPARE_REFS),
        },
        front: state.tabs.front(session.id()).map(|tab| tab.id().clone()),
        current: session.current_tab().cloned(),
        tabs: state.tabs.of(session.id()).map(|tab| saved_tab(cx, tab)).collect(),
    };
    let profiles = state.profiles.iter().filter(|(name, _)| is_persistent || cx.storage.profile_dir(name).exists());
    let profiles = profiles.map(|(name, record)| SavedProfile {
        name: name.into(),
        workspaces: record.workspaces().into(),
        first_workspace: record.first_workspace().map(Into::into),
        scripted_origins: record.scripted_origins().clone(),
        given_sites: Some(record.given_sites().clone()),
    });
    Saved {
        version: VERSION,
        tabs_made: state.tabs.made() + if is_final { 0 } else { SPARE_TAB_IDS },
        shown: if is_persistent { state.viewers.shown().clone() } else { SessionId::default() },
        sessions: state.sessions.iter().filter(|_| is_persistent).map(saved_session).collect(),
        profiles: profiles.collect(),
        stopped: state.stops.list().into(),
        all_stopped: state.stops.holds_all(),
    }
}

fn saved_tab(cx: &Context, tab: &Tab) -> SavedTab {
    let status = tab.status();
    // Never cut, since part of an address may be another page's.
    let keep = if status.url.len() > MAX_URL_BYTES { address::origin_of } else { address::without_password };
    SavedTab {
        id: tab.id().clone(),
        engine: tab.own_engine(),
        profile: tab.profile().into(),
        allowed_site: tab.logins().allowed_site.as_ref().map(|site| site.host.to_string()),
        url: cx.secrets.scrub(&keep(&status.url)),
        title: cx.safe_title(&status.title),
        mark: tab.mark(),
        zoom: status.zoom,
        viewport: tab.layout.viewport(),
    }
}
