//! The schema of each tool's value, read off its types. It keeps to the keywords that DSH's code mode accepts.

use schemars::{JsonSchema, generate::SchemaSettings};
use serde_json::{Map, Value, json};

use super::Tool;
use crate::values::{
    browser::{BrowserValue, Envelope, ShortValue, Viewed},
    page::Snapshot,
};

/// Each level costs a model tokens, and a batch's steps would repeat the whole.
const DEEPEST: usize = 4;
const TOO_LARGE: [&str; 1] = ["PageValue"];

pub(super) fn of(tool: Tool) -> Value {
    let mut schema = match tool {
        Tool::SidebarBrowser => whole::<Envelope<BrowserValue>>(),
        Tool::SidebarPage => whole::<Envelope<Viewed>>(),
        Tool::BrowserSnapshot => whole::<Snapshot>(),
        Tool::BrowserOpen | Tool::BrowserRead => short("Text"),
        Tool::BrowserClick => short("Clicked"),
        Tool::BrowserType => short("Typed"),
        Tool::BrowserPress => short("Pressed"),
        Tool::BrowserScreenshot => short("Screenshot"),
        Tool::BrowserNavigate => short("Navigated"),
        Tool::BrowserTabs => short("Views"),
        Tool::BrowserRequestHuman => short("Human"),
    };
    schema["properties"]["note"] = json!({ "type": "string" });
    schema
}

fn derived<T: JsonSchema>() -> Value {
    let settings = SchemaSettings::draft2020_12().for_serialize().with(|it| it.untagged_enum_variant_titles = true);
    settings.into_generator().into_root_schema_for::<T>().into()
}

fn whole<T: JsonSchema>() -> Value {
    let root = derived::<T>();
    simplify(&root, &root, 0)
}

fn short(variant: &str) -> Value {
    let root = derived::<ShortValue>();
    let own = list(&root["anyOf"]).find(|one| one["title"] == variant);
    simplify(own.unwrap_or(&root), &root, 0)
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn simplify(schema: &Value, root: &Value, depth: usize) -> Value {
    let mut parts = Vec::new();
    if let Some(name) = schema["$ref"].as_str().and_then(|path| path.strip_prefix("#/$defs/")) {
        let is_left_out = depth > 0 && TOO_LARGE.contains(&name);
        parts.push(if is_left_out { json!({ "type": "object" }) } else { simplify(&root["$defs"][name], root, depth) });
    }
    let kinds = schema["type"].as_str().into_iter().chain(list(&schema["type"]).filter_map(Value::as_str));
    parts.extend(kinds.map(|kind| of_kind(kind, schema, root, depth)).reduce(either));
    let choices = list(&schema["anyOf"]).chain(list(&schema["oneOf"]));
    parts.extend(choices.map(|choice| simplify(choice, root, depth)).reduce(either));
    parts.extend(list(&schema["allOf"]).map(|part| simplify(part, root, depth)));
    parts.into_iter().reduce(both).unwrap_or_else(|| json!({}))
}

fn of_kind(kind: &str, schema: &Value, root: &Value, depth: usize) -> Value {
    let mut own = json!({ "type": if kind == "integer" { "number" } else { kind } });
    match kind {
        "object" if depth < DEEPEST && schema["properties"].is_object() => {
            let properties = schema["properties"].as_object().into_iter().flatten();
            own["properties"] = properties.map(|(name, one)| (name.clone(), simplify(one, root, depth + 1))).collect();
            own["required"] = list(&schema["required"]).cloned().collect();
        }
        "array" if schema["items"].is_object() => own["items"] = simplify(&schema["items"], root, depth),
        "string" if schema["enum"].is_array() || schema["const"].is_string() => {
            own["enum"] =
                list(&schema["enum"]).chain([&schema["const"]]).filter(|it| it.is_string()).cloned().collect();
        }
        _ => {}
    }
    own
}

/// An object with the properties of two.
fn both(mut one: Value, other: Value) -> Value {
    if let Value::Object(properties) = &other["properties"] {
        properties.iter().for_each(|(name, schema)| one["properties"][name] = schema.clone());
        one["required"] = list(&one["required"]).chain(list(&other["required"])).cloned().collect();
    }
    one
}

/// A value must fit exactly one choice of a `oneOf`, so choices of one type become one.
fn either(one: Value, other: Value) -> Value {
    let choices_of = |schema: Value| schema["oneOf"].as_array().cloned().unwrap_or_else(|| vec![schema]);
    let mut choices = choices_of(one);
    for choice in choices_of(other) {
        match choices.iter_mut().find(|known| known["type"] == choice["type"]) {
            Some(known) => *known = union(known, &choice),
            None => choices.push(choice),
        }
    }
    match &choices[..] {
        _ if choices.iter().any(|choice| choice["type"].is_null()) => json!({}),
        [only] => only.clone(),
        _ => json!({ "oneOf": choices }),
    }
}

fn union(one: &Value, other: &Value) -> Value {
    let mut own = json!({ "type": one["type"] });
    if one["items"].is_object() && other["items"].is_object() {
        own["items"] = either(one["items"].clone(), other["items"].clone());
    }
    if one["enum"].is_array() && other["enum"].is_array() {
        let new = list(&other["enum"]).filter(|word| list(&one["enum"]).all(|known| known != *word));
        own["enum"] = list(&one["enum"]).chain(new).cloned().collect();
    }
    let mut properties = Map::new();
    for (name, schema) in [one, other].into_iter().filter_map(|it| it["properties"].as_object()).flatten() {
        let merged = properties.get(name).cloned().into_iter().fold(schema.clone(), either);
        properties.insert(name.clone(), merged);
    }
    if !properties.is_empty() {
        own["properties"] = properties.into();
        let is_in_other = |name: &&Value| list(&other["required"]).any(|required| required == *name);
        own["required"] = list(&one["required"]).filter(is_in_other).cloned().collect();
    }
    own
}
