//! Tabs: what each shows, its current document, who acted in it, and the configuration that its page should have.

mod approval;
mod calls;
mod content;
mod document;
pub mod downloads;
mod family;
mod focus;
mod interaction;
mod layout;
mod loaded_page;
mod overrides;
pub mod prompts;
mod replacement;
mod tab;

use std::collections::HashMap;

pub use calls::RunningCall;
pub use document::Document;
pub use focus::KeySource;
pub use layout::Surroundings;
pub use loaded_page::{LoadedPage, PageConfig};
pub use overrides::Overrides;
use sb_engine::Receiver;
use sb_protocol::{ErrorCode, Result, SessionId, TabId, ToolError, settings::EngineKind};
pub use tab::{Tab, TabLogins};

use crate::access::Actor;

const MAX_TABS: usize = 64;

pub fn no_tab(tab: &TabId) -> ToolError {
    ErrorCode::NoTab.because(format!("tab {tab} was closed; list the tabs or open one"))
}

#[derive(Default)]
pub struct Tabs {
    by_id: HashMap<TabId, Tab>,
    /// Each session's, in the order of its tab strip.
    strips: HashMap<SessionId, Vec<TabId>>,
    /// When each was last brought to the front, as a count of such moves.
    raised: HashMap<TabId, u64>,
    raises: u64,
    made: u64,
}

impl Tabs {
    /// No id up to `made` is given again.
    pub fn after(made: u64) -> Self {
        Self { made, ..Self::default() }
    }

    pub fn made(&self) -> u64 {
        self.made
    }

    pub fn get(&self, id: &TabId) -> Result<&Tab> {
        self.by_id.get(id).ok_or_else(|| no_tab(id))
    }

    pub fn get_mut(&mut self, id: &TabId) -> Result<&mut Tab> {
        self.by_id.get_mut(id).ok_or_else(|| no_tab(id))
    }

    pub fn iter(&self) -> impl Iterator<Item = &Tab> {
        self.by_id.values()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Tab> {
        self.by_id.values_mut()
    }

    /// In the strip's order.
    pub fn of(&self, session: &SessionId) -> impl Iterator<Item = &Tab> + use<'_> {
        self.strips.get(session).into_iter().flatten().filter_map(|id| self.by_id.get(id))
    }

    pub fn on_profile(&self, profile: &str, engine: Option<EngineKind>) -> Vec<TabId> {
        let tabs = self.iter().filter(|tab| tab.profile() == profile && engine.is_none_or(|it| it == tab.engine()));
        tabs.map(|tab| tab.id().clone()).collect()
    }

    /// The higher, the later it was in front.
    pub fn rank(&self, id: &TabId) -> u64 {
        self.raised.get(id).copied().unwrap_or_default()
    }

    pub fn front(&self, session: &SessionId) -> Option<&Tab> {
        self.of(session).min_by_key(|tab| std::cmp::Reverse(self.rank(tab.id())))
    }

    pub fn front_mut(&mut self, session: &SessionId) -> Option<&mut Tab> {
        let id = self.front(session)?.id().clone();
        self.by_id.get_mut(&id)
    }

    pub fn is_front(&self, tab: &Tab) -> bool {
        self.front(tab.session()).is_some_and(|front| front.id() == tab.id())
    }

    pub fn raise(&mut self, id: &TabId) -> Result<()> {
        self.get(id)?;
        self.raises += 1;
        self.raised.insert(id.clone(), self.raises);
        Ok(())
    }

    pub fn check_room(&self, session: &SessionId) -> Result<()> {
        if self.of(session).count() >= MAX_TABS {
            return Err(ErrorCode::Limit.because(format!("a session holds at most {MAX_TABS} tabs; close one")));
        }
        Ok(())
    }

