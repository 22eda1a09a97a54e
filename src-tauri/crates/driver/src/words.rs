//! Wording that several results share. Page text is always a JSON string, or stands behind a bar.

use sb_protocol::{
    tools::{excerpt, quote, shorten},
    ui::{DialogKind, DownloadState},
    values::{
        observed::{DialogRecord, DownloadRecord, News},
        page::Element,
        testing::RequestRecord,
    },
};

/// What is left of the 40,000 bytes of a result's text once its headers and news have had their share.
pub const MOST_BYTES: usize = 36_000;

pub fn count(number: usize, noun: &str) -> String {
    let plural = if noun.ends_with("ch") { "es" } else { "s" };
    format!("{number} {noun}{}", if number == 1 { "" } else { plural })
}

/// A quoted name with a space before it, or nothing.
pub fn named(name: &str) -> String {
    if name.is_empty() { String::new() } else { format!(" {}", quote(name)) }
}

pub fn element(element: &Element) -> String {
    format!("[{}] {}{}", element.r#ref, element.role, named(&element.name))
}

/// An address without spaces or quotes, so that it cannot run into what follows it.
pub fn address(url: &str) -> String {
    let escape = |character: char| match character {
        '"' | ' ' => format!("%{:02X}", character as u8),
        other if other.is_control() || other.is_whitespace() => String::new(),
        other => other.into(),
    };
    shorten(url, 300).chars().map(escape).collect()
}

pub fn place(url: &str, title: &str) -> String {
    format!("{} {}", address(url), excerpt(title))
}

/// Text of several lines from the page, each behind a bar.
pub fn as_data(text: &str) -> String {
    let breaks = ['\n', '\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
    let barred =
        |line: &str| if line.is_empty() { "|".into() } else { format!("| {}", line.replace(is_command, "\u{fffd}")) };
    text.split(breaks).map(barred).collect::<Vec<_>>().join("\n")
}

/// A terminal would act on it.
fn is_command(character: char) -> bool {
    character.is_control() && character != '\t'
}

/// As many of the lines as fit in `most` bytes, and how many do not.
pub fn fitting(lines: impl IntoIterator<Item = String>, most: usize) -> (Vec<String>, usize) {
    let mut spent = 0;
    let (kept, cut): (Vec<_>, Vec<_>) = lines.into_iter().partition(|line| {
        spent += line.len() + 1;
        spent <= most
    });
    (kept, cut.len())
}

pub fn news(news: &News) -> Vec<String> {
    let dialogs = news.dialogs.iter().map(|record| {
        let dismissed_a_question = !record.accepted && record.kind != DialogKind::Alert;
        dialog(record)
            + if dismissed_a_question { "; to accept it, repeat the action with onDialog accept" } else { "" }
    });
    let tabs = news.new_tabs.iter().map(|tab| format!("new tab {}: {}", tab.tab_id, place(&tab.url, &tab.title)));
    let errors = news.page_errors.iter().map(|error| format!("page error: {}", quote(&with_short_stack(error))));
    let failed = news.failed_requests.iter().map(|failed| {
        let brief = RequestRecord { url: shorten(&failed.url, 120), ..failed.clone() };
        format!("failed request seq={}: {}", failed.seq, request(&brief))
    });
    let notices = news.notices.iter().map(|notice| format!("note: {notice}"));
    dialogs.chain(tabs).chain(news.downloads.iter().map(download)).chain(failed).chain(errors).chain(notices).collect()
}

/// Whether a line of a result is one that [`news`] gives, or tells of a failed navigation. No page text begins a line.
pub fn is_news(line: &str) -> bool {
    const STARTS: [&str; 7] =
        ["dialog: ", "new tab ", "download", "failed request ", "page error: ", "note: ", "navigation failed: "];
    STARTS.iter().any(|start| line.starts_with(start))
}

/// `console` has the rest.
fn with_short_stack(error: &str) -> String {
    const FRAME: &str = "\n    at ";
    let parts = error.split(FRAME).take(4).zip([300, 150, 150, 150]);
    parts.map(|(part, most)| shorten(part, most)).collect::<Vec<_>>().join(" at ")
}

pub fn request(RequestRecord { method, url, status, failure, routed, .. }: &RequestRecord) -> String {
    let outcome = match (status, failure) {
        (Some(status @ 400..), _) | (Some(status), None) => status.to_string(),
        (_, Some(why)) => format!("failed {}", quote(why)),
        (None, None) => "pending".into(),
    };
    format!("{} {} {outcome}{}", address(method), address(url), if *routed { " (by a route)" } else { "" })
}

pub fn dialog(record: &DialogRecord) -> String {
    let message = quote(&shorten(&record.message, 200));
    match (record.kind, record.accepted) {
        (DialogKind::Alert, _) => format!("dialog: alert {message}"),
        (DialogKind::BeforeUnload, true) => "dialog: beforeunload accepted".into(),
        (DialogKind::BeforeUnload, false) => "dialog: beforeunload dismissed, so the page was not left".into(),
        (DialogKind::Resubmit, true) => "dialog: resubmit accepted, so the form was sent again".into(),
        (DialogKind::Resubmit, false) => "dialog: resubmit dismissed, so the form was not sent again".into(),
        (kind, accepted) => {
            let kind = if kind == DialogKind::Confirm { "confirm" } else { "prompt" };
            format!("dialog: {kind} {message} {}", if accepted { "accepted" } else { "dismissed" })
        }
    }
}

pub fn download(record: &DownloadRecord) -> String {
    let name = quote(&record.name);
    match record.state {
        DownloadState::Running => format!("download of {name} is running; a later result will report its end"),
        DownloadState::Done => {
            format!("downloaded {} ({} bytes)", quote(record.path.as_deref().unwrap_or_default()), record.bytes)
        }
        DownloadState::Failed => format!("download of {name} failed: {}", record.error.as_deref().unwrap_or_default()),
    }
}
