//! Slows a page that draws without end, such as one with a spinner, to the frames that somebody looks at.

use std::time::{Duration, Instant};

/// A transition has ended by then, and gets every frame.
const FREE_FRAMES: u32 = 60;
/// A page that has drawn nothing for this long, though it could have, has come to rest.
const REST: Duration = Duration::from_millis(250);
/// Enough to follow what an agent's page does.
const FOR_ONLOOKER: Duration = Duration::from_millis(80);
/// As browsers do for a hidden page.
const FOR_NOBODY: Duration = Duration::from_secs(1);

/// Whom a page's frames are for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Audience {
    #[default]
    Nobody,
    /// The person sees an agent's page, and has not used it since the agent did.
    Onlooker,
    /// The person uses the page, or a call may be waiting for a frame.
    User,
}

#[derive(Clone, Copy, Default)]
pub struct FramePace {
    /// Since the page last rested or had a user.
    frames: u32,
    /// From when the page was free to draw its next frame.
    free_from: Option<Instant>,
}

impl FramePace {
    /// How long to hold back the frames after the one that has just been taken.
    pub fn pause_after_frame(&mut self, now: Instant, audience: Audience) -> Option<Duration> {
        let has_rested = self.free_from.is_none_or(|from| now.saturating_duration_since(from) > REST);
        self.frames = if has_rested || audience == Audience::User { 0 } else { self.frames.saturating_add(1) };
        let pause = if audience == Audience::Nobody { FOR_NOBODY } else { FOR_ONLOOKER };
        let pause = (self.frames >= FREE_FRAMES).then_some(pause);
        self.free_from = Some(now + pause.unwrap_or_default());
        pause
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The pauses of a page that draws whenever it may, after `gap`.
    fn pauses(gap: Duration, audience: Audience) -> Vec<Option<Duration>> {
        let (mut pace, mut now) = (FramePace::default(), Instant::now());
        let mut next = |_| {
            let pause = pace.pause_after_frame(now, audience);
            now += gap + pause.unwrap_or_default();
            pause
        };
        let mut pauses: Vec<_> = (0..200).map(&mut next).collect();
        pauses.dedup();
        pauses
    }

    #[test]
    fn only_endless_motion_that_nobody_uses_is_slowed() {
        let (frame, blink) = (Duration::from_millis(16), Duration::from_millis(500));
        assert_eq!(pauses(frame, Audience::Nobody), [None, Some(FOR_NOBODY)]);
        assert_eq!(pauses(frame, Audience::Onlooker), [None, Some(FOR_ONLOOKER)]);
        assert_eq!(pauses(frame, Audience::User), [None]);
        assert_eq!(pauses(blink, Audience::Nobody), [None]);
    }
}
