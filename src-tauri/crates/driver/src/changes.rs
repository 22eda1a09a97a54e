//! The few changed lines that a result has room for.

use crate::{
    Driver,
    frames::Tree,
    lines::Line,
    script::{ChangeKind, Changes},
    words::count,
};

const LONGEST_NAME: usize = 200;
/// What went matters less than what came: a dialog takes the whole page away.
const MOST_REMOVED: usize = 8;
const MOST_RESTLESS: usize = 3;
const FOOTER: usize = 90;

#[derive(Default)]
pub struct Digest {
    pub text: String,
    /// A line differs, and not only by having come into view.
    pub changed: bool,
}

struct Entry {
    kind: ChangeKind,
    already_changing: bool,
    line: Line,
}

impl Entry {
    fn rank(&self) -> u8 {
        match self.kind {
            _ if self.already_changing => 5,
            ChangeKind::Added | ChangeKind::Changed if !self.line.flags.offscreen => 0,
            ChangeKind::Removed => 1,
            ChangeKind::Added | ChangeKind::Changed | ChangeKind::Moved => 2,
            ChangeKind::Shown => 3,
            ChangeKind::Renumbered => 4,
        }
    }

    fn text(&self, handle: Option<sb_protocol::Ref>) -> String {
        let (sign, remark) = match self.kind {
            ChangeKind::Added | ChangeKind::Shown => ('+', ""),
            ChangeKind::Changed => ('~', ""),
            ChangeKind::Moved => ('~', " (moved)"),
            ChangeKind::Renumbered => ('~', " (new ref)"),
            ChangeKind::Removed => ('-', ""),
        };
        let offscreen = self.line.flags.offscreen && self.line.depth == 0 && self.kind != ChangeKind::Removed;
        format!("{sign} {}{}{remark}", "  ".repeat(self.line.depth.min(8)), self.line.text(handle, offscreen))
    }
}

pub fn digest(driver: &Driver, tree: &Tree<Changes>, most_chars: usize) -> Digest {
    let mut entries = Vec::new();
    let mut left = 0;
    for reply in tree.replies() {
        left += (reply.value.total as usize).saturating_sub(reply.value.changes.len());
        for change in &reply.value.changes {
            let mut line = Line::new(&reply.doc, &change.line);
            if change.kind != ChangeKind::Shown || !driver.was_given(line.key()) {
                driver.secrets.scrub_in_place(&mut line.name);
                line.name = without_middle(&line.name);
                entries.push(Entry { kind: change.kind, already_changing: change.already_changing, line });
            }
        }
    }
    let changed = entries.iter().any(|entry| entry.kind != ChangeKind::Shown);
    let kept = fit(&entries, most_chars - FOOTER, driver.refs.lock().width(entries.len()));
    let (shown, cut): (Vec<_>, Vec<_>) = entries.iter().zip(kept).partition(|(_, kept)| *kept);
    let handle = |entry: &Entry| if entry.kind == ChangeKind::Removed { None } else { driver.ref_for(&entry.line) };
    let mut lines: Vec<String> = Vec::new();
    let mut previous: Option<&Entry> = None;
    for (entry, _) in shown {
        let row = previous.replace(entry).filter(|previous| entry.line.continues(&previous.line));
        match row.zip(lines.last_mut()) {
            Some((previous, line)) => *line += &entry.line.continuation(&previous.line, handle(entry)),
            None => lines.push(entry.text(handle(entry))),
        }
    }
    if left == 0 && !cut.is_empty() && cut.iter().all(|(entry, _)| entry.kind == ChangeKind::Removed) {
        lines.push(format!("({} went)", count(cut.len(), "more line")));
    } else if left + cut.len() > 0 {
        lines.push(format!("({}; take a snapshot to see them)", count(left + cut.len(), "more line")));
    }
    Digest { text: lines.join("\n"), changed }
}

/// A traceback or a log has its message at the end.
fn without_middle(name: &str) -> String {
    let characters: Vec<char> = name.chars().collect();
    if characters.len() <= LONGEST_NAME {
        return name.into();
    }
    let half = LONGEST_NAME / 2;
    characters[..half].iter().chain(&['…']).chain(&characters[characters.len() - half..]).collect()
}

/// Which entries fit, the most telling first.
fn fit(entries: &[Entry], mut room: usize, ref_width: usize) -> Vec<bool> {
    let mut order: Vec<usize> = (0..entries.len()).collect();
    order.sort_by_key(|index| entries[*index].rank());
    let mut kept = vec![false; entries.len()];
    let (mut removed, mut already_changing) = (0, 0);
    for index in order {
        let entry = &entries[index];
        removed += usize::from(entry.kind == ChangeKind::Removed);
        already_changing += usize::from(entry.already_changing);
        if (entry.kind == ChangeKind::Removed && removed > MOST_REMOVED)
            || (entry.already_changing && already_changing > MOST_RESTLESS)
        {
            continue;
        }
        let cost = entry.text(None).chars().count() + ref_width + "[] \n".len();
        match room.checked_sub(cost) {
            Some(left) => (room, kept[index]) = (left, true),
            // One long line, such as a list of options, must not push out all that follow it.
            None if cost > 2 * LONGEST_NAME => {}
            None => break,
        }
    }
    kept
}
