//! Puts the values that a page logs or throws into words.

use sb_engine::{ConsoleLevel, PageEvent};
use serde_json::Value;

use crate::cdp::events::{ConsoleCalled, ExceptionDetails, Property, RemoteObject};

const MAX_CHARS: usize = 10_000;

pub fn logged(called: ConsoleCalled) -> PageEvent {
    let level = match &*called.r#type {
        "error" | "assert" => ConsoleLevel::Error,
        "warning" => ConsoleLevel::Warning,
        _ => ConsoleLevel::Log,
    };
    let text = called.args.iter().map(describe).collect::<Vec<_>>().join(" ");
    PageEvent::Console { level, text: text.chars().take(MAX_CHARS).collect() }
}

pub fn uncaught(details: &ExceptionDetails) -> PageEvent {
    PageEvent::Console { level: ConsoleLevel::Uncaught, text: thrown(details) }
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
