//! Keeps the front tab loaded while someone looks, and in its place in the window.

use std::sync::Arc;

use sb_protocol::{TabId, ui::PanePlace};

use super::opening;
use crate::{context::Context, state::State, tabs::LoadedPage};

/// The page that belongs in the window now, and where.
fn wanted(state: &State) -> Option<(LoadedPage, PanePlace)> {
    let pane = state.viewers.pane()?;
    let tab = state.tabs.front(state.viewers.shown()).filter(|tab| tab.content.problem().is_none())?;
    Some((tab.page().cloned()?, pane))
}

/// Claims the front tab for loading, if someone is looking at it and it has yet to load.
fn needed(State { tabs, viewers, .. }: &mut State) -> Option<TabId> {
    let tab = tabs.front_mut(viewers.shown()).filter(|tab| viewers.watch(viewers.shown()) && tab.is_due_to_load())?;
    (!tab.content.set_loads_for_viewer(true)).then(|| tab.id().clone())
}

pub async fn place_after_each_change(cx: Arc<Context>) {
    let mut changes = cx.state.changes();
    let mut placed: Option<(LoadedPage, PanePlace)> = None;
    loop {
        let (wanted, needed, takes_keyboard) = {
            let mut state = cx.state.edit_quietly();
            let wanted = wanted(&state);
            let takes_keyboard = wanted.is_some() && cx.window.set_keyboard_to_page(false);
            (wanted, needed(&mut state), takes_keyboard)
        };
        if let Some(id) = needed {
            let owned = cx.clone();
            cx.runtime.spawn(async move {
                // A failure shows as the tab's problem.
                let _ = opening::page_to_show(&owned, &id).await;
                owned.state.edit().tabs.get_mut(&id).map(|tab| tab.content.set_loads_for_viewer(false))
            });
        }

        let key =
            |place: &Option<(LoadedPage, PanePlace)>| place.as_ref().map(|(page, pane)| (page.serial, pane.clone()));
        if key(&wanted) != key(&placed) {
            let stays = |old: &LoadedPage| wanted.as_ref().is_some_and(|(page, _)| page.serial == old.serial);
            if let Some((old, _)) = placed.filter(|(old, _)| !stays(old)) {
                old.page.surface().place(None);
            }
            if let Some((loaded, pane)) = &wanted {
                loaded.page.surface().place(Some(pane.clone()));
            }
        }
        placed = wanted;
        if let Some((loaded, _)) = placed.as_ref().filter(|_| takes_keyboard) {
            loaded.page.surface().take_keyboard();
        }
        let _ = changes.changed().await;
    }
}
