//! The tabs that opened each other, and so can script each other.

use sb_protocol::TabId;

pub struct Family {
    /// The first of them.
    root: TabId,
    has_others: bool,
    opener: Option<TabId>,
    opened_from: Option<TabId>,
    cause: Option<TabId>,
}

impl Family {
    pub(super) fn new(own: TabId) -> Self {
        Self { root: own, has_others: false, opener: None, opened_from: None, cause: None }
    }

    /// Gives the family of a popup of the tab `own`.
    pub fn add_popup(&mut self, own: TabId) -> Self {
        self.has_others = true;
        let cause = self.cause.clone().or(Some(own.clone()));
        Self { root: self.root.clone(), has_others: true, opener: Some(own), opened_from: None, cause }
    }

    pub(super) fn has_others(&self) -> bool {
        self.has_others
    }

    pub fn is_same(&self, other: &Self) -> bool {
        self.root == other.root
    }

    /// Only of a popup that has no document of its own yet.
    pub fn opener(&self) -> Option<&TabId> {
        self.opener.as_ref()
    }

    pub fn note_own_document(&mut self) {
        self.opener = None;
    }

    /// The tab whose last action led to this popup, until somebody acts in the popup itself.
    pub fn cause(&self) -> Option<&TabId> {
        self.cause.as_ref()
    }

    pub(super) fn note_own_action(&mut self) {
        self.cause = None;
    }

    /// The person opened it from there, so it stands beside that tab.
    pub(super) fn set_opened_from(&mut self, tab: TabId) {
        self.opened_from = Some(tab);
    }

    pub(super) fn was_opened_from(&self, tab: &TabId) -> bool {
        self.opened_from.as_ref() == Some(tab)
    }
}
