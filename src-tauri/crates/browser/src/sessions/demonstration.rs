//! The steps that the person takes to show the agent a job.

use std::collections::HashSet;

use sb_driver::{Evidence, Performed};
use sb_engine::Navigation;
use sb_protocol::{TabId, tools::PageAction};

use super::record::{Move, RecordedStep, TabMove};

pub const MOST_SHOWN_STEPS: usize = 300;
const MOST_EVIDENCE: usize = 50;

#[derive(Default)]
pub struct Demonstration {
    moves: Vec<TabMove>,
    /// The last action whose effect has yet to be seen, with the page's lines before it.
    pending: Option<(usize, Option<HashSet<String>>)>,
    is_too_long: bool,
}

impl Demonstration {
    pub fn len(&self) -> usize {
        self.moves.len()
    }

    pub fn is_too_long(&self) -> bool {
        self.is_too_long
    }

    fn last_action(&mut self) -> Option<&mut Performed> {
        if let Move::Act(done) = &mut self.moves.last_mut()?.what { Some(done) } else { None }
    }

    fn push(&mut self, one: TabMove) {
        self.is_too_long |= self.moves.len() == MOST_SHOWN_STEPS;
        self.moves.extend((!self.is_too_long).then_some(one));
    }

    /// `url` and `lines` are of the tab's page just before it.
    pub fn add_action(&mut self, tab: &TabId, url: String, done: Performed, lines: Option<Vec<String>>) {
        let replaces = |last: &mut Performed| {
            last.target == done.target
                && matches!(
                    (&last.action, &done.action),
                    (PageAction::Type(_), PageAction::Type(_))
                        | (PageAction::SelectOption(_), PageAction::SelectOption(_))
                        | (PageAction::Click(_), PageAction::Dblclick(_))
                )
        };
        // Typing is reported at each key, and a double click begins as two clicks.
        for _ in 0..2 {
            if self.last_action().is_some_and(replaces) {
                self.moves.pop();
                self.pending.take_if(|(at, _)| *at == self.moves.len());
            }
        }
        self.note_effect(tab, &url, lines.as_deref());
        self.pending = Some((self.moves.len(), lines.map(HashSet::from_iter)));
        self.push(TabMove { tab: tab.clone(), url, what: Move::Act(Box::new(done)) });
    }

    /// The person used the address bar, or the buttons beside it.
    pub fn add_load(&mut self, tab: &TabId, url: String, to: Navigation) {
        self.note_effect(tab, &url, None);
        self.push(TabMove { tab: tab.clone(), url, what: Move::Load { to, title: None } });
    }

    pub fn note_popup(&mut self, popup: &TabId) {
        self.last_action().into_iter().for_each(|done| done.new_tab = Some(popup.clone()));
    }

    pub fn note_accepted_dialog(&mut self, answer: String) {
        self.last_action().into_iter().for_each(|done| done.dialogs.push(Some(answer.clone())));
    }

    /// What a tab shows now is what came of the last action, if that was there.
    pub fn note_effect(&mut self, tab: &TabId, url: &str, lines: Option<&[String]>) {
        let Some((at, before)) = self.pending.take() else { return };
        let Some(TabMove { url: earlier, what: Move::Act(done), .. }) =
            self.moves.get_mut(at).filter(|it| it.tab == *tab)
        else {
            return;
        };
        done.new_url = (earlier != url).then(|| url.into());
        if let Some((before, now)) = before.zip(lines) {
            let came = now.iter().filter(|line| !before.contains(*line)).take(MOST_EVIDENCE);
            done.evidence =
                came.map(|text| Evidence { text: text.clone(), hash: 0, is_shown: true, is_message: false }).collect();
            done.changed = !done.evidence.is_empty();
        }
    }

    pub fn moves(&self) -> &[TabMove] {
        &self.moves
    }

    pub fn into_steps(self) -> impl Iterator<Item = RecordedStep> {
        self.moves.into_iter().map(|one| {
            let (action, subject) = match &one.what {
                Move::Act(done) => {
                    let words = done.target.as_ref().and_then(|target| target.element.words.as_ref());
                    (done.action.name(), words.map(|words| words.name.clone()))
                }
                _ => ("navigate", None),
            };
            let (result, moves) = (String::new(), vec![one]);
            RecordedStep { number: 0, listed_as: None, action, subject, result, moves, picture: None }
        })
    }
}
