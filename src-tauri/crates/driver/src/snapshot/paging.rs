//! Chooses the lines of one page of a snapshot, within its limits, and writes them as a tree.

use std::collections::{HashMap, hash_map::Entry};

use sb_protocol::{
    Ref,
    tools::{quote, shorten},
};

use crate::snapshot::lines::{Line, LineKey, OFFSCREEN};

/// How many bytes of each line's name a page gave. `usize::MAX` is the whole line.
pub type Given = HashMap<LineKey, usize>;

const DEEPEST_INDENT: usize = 24;
/// So many siblings in a row share one `[offscreen]`.
const SHORTEST_OFFSCREEN_GROUP: usize = 8;
/// A text this long is worth cutting to fill a page.
const LONG_NAME: usize = 400;
const SHORTEST_PIECE: usize = 20;
const CONTEXT_NAME: usize = 40;

#[derive(Clone, Copy)]
pub struct Limits {
    pub chars: usize,
    pub refs: usize,
    pub lines: usize,
    /// The characters of a ref.
    pub ref_width: usize,
}

pub struct Page {
    /// In document order.
    pub lines: Vec<Line>,
    pub given: Given,
    /// Lines that neither this page nor an earlier one has given in full.
    pub left: usize,
}

/// The first page has the viewport, then what follows it. A later one goes on in document order.
pub fn choose(mut lines: Vec<Line>, earlier: &Given, limits: Limits) -> Page {
    let mut due = Vec::new();
    for (index, line) in lines.iter_mut().enumerate() {
        match earlier.get(&line.key()).map(|given| line.name.get(*given..)) {
            None => due.push(index),
            Some(Some(rest)) => {
                line.name = rest.into();
                due.push(index);
            }
            // It may still be needed, as the parent of a line that is due.
            Some(None) => line.name = shorten(&line.name, CONTEXT_NAME),
        }
    }
    if earlier.is_empty() {
        due = viewport_first(&lines);
    }
    let mut chooser = Chooser { parents: parents(&lines), taken: vec![false; lines.len()], lines, room: limits };
    let mut given = Given::new();
    for index in &due {
        if !given.is_empty() && !chooser.has_room_for_row(*index) {
            break;
        }
        let Some(bytes) = chooser.take(*index, given.is_empty()) else { break };
        let key = chooser.lines[*index].key();
        given.insert(key, bytes.saturating_add(earlier.get(&key).copied().unwrap_or(0)));
        if bytes != usize::MAX {
            break;
        }
    }
    let is_left = |index: usize| given.get(&chooser.lines[index].key()) != Some(&usize::MAX);
    let is_counted_with_row =
        |index: usize| chooser.lines[index].flags.inline && index.checked_sub(1).is_some_and(is_left);
    let left = due.iter().filter(|index| is_left(**index) && !is_counted_with_row(**index)).count();
    let lines = chooser.lines.into_iter().zip(chooser.taken).filter_map(|(line, taken)| taken.then_some(line));
    Page { lines: lines.collect(), given, left }
}

/// A first page that [`fits`].
pub fn all(lines: Vec<Line>) -> Page {
    Page { given: lines.iter().map(|line| (line.key(), usize::MAX)).collect(), lines, left: 0 }
}

/// Whether one page holds all the lines.
pub fn fits(lines: &[Line], limits: Limits) -> bool {
    let parents = parents(lines);
    let chars: usize = (0..lines.len()).map(|index| cost(lines, &parents, index, limits.ref_width)).sum();
    chars <= limits.chars
        && lines.len() <= limits.lines
        && lines.iter().filter(|line| line.flags.has_ref).count() <= limits.refs
}

fn viewport_first(lines: &[Line]) -> Vec<usize> {
    let all: Vec<usize> = (0..lines.len()).collect();
    let offscreen = |index: &usize| lines[*index].flags.offscreen;
    let later_runs = all.rsplit(|index| !offscreen(index)).flatten();
    all.iter().filter(|index| !offscreen(index)).chain(later_runs).copied().collect()
}