    /// A tab with no page yet, behind the others.
    pub fn add(
        &mut self,
        session: &SessionId,
        engine: EngineKind,
        logins: TabLogins,
        actor: Actor,
    ) -> Result<&mut Tab> {
        self.check_room(session)?;
        self.made += 1;
        Ok(self.insert(Tab::new(TabId(format!("t{}", self.made)), session.clone(), engine, logins, actor)))
    }

    pub fn insert(&mut self, tab: Tab) -> &mut Tab {
        self.strips.entry(tab.session().clone()).or_default().push(tab.id().clone());
        self.by_id.entry(tab.id().clone()).insert_entry(tab).into_mut()
    }

    pub fn remove(&mut self, id: &TabId) -> Option<Tab> {
        let tab = self.by_id.remove(id)?;
        self.raised.remove(id);
        self.strips.entry(tab.session().clone()).or_default().retain(|other| other != id);
        self.strips.retain(|_, strip| !strip.is_empty());
        Some(tab)
    }

    /// It keeps its rank, so a tab that was in front may stay there.
    pub fn move_to_session(&mut self, id: &TabId, to: &SessionId) -> Result<&mut Tab> {
        let rank = self.rank(id);
        let mut tab = self.remove(id).ok_or_else(|| no_tab(id))?;
        tab.join_session(to.clone());
        self.raised.insert(id.clone(), rank);
        Ok(self.insert(tab))
    }

    pub fn move_in_strip(&mut self, id: &TabId, index: usize) -> Result<()> {
        let strip = self.strips.entry(self.get(id)?.session().clone()).or_default();
        strip.retain(|other| other != id);
        strip.insert(index.min(strip.len()), id.clone());
        Ok(())
    }

    /// Puts a new tab after its opener, and after the others that were opened from there.
    pub fn place_beside(&mut self, id: &TabId, opener: &TabId) -> Result<()> {
        self.get_mut(id)?.family.set_opened_from(opener.clone());
        let others = self.of(self.get(id)?.session()).filter(|tab| tab.id() != id);
        let is_kin = |tab: &Tab| tab.id() == opener || tab.family.was_opened_from(opener);
        let after = others.enumerate().filter(|(_, tab)| is_kin(tab)).last().map(|(index, _)| index + 1);
        self.move_in_strip(id, after.unwrap_or(usize::MAX))
    }

    /// The other loaded tabs that can script this one.
    pub fn related<'a>(&'a self, tab: &'a Tab) -> impl Iterator<Item = &'a Tab> {
        let all = tab.family.has_others().then(|| self.iter()).into_iter().flatten();
        all.filter(|other| other.id() != tab.id() && other.page().is_some() && other.family.is_same(&tab.family))
    }

    /// This tab or one that it can script, if the person has typed a secret there.
    pub fn with_secret_near<'a>(&'a self, tab: &'a Tab) -> Option<&'a TabId> {
        let mut near = std::iter::once(tab).chain(self.related(tab));
        near.find(|tab| tab.document().exposure().has_persons_secret).map(Tab::id)
    }

    /// An agent's script has reached a document of the tab, and so every tab that it can script.
    pub fn note_script(&mut self, id: &TabId, receiver: &Receiver) -> Result<()> {
        let (Receiver::Document(origin) | Receiver::NextDocument(origin)) = receiver;
        let tab = self.get(id)?;
        let reached: Vec<_> = self.related(tab).chain([tab]).map(|tab| tab.id().clone()).collect();
        for id in &reached {
            self.get_mut(id)?.document_mut().note_script(origin.clone());
        }
        if matches!(receiver, Receiver::NextDocument(_)) {
            self.get_mut(id)?.document_mut().note_routed_successor(origin.clone());
        }
        Ok(())
    }

    /// The tab's page has committed a document. Only a script in a related tab can reach that.
    pub fn commit(&mut self, id: &TabId, url: &str) -> Result<()> {
        let related = self.related(self.get(id)?);
        let reaching = related.flat_map(|tab| tab.document().exposure().scripted_origins.clone()).collect();
        self.get_mut(id)?.commit(url, reaching);
        Ok(())
    }
}
