//! The parameters of flows and of a page's own tools. The flat schema leaves them out, and `help` describes them.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value};

#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default)]
pub struct FlowArgs {
    #[schemars(length(max = 200))]
    pub name: Option<String>,
    /// The parameters' values, as JSON
    #[schemars(with = "Option<String>", length(max = 200_000))]
    pub input: NamedTexts,
    /// A CSV file with a column for each parameter
    pub rows: Option<String>,
    /// The row to begin with
    pub from: u32,
    /// Also do the rows that are done
    pub again: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct SaveFlowArgs {
    #[schemars(length(max = 200))]
    pub name: String,
    /// Each parameter with the value that it had in the steps, as JSON
    #[serde(default)]
    #[schemars(with = "Option<String>", length(max = 200_000))]
    pub input: NamedTexts,
    /// Leave out the steps up to this number
    #[serde(default)]
    pub since: u32,
    /// The flow's text, in place of the recorded steps
    #[schemars(length(max = 200_000))]
    pub code: Option<String>,
    /// Overwrite a flow of this name
    #[serde(default)]
    pub replace: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default)]
pub struct CallToolArgs {
    #[schemars(length(max = 128))]
    pub name: Option<String>,
    /// The tool's arguments, as JSON
    #[schemars(with = "Option<String>", length(max = 200_000))]
    pub input: JsonObject,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct JsonObject(pub Map<String, Value>);

impl TryFrom<String> for JsonObject {
    type Error = String;

    fn try_from(json: String) -> Result<Self, String> {
        serde_json::from_str(&json).map(Self).map_err(|_| "input takes an object, such as {\"title\": \"Tea\"}".into())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "JsonObject")]
pub struct NamedTexts(pub Vec<(String, String)>);

impl TryFrom<JsonObject> for NamedTexts {
    type Error = String;

    fn try_from(JsonObject(object): JsonObject) -> Result<Self, String> {
        let text = |(name, value): (String, Value)| match value {
            Value::String(text) => Ok((name, text)),
            Value::Bool(_) | Value::Number(_) => Ok((name, value.to_string())),
            _ => Err(format!("in input, {} must be a text or a number", crate::tools::excerpt(&name))),
        };
        object.into_iter().map(text).collect::<Result<_, _>>().map(Self)
    }
}
