//! A page that is loaded afresh before the person's keys, because an agent's script may be in it.

use std::time::Duration;

use tokio::time::Instant;

/// The rest of a password must not land in whatever field the fresh page puts the caret in.
const PAUSE_IN_TYPING: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Replacement {
    is_running: bool,
    drops_keys_until: Option<Instant>,
    is_untold: bool,
}

impl Replacement {
    /// Says whether the caller is to carry it out, and then to call [`Replacement::end`].
    pub fn begin(&mut self, person_is_typing: bool, now: Instant) -> bool {
        if std::mem::replace(&mut self.is_running, true) {
            return false;
        }
        (self.drops_keys_until, self.is_untold) = (person_is_typing.then(|| now + PAUSE_IN_TYPING), true);
        true
    }

    pub fn end(&mut self) {
        self.is_running = false;
    }

    pub fn is_running(&self) -> bool {
        self.is_running
    }

    pub fn drops_keys(&self, now: Instant) -> bool {
        self.is_running || self.drops_keys_until.is_some_and(|until| now < until)
    }

    /// Keys are dropped for as long as they keep coming.
    pub fn note_key(&mut self, now: Instant) {
        if self.drops_keys(now) {
            self.drops_keys_until = Some(now + PAUSE_IN_TYPING);
        }
    }

    /// Whoever clicks a field knows where their keys will go.
    pub fn note_field_press(&mut self) {
        self.drops_keys_until = None;
    }

    /// The person has yet to dismiss the message about it.
    pub fn is_untold(&self) -> bool {
        self.is_untold
    }

    pub fn dismiss(&mut self) {
        self.is_untold = false;
    }
}
