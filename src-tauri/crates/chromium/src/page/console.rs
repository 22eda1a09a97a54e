//! Reports what a page logs or throws, in words.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use parking_lot::Mutex;
use sb_engine::{ConsoleLevel, PageEvent};
use serde_json::Value;

use super::link::Link;
use crate::cdp::{
    Session,
    commands::{DisableDebugger, EnableDebugger, ReleaseGroup},
    events::{ConsoleCalled, ExceptionDetails, Property, RemoteObject, ScriptParsed},
};

const MAX_CHARS: usize = 10_000;

pub struct Console {
    link: Arc<Link>,
    is_watched: AtomicBool,
    /// The script whose source map is being looked for.
    sought: Mutex<Option<ScriptParsed>>,
}

impl Console {
    pub fn new(link: Arc<Link>) -> Self {
        Self { link, is_watched: AtomicBool::new(false), sought: Mutex::default() }
    }

    /// Until then only errors are reported.
    pub fn watch(&self) {
        self.is_watched.store(true, Ordering::SeqCst);
    }

    pub fn called(&self, session: &Session, ConsoleCalled { r#type, args }: ConsoleCalled) {
        release(session, &args);
        let level = match &*r#type {
            // These come with their own name as the text.
            "clear" | "endGroup" => return,
            "error" | "assert" => ConsoleLevel::Error,
            "warning" => ConsoleLevel::Warning,
            _ => ConsoleLevel::Log,
        };
        self.report_line(level, || {
            let mut values = args.iter().map(describe);
            let first = fill(&values.next().unwrap_or_default(), &mut values);
            let words = (r#type == "assert").then(|| "Assertion failed:".into()).into_iter().chain([first]);
            words.chain(values).collect::<Vec<_>>().join(" ").chars().take(MAX_CHARS).collect()
        });
    }

    pub fn exception_thrown(&self, session: &Session, details: ExceptionDetails) {
        release(session, details.exception.as_slice());
        let (text, ExceptionDetails { url, line_number, column_number, .. }) = (thrown(&details), &details);
        // A syntax error has no stack, and nor has a thrown string.
        let place = (!url.is_empty() && !text.contains("\n    at "))
            .then(|| format!("\n    at {url}:{}:{}", line_number.saturating_add(1), column_number.saturating_add(1)));
        self.report_line(ConsoleLevel::Uncaught, || text + &place.unwrap_or_default());
    }

    /// The debugger lists all scripts as it starts. Left on, it would slow the page and stop at `debugger`.
    pub async fn source_map_url(&self, script: &str) -> Option<String> {
        *self.sought.lock() = Some(ScriptParsed { url: script.into(), ..ScriptParsed::default() });
        let session = self.link.session();
        session.post(EnableDebugger {});
        session.send(DisableDebugger {}).await.ok()?;
        session.connection.barrier().await;
        self.sought.lock().take().map(|script| script.source_map_u_r_l).filter(|url| !url.is_empty())
    }

    pub fn script_parsed(&self, script: ScriptParsed) {
        if let Some(sought) = self.sought.lock().as_mut().filter(|sought| sought.url == script.url) {
            *sought = script;
        }
    }

    fn report_line(&self, level: ConsoleLevel, text: impl FnOnce() -> String) {
        if level.is_error() || self.is_watched.load(Ordering::SeqCst) {
            self.link.emit(PageEvent::Console { level, text: text() });
        }
    }
}

/// Chromium keeps each object that it has told us of alive in the page, until we let it go.
fn release(session: &Session, values: &[RemoteObject]) {
    if values.iter().any(|value| value.object_id.is_some()) {
        session.post(ReleaseGroup { object_group: "console" });
    }
}

/// Puts values in the place of `%s` and its like. The value of a `%c` is a style.
fn fill(format: &str, values: &mut impl Iterator<Item = String>) -> String {
    let mut parts = format.split('%');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.strip_prefix(['s', 'd', 'i', 'f', 'o', 'O', 'c']).and_then(|rest| Some((values.next()?, rest))) {
            Some((_, rest)) if part.starts_with('c') => text += rest,
            Some((value, rest)) => text.extend([&value, rest]),
            None => text.extend(["%", part]),
        }
    }
    text
}

pub fn thrown(details: &ExceptionDetails) -> String {
    details.exception.as_ref().map_or_else(|| details.text.clone(), describe).chars().take(MAX_CHARS).collect()
}

fn describe(object: &RemoteObject) -> String {
    let is_array = object.subtype == "array";
    match (&object.value, &object.preview) {
        (Some(Value::String(text)), _) => text.clone(),
        (Some(value), _) => value.to_string(),
        (None, Some(preview)) if is_array || object.subtype.is_empty() => {
            let entry = |Property { name, r#type, value }: &Property| {
                let value = if r#type == "string" { Value::from(&**value).to_string() } else { value.clone() };
                if is_array { value } else { format!("{}:{value}", Value::from(&**name)) }
            };
            let entries: Vec<_> =
                preview.properties.iter().map(entry).chain(preview.overflow.then(|| "…".into())).collect();
            if is_array { format!("[{}]", entries.join(",")) } else { format!("{{{}}}", entries.join(",")) }
        }
        (None, _) => object.description.clone().unwrap_or_else(|| "undefined".into()),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_format_takes_its_values_and_keeps_other_percent_signs() {
        let mut values = ["red", "a", "2"].map(String::from).into_iter();
        assert_eq!(super::fill("%c%s is 50% of %d, %s", &mut values), "a is 50% of 2, %s");
    }
}
