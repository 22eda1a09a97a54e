//! Whether the person's keys go to one page, and into which kind of field. Pure: the caller brings the time.

use std::time::Duration;

use sb_driver::{Caret, TextFieldKind};
use sb_protocol::ui::PageKeyboard;
use tokio::time::Instant;

use crate::access::Actor;

/// The person may be fetching a password from another program.
const SECRET_FIELD_WAITS: Duration = Duration::from_secs(600);
/// A page that closes loses the keyboard a moment before we hear why.
const JUST_NOW: Duration = Duration::from_secs(1);

/// What sends keys to a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeySource {
    Window,
    Mirror(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Claim {
    Person,
    /// The agent acts, and the caret is still where the person put it.
    AgentBesideCaret,
    /// The agent moved the focus from under the person's keys, which go nowhere until they click.
    Displaced,
    Agent,
}

#[derive(Debug)]
pub struct PageFocus {
    /// The latest to get the keyboard, until it loses it. A person has one, though their machines may have one each.
    source: Option<KeySource>,
    /// The mirrors that show the page and do not have the keyboard.
    onlookers: Vec<KeySource>,
    lost_at: Option<Instant>,
    field: Option<TextFieldKind>,
    claim: Claim,
    is_due: bool,
}

impl PageFocus {
    pub fn new(opened_by: Actor) -> Self {
        let claim = if opened_by == Actor::Person { Claim::Person } else { Claim::Agent };
        Self { source: None, onlookers: Vec::new(), lost_at: None, field: None, claim, is_due: false }
    }

    /// Also at each click of a source that it has already.
    pub fn gain(&mut self, source: KeySource) {
        self.onlookers.retain(|other| *other != source);
        self.source = Some(source);
        self.is_due = false;
        self.accept_keys();
    }

    /// With `still_shows`, the person may be looking at the page there.
    pub fn lose(&mut self, source: KeySource, still_shows: bool, now: Instant) {
        self.onlookers.retain(|other| *other != source);
        self.onlookers.extend(still_shows.then_some(source));
        if self.source.take_if(|own| *own == source).is_some() {
            self.lost_at = Some(now);
        }
    }

    /// The person has seen where the focus is.
    pub fn accept_keys(&mut self) {
        if self.claim == Claim::Displaced {
            self.claim = Claim::Agent;
        }
    }

    /// Says whether that changes anything. A new document has no field.
    pub fn focus_moved(&mut self, field: Option<TextFieldKind>) -> bool {
        let before = (self.field, self.claim);
        self.field = field;
        if self.claim == Claim::AgentBesideCaret {
            self.claim = if self.source.is_none() { Claim::Agent } else { Claim::Displaced };
        }
        before != (self.field, self.claim)
    }

    pub fn acted_on_by(&mut self, actor: Actor) {
        self.is_due &= actor == Actor::Person;
        self.claim = match (actor, self.claim) {
            (_, Claim::Displaced) => Claim::Displaced,
            (Actor::Person, _) => Claim::Person,
            (Actor::Agent, Claim::Person) if self.field.is_some() && self.has_keyboard() => Claim::AgentBesideCaret,
            (Actor::Agent, Claim::Person) => Claim::Agent,
            (Actor::Agent, claim) => claim,
        };
    }

    /// The person is done with the page.
    pub fn hand_back(&mut self) {
        (self.claim, self.is_due) = (Claim::Agent, false);
    }

    /// It takes the place of another page in front, by the person's doing or the page's.
    pub fn succeed(&mut self, other_had_keyboard: bool) {
        self.is_due = other_had_keyboard && !self.has_keyboard();
    }

    /// A window that got the keyboard by itself may be on a machine where nobody sits.
    pub fn has_keyboard(&self) -> bool {
        self.source.is_some() && !self.drops_keys() && (self.claim != Claim::Agent || self.onlookers.is_empty())
    }

    /// Or has only just lost it, or was about to get it.
    pub fn had_keyboard(&self, now: Instant) -> bool {
        self.has_keyboard() || self.is_due || self.lost_within(JUST_NOW, now)
    }

    fn lost_within(&self, time: Duration, now: Instant) -> bool {
        self.lost_at.is_some_and(|at| now < at + time)
    }

    pub fn drops_keys(&self) -> bool {
        self.claim == Claim::Displaced
    }

    pub fn has_persons_caret(&self, now: Instant) -> bool {
        let is_awaited = self.field == Some(TextFieldKind::Secret) && self.lost_within(SECRET_FIELD_WAITS, now);
        self.claim == Claim::Person && self.field.is_some() && (self.has_keyboard() || is_awaited)
    }

    /// Whether the person's next key goes into a secret field that they chose.
    pub fn awaits_secret(&self) -> bool {
        self.claim == Claim::Person && self.field == Some(TextFieldKind::Secret) && self.has_keyboard()
    }

    pub fn caret(&self, person_drives: bool) -> Caret {
        if self.has_keyboard() {
            Caret::Shown
        } else if person_drives || self.claim == Claim::Person {
            Caret::Blurred
        } else {
            Caret::Hidden
        }
    }

    pub fn view(&self, person_drives: bool, is_busy: bool) -> PageKeyboard {
        if self.has_keyboard() {
            PageKeyboard::Here
        } else if self.is_due {
            PageKeyboard::Due
        } else if person_drives || self.drops_keys() || (self.field == Some(TextFieldKind::Secret) && !is_busy) {
            PageKeyboard::NeedsClick
        } else {
            PageKeyboard::Elsewhere
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clicked(field: TextFieldKind) -> PageFocus {
        let mut focus = PageFocus::new(Actor::Agent);
        focus.acted_on_by(Actor::Person);
        focus.gain(KeySource::Window);
        focus.focus_moved(Some(field));
        focus
    }

    #[test]
    fn a_caret_shows_only_where_the_keys_go() {
        let mut focus = PageFocus::new(Actor::Agent);
        focus.focus_moved(Some(TextFieldKind::Plain));
        assert_eq!((focus.caret(false), focus.view(false, false)), (Caret::Hidden, PageKeyboard::Elsewhere));
        assert_eq!((focus.caret(true), focus.view(true, false)), (Caret::Blurred, PageKeyboard::NeedsClick));
        focus.gain(KeySource::Mirror(1));
        focus.lose(KeySource::Mirror(2), false, Instant::now());
        assert_eq!((focus.caret(true), focus.view(true, false)), (Caret::Shown, PageKeyboard::Here));
    }

    #[test]
    fn the_persons_caret_lasts_while_the_page_has_the_keyboard_and_in_a_secret_field_for_a_while_after() {
        let now = Instant::now();
        for (field, outlasts_keyboard) in [(TextFieldKind::Plain, false), (TextFieldKind::Secret, true)] {
            let mut focus = clicked(field);
            assert!(focus.has_persons_caret(now + SECRET_FIELD_WAITS * 10));
            focus.lose(KeySource::Window, false, now);
            assert_eq!(focus.has_persons_caret(now + SECRET_FIELD_WAITS / 2), outlasts_keyboard);
            assert!(!focus.has_persons_caret(now + SECRET_FIELD_WAITS));
        }
    }

    #[test]
    fn keys_do_not_follow_a_focus_that_the_agent_moved() {
        let mut focus = clicked(TextFieldKind::Plain);
        focus.acted_on_by(Actor::Agent);
        assert!(focus.has_keyboard(), "an action that leaves the focus alone changes nothing");
        focus.focus_moved(Some(TextFieldKind::Plain));
        focus.acted_on_by(Actor::Person);
        assert!(focus.drops_keys());
        assert_eq!((focus.caret(false), focus.view(false, true)), (Caret::Hidden, PageKeyboard::NeedsClick));
        focus.gain(KeySource::Window);
        assert!(focus.has_keyboard());
    }

    #[test]
    fn a_window_on_another_machine_gives_a_panel_no_caret() {
        let (mut focus, panel) = (PageFocus::new(Actor::Agent), KeySource::Mirror(1));
        focus.gain(KeySource::Window);
        focus.lose(panel, true, Instant::now());
        assert_eq!(focus.caret(true), Caret::Blurred);
        focus.gain(panel);
        focus.acted_on_by(Actor::Person);
        assert_eq!(focus.caret(true), Caret::Shown);
        focus.lose(panel, true, Instant::now());
        assert_eq!(focus.caret(true), Caret::Blurred);
    }

    #[test]
    fn a_hand_back_ends_the_persons_claim() {
        let mut focus = clicked(TextFieldKind::Secret);
        assert!(focus.awaits_secret());
        focus.hand_back();
        assert!(!focus.awaits_secret() && !focus.has_persons_caret(Instant::now()));
    }
}
