//! What an action did, in the terms that a test or a flow needs to do it again and check the result.

use sb_protocol::{
    Ref, TabId,
    tools::PageAction,
    values::{observed::News, page::Detail},
};

use crate::{effects::observe::Observation, input::locators::FramedLocator, script::Evidence};

#[derive(Clone, Debug)]
pub struct Performed {
    pub action: PageAction,
    /// Without one that is large and of no use for this.
    pub detail: Option<Detail>,
    pub target: Option<FramedLocator>,
    /// Of a drag.
    pub destination: Option<FramedLocator>,
    /// The text went in a key at a time.
    pub by_keys: bool,
    /// The answer to each dialog that it opened. `None` dismissed it.
    pub dialogs: Vec<Option<String>>,
    pub new_tab: Option<TabId>,
    pub new_url: Option<String>,
    pub changed: bool,
    pub evidence: Vec<Evidence>,
}

impl Performed {
    /// `None` for an action that only looked, and for a wait that ran out.
    pub(crate) fn of(
        action: &PageAction,
        detail: &Detail,
        seen: Option<&Observation>,
        news: &News,
        located: &[(Ref, FramedLocator)],
        prompt_answer: &str,
    ) -> Option<Self> {
        let is_wait = matches!(detail, Detail::Waited { matched: true, .. });
        if matches!(detail, Detail::Batch { .. } | Detail::Filled { .. })
            || !(action.sends_input() || action.acts_without_input() || is_wait)
        {
            return None;
        }
        let nth = |index: usize| located.get(index).map(|(_, locator)| locator.clone());
        let (target, destination) = match detail {
            Detail::Pointed { target, .. }
            | Detail::Touched { target }
            | Detail::Typed { target, .. }
            | Detail::Selected { target, .. }
            | Detail::Checked { target, .. } => {
                (located.iter().position(|(handle, _)| *handle == target.r#ref).and_then(nth), None)
            }
            // A drag finds its destination first.
            Detail::Dragged { .. } => (nth(1), nth(0)),
            _ => (nth(0), None),
        };
        let moved = seen.map(|seen| &seen.observed).filter(|observed| observed.url_changed);
        Some(Self {
            action: action.clone(),
            detail: (!matches!(detail, Detail::Collected { .. } | Detail::Evaluated { .. })).then(|| detail.clone()),
            target,
            destination,
            by_keys: false,
            dialogs: news.dialogs.iter().map(|dialog| dialog.accepted.then(|| prompt_answer.into())).collect(),
            new_tab: news.new_tabs.first().map(|tab| tab.tab_id.clone()),
            new_url: moved.map(|observed| observed.url.clone()),
            changed: seen.is_some_and(|seen| seen.observed.changed),
            evidence: seen.map(|seen| seen.evidence.clone()).unwrap_or_default(),
        })
    }
}
