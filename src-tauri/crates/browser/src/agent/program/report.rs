//! What the agent is told of a program: its steps, what happened beside them, and what it printed.

use std::collections::VecDeque;

use indexmap::IndexMap;
use sb_driver::{as_data, count, is_news};
use sb_protocol::{
    Reply,
    tools::{quote, shorten},
};

const MOST_PRINTED_CHARS: usize = 20_000;
const MOST_NEWS: usize = 12;
const LISTED_STEPS: usize = 3;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum StepKind {
    /// It only checks what an earlier step did.
    Check,
    /// It sets a field, and sends nothing.
    Entry,
    #[default]
    Other,
}

#[derive(Default)]
pub struct Report {
    begun: usize,
    done: usize,
    caught: usize,
    line: Option<u32>,
    kind: StepKind,
    /// The first line of each of the last steps that worked.
    latest: VecDeque<String>,
    /// Each with how often it came.
    news: IndexMap<String, usize>,
    untold_news: usize,
    printed: Vec<String>,
    printed_chars: usize,
}

pub fn thrown(message: &str) -> String {
    quote(&shorten(message, 500))
}

impl Report {
    /// Gives its number.
    pub fn begin_step(&mut self, line: Option<u32>, kind: StepKind) -> usize {
        (self.begun, self.line, self.kind) = (self.begun + 1, line, kind);
        self.begun
    }

    pub fn end_step(&mut self, reply: &Reply, has_worked: bool) {
        for line in reply.text.lines().filter(|line| is_news(line) || line.starts_with("Note: ")) {
            // The session's notes may be the person's own words.
            if self.news.len() < MOST_NEWS || self.news.contains_key(line) || line.starts_with("Note: ") {
                *self.news.entry(line.into()).or_default() += 1;
            } else {
                self.untold_news += 1;
            }
        }
        if has_worked {
            self.done += 1;
            let place = self.line.map(|line| format!(" (line {line})")).unwrap_or_default();
            self.latest.push_back(format!(
                "{}.{place} {}",
                self.begun,
                shorten(reply.text.lines().next().unwrap_or_default(), 160)
            ));
            self.latest.drain(..self.latest.len().saturating_sub(LISTED_STEPS));
        } else {
            self.caught += 1;
        }
    }

    /// The last failure has ended the program.
    pub fn note_uncaught(&mut self) {
        self.caught = self.caught.saturating_sub(1);
    }

    pub fn print(&mut self, text: String) {
        let room = MOST_PRINTED_CHARS.saturating_sub(self.printed_chars);
        self.printed_chars = self.printed_chars.saturating_add(text.chars().count() + 1);
        self.printed.extend((room > 0).then(|| shorten(&text, room)));
    }

    pub fn last_kind(&self) -> StepKind {
        self.kind
    }

    /// For a flow's next row. The news stay.
    pub fn start_again(&mut self) {
        *self = Self { news: std::mem::take(&mut self.news), untold_news: self.untold_news, ..Self::default() };
    }

    pub fn done(&self) -> usize {
        self.done
    }

    pub fn printed(&self) -> &[String] {
        &self.printed
    }

    pub fn news(&self) -> Vec<String> {
        let told = |(line, times): (&String, &usize)| {
            if *times > 1 { format!("{line} ({times} times)") } else { line.clone() }
        };
        let untold = (self.untold_news > 0).then(|| format!("note: {} more events are not listed", self.untold_news));
        self.news.iter().map(told).chain(untold).collect()
    }

    pub fn lines(&self) -> Vec<String> {
        let caught = if self.caught > 0 { format!(", and {} failed", self.caught) } else { String::new() };
        let ending = if self.latest.is_empty() { "" } else { "; the last:" };
        let mut lines = vec![format!("{} done{caught}{ending}", count(self.done, "step"))];
        lines.extend(self.latest.iter().cloned());
        lines.extend(self.news());
        lines.extend((!self.printed.is_empty()).then(|| format!("it printed:\n{}", as_data(&self.printed.join("\n")))));
        let is_cut = self.printed_chars > MOST_PRINTED_CHARS + 1;
        lines
            .extend(is_cut.then(|| format!("note: what it printed after {MOST_PRINTED_CHARS} characters is left out")));
        lines
    }
}
