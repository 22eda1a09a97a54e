//! Parameters that belong to another action. One that is plainly meant is translated, a filler is dropped, and any
//! other is refused: a call that ignored it would say "ok" for something else.

use serde_json::{Map, Value};

use super::{Parameter, Signature, Waypoints, lenient::boolean};
use crate::Ref;

type Arguments = Map<String, Value>;

/// They only bound or pace an action, so one that has no use for them is still the action that was meant.
const LIMITS: [&str; 7] = ["timeoutMs", "waitUntil", "maxChars", "maxElements", "maxNodes", "max", "dragSteps"];

/// Actions, and the names that models use for one of their parameters. The last name is ours.
const SYNONYMS: [(&[&str], &[&str], &str); 15] = [
    (
        &["click", "dblclick", "rightClick", "hover", "focus", "check", "uncheck", "scrollIntoView", "find"],
        &["text", "name", "label"],
        "contains",
    ),
    (&["wait", "waitForSelector", "console", "network"], &["text"], "contains"),
    (&["type", "clear", "upload"], &["label", "name"], "contains"),
    (&["type", "fill"], &["value"], "text"),
    (&["upload"], &["path"], "paths"),
    (&["selectOption"], &["text"], "label"),
    (&["snapshot"], &["ref", "selector"], "scope"),
    (&["waitForLoadState"], &["state"], "loadState"),
    (&["flow", "saveFlow", "callTool"], &["arguments", "parameters"], "input"),
    (&["flow"], &["path"], "rows"),
    (&["eval"], &["text"], "code"),
    (&["route"], &["pattern"], "url"),
    (&["route"], &["abort"], "fail"),
    (&["emulate"], &["timezone", "timezoneId"], "timeZone"),
    (&["emulate"], &["isMobile", "mobile"], "phone"),
];

fn word(given: &Arguments, name: &str) -> Option<String> {
    Some(given.get(name)?.as_str()?.trim().to_lowercase()).filter(|word| !word.is_empty())
}

/// Rewrites the arguments into our own, and gives the action that they mean if that is another one.
pub(super) fn translate(action: &str, given: &mut Arguments) -> Option<&'static str> {
    for (_, theirs, ours) in SYNONYMS.iter().filter(|(actions, ..)| actions.contains(&action)) {
        if word(given, ours).is_none()
            && !given.get(*ours).is_some_and(Value::is_array)
            && let Some(name) = theirs.iter().find(|name| given.get(**name).is_some_and(|value| value != ""))
            && let Some(value) = given.shift_remove(*name)
        {
            given.insert((*ours).into(), value);
        }
    }
    if action == "fill" && translate_fields(given).is_none() && given.contains_key("text") {
        // In other browser tools, fill is for one field.
        translate("type", given);
        return Some("type");
    }
    if action == "drag" {
        translate_path(given);
    }
    let names_no_element = !given.contains_key("selector") && !given.contains_key("contains");
    let (meant, used) = match action {
        "click" if word(given, "button").as_deref() == Some("right") => ("rightClick", "button"),
        "rightClick" if word(given, "button").as_deref() == Some("right") => ("rightClick", "button"),
        "check" => (if boolean(given.get("value")?)? { "check" } else { "uncheck" }, "value"),
        "wait" | "waitForNavigation" if names_no_element && given.contains_key("url") => ("waitForURL", ""),
        "wait" if names_no_element && given.contains_key("loadState") => ("waitForLoadState", ""),
        "press" => {
            let held: Vec<_> = match given.get("modifiers")? {
                Value::Array(held) => held.iter().map(Value::as_str).collect::<Option<_>>()?,
                one => vec![one.as_str()?],
            };
            let combination = format!("{}+{}", held.join("+"), given.get("key")?.as_str()?);
            given.insert("key".into(), combination.into());
            ("press", "modifiers")
        }
        _ => return None,
    };
    given.shift_remove(used);
    Some(meant)
}

