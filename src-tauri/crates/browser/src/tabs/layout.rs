//! The size that a tab's page is laid out at. An agent's has a desktop's, whatever room the pane has.

use sb_protocol::{
    Size,
    settings::{AgentLayout, PHONE, Settings},
};

#[derive(Clone)]
pub struct Layout {
    viewport: Option<Size>,
    opened_by_agent: bool,
    /// What the person chose, until they hand back.
    fits_pane: Option<bool>,
}

/// What else the size depends on.
pub struct Surroundings<'a> {
    pub settings: &'a Settings,
    pub in_agents_session: bool,
    pub person_drives: bool,
    pub emulates_phone: bool,
    pub is_fullscreen: bool,
}

impl Layout {
    pub fn new(opened_by_agent: bool) -> Self {
        Self { viewport: None, opened_by_agent, fits_pane: None }
    }

    pub fn for_popup(&self) -> Self {
        Self::new(self.opened_by_agent)
    }

    /// The tab has gone to another session, or to another run.
    pub fn hand_over(&mut self) {
        (self.opened_by_agent, self.fits_pane) = (false, None);
    }

    /// What the `viewport` action set.
    pub fn viewport(&self) -> Option<Size> {
        self.viewport
    }

    pub fn set_viewport(&mut self, size: Option<Size>) {
        (self.viewport, self.fits_pane) = (size, None);
    }

    pub fn choose_fit(&mut self, fits_pane: Option<bool>) {
        self.fits_pane = fits_pane;
    }

    /// The size that it has unless it is fitted to the pane.
    fn own_size(&self, around: &Surroundings) -> Option<Size> {
        let settings = around.settings;
        let is_desktop =
            settings.agent_layout == AgentLayout::Desktop && (self.opened_by_agent || around.in_agents_session);
        self.viewport
            .or(around.emulates_phone.then_some(PHONE))
            .or(is_desktop.then_some(Size { width: settings.width, height: settings.height }))
    }

    /// `None` for a tab that has no size of its own. A person in control must be able to read the page.
    pub fn fits_pane(&self, around: &Surroundings) -> Option<bool> {
        let by_default = self.viewport.is_none() && around.person_drives;
        self.own_size(around).map(|_| around.is_fullscreen || self.fits_pane.unwrap_or(by_default))
    }

    pub fn wanted_size(&self, around: &Surroundings) -> Option<Size> {
        self.own_size(around).filter(|_| self.fits_pane(around) == Some(false))
    }
}
