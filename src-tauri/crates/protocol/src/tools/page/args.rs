//! The parameters of each action, with their defaults and ranges.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::{DialogPolicy, InputMode, MouseButton, ReadMode};
use crate::{
    Point, Rect, Ref,
    tools::{Combo, MaybeTarget, Modifier, Target, number},
};

fn yes() -> bool {
    true
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct SnapshotArgs {
    #[schemars(range(min = 200, max = 1_000_000))]
    pub max_chars: u32,
    // 0 is no limit, in both.
    pub max_elements: u32,
    pub max_nodes: u32,
    pub interactive_only: bool,
    pub include_hidden: bool,
    /// snapshot: only this CSS selector or ref
    pub scope: Option<String>,
    /// snapshot: continues a cut one
    pub cursor: Option<String>,
}

impl Default for SnapshotArgs {
    fn default() -> Self {
        Self {
            max_chars: 12_000,
            max_elements: 0,
            max_nodes: 0,
            interactive_only: false,
            include_hidden: false,
            scope: None,
            cursor: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct FindArgs {
    /// CSS; reaches into shadow roots and frames
    pub selector: Option<String>,
    /// Visible text or name, any case
    pub contains: Option<String>,
    /// ARIA role
    pub role: Option<String>,
    #[serde(default = "number::<20>")]
    #[schemars(range(min = 1, max = 100))]
    pub max: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ReadArgs {
    /// read
    #[serde(default)]
    pub mode: ReadMode,
    #[serde(flatten)]
    pub target: MaybeTarget,
    #[schemars(range(min = 200, max = 1_000_000))]
    pub max_chars: Option<u32>,
    /// read: continues at this character
    #[serde(default)]
    pub offset: u32,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct PointerArgs {
    #[serde(flatten)]
    pub target: Target,
    #[serde(default)]
    #[schemars(with = "Vec<String>")]
    pub modifiers: Vec<Modifier>,
    /// click, press, drag: keep it down this long
    #[serde(default, rename = "holdMs")]
    #[schemars(range(min = 0, max = 10_000))]
    pub hold_ms: u32,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct TypeArgs {
    #[schemars(length(max = 50_000))]
    pub text: String,
    #[serde(flatten)]
    pub target: MaybeTarget,
    /// type: fill inserts at once, keyboard sends each key
    #[serde(default)]
    pub input_mode: InputMode,
    /// type: false appends
    #[serde(default = "yes")]
    pub clear: bool,
    /// type: then press Enter
    #[serde(default)]
    pub submit: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct FillArgs {
    /// fill: JSON of labels or refs, and their values
    #[schemars(with = "String", length(max = 200_000))]
    pub fields: FormFields,
    /// type: then press Enter
    #[serde(default)]
    pub submit: bool,
}

/// Each label or ref with its value, or with several for a list. A string, since a strict schema has no open objects.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct FormFields(pub Vec<(String, Vec<String>)>);

const MOST_FIELDS: usize = 50;

impl TryFrom<String> for FormFields {
    type Error = String;

    fn try_from(json: String) -> Result<Self, String> {
        let plain = |value: &Value| match value {
            Value::String(text) => Some(text.clone()),
            Value::Bool(_) | Value::Number(_) => Some(value.to_string()),
            Value::Null | Value::Array(_) | Value::Object(_) => None,
        };
        let field = |(label, value): (String, Value)| match value {
            _ if label.trim().is_empty() => None,
            Value::Array(several) if !several.is_empty() => {
                Some((label, several.iter().map(plain).collect::<Option<_>>()?))
            }
            one => Some((label, vec![plain(&one)?])),
        };
        let given =
            serde_json::from_str::<Map<String, Value>>(&json).ok().filter(|all| (1..=MOST_FIELDS).contains(&all.len()));
        given.and_then(|all| all.into_iter().map(field).collect()).map(Self).ok_or_else(|| {
            format!("fields takes up to {MOST_FIELDS} labels with their values, such as {{\"Name\": \"Mei\", \"Gift\": true}}")
        })
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct PressArgs {
    /// Such as Enter or Ctrl+A
    pub key: Option<Combo>,
    #[serde(default)]
    #[schemars(length(max = 12))]
    pub keys: Vec<Combo>,
    /// click, press, drag: keep it down this long
    #[serde(default, rename = "holdMs")]
    #[schemars(range(min = 0, max = 10_000))]
    pub hold_ms: u32,
    #[serde(flatten)]
    pub target: MaybeTarget,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct SelectArgs {
    #[serde(flatten)]
    pub target: Target,
    /// selectOption: one of label, value, values, optionIndex
    pub label: Option<String>,
    pub value: Option<String>,
    #[serde(default)]
    pub values: Vec<String>,
    pub option_index: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct DragArgs {
    #[serde(flatten)]
    pub target: Target,
    pub to_ref: Option<Ref>,
    pub to_x: Option<f64>,
    pub to_y: Option<f64>,
    pub to_selector: Option<String>,
    pub to_contains: Option<String>,
    /// drag: points to pass, "x,y x,y"
    #[serde(default)]
    #[schemars(with = "Option<String>")]
    pub path: Waypoints,
    #[serde(default = "number::<4>")]
    #[schemars(range(min = 2, max = 40))]
    pub drag_steps: u32,
    #[serde(default)]
    #[schemars(range(min = 0, max = 10_000))]
    pub hold_ms: u32,
    #[serde(default)]
    pub button: MouseButton,
}

/// A string, because `path` is one for the other actions, and all share one flat schema.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Waypoints(pub Vec<Point>);

const MOST_WAYPOINTS: usize = 200;

impl TryFrom<String> for Waypoints {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let words = text.split(|it: char| it.is_whitespace() || ",;()[]".contains(it)).filter(|word| !word.is_empty());
        let numbers: Option<Vec<f64>> = words.map(|word| word.parse().ok().filter(|it: &f64| it.is_finite())).collect();
        match numbers.as_deref().map(<[f64]>::as_chunks) {
            Some((pairs, [])) if pairs.len() <= MOST_WAYPOINTS => {
                Ok(Self(pairs.iter().map(|&[x, y]| Point { x, y }).collect()))
            }
            _ => Err(format!("path takes up to {MOST_WAYPOINTS} points, such as \"10,20 30,40\"")),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct CollectArgs {
    #[serde(flatten)]
    pub target: MaybeTarget,
    #[serde(default = "number::<30_000>")]
    #[schemars(range(min = 200, max = 1_000_000))]
    pub max_chars: u32,
    /// Where to save
    pub path: Option<String>,
    /// collect: follow Next this far
    #[serde(default)]
    #[schemars(range(min = 0, max = 500))]
    pub pages: u32,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct ScrollArgs {
    #[serde(default)]
    pub dx: f64,
    /// scroll: px, in the target's pane if given
    #[serde(default)]
    pub dy: f64,
    #[serde(flatten)]
    pub target: MaybeTarget,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct WaitLimit {
    #[serde(default = "number::<5000>")]
    #[schemars(range(min = 100, max = 60_000))]
    pub timeout_ms: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct ScreenshotArgs {
    pub clip: Option<Rect>,
    pub full_page: bool,
    /// screenshot: draw refs
    pub annotate: bool,
    /// Where to save
    pub path: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct DialogArgs {
    /// dialog: how later ones are answered; answer sends text
    pub policy: Option<DialogPolicy>,
    #[schemars(length(max = 50_000))]
    pub text: Option<String>,
    /// dialog: empties the list
    #[serde(default)]
    pub clear: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct DownloadArgs {
    pub url: Option<String>,
    #[serde(flatten)]
    pub target: MaybeTarget,
    /// download: file name
    pub name: Option<String>,
    /// Where to save
    pub path: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct LogArgs {
    /// console, network: after this seq
    pub since: u32,
    /// Visible text or name, any case
    pub contains: Option<String>,
    pub errors_only: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct NetworkArgs {
    #[serde(flatten)]
    pub log: LogArgs,
    /// network: one request in full
    #[serde(default)]
    pub seq: u32,
    #[serde(default = "number::<4000>")]
    #[schemars(range(min = 200, max = 100_000))]
    pub max_chars: u32,
}