/// Takes `fields` as an object too, or as a list of objects that each name a field and its value.
fn translate_fields(given: &mut Arguments) -> Option<()> {
    let pair = |field: &Value| {
        let label =
            ["ref", "label", "name"].iter().find_map(|key| field.get(key)?.as_str().filter(|it| !it.is_empty()));
        Some((label?.to_owned(), field.get("value").or(field.get("text"))?.clone()))
    };
    let fields = given.get_mut("fields")?;
    let parsed = fields.as_str().and_then(|json| serde_json::from_str::<Value>(json).ok());
    if let Value::Array(list) = parsed.as_ref().unwrap_or(fields)
        && let Some(map) = list.iter().map(pair).collect::<Option<Map<_, _>>>().filter(|map| map.len() == list.len())
    {
        *fields = map.into();
    }
    if !fields.is_string() {
        *fields = fields.to_string().into();
    }
    if given.get("text").is_some_and(|text| text == "") {
        given.shift_remove("text");
    }
    Some(())
}

/// These hold any names and values, so a zero in them is no filler.
pub(super) fn objects_as_text(given: &mut Arguments) {
    for name in ["fields", "input", "arguments", "parameters"] {
        if let Some(value) = given.get_mut(name).filter(|it| it.as_object().is_some_and(|object| !object.is_empty())) {
            *value = value.to_string().into();
        }
    }
}

/// Takes a route's body as JSON too, and its headers as an object.
pub(super) fn translate_response(given: &mut Arguments) {
    if let Some(json) = given.shift_remove("json").filter(|json| !json.is_null()) {
        given.insert("body".into(), json);
    }
    if let Some(body @ (Value::Array(_) | Value::Object(_))) = given.get_mut("body") {
        *body = body.to_string().into();
    }
    if let Some(Value::Object(headers)) = given.get("headers") {
        let plain = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
        let lines = headers.iter().map(|(name, value)| format!("{name}: {}", plain(value))).collect();
        given.insert("headers".into(), lines);
    }
}

/// Takes a drag's `path` as a list of points too. Without a target, the drag starts at the first.
fn translate_path(given: &mut Arguments) -> Option<()> {
    let pair = |point: &Value| match (point.get("x"), point.get("y")) {
        (Some(x), Some(y)) => format!("{x},{y}"),
        _ => point.to_string(),
    };
    let text = match given.get("path")? {
        Value::Array(points) => points.iter().map(pair).collect::<Vec<_>>().join(" ").replace('"', ""),
        other => other.as_str()?.into(),
    };
    given.insert("path".into(), text.clone().into());
    let first = *Waypoints::try_from(text).ok()?.0.first()?;
    if ["ref", "selector", "contains", "role"].iter().all(|name| word(given, name).is_none())
        && !given.contains_key("x")
    {
        given.extend([("x".into(), first.x.into()), ("y".into(), first.y.into())]);
    }
    Some(())
}

/// No element is named `e26`, so such a selector would match nothing, and a wait for it to go would end at once.
pub(super) fn move_refs_from_selectors(signature: &Signature, given: &mut Arguments) -> Result<(), String> {
    for (selector, handle) in [("selector", "ref"), ("toSelector", "toRef")] {
        let written = given.get(selector).and_then(Value::as_str).filter(|_| signature.takes(selector));
        let Some(written) = written.and_then(|written| written.parse::<Ref>().ok()) else { continue };
        if !signature.takes(handle) {
            return Err(format!("{written} is a ref, and {selector} takes CSS; give a CSS selector, or contains"));
        }
        given.shift_remove(selector);
        given.entry(handle).or_insert(written.to_string().into());
    }
    Ok(())
}

/// Whether a value of another action's parameter can be dropped. Some models fill in every parameter of a tool.
pub(super) fn is_filler(parameter: &Parameter, value: &Value, notes: &mut Vec<String>) -> bool {
    let text = value.as_str().map_or_else(|| value.to_string(), |text| text.trim().to_lowercase());
    let is_empty = matches!(text.as_str(), "" | "false") || text.parse() == Ok(0.0);
    let choices = parameter.choices();
    let is_no_choice = !choices.is_empty() && text == "none";
    if is_empty || is_no_choice || parameter.schema.get("default") == Some(value) || LIMITS.contains(&&*parameter.name)
    {
        return true;
    }
    // A list of choices has no empty value, so those models take its first.
    let is_first_choice = choices.first().is_some_and(|first| first.to_lowercase() == text);
    if is_first_choice && !parameter.schema.contains_key("default") {
        notes.push(format!("{} was ignored, because it belongs to another action", parameter.name));
    }
    is_first_choice
}