fn parents(lines: &[Line]) -> Vec<Option<usize>> {
    let mut open: Vec<usize> = Vec::new();
    let parent_of = |(index, line): (usize, &Line)| {
        while open.last().is_some_and(|above| lines[*above].depth >= line.depth) {
            open.pop();
        }
        let parent = open.last().copied();
        open.push(index);
        parent
    };
    lines.iter().enumerate().map(parent_of).collect()
}

struct Chooser {
    lines: Vec<Line>,
    parents: Vec<Option<usize>>,
    taken: Vec<bool>,
    room: Limits,
}

impl Chooser {
    /// A row that is cut would seem to lack its last cells.
    fn has_room_for_row(&self, index: usize) -> bool {
        if self.lines[index].flags.inline {
            return true;
        }
        let parts = self.lines[index + 1..].iter().take_while(|line| line.flags.inline).count();
        let row = index..=index + parts;
        let chars: usize = row.clone().map(|at| cost(&self.lines, &self.parents, at, self.room.ref_width)).sum();
        let refs = self.lines[row].iter().filter(|line| line.flags.has_ref).count();
        parts == 0 || (chars <= self.room.chars && refs <= self.room.refs && parts < self.room.lines)
    }

    /// Takes a line with its ancestors, and says how much of its name. A page that is still empty takes something.
    fn take(&mut self, index: usize, must: bool) -> Option<usize> {
        let chain: Vec<_> =
            std::iter::successors(Some(index), |at| self.parents[*at]).take_while(|at| !self.taken[*at]).collect();
        let refs = chain.iter().filter(|at| self.lines[**at].flags.has_ref).count();
        if !must && (refs > self.room.refs || chain.len() > self.room.lines) {
            return None;
        }
        let mut chars: usize = chain.iter().map(|at| cost(&self.lines, &self.parents, *at, self.room.ref_width)).sum();
        let mut bytes = usize::MAX;
        if chars > self.room.chars {
            let line = &mut self.lines[index];
            let for_name = self.room.chars.saturating_sub(chars - quoted_length(&line.name));
            if !must && (line.name.len() < LONG_NAME || for_name < LONG_NAME / 2) {
                return None;
            }
            if for_name < SHORTEST_PIECE && line.state.len() + line.address.len() > SHORTEST_PIECE {
                (line.state, line.address) = (" …".into(), String::new());
            }
            let end = piece_end(&line.name, for_name.max(SHORTEST_PIECE));
            if end < line.name.len() {
                line.name.replace_range(end.., "…");
                bytes = end;
            }
            chars = self.room.chars;
        }
        self.room.chars -= chars;
        self.room.refs = self.room.refs.saturating_sub(refs);
        self.room.lines = self.room.lines.saturating_sub(chain.len());
        chain.into_iter().for_each(|at| self.taken[at] = true);
        Some(bytes)
    }
}

/// At least as many characters as [`write`] will use for a line.
fn cost(lines: &[Line], parents: &[Option<usize>], index: usize, ref_width: usize) -> usize {
    let line = &lines[index];
    let offscreen = line.flags.offscreen;
    let marked = offscreen && parents[index].is_none_or(|parent| !lines[parent].flags.offscreen);
    let indent = 2 * (line.depth + usize::from(offscreen)).min(DEEPEST_INDENT);
    let handle = if line.flags.has_ref { ref_width + "[] ".len() } else { 0 };
    if let Some(row) = parents[index].filter(|_| line.flags.inline) {
        let words = line.continuation(&lines[row], None);
        return handle + " | ".len() + words.trim_start_matches([' ', '|', ',']).chars().count();
    }
    "\n- ".len() + indent + handle + line.text(None, marked).chars().count()
}

fn quoted_length(name: &str) -> usize {
    if name.is_empty() { 0 } else { quote(name).chars().count() + 1 }
}

