//! A profile's stores in the engines: opening and releasing them, and deleting the profile.

use std::{path::PathBuf, sync::Arc, time::Duration};

use futures_util::future::join_all;
use sb_engine::{Cookie, Profile};
use sb_protocol::{ErrorCode, Result, settings::EngineKind};
use tokio::sync::RwLock;

use super::cookie_sync::warn_unless_saved;
use crate::{
    access::{approval::ANY_SITE, hosts::site_of},
    context::Context,
    persistence,
    profiles::{
        ProfileRecord,
        cookies::{EngineStore, ProfileCookies},
        folder_name,
    },
};

pub fn lock_of(cx: &Context, name: &str) -> Arc<RwLock<()>> {
    cx.state.read().profiles.get(name).map(ProfileRecord::lock).unwrap_or_default()
}

fn cookies_of(cx: &Context, name: &str) -> Arc<ProfileCookies> {
    cx.state.read().profiles.get(name).map(ProfileRecord::cookies).unwrap_or_default()
}

fn on_disk(cx: &Context, name: &str, engine: EngineKind) -> Profile {
    Profile { id: folder_name(name), dir: Some(cx.storage.profile_dir(name).join(engine.to_string())) }
}

/// `None` if nothing of it is kept. A profile that is open stays as it is when `persistentProfile` changes.
fn folder_of(cx: &Context, name: &str) -> Option<PathBuf> {
    let is_persistent = cx.settings.current().persistent_profile;
    let state = cx.state.read();
    let open = state.profiles.get(name).and_then(|record| record.stores().next());
    open.map_or(is_persistent, |store| store.dir.is_some()).then(|| cx.storage.profile_dir(name))
}

/// The store to open a page on.
pub fn prepare(cx: &Context, name: &str, engine: EngineKind) -> Result<Profile> {
    if let Some(store) = cx.state.read().profiles.get(name).and_then(|record| record.store(engine)) {
        return Ok(store.clone());
    }
    let mut store = on_disk(cx, name, engine);
    store.dir.take_if(|_| folder_of(cx, name).is_none());
    if let Some(dir) = &store.dir {
        sb_disk::make_private_dir(dir).map_err(|error| {
            let why = format!("the profile's folder {} cannot be made ({error}); check the disk", dir.display());
            ErrorCode::EngineUnavailable.because(why)
        })?;
    }
    Ok(store)
}

/// An engine has opened a blank page on a store, which it may have had to start for that, or to start again.
pub async fn fill(cx: &Context, name: &str, kind: EngineKind, store: &Profile) -> Result<()> {
    cx.state.edit_quietly().profiles.get_or_add(name).note_opened(kind, store.clone());
    let store = Arc::new(EngineStore { engine: cx.engines.get(kind)?.clone(), profile: store.clone() });
    cookies_of(cx, name).fill(folder_of(cx, name), kind, store).await.map_err(|_| {
        ErrorCode::EngineUnavailable.because(format!("the {kind} engine did not take the profile's cookies; try again"))
    })
}

/// The caller holds the profile's lock alone, and has closed its pages.
pub async fn release(cx: &Context, name: &str, kind: EngineKind) {
    warn_unless_saved(cx, cookies_of(cx, name).close(kind).await);
    let held = cx.state.edit_quietly().profiles.get_mut(name).and_then(|record| record.take_store(kind));
    if let (Some(store), Ok(engine)) = (held, cx.engines.get(kind)) {
        engine.release(&store).await;
    }
}

/// The profiles that an engine has had no use for in `limit`.
pub fn idle_for(cx: &Context, engine: EngineKind, limit: Duration) -> Vec<String> {
    let state = cx.state.read();
    state.profiles.iter().filter(|(_, record)| record.is_idle(engine, limit)).map(|(name, _)| name.into()).collect()
}

/// Makes room under `maxSessions` by releasing the profiles whose tabs are all closed. Says whether there was one.
pub async fn release_those_without_tabs(cx: &Context, engine: EngineKind) -> bool {
    let mut has_released = false;
    for name in idle_for(cx, engine, Duration::ZERO) {
        if let Ok(_alone) = lock_of(cx, &name).try_write_owned()
            && cx.state.read().tabs.on_profile(&name, Some(engine)).is_empty()
        {
            release(cx, &name, engine).await;
            has_released = true;
        }
    }
    has_released
}

