//! Keeps the front tab loaded while someone looks, and in its place in the window.

use std::sync::Arc;

use sb_protocol::{TabId, ui::PanePlace};

use crate::{Browser, state::State, tab::Live};

/// The page that belongs in the window now, and where.
fn wanted(state: &State) -> Option<(Live, PanePlace)> {
    let pane =
        state.viewers.values().filter(|viewer| viewer.in_window && viewer.watching).find_map(|viewer| viewer.pane)?;
    let tab = state.front(&state.shown).filter(|tab| tab.problem.is_none())?;
    Some((tab.live().cloned()?, pane))
}

/// Claims the front tab for loading, if someone is looking at it and it has yet to load.
fn needed(state: &mut State) -> Option<TabId> {
    let id = state.front(&state.shown).filter(|_| state.is_watched(&state.shown))?.id.clone();
    state.tabs.get_mut(&id)?.begin_load_for_viewer().then_some(id)
}

impl Browser {
    pub(crate) async fn keep_placed(self: Arc<Self>) {
        let mut changes = self.changed.subscribe();
        let mut placed: Option<(Live, PanePlace)> = None;
        loop {
            let (wanted, needed, keyboard) = {
                let mut state = self.edit_quietly();
                let wanted = wanted(&state);
                let keyboard = wanted.is_some() && std::mem::take(&mut state.keyboard_to_page);
                (wanted, needed(&mut state), keyboard)
            };
            if let Some(id) = needed {
                let browser = self.clone();
                self.runtime.spawn(async move {
                    // A failure shows as the tab's problem.
                    let _ = browser.page_to_show(&id).await;
                    browser.edit().tabs.entry(id).and_modify(|tab| tab.end_load_for_viewer());
                });
            }

            let key = |place: &Option<(Live, PanePlace)>| place.as_ref().map(|(live, pane)| (live.serial, *pane));
            if key(&wanted) != key(&placed) {
                let stays = |old: &Live| wanted.as_ref().is_some_and(|(live, _)| live.serial == old.serial);
                if let Some((old, _)) = placed.filter(|(old, _)| !stays(old)) {
                    old.page.surface().place(None);
                }
                if let Some((live, pane)) = &wanted {
                    live.page.surface().place(Some(*pane));
                }
            }
            placed = wanted;
            if let Some((live, _)) = placed.as_ref().filter(|_| keyboard) {
                live.page.surface().take_keyboard();
            }
            let _ = changes.changed().await;
        }
    }
}
