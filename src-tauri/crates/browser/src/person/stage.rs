//! Keeps the front tab loaded while someone looks, and in its place in the window.

use std::sync::Arc;

use sb_protocol::{Rect, TabId};

use crate::{Browser, state::State, tab::Live};

/// The page that belongs in the window now, and where.
fn wanted(state: &State) -> Option<(Live, Rect)> {
    let pane = state.seats.values().filter(|seat| seat.in_window && seat.watching).find_map(|seat| seat.pane)?;
    let tab = state.front(&state.shown).filter(|tab| tab.problem.is_none())?;
    Some((tab.live.clone()?, pane))
}

/// Claims the front tab for loading, if someone is looking at it and it has yet to load.
fn needed(state: &mut State) -> Option<TabId> {
    let id = state.front(&state.shown).filter(|_| state.is_watched(&state.shown))?.id.clone();
    let tab = state.tabs.get_mut(&id).filter(|tab| tab.calls == 0 && tab.problem.is_none() && !tab.being_shown)?;
    tab.being_shown = tab.live.as_ref().is_none_or(|live| tab.owed.is_some() && tab.fetched != Some(live.serial));
    tab.being_shown.then_some(id)
}

impl Browser {
    pub(crate) async fn keep_stage(self: Arc<Self>) {
        let mut changes = self.changed.subscribe();
        let mut placed: Option<(Live, Rect)> = None;
        loop {
            let (wanted, needed, keyboard) = {
                let mut state = self.state();
                let wanted = wanted(&state);
                let keyboard = wanted.is_some() && std::mem::take(&mut state.keyboard_to_page);
                (wanted, needed(&mut state), keyboard)
            };
            if let Some(id) = needed {
                let browser = self.clone();
                self.runtime.spawn(async move {
                    // A failure shows as the tab's problem.
                    let _ = browser.page_to_show(&id).await;
                    browser.edit().tabs.entry(id).and_modify(|tab| tab.being_shown = false);
                });
            }

            let key = |place: &Option<(Live, Rect)>| place.as_ref().map(|(live, pane)| (live.serial, *pane));
            if key(&wanted) != key(&placed) {
                let stays = |old: &Live| wanted.as_ref().is_some_and(|(live, _)| live.serial == old.serial);
                if let Some((old, _)) = placed.filter(|(old, _)| !stays(old)) {
                    old.page.stage().place(None);
                }
                if let Some((live, pane)) = &wanted {
                    live.page.stage().place(Some(*pane));
                }
            }
            placed = wanted;
            if let Some((live, _)) = placed.as_ref().filter(|_| keyboard) {
                live.page.stage().take_keyboard();
            }
            let _ = changes.changed().await;
        }
    }
}