/// If nothing uses a profile, it loses its caches, or goes if it stored nothing and no workspace keeps it.
pub async fn tidy_if_unused(cx: &Context, name: &str) {
    if cx.state.read().uses_profile(name) {
        return;
    }
    let _alone = lock_of(cx, name).write_owned().await;
    let is_kept = {
        let state = cx.state.read();
        let Some(record) = state.profiles.get(name).filter(|_| !state.uses_profile(name)) else { return };
        !record.workspaces().is_empty()
    };
    let mut holds_data = is_kept;
    for kind in EngineKind::ALL {
        release(cx, name, kind).await;
        let store = on_disk(cx, name, kind);
        if store.dir.as_ref().is_some_and(|dir| dir.exists()) {
            // What an absent engine stored cannot be judged, so it stays.
            holds_data |= if let Ok(engine) = cx.engines.get(kind) { engine.tidy(&store).await } else { true };
        }
    }
    let cookies = cookies_of(cx, name);
    holds_data |= !cookies.is_empty(cx.storage.profile_dir(name)).await;
    // Without `persistentProfile`, memory alone has the logins that a workspace keeps.
    if !is_kept {
        cookies.unload().await;
    }
    if !holds_data && let Err(error) = delete(cx, name).await {
        tracing::warn!("{}", error.message);
    }
}

/// Signs a profile out of everything. Its tabs load again on demand.
pub async fn clear(cx: &Context, folder: &str) -> Result<()> {
    let name =
        cx.state.read().profiles.iter().map(|(name, _)| name.to_owned()).find(|name| folder_name(name) == folder);
    let Some(name) = name else { return Ok(()) };
    let _alone = lock_of(cx, &name).write_owned().await;
    let pages = {
        let mut state = cx.state.edit();
        let tabs = state.tabs.on_profile(&name, None);
        tabs.iter().filter_map(|id| state.take_page(id, "the person cleared its logins")).collect::<Vec<_>>()
    };
    join_all(pages.iter().map(|loaded| loaded.page.close())).await;
    for kind in cx.engines.kinds() {
        release(cx, &name, kind).await;
    }
    delete(cx, &name).await?;
    if let Some(record) = cx.state.edit().profiles.get_mut(&name) {
        record.restore(Default::default(), Default::default(), Default::default());
    }
    persistence::save(cx).await
}

async fn delete(cx: &Context, name: &str) -> Result<()> {
    cookies_of(cx, name).unload().await;
    let dir = cx.storage.profile_dir(name);
    let shown = dir.display().to_string();
    let removed = sb_disk::blocking(move || sb_disk::remove_dir(&dir)).await;
    removed.map_err(|error| ErrorCode::BadPath.because(format!("{shown} could not be removed: {error}")))?;
    let mut state = cx.state.edit();
    if !state.uses_profile(name) {
        state.profiles.remove(name);
    }
    Ok(())
}

/// The live ones of a site and its subdomains.
pub async fn cookies_of_site(cx: &Context, name: &str, site: &str) -> Vec<Cookie> {
    let _in_use = lock_of(cx, name).read_owned().await;
    let mut cookies = cookies_of(cx, name).all(folder_of(cx, name)).await;
    cookies.retain(|cookie| site == ANY_SITE || site_of_cookie(cookie).as_deref() == Some(site));
    cookies
}

pub fn site_of_cookie(cookie: &Cookie) -> Option<String> {
    site_of(&format!("http://{}", cookie.domain.trim_start_matches('.')))
}

/// Gives how many arrived.
pub async fn import_cookies(cx: &Context, name: &str, cookies: Vec<Cookie>) -> Result<usize> {
    cx.state.edit().profiles.get_or_add(name);
    let _in_use = lock_of(cx, name).read_owned().await;
    let arrived = cookies_of(cx, name).import(folder_of(cx, name), &cookies).await;
    let failed = |why| ErrorCode::BadPath.because(format!("the profile's folder cannot be written: {why}"));
    let arrived = arrived.map_err(failed)?;
    persistence::save(cx).await.map(|()| arrived)
}
