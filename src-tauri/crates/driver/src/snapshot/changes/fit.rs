//! Which changes a result has room for.

use super::entry::Entry;
use crate::script::ChangeKind;

const MOST_RESTLESS: usize = 3;
/// So few controls off screen are likely the buttons at the end of what has opened.
const FEW_CONTROLS: usize = 20;
/// One line this long, such as a list of options, must not push out all that follow it.
const LONG_LINE: usize = 400;
/// For the last line of a result that is cut.
const FOOTER: usize = 90;
const OFFSCREEN_MARK: usize = 24;

/// In characters.
#[derive(Clone, Copy)]
pub struct Room {
    /// For what has opened and what is on screen.
    pub on_screen: usize,
    /// What is off screen fills a result up to this.
    pub in_all: usize,
}

impl Room {
    pub(super) fn less(self, used: usize) -> Self {
        let less = |chars: usize| chars.saturating_sub(used + FOOTER + OFFSCREEN_MARK);
        Self { on_screen: less(self.on_screen), in_all: less(self.in_all) }
    }
}

/// The most telling first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    OpenedControl,
    Opened,
    OnScreen,
    CameIntoView,
    LoneControl,
    OffScreen,
    Restless,
}

fn rank(entry: &Entry, has_few_controls: bool) -> Rank {
    let flags = entry.line.flags;
    match entry.kind {
        _ if entry.opened && entry.lines().any(|line| line.flags.has_ref) => Rank::OpenedControl,
        _ if entry.already_changing && !entry.opened => Rank::Restless,
        _ if entry.repeats.is_some() => Rank::OnScreen,
        _ if flags.offscreen && flags.operable && has_few_controls => Rank::LoneControl,
        _ if flags.offscreen => Rank::OffScreen,
        _ if entry.opened => Rank::Opened,
        ChangeKind::Shown | ChangeKind::Renumbered => Rank::CameIntoView,
        _ => Rank::OnScreen,
    }
}

pub fn choose(entries: &[Entry], room: Room, ref_width: usize) -> Vec<bool> {
    let is_far_control = |entry: &&Entry| entry.line.flags.offscreen && entry.line.flags.operable;
    let has_few_controls = entries.iter().filter(is_far_control).count() <= FEW_CONTROLS;
    let mut order: Vec<_> = entries.iter().map(|entry| rank(entry, has_few_controls)).zip(0..).collect();
    order.sort();
    let mut kept = vec![false; entries.len()];
    let (mut used, mut restless) = (0, 0);
    for (rank, index) in order {
        restless += usize::from(rank == Rank::Restless);
        let mut refs = 0;
        let text = entries[index].text("", |line| {
            refs += usize::from(line.flags.has_ref);
            None
        });
        let cost = text.chars().count() + refs * (ref_width + "[] ".len()) + 1;
        let limit = if rank < Rank::OffScreen { room.on_screen } else { room.in_all };
        if used + cost <= limit && restless <= MOST_RESTLESS {
            (used, kept[index]) = (used + cost, true);
        } else if cost <= LONG_LINE {
            break;
        }
    }
    kept
}
