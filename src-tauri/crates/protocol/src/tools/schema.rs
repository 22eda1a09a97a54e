//! Reads each action's parameters off its type, and merges them into the flat schema that models get.

use schemars::{JsonSchema, generate::SchemaSettings};
use serde_json::{Map, Value, json};

#[derive(Clone, Debug, Default)]
pub struct Signature {
    /// The value of `action` that selects it.
    pub action: Option<String>,
    pub description: String,
    /// The flat schema leaves its parameters out. A client that keeps to the schema gives them in `options`.
    pub(super) is_unlisted: bool,
    pub parameters: Vec<Parameter>,
}

impl Signature {
    pub fn takes(&self, name: &str) -> bool {
        self.parameters.iter().any(|parameter| parameter.name == name)
    }
}

#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: String,
    pub required: bool,
    pub schema: Map<String, Value>,
}

impl Parameter {
    pub fn kind(&self) -> &str {
        self.schema.get("type").and_then(Value::as_str).unwrap_or_default()
    }

    pub fn description(&self) -> &str {
        self.schema.get("description").and_then(Value::as_str).unwrap_or_default()
    }

    pub fn choices(&self) -> Vec<&str> {
        strings(self.schema.get("enum"))
    }

    pub fn bound(&self, keyword: &str) -> Option<f64> {
        self.schema.get(keyword).and_then(Value::as_f64)
    }

    /// The parameters of an object's fields, or the one parameter of an array's items.
    pub(super) fn parts(&self) -> Vec<Self> {
        match self.schema.get("items").and_then(Value::as_object) {
            Some(items) => vec![Self { name: self.name.clone(), required: true, schema: plain(items) }],
            None => parameters(&self.schema),
        }
    }
}

pub(super) fn signatures<T: JsonSchema>() -> Vec<Signature> {
    let generator = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true).into_generator();
    let schema = generator.into_root_schema_for::<T>();
    let Some(root) = schema.as_object() else { return Vec::new() };
    let shared = parameters(root);
    let Some(variants) = root.get("oneOf").and_then(Value::as_array) else {
        return vec![Signature { parameters: shared, ..Signature::default() }];
    };
    let of_variant = |variant: &Map<String, Value>| {
        let (tag, mut own): (Vec<_>, Vec<_>) = parameters(variant).into_iter().partition(|one| one.name == "action");
        own.extend(shared.iter().cloned());
        Signature {
            action: tag.first().and_then(|tag| tag.schema.get("const")?.as_str()).map(String::from),
            description: variant.get("description").and_then(Value::as_str).unwrap_or_default().replace('\n', " "),
            is_unlisted: variant.contains_key("unlisted"),
            parameters: own,
        }
    };
    variants.iter().filter_map(Value::as_object).map(of_variant).collect()
}

fn parameters(object: &Map<String, Value>) -> Vec<Parameter> {
    let required = strings(object.get("required"));
    let properties = object.get("properties").and_then(Value::as_object).into_iter().flatten();
    let parameter = |(name, schema): (&String, &Value)| {
        Some(Parameter {
            name: name.clone(),
            required: required.contains(&&**name),
            schema: plain(schema.as_object()?),
        })
    };
    properties.filter_map(parameter).collect()
}

fn strings(list: Option<&Value>) -> Vec<&str> {
    list.and_then(Value::as_array).into_iter().flatten().filter_map(Value::as_str).collect()
}

/// Without the `null` of an `Option` and Rust's number formats, which some model providers reject.
fn plain(schema: &Map<String, Value>) -> Map<String, Value> {
    let mut schema = schema.clone();
    schema.shift_remove("format");
    if let Some(Value::Array(kinds)) = schema.get("type") {
        let kind = kinds.iter().find(|kind| *kind != "null").cloned().unwrap_or_default();
        schema.insert("type".into(), kind);
    }
    if let Some(Value::Array(choices)) = schema.get_mut("enum") {
        choices.retain(|choice| !choice.is_null());
    }
    schema.retain(|keyword, value| keyword != "default" || !value.is_null());
    schema
}

/// One object for all actions. Ranges and defaults are left to the docs: out-of-range numbers are clamped anyway.
pub(super) fn flat(signatures: &[Signature]) -> Map<String, Value> {
    let mut properties = Map::new();
    let actions: Vec<_> = signatures.iter().filter_map(|signature| signature.action.as_deref()).collect();
    let mut required = Vec::new();
    if !actions.is_empty() {
        properties.insert("action".into(), json!({ "type": "string", "enum": actions }));
        required.push("action");
    }
    let all = || signatures.iter().filter(|one| !one.is_unlisted).flat_map(|signature| &signature.parameters);
    for parameter in all() {
        if properties.contains_key(&parameter.name) {
            continue;
        }
        let mut meanings: Vec<&str> = Vec::new();
        for namesake in all().filter(|other| other.name == parameter.name && !other.description().is_empty()) {
            if !meanings.contains(&namesake.description()) {
                meanings.push(namesake.description());
            }
        }
        let mut schema = shape(parameter);
        if !meanings.is_empty() {
            schema.insert("description".into(), meanings.join("; ").replace('\n', " ").into());
        }
        properties.insert(parameter.name.clone(), schema.into());
        if parameter.required && actions.is_empty() {
            required.push(&parameter.name);
        }
    }
    if signatures.iter().any(|signature| signature.is_unlisted) {
        properties.insert("options".into(), json!({ "type": "string", "description": "More parameters, as JSON" }));
    }
    let mut object = Map::from_iter([("type".into(), "object".into()), ("properties".into(), properties.into())]);
    if !required.is_empty() {
        object.insert("required".into(), required.into());
    }
    object
}

fn shape(parameter: &Parameter) -> Map<String, Value> {
    let mut schema = parameter.schema.clone();
    schema.retain(|keyword, _| keyword == "type" || keyword == "enum");
    let parts = parameter.parts();
    match (parameter.kind(), parts.first()) {
        ("array", Some(item)) => schema.insert("items".into(), shape(item).into()),
        ("object", Some(_)) => {
            let fields: Map<_, _> = parts.iter().map(|part| (part.name.clone(), shape(part).into())).collect();
            schema.insert("properties".into(), fields.into())
        }
        _ => None,
    };
    schema
}