/// Where to cut a name so that it takes at most `most` characters with its quotes and its ellipsis.
fn piece_end(name: &str, most: usize) -> usize {
    let mut used = " \"…\"".chars().count();
    let overflows = |(_, character): &(usize, char)| {
        used += quoted_length(character.encode_utf8(&mut [0; 4])) - " \"\"".len();
        used > most
    };
    let Some((end, _)) = name.char_indices().find(overflows) else { return name.len() };
    name[..end].rfind([' ', '\n']).filter(|space| space + 1 > end / 2).map_or(end, |space| space + 1)
}

/// The lines as text, each after a line break. `may_group` allows a line of our own over a run that is off screen.
pub fn write(lines: &mut [Line], may_group: bool, mut ref_for: impl FnMut(&Line) -> Option<Ref>) -> String {
    drop_repeated_addresses(lines);
    let mut text = String::new();
    let push = |text: &mut String, depth: usize, words: &str| {
        text.push('\n');
        text.extend(std::iter::repeat_n("  ", depth.min(DEEPEST_INDENT)));
        text.extend(["- ", words]);
    };
    let mut rest = &*lines;
    let mut previous: Option<&Line> = None;
    while let Some(first) = rest.first() {
        let in_run = |line: &&Line| line.flags.offscreen && line.depth >= first.depth;
        let (run, after) = rest.split_at(rest.iter().take_while(in_run).count().max(1));
        let is_top = |line: &Line| line.depth == first.depth;
        let grouped = may_group
            && !first.flags.hidden
            && !first.flags.inline
            && run.iter().filter(|line| is_top(line)).count() >= SHORTEST_OFFSCREEN_GROUP;
        if grouped {
            push(&mut text, first.depth, &format!("group{OFFSCREEN}"));
        }
        for line in run {
            let marked = !grouped && line.flags.offscreen && is_top(line);
            match previous.replace(line).filter(|previous| line.continues(previous)) {
                Some(previous) => text += &line.continuation(previous, ref_for(line)),
                None => push(&mut text, line.depth + usize::from(grouped), &line.text(ref_for(line), marked)),
            }
        }
        rest = after;
    }
    text
}

/// A link that repeats the last one of its name needs no address: reference pages link one word hundreds of times.
fn drop_repeated_addresses(lines: &mut [Line]) {
    let mut last = HashMap::new();
    for Line { name, address, .. } in lines.iter_mut().filter(|line| !line.address.is_empty()) {
        match last.entry(name.as_str()) {
            Entry::Occupied(known) if known.get() == address => address.clear(),
            entry => drop(entry.insert_entry(address.clone())),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};
    use sb_engine::FrameId;

    use super::*;
    use crate::{nodes::Doc, script};

    fn texts(names: &[(String, bool)]) -> Vec<Line> {
        let doc = Doc { frame: FrameId::Main, id: 1 };
        let line = |(index, (name, offscreen)): (usize, &(String, bool))| {
            let flags = crate::script::Flags { offscreen: *offscreen, ..Default::default() };
            let wire =
                script::Line(0, index as u32, 1, flags, "text".into(), name.clone(), String::new(), String::new());
            Line::new(&doc, &wire)
        };
        names.iter().enumerate().map(line).collect()
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn pages_keep_their_limit_and_give_each_character_once(
            names in prop::collection::vec(("[a-c \"\n中😀\u{301}]{1,600}", any::<bool>()), 1..20),
            chars in 70_usize..1500,
        ) {
            let limits = Limits { chars, refs: usize::MAX, lines: usize::MAX, ref_width: 3 };
            let (mut earlier, mut seen) = (Given::new(), vec![String::new(); names.len()]);
            loop {
                let mut page = choose(texts(&names), &earlier, limits);
                prop_assert!(write(&mut page.lines, true, |_| None).chars().count() <= chars);
                page.lines.iter().for_each(|line| seen[line.node.id as usize] += line.name.trim_end_matches('…'));
                earlier.extend(page.given);
                if page.left == 0 {
                    break;
                }
            }
            prop_assert_eq!(seen, names.into_iter().map(|(name, _)| name).collect::<Vec<_>>());
        }
    }
}
