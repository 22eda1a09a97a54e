//! The size that a tab's page is laid out at. An agent's has a desktop's, whatever room the pane has.

use std::time::Duration;

use sb_protocol::{
    Result, Size, TabId,
    settings::{AgentLayout, PHONE},
};

use crate::{
    Browser,
    state::State,
    tab::{Live, Tab},
};

/// A page that hangs takes its size when it answers again.
const PATIENCE: Duration = Duration::from_secs(1);

impl Browser {
    /// The size that it has unless it is fitted to the pane.
    fn own_size(&self, tab: &Tab) -> Option<Size> {
        let settings = self.setup.settings.current();
        let is_desktop =
            settings.agent_layout == AgentLayout::Desktop && (tab.opened_by_agent || !tab.session.is_default());
        tab.viewport
            .or(tab.overrides.emulation.phone.then_some(PHONE))
            .or(is_desktop.then_some(Size { width: settings.width, height: settings.height }))
    }

    /// `None` for a tab that has no size of its own. A person in control must be able to read the page.
    pub(crate) fn fits_pane(&self, state: &State, tab: &Tab) -> Option<bool> {
        let by_default = tab.viewport.is_none() && state.person_drives(&tab.session);
        self.own_size(tab).map(|_| tab.fullscreen || tab.fits_pane.unwrap_or(by_default))
    }

    pub(crate) fn wanted_viewport(&self, state: &State, tab: &Tab) -> Option<Size> {
        self.own_size(tab).filter(|_| self.fits_pane(state, tab) == Some(false))
    }

    pub(crate) async fn apply_viewport(&self, id: &TabId, live: &Live) -> Result<()> {
        let mut applied = live.viewport.lock().await;
        let wanted = {
            let state = self.state();
            self.wanted_viewport(&state, state.tab(id)?)
        };
        if std::mem::replace(&mut *applied, wanted) != wanted {
            tokio::time::timeout(PATIENCE, live.page.set_viewport(wanted)).await.unwrap_or(Ok(()))?;
        }
        Ok(())
    }
}
