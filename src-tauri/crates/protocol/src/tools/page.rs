//! The arguments of `sidebar_page`. Doc comments on fields reach the model, so they are terse.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use super::{Combo, MaybeTarget, Modifier, Target};
use crate::{Rect, Ref, TabId};

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct PageCall {
    #[serde(flatten)]
    pub action: PageAction,
    /// Default: the ref's tab, or the one you last used
    pub tab_id: Option<TabId>,
    /// Answers a dialog that this call opens
    pub on_dialog: Option<OnDialog>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(tag = "action", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum PageAction {
    /// The page as a tree, with refs. It ends the tab's older refs, unless it continues from a cursor.
    Snapshot(SnapshotArgs),
    /// Elements by text or role, with refs.
    Find(FindArgs),
    /// The text, markup or state of the page or of one element.
    Read(ReadArgs),
    /// Clicks the target.
    Click(PointerArgs),
    /// Double-clicks the target.
    Dblclick(PointerArgs),
    /// Clicks the target with the right button. No native menu opens.
    RightClick(PointerArgs),
    /// Moves the pointer onto the target.
    Hover(PointerArgs),
    /// Gives the target the page's focus.
    Focus(Target),
    /// Empties a field.
    Clear(Target),
    /// Enters text into the target or the focused field, and reads it back.
    Type(TypeArgs),
    /// Presses keys, in the target if there is one.
    Press(PressArgs),
    /// Chooses options of a `<select>`.
    SelectOption(SelectArgs),
    /// Checks a checkbox, radio button or switch, unless it is checked.
    Check(Target),
    /// Unchecks a checkbox or switch, unless it is unchecked.
    Uncheck(Target),
    /// Drags the target onto another, or to a point.
    Drag(DragArgs),
    /// Scrolls the target's pane, or the page. A target alone is brought into view.
    Scroll(ScrollArgs),
    /// Brings the target into view.
    ScrollIntoView(Target),
    /// Waits until a selector or a text is visible; with both, a match that has the text.
    Wait {
        /// CSS; reaches into shadow roots and frames
        selector: Option<String>,
        /// Visible text or name, any case
        contains: Option<String>,
        #[serde(flatten)]
        limit: WaitLimit,
    },
    /// Waits until a selector is in a state.
    WaitForSelector {
        /// CSS; reaches into shadow roots and frames
        selector: String,
        #[serde(default)]
        state: SelectorState,
        #[serde(flatten)]
        limit: WaitLimit,
    },
    /// Waits until the document is parsed or loaded.
    WaitForLoadState {
        #[serde(default)]
        load_state: LoadState,
        #[serde(flatten)]
        limit: WaitLimit,
    },
    /// Waits until the address matches.
    #[serde(rename = "waitForURL")]
    WaitForUrl {
        url: String,
        /// waitForURL
        #[serde(default)]
        r#match: UrlMatch,
        #[serde(flatten)]
        limit: WaitLimit,
    },
    /// Waits for a navigation, counting one that the previous action began.
    WaitForNavigation(WaitLimit),
    /// Runs JavaScript in the page's own world.
    Eval {
        /// eval: JavaScript; gives its last expression, awaited
        #[schemars(length(max = 200_000))]
        code: String,
    },
    /// A PNG of the viewport, a part of it, or the whole page.
    Screenshot(ScreenshotArgs),
    /// Sets how the tab answers dialogs, and lists those it answered.
    Dialog(DialogArgs),
    /// Runs steps in order, until one fails that is not optional.
    Batch {
        /// Steps {action, …, optional?}; stops at the first failure
        #[schemars(with = "Vec<Map<String, Value>>", length(max = 25))]
        batch: Vec<Step>,
    },
    /// Saves an address, or what the target links to or starts.
    Download(DownloadArgs),
    /// Gives files to an input, its label or button, or a drop zone.
    Upload {
        /// upload: local files
        #[schemars(length(max = 10))]
        paths: Vec<String>,
        #[serde(flatten)]
        target: Target,
    },
    /// The tab's console messages and uncaught errors.
    Console(LogArgs),
    /// The tab's requests, without headers or bodies.
    Network(LogArgs),
    /// The elements that the person pointed at.
    Picked,
    /// The usage guide.
    Help,
}

pub(super) fn number<const N: u32>() -> u32 {
    N
}

fn yes() -> bool {
    true
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Step {
    pub optional: bool,
    #[serde(flatten)]
    pub call: PageCall,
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
    /// Visible text or name, any case
    pub contains: Option<String>,
    /// find: ARIA role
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
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct TypeArgs {
    #[schemars(length(max = 50_000))]
    pub text: String,
    #[serde(flatten)]
    pub target: MaybeTarget,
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
pub struct PressArgs {
    /// Such as Enter or Ctrl+A
    pub key: Option<Combo>,
    #[serde(default)]
    #[schemars(length(max = 12))]
    pub keys: Vec<Combo>,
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
    #[serde(default = "number::<12>")]
    #[schemars(range(min = 2, max = 40))]
    pub drag_steps: u32,
    #[serde(default)]
    pub button: MouseButton,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum OnDialog {
    Accept,
    Dismiss,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum DialogPolicy {
    #[default]
    Dismiss,
    Accept,
    Answer,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum ReadMode {
    #[default]
    Text,
    Markdown,
    Html,
    Interactive,
    Attrs,
    State,
    Box,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum InputMode {
    #[default]
    Fill,
    Keyboard,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "lowercase")]
#[ts(export, export_to = "common.ts")]
pub enum MouseButton {
    #[default]
    Left,
    Middle,
    Right,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum SelectorState {
    #[default]
    Visible,
    Attached,
    Hidden,
    Detached,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum LoadState {
    #[default]
    Load,
    DomContentLoaded,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum UrlMatch {
    #[default]
    Contains,
    Exact,
    Glob,
}
