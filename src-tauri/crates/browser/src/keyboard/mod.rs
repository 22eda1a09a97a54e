//! Keys go where the person sees the caret, and only the person moves them away from a field.
//!
//! All that would put another page in front, or act in the one that is there, asks here first.

mod page_focus;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

pub use page_focus::{KeySource, PageFocus};
use sb_driver::Caret;
use sb_protocol::{ErrorCode, Result, SessionId, TabId, ui::Engagement};

use crate::{
    Browser,
    state::State,
    tab::{Live, Tab},
};

/// A page that never loads again would else hold the window for good.
const DRAFT_LIFE: Duration = Duration::from_secs(600);
/// A person who has not begun to type their secret after this long has gone.
const SECRET_FIELD_PATIENCE: Duration = Duration::from_secs(60);

impl Tab {
    /// Whether the person has their caret in one of its fields, or has typed text there that they may not have sent.
    pub fn holds_keyboard(&self) -> bool {
        let has_draft = self.person_typed && self.live().is_some_and(|live| live.driver.is_edited());
        self.focus.has_persons_caret(Instant::now()) || (has_draft && self.person_acted_within(DRAFT_LIFE))
    }

    pub fn person_acted_within(&self, time: Duration) -> bool {
        self.person_at.is_some_and(|at| at.elapsed() < time)
    }
}

impl State {
    /// Whether the person writes in the session's front tab or in the UI around it, so that both must stay.
    pub fn holds_keyboard(&self, session: &SessionId) -> bool {
        let mut viewers = self.viewers.values().filter(|viewer| viewer.watching && viewer.shown(self) == session);
        viewers.any(|viewer| viewer.engagement == Engagement::Writing)
            || (self.is_watched(session) && self.front(session).is_some_and(Tab::holds_keyboard))
    }

    /// Says why an agent cannot move the focus in this tab, if the person is about to type a secret there.
    pub fn check_no_secret_awaited(&self, id: &TabId) -> Result<()> {
        let tab = self.tab(id)?;
        // Once they have typed it, the agent may be the one to send it.
        let has_typed = tab.live().is_some_and(|live| live.driver.holds_persons_secret());
        if tab.focus.awaits_secret() && !has_typed && tab.person_acted_within(SECRET_FIELD_PATIENCE) {
            let why = format!("the person has the caret in a password field of tab {id}; wait, or use another tab");
            return Err(ErrorCode::HumanControl.because(why));
        }
        Ok(())
    }

    /// The session's front tab has come in place of one whose page had this focus.
    pub fn pass_keyboard_on(&mut self, session: &SessionId, had_keyboard: bool) {
        let front = self.front(session).map(|tab| tab.id.clone());
        if let Some(tab) = front.and_then(|id| self.tabs.get_mut(&id)) {
            tab.focus.succeed(had_keyboard);
        }
    }

    pub fn wanted_caret(&self, tab: &Tab) -> Caret {
        tab.focus.caret(self.person_drives(&tab.session))
    }
}

impl Browser {
    pub(crate) async fn apply_caret(&self, id: &TabId, live: &Live) -> Result<()> {
        let mut applied = live.caret.lock().await;
        let wanted = {
            let state = self.state();
            state.wanted_caret(state.tab(id)?)
        };
        if std::mem::replace(&mut *applied, wanted) != wanted {
            live.driver.set_caret(wanted).await;
        }
        Ok(())
    }

    pub fn mirror_keyboard(self: &Arc<Self>, tab: TabId) -> MirrorKeyboard {
        MirrorKeyboard { browser: self.clone(), tab, source: KeySource::Mirror(self.edit_quietly().next_serial()) }
    }

    pub(crate) fn set_keyboard(&self, id: &TabId, source: KeySource, on: bool) {
        if let Ok(tab) = self.edit().tab_mut(id) {
            if on {
                tab.focus.gain(source)
            } else {
                tab.focus.lose(source, source != KeySource::Window, Instant::now())
            }
        }
    }
}

/// The keyboard of one viewer of a mirrored tab. It leaves the page when this is dropped.
pub struct MirrorKeyboard {
    browser: Arc<Browser>,
    tab: TabId,
    source: KeySource,
}

impl MirrorKeyboard {
    pub fn set(&self, on: bool) {
        self.browser.set_keyboard(&self.tab, self.source, on);
    }
}

impl Drop for MirrorKeyboard {
    fn drop(&mut self) {
        if let Ok(tab) = self.browser.edit().tab_mut(&self.tab) {
            tab.focus.lose(self.source, false, Instant::now());
        }
    }
}
