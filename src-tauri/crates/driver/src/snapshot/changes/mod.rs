//! The changes that a result gives, within its room.

mod entry;
mod fit;
mod repeats;
mod went;

pub use fit::Room;

use self::entry::Entry;
use crate::{
    frames::Tree,
    refs::Refs,
    script::{ChangeKind, Changes},
    secrets::Secrets,
    snapshot::told::Told,
    words::count,
};

/// The cursor for all lines that no snapshot and no result has given.
pub const REST: &str = "rest";

#[derive(Default)]
pub struct Digest {
    pub text: String,
    /// A line differs, and not only by having come into view.
    pub changed: bool,
    /// Lines have come into view and none differs, as when a pane scrolls.
    pub only_scrolled: bool,
}

impl Digest {
    /// Of changes that are not told.
    pub fn unworded(tree: &Tree<Changes>) -> Self {
        let changes = || tree.replies().flat_map(|reply| &reply.value.changes);
        let changed = changes().any(|change| change.kind != ChangeKind::Shown);
        Self { text: String::new(), changed, only_scrolled: !changed && changes().next().is_some() }
    }
}

pub(super) fn digest(
    tree: &Tree<Changes>,
    room: Room,
    is_next_page: bool,
    told: &mut Told,
    refs: &Refs,
    secrets: &Secrets,
) -> Digest {
    let changes = tree.replies().flat_map(|reply| reply.value.changes.iter().map(move |change| (&reply.doc, change)));
    let (gone, present): (Vec<_>, Vec<_>) = changes.partition(|(_, change)| change.kind == ChangeKind::Removed);
    let mut entries = Entry::all(secrets, &present);
    if is_next_page {
        entries = repeats::sum_up_landmarks(entries, told, refs);
    }
    let entries = repeats::leave_out(entries, told);
    let same = tree.top.value.same_landmarks.as_deref().map(same_parts);
    let ending: Vec<_> = went::line(secrets, &gone).into_iter().chain(same).collect();
    let used = ending.iter().map(|line| line.chars().count() + 1).sum();
    let kept = fit::choose(&entries, room.less(used), refs.width(present.len()));
    let (shown, cut): (Vec<_>, Vec<_>) = entries.iter().zip(kept).partition(|(_, kept)| *kept);
    let shown: Vec<_> = shown.into_iter().map(|(entry, _)| entry).collect();
    for block in shown.chunk_by(|_, next| !next.begins) {
        told.note(entry::signatures(block.iter().copied()));
    }
    let mut lines = entry::write(&shown, |line| line.handle(refs));
    lines.extend(ending);
    let unsent: usize = tree.replies().map(|reply| reply.value.unsent as usize).sum();
    let more = count(unsent + cut.len(), "more line");
    if unsent > 0 || cut.iter().any(|(entry, _)| !entry.already_changing) {
        lines.push(format!("({more}; snapshot with cursor=\"{REST}\" gives them)"));
    } else if !cut.is_empty() {
        lines.push(format!("({more} changing all the time)"));
    }
    Digest { text: lines.join("\n"), ..Digest::unworded(tree) }
}

fn same_parts(roles: &[String]) -> String {
    if roles.is_empty() {
        "(all else is the same)".into()
    } else {
        format!("({} and all else are the same)", roles.join(", "))
    }
}
