//! Turns arguments as models write them into the JSON that the types expect, or says what is wrong with them.

use serde_json::{Map, Value};

use super::{Parameter, Signature, Tool, excerpt, foreign};

type Outcome<T> = Result<T, String>;

/// An empty string in these can be meant: typing nothing clears a field.
const MAY_BE_EMPTY: [&str; 2] = ["text", "value"];

pub(super) fn normalise(tool: Tool, arguments: Value, notes: &mut Vec<String>) -> Outcome<Value> {
    let mut given = match unwrap_json(arguments) {
        Value::Object(given) => given,
        Value::Null => Map::new(),
        other => return Err(format!("the arguments are {}; send a JSON object", describe(&other))),
    };
    let signatures = tool.signatures();
    if tool == Tool::SidebarPage {
        merge_options(&mut given)?;
    }
    let mut signature = choose(tool, &mut given)?;
    if signature.action.as_deref() == Some("route") {
        foreign::translate_response(&mut given);
    }
    foreign::objects_as_text(&mut given);
    given.retain(|name, value| !is_unused(name, value));
    if let Some(meant) = signature.action.as_deref().and_then(|action| foreign::translate(action, &mut given)) {
        signature = signatures.iter().find(|one| one.action.as_deref() == Some(meant)).unwrap_or(signature);
    }
    foreign::move_refs_from_selectors(signature, &mut given)?;
    for (name, value) in given.iter().filter(|(name, _)| !signature.takes(name)) {
        let mut elsewhere =
            signatures.iter().flat_map(|one| &one.parameters).filter(|one| one.name == *name).peekable();
        let problem = match elsewhere.peek() {
            None => format!("unknown parameter {}", excerpt(name)),
            Some(_) => format!("{name} belongs to another action"),
        };
        if !elsewhere.any(|parameter| foreign::is_filler(parameter, value, notes)) {
            let names: Vec<_> = signature.parameters.iter().map(|parameter| parameter.name.as_str()).collect();
            let owner = signature.action.as_deref().unwrap_or(tool.name());
            let takes = if names.is_empty() { "none".into() } else { names.join(", ") };
            return Err(format!("{problem}; {owner} takes {takes}"));
        }
    }
    let mut clean = fields(&signature.parameters, given, notes)?;
    if let Some(action) = &signature.action {
        clean.insert("action".into(), action.as_str().into());
    }
    Ok(clean.into())
}

fn merge_options(given: &mut Map<String, Value>) -> Outcome<()> {
    match given.shift_remove("options").filter(|options| !is_unused("options", options)).map(unwrap_json) {
        Some(Value::Object(options)) => given.extend(options),
        Some(other) => return Err(format!("options is {}; it must be a JSON object", describe(&other))),
        None => {}
    }
    Ok(())
}

fn choose(tool: Tool, given: &mut Map<String, Value>) -> Outcome<&'static Signature> {
    let signatures = tool.signatures();
    if let [only] = signatures {
        return Ok(only);
    }
    let names = || signatures.iter().filter_map(|one| one.action.as_deref()).collect::<Vec<_>>().join(", ");
    let Some(Value::String(action)) = given.shift_remove("action") else {
        return Err(format!("action is missing; give one of {}", names()));
    };
    let is_named = |one: &&Signature| one.action.as_deref().is_some_and(|name| same_word(name, &action));
    signatures.iter().find(is_named).ok_or_else(|| {
        let has_it = |other: &Tool| other.signatures().iter().any(|one| is_named(&one));
        match Tool::ALL.into_iter().find(has_it) {
            Some(other) => format!("{action} is not an action of {}; call {}", tool.name(), other.name()),
            None => format!("unknown action {}; give one of {}", excerpt(&action), names()),
        }
    })
}

fn fields(wanted: &[Parameter], mut given: Map<String, Value>, notes: &mut Vec<String>) -> Outcome<Map<String, Value>> {
    let mut clean = Map::new();
    for parameter in wanted {
        match given.shift_remove(&parameter.name) {
            Some(value) => drop(clean.insert(parameter.name.clone(), coerce(parameter, value, notes)?)),
            None if parameter.required => return Err(format!("{} is missing; it is required", parameter.name)),
            None => {}
        }
    }
    Ok(clean)
}

fn is_unused(name: &str, value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::String(text) => text.is_empty() && !MAY_BE_EMPTY.contains(&name),
        Value::Array(items) => items.is_empty(),
        Value::Object(fields) => fields.values().all(|field| field.is_null() || field.as_f64() == Some(0.0)),
        Value::Bool(_) | Value::Number(_) => false,
    }
}

