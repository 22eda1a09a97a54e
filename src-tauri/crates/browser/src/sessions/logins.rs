//! Which profile a session's new tabs get, and what taking back the person's choices would restore.

/// The name of the person's own profile.
pub const PERSONS: &str = "default";

pub struct Logins {
    profile: String,
    own_profile: Option<String>,
    kept_before: Option<String>,
    /// In the person's current turn.
    has_sign_in: bool,
}

impl Logins {
    pub fn new(profile: String, own_profile: Option<String>) -> Self {
        Self { profile, own_profile, kept_before: None, has_sign_in: false }
    }

    pub fn profile(&self) -> &str {
        &self.profile
    }

    /// The one that it had before the person gave it theirs.
    pub fn own_profile(&self) -> Option<&str> {
        self.own_profile.as_deref()
    }

    /// Moves to the person's profile, or back to the earlier one, or else to `fallback`. Gives the one that it left.
    pub fn use_persons(&mut self, on: bool, fallback: &str) -> Option<String> {
        if on == (self.profile == PERSONS) {
            return None;
        }
        let wanted = if on { PERSONS.into() } else { self.own_profile.take().unwrap_or_else(|| fallback.into()) };
        let before = std::mem::replace(&mut self.profile, wanted);
        self.own_profile = on.then(|| before.clone());
        Some(before)
    }

    pub fn note_sign_in(&mut self) {
        self.has_sign_in = true;
    }

    /// Whether the person has signed in since this was last asked.
    pub fn take_sign_in(&mut self) -> bool {
        std::mem::take(&mut self.has_sign_in)
    }

    /// The profile that its workspace kept before the person chose this session's.
    pub fn replace_kept_before(&mut self, kept: Option<String>) -> Option<String> {
        std::mem::replace(&mut self.kept_before, kept)
    }
}
