//! `dialog`, `console` and `network`: the tab's records.

use sb_engine::ConsoleLevel;
use sb_protocol::{
    now_ms,
    tools::{DialogArgs, DialogPolicy, LogArgs, quote},
    values::page::{Detail, LogEntry},
};

use super::{Done, Job};
use crate::{
    fault::Attempt,
    recording::log::Log,
    recording::network_log::Request,
    words::{self, MOST_BYTES, count, fitting},
};

impl Job<'_> {
    pub(super) fn dialog(self, args: &DialogArgs) -> Done {
        let mut journal = self.recorder.journal();
        if let Some(policy) = args.policy {
            (journal.policy, journal.prompt_answer) = (policy, args.text.clone().unwrap_or_default());
        }
        if args.clear {
            journal.dialogs.entries.clear();
        }
        let dialogs: Vec<_> = journal.dialogs.entries.iter().map(|(_, record)| record.clone()).collect();
        let policy = match journal.policy {
            DialogPolicy::Dismiss => "dismissed",
            DialogPolicy::Accept => "accepted",
            DialogPolicy::Answer => "dismissed, and prompts answered with the text",
        };
        let (latest, _) = fitting(
            dialogs.iter().rev().map(|record| format!("\n{}. {}", record.seq, words::dialog(record))),
            MOST_BYTES,
        );
        let mut text = format!("dialogs in this tab are {policy}; {} so far", count(dialogs.len(), "dialog"));
        text.extend(latest.into_iter().rev());
        Done::new(Detail::Dialogs { policy: journal.policy, count: dialogs.len(), dialogs }, text)
    }

    pub(super) async fn console(self, args: &LogArgs) -> Attempt<Done> {
        self.recorder.map_stacks().await;
        let is_first = !std::mem::replace(&mut self.recorder.journal().console_asked, true);
        if is_first {
            self.recorder.journal().console.get_or_insert_default();
            self.page.watch_console().await?;
            self.recorder.notify(
                "the console is recorded from now on, and before only its errors were; reload, or repeat the action, to see the rest".into(),
            );
        }
        let entry = |seq, (level, text): &(ConsoleLevel, String)| {
            let is_error = level.is_error();
            let level = match level {
                ConsoleLevel::Log => "log",
                ConsoleLevel::Warning => "warning",
                ConsoleLevel::Error | ConsoleLevel::Uncaught => "error",
            };
            (LogEntry::Console { seq, level, text: text.clone() }, format!("{level} {}", quote(text)), is_error)
        };
        Ok(list(self.recorder.journal().console.get_or_insert_default(), args, "message", entry))
    }

    pub(super) fn network(self, args: &LogArgs) -> Done {
        let entry = |_, request: &Request| {
            let record = request.masked();
            let (words, is_error) = (words::request(&record), record.is_error());
            (LogEntry::Request(record), words, is_error)
        };
        list(&self.recorder.journal().requests.log, args, "request", entry)
    }
}

/// `entry` gives each one's value, its words, and whether it is an error. The latest are the ones that fit.
fn list<T>(log: &Log<T>, args: &LogArgs, noun: &str, entry: impl Fn(u32, &T) -> (LogEntry, String, bool)) -> Done {
    let needle = args.contains.as_deref().unwrap_or_default().to_lowercase();
    let wanted = log.entries.iter().rev().filter(|(seq, _)| *seq > args.since).filter_map(|(seq, one)| {
        let (value, words, is_error) = entry(*seq, one);
        ((is_error || !args.errors_only) && words.to_lowercase().contains(&needle))
            .then(|| (value, format!("\n{seq}. {words}")))
    });
    let (mut entries, lines): (Vec<_>, Vec<_>) = wanted.unzip();
    let (lines, cut) = fitting(lines, MOST_BYTES / 3);
    entries.reverse();
    let dropped = log.dropped;
    let mut text = format!(
        "# {}, recording since {} s ago",
        count(entries.len(), noun),
        now_ms().saturating_sub(log.since) / 1000
    );
    if cut > 0 || dropped > args.since {
        text += &format!("; only the latest {} are listed", lines.len());
    }
    text.extend(lines.into_iter().rev());
    Done::new(Detail::Log { entries, recording_since: log.since, dropped }, text)
}
