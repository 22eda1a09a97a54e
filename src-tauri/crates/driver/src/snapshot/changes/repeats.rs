//! Leaves out of a result what the agent has been given before.

use sb_protocol::tools::shorten;

use super::entry::{Entry, LONGEST_LABEL, Repeats, signatures};
use crate::{refs::Refs, script::ChangeKind, snapshot::lines::Line, snapshot::told::Told};

/// A shorter run is cheaper to read again than to look up.
const SHORTEST_REPEAT: usize = 400;
const FEWEST_LINES: usize = 3;

pub fn leave_out(entries: Vec<Entry>, told: &Told) -> Vec<Entry> {
    sum_up_returns(without_known(entries, told), told)
}

/// A line that only came into view is news the first time.
fn without_known(entries: Vec<Entry>, told: &Told) -> Vec<Entry> {
    let known = |block: &[Entry]| {
        let mut lines = told.known(signatures(block)).into_iter();
        let unknown = |entry: &Entry| lines.by_ref().take(entry.signatures.len()).filter(|is_known| !is_known).count();
        block.iter().map(unknown).map(|unknown| unknown == 0).collect::<Vec<_>>()
    };
    let known: Vec<bool> = entries.chunk_by(|_, next| !next.begins).flat_map(known).collect();
    let mut follows_gap = false;
    let keep = |(mut entry, is_known): (Entry, bool)| {
        let is_dropped = is_known && entry.kind == ChangeKind::Shown;
        entry.begins |= std::mem::replace(&mut follows_gap, is_dropped);
        (!is_dropped).then_some(entry)
    };
    entries.into_iter().zip(known).filter_map(keep).collect()
}

/// When a list or a view comes back, each long run of lines that are as they were takes one line.
fn sum_up_returns(entries: Vec<Entry>, told: &Told) -> Vec<Entry> {
    let mut kept = Vec::new();
    let mut rest = entries.into_iter();
    while !rest.as_slice().is_empty() {
        let run = &rest.as_slice()[..repeated(rest.as_slice(), told)];
        let depth = run.first().map(|first| first.line.depth);
        let tops: Vec<_> = (0..run.len()).filter(|at| Some(run[*at].line.depth) == depth).collect();
        let chars: usize = run.iter().map(|entry| entry.text("", |_| None).len()).sum();
        let is_long = tops.len() >= FEWEST_LINES && chars >= SHORTEST_REPEAT;
        let ends = tops.last().filter(|_| is_long).map(|last| (label(run), label(&run[*last..]), run.len()));
        let Some(mut entry) = rest.next() else { break };
        if let Some((first, last, length)) = ends {
            (entry.line, entry.parts) = (first, Vec::new());
            entry.repeats = Some(Repeats::Run { last: Box::new(last), lines: tops.len() });
            entry.signatures.extend(rest.by_ref().take(length - 1).flat_map(|entry| entry.signatures));
        }
        kept.push(entry);
    }
    kept
}

/// The run ends before a sibling that is known too, which shows that the last row has lost nothing.
fn repeated(entries: &[Entry], told: &Told) -> usize {
    let Some(first) = entries.first() else { return 0 };
    let is_in_run = |(index, entry): &(usize, &Entry)| {
        entry.kind == ChangeKind::Added
            && entry.repeats.is_none()
            && !entry.opened
            && entry.line.depth >= first.line.depth
            && (*index == 0 || !entry.begins)
    };
    let run = || entries.iter().enumerate().take_while(is_in_run).map(|(_, entry)| entry);
    let mut known = told.repeated(signatures(run()));
    let is_whole = |entry: &&Entry| known.checked_sub(entry.signatures.len()).map(|left| known = left).is_some();
    let whole = run().take_while(is_whole).count();
    entries[..whole].iter().rposition(|entry| entry.line.depth == first.line.depth).unwrap_or(0)
}

/// On another page of a site, a landmark that reads the same takes one line, and keeps its refs.
pub fn sum_up_landmarks(entries: Vec<Entry>, told: &mut Told, refs: &Refs) -> Vec<Entry> {
    let mut kept = Vec::new();
    let mut rest = entries.into_iter();
    loop {
        let last = told.take_last_landmark(signatures(rest.as_slice()));
        let Some(mut landmark) = rest.next() else { return kept };
        let Some(last) = last else {
            kept.push(landmark);
            continue;
        };
        let depth = landmark.line.depth;
        let content = rest.as_slice().iter().take_while(|entry| entry.line.depth > depth).count();
        let content: Vec<_> = rest.by_ref().take(content).collect();
        for (line, (_, handle)) in landmark.lines().chain(content.iter().flat_map(Entry::lines)).zip(&last) {
            handle.iter().for_each(|handle| refs.pass_on(*handle, line.node.clone()));
        }
        let mut old = last.iter().skip(landmark.signatures.len());
        let mut changed = Vec::new();
        for mut entry in content {
            let pairs = entry.signatures.iter().zip(old.by_ref());
            let differs = pairs.filter(|(line, (old, _))| !line.has_words_of(*old)).count() > 0;
            landmark.signatures.append(&mut entry.signatures);
            if differs {
                let shift = entry.line.depth - depth - 1;
                std::iter::once(&mut entry.line).chain(&mut entry.parts).for_each(|line| line.depth -= shift);
                entry.kind = ChangeKind::Changed;
                changed.push(entry);
            }
        }
        landmark.repeats = Some(Repeats::Landmark);
        kept.push(landmark);
        kept.append(&mut changed);
    }
}

/// The first line, named by its content if it has no name.
fn label(entries: &[Entry]) -> Line {
    let first = &entries[0].line;
    let content = entries.iter().flat_map(Entry::lines).skip(1).take_while(|line| line.depth > first.depth);
    let name = std::iter::once(first).chain(content).map(|line| &line.name).find(|name| name.chars().count() > 2);
    let name = shorten(name.unwrap_or(&first.name), LONGEST_LABEL);
    let state = if name.is_empty() { first.state.clone() } else { String::new() };
    let mut label = first.clone();
    (label.name, label.state, label.address) = (name, state, String::new());
    label
}
