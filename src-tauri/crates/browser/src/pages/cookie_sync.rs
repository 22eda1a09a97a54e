//! When the engines' jars are read. A profile's record is the authority, and each jar follows that.
//!
//! Each reading runs as a task of its own, so that a cancelled call cannot leave a write to land after a later one.

use std::{io, sync::Arc, time::Duration};

use futures_util::future::join_all;
use sb_protocol::{ErrorCode, TabId};
use tokio::{
    task::JoinHandle,
    time::{sleep, timeout},
};

use crate::{
    context::Context,
    profiles::{
        ProfileRecord,
        cookies::{self, ProfileCookies},
    },
};

/// For the changes that no engine reports, in a profile that is in use or open on both engines.
const READ_EVERY: Duration = Duration::from_secs(1);
const ROUNDS_WHILE_IDLE: u32 = 5;
const IDLE_AFTER: Duration = Duration::from_secs(10);
/// Neither a result nor the app's end waits longer for an engine that stands still.
const LONGEST_DELAY: Duration = Duration::from_secs(1);

/// Of the tab's profile, if that has at least this many stores open.
fn of_tab(cx: &Context, id: &TabId, least_open: usize) -> Option<Arc<ProfileCookies>> {
    let state = cx.state.read();
    let record = state.profiles.get(state.tabs.get(id).ok()?.profile())?;
    (record.stores().len() >= least_open).then(|| record.cookies())
}

fn of_open_profiles(cx: &Context, is_wanted: impl Fn(&ProfileRecord) -> bool) -> Vec<Arc<ProfileCookies>> {
    let state = cx.state.read();
    let open = state.profiles.iter().filter(|(_, record)| record.stores().len() > 0 && is_wanted(record));
    open.map(|(_, record)| record.cookies()).collect()
}

pub fn warn_unless_saved(cx: &Context, saved: io::Result<()>) {
    if let Err(why) = saved {
        let message = format!("a profile's {} cannot be written ({why}); check the disk", cookies::FILE);
        cx.warn(ErrorCode::BadPath.because(message));
    }
}

fn spawn(cx: &Arc<Context>, sync: impl Future<Output = io::Result<()>> + Send + 'static) -> JoinHandle<()> {
    let owned = cx.clone();
    cx.runtime.spawn(async move { warn_unless_saved(&owned, sync.await) })
}

/// Before a tab's page is loaded or used. It costs nothing while only one engine has the profile open.
pub async fn between_engines(cx: &Arc<Context>, id: &TabId) {
    if let Some(cookies) = of_tab(cx, id, 2) {
        let _ = spawn(cx, async move { cookies.sync().await }).await;
    }
}

/// Before the result is given, so that no crash undoes a sign-in or a sign-out that the agent has been told of.
pub async fn after_action(cx: &Arc<Context>, id: &TabId) {
    if let Some(cookies) = of_tab(cx, id, 1) {
        let _ = timeout(LONGEST_DELAY, spawn(cx, async move { cookies.sync().await })).await;
    }
}

pub fn soon(cx: &Arc<Context>, id: &TabId) {
    if let Some(sync) = of_tab(cx, id, 1).and_then(ProfileCookies::sync_soon) {
        spawn(cx, sync);
    }
}

pub async fn periodically(cx: Arc<Context>) {
    for round in (0..ROUNDS_WHILE_IDLE).cycle() {
        sleep(READ_EVERY).await;
        let is_due =
            |record: &ProfileRecord| round == 0 || record.stores().len() > 1 || record.was_used_within(IDLE_AFTER);
        for sync in of_open_profiles(&cx, is_due).into_iter().filter_map(ProfileCookies::sync_soon) {
            spawn(&cx, sync);
        }
    }
}

/// In this order, because a cookie that a page got after the last reading would be lost.
pub async fn close_pages_and_save(cx: &Arc<Context>) {
    let pages: Vec<_> = cx.state.read().tabs.iter().filter_map(|tab| Some(tab.page()?.page.clone())).collect();
    let closing = pages.into_iter().map(|page| cx.runtime.spawn(async move { page.close().await }));
    let _ = timeout(LONGEST_DELAY, join_all(closing)).await;
    let open = of_open_profiles(cx, |_| true).into_iter();
    join_all(open.map(|cookies| spawn(cx, async move { cookies.sync().await }))).await;
}
