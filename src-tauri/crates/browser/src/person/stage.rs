//! Keeps the front tab loaded while someone looks, and a native one in its place in the window.

use std::sync::Arc;

use sb_protocol::{Rect, TabId, settings::EngineKind};

use crate::{Browser, state::State, tab::Live};

/// The native page that belongs in the window now, and where.
fn wanted(state: &State) -> Option<(Live, Rect)> {
    let pane = state.seats.values().filter(|seat| seat.in_window && seat.watching).find_map(|seat| seat.pane)?;
    let tab = state.front(&state.shown).filter(|tab| tab.engine == EngineKind::Native && tab.problem.is_none())?;
    Some((tab.live.clone()?, pane))
}

/// The front tab, if someone is looking at it and it has yet to load.
fn needed(state: &State) -> Option<TabId> {
    let tab = state.front(&state.shown).filter(|_| state.is_watched(&state.shown))?;
    let unfetched = tab.live.as_ref().is_none_or(|live| tab.owed.is_some() && tab.fetched != Some(live.serial));
    (unfetched && tab.calls == 0 && tab.problem.is_none()).then(|| tab.id.clone())
}

impl Browser {
    pub(crate) async fn keep_stage(self: Arc<Self>) {
        let mut changes = self.changed.subscribe();
        let mut placed: Option<(Live, Rect)> = None;
        let mut loading: Option<TabId> = None;
        loop {
            let (wanted, needed, keyboard) = {
                let mut state = self.state();
                let wanted = wanted(&state);
                let keyboard = wanted.is_some() && std::mem::take(&mut state.keyboard_to_page);
                (wanted, needed(&state), keyboard)
            };
            if needed != loading
                && let Some(id) = needed.clone()
            {
                let browser = self.clone();
                // A failure shows as the tab's problem.
                self.runtime.spawn(async move { browser.page_to_show(&id).await.is_ok() });
            }
            loading = needed;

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