fn coerce(parameter: &Parameter, value: Value, notes: &mut Vec<String>) -> Outcome<Value> {
    let name = &parameter.name;
    let wrong = |expected: &str, value: &Value| format!("{name} is {}; it must be {expected}", describe(value));
    match (parameter.kind(), value) {
        ("string", Value::String(text)) => string(parameter, text),
        ("string", value @ (Value::Number(_) | Value::Bool(_))) => string(parameter, value.to_string()),
        ("string", other) => Err(wrong("a string", &other)),
        ("boolean", value) => boolean(&value).map(Value::from).ok_or_else(|| wrong("true or false", &value)),
        ("integer" | "number", value) => {
            let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok()).filter(|n| n.is_finite());
            number.map(|number| clamp(parameter, number, notes)).ok_or_else(|| wrong("a number", &value))
        }
        ("array", value) => list(parameter, value, notes),
        (_, value) => match unwrap_json(value) {
            Value::Object(given) => {
                Ok(fields(&parameter.parts(), given, notes).map_err(|why| format!("in {name}, {why}"))?.into())
            }
            other => Err(wrong("an object", &other)),
        },
    }
}

fn string(parameter: &Parameter, text: String) -> Outcome<Value> {
    let name = &parameter.name;
    if let Some(most) = parameter.bound("maxLength").filter(|most| text.chars().count() as f64 > *most) {
        return Err(format!("{name} has {} characters; send at most {most}", text.chars().count()));
    }
    let choices = parameter.choices();
    if choices.is_empty() {
        return Ok(text.into());
    }
    let choice = choices.iter().find(|choice| same_word(choice, &text));
    choice
        .map(|choice| Value::from(*choice))
        .ok_or_else(|| format!("{name} is {}; it must be one of {}", excerpt(&text), choices.join(", ")))
}

pub(super) fn boolean(value: &Value) -> Option<bool> {
    let word = value.as_str().map_or_else(|| value.to_string(), |text| text.trim().to_lowercase());
    match word.as_str() {
        "true" | "1" => Some(true),
        "false" | "0" => Some(false),
        _ => None,
    }
}

fn clamp(parameter: &Parameter, given: f64, notes: &mut Vec<String>) -> Value {
    let whole = parameter.kind() == "integer";
    let least = parameter.bound("minimum").unwrap_or(f64::from(i32::MIN));
    let most = parameter.bound("maximum").unwrap_or(f64::from(i32::MAX));
    let used = given.max(least).min(most);
    if used != given {
        notes.push(format!("{} {given} is out of range, so {used} was used", parameter.name));
    }
    if whole { Value::from(used.round() as i64) } else { Value::from(used) }
}

fn list(parameter: &Parameter, value: Value, notes: &mut Vec<String>) -> Outcome<Value> {
    let name = &parameter.name;
    let items = match unwrap_json(value.clone()) {
        Value::Array(items) => items,
        _ => vec![value],
    };
    if let Some(most) = parameter.bound("maxItems").filter(|most| items.len() as f64 > *most) {
        return Err(format!("{name} has {} items; send at most {most}", items.len()));
    }
    let parts = parameter.parts();
    let item = |(index, item)| match parts.first() {
        Some(part) if name != "batch" => coerce(part, item, notes),
        _ => step(item, notes).map_err(|why| format!("in step {}, {why}", index + 1)),
    };
    items.into_iter().enumerate().map(item).collect()
}

/// A batch's step is a `sidebar_page` call with one more parameter.
fn step(step: Value, notes: &mut Vec<String>) -> Outcome<Value> {
    let mut step = unwrap_json(step);
    if step.get("action").and_then(Value::as_str).is_some_and(|action| same_word("batch", action)) {
        return Err("a batch cannot hold another; put its steps in this one".into());
    }
    let optional = step.as_object_mut().and_then(|step| step.shift_remove("optional"));
    let optional = match optional.filter(|value| !is_unused("optional", value)) {
        Some(value) => boolean(&value).ok_or("optional must be true or false")?,
        None => false,
    };
    let mut step = normalise(Tool::SidebarPage, step, notes)?;
    step["optional"] = optional.into();
    Ok(step)
}

/// Models sometimes send an array or an object as a string of JSON.
fn unwrap_json(value: Value) -> Value {
    let inner = value.as_str().and_then(|text| serde_json::from_str::<Value>(text).ok());
    inner.filter(|inner| inner.is_array() || inner.is_object()).unwrap_or(value)
}

/// `select_option` and `SelectOption` are `selectOption`.
fn same_word(ours: &str, theirs: &str) -> bool {
    let letters = |word: &str| word.chars().filter(|c| c.is_alphanumeric()).collect::<String>().to_lowercase();
    letters(ours) == letters(theirs)
}

fn describe(value: &Value) -> String {
    match value {
        Value::String(text) => excerpt(text),
        Value::Array(_) => "an array".into(),
        Value::Object(_) => "an object".into(),
        scalar => scalar.to_string(),
    }
}
