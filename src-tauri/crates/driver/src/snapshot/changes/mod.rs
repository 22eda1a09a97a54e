//! The changes that a result gives, within its room.

mod entry;
mod fit;
mod repeats;
mod went;

pub use fit::Room;

use self::entry::Entry;
use crate::{
    Driver,
    frames::Tree,
    script::{ChangeKind, Changes},
    words::count,
};

/// The cursor for all lines that no snapshot and no result has given.
pub const REST: &str = "rest";

#[derive(Default)]
pub struct Digest {
    pub text: String,
    /// A line differs, and not only by having come into view.
    pub changed: bool,
}

/// `is_next_page` is for a document that has followed another of the same origin.
pub fn digest(driver: &Driver, tree: &Tree<Changes>, room: Room, is_next_page: bool) -> Digest {
    let changes =
        || tree.replies().flat_map(|reply| reply.value.changes.iter().map(move |change| (&reply.doc, change)));
    let changed = changes().any(|(_, change)| change.kind != ChangeKind::Shown);
    if driver.leaves_changes_untold() {
        return Digest { text: String::new(), changed };
    }
    let (gone, present): (Vec<_>, Vec<_>) = changes().partition(|(_, change)| change.kind == ChangeKind::Removed);
    let mut entries = Entry::all(driver, &present);
    if is_next_page {
        entries = repeats::sum_up_landmarks(entries, &mut driver.told.lock(), &mut driver.refs.lock());
    }
    let entries = repeats::leave_out(entries, &driver.told.lock());
    let same = tree.top.value.same_landmarks.as_deref().map(same_parts);
    let ending: Vec<_> = went::line(driver, &gone).into_iter().chain(same).collect();
    let used = ending.iter().map(|line| line.chars().count() + 1).sum();
    let kept = fit::choose(&entries, room.less(used), driver.refs.lock().width(present.len()));
    let (shown, cut): (Vec<_>, Vec<_>) = entries.iter().zip(kept).partition(|(_, kept)| *kept);
    let shown: Vec<_> = shown.into_iter().map(|(entry, _)| entry).collect();
    for block in shown.chunk_by(|_, next| !next.begins) {
        driver.told.lock().note(entry::signatures(block.iter().copied()));
    }
    let mut lines = entry::write(&shown, |line| driver.ref_for(line));
    lines.extend(ending);
    let unsent: usize = tree.replies().map(|reply| reply.value.unsent as usize).sum();
    let more = count(unsent + cut.len(), "more line");
    if unsent > 0 || cut.iter().any(|(entry, _)| !entry.already_changing) {
        lines.push(format!("({more}; snapshot with cursor=\"{REST}\" gives them)"));
    } else if !cut.is_empty() {
        lines.push(format!("({more} changing all the time)"));
    }
    Digest { text: lines.join("\n"), changed }
}

fn same_parts(roles: &[String]) -> String {
    if roles.is_empty() {
        "(all else is the same)".into()
    } else {
        format!("({} and all else are the same)", roles.join(", "))
    }
}
