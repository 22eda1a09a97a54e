//! The actions of `sidebar_page`. Doc comments on fields reach the model, here and in `args`, so they are terse.

mod args;
mod flows;
mod keywords;
mod rules;
mod testing;

pub use args::*;
pub use flows::*;
pub use keywords::*;
pub use rules::{Choice, Permission};
use schemars::JsonSchema;
use serde::Deserialize;
pub use testing::*;

use super::Target;
use crate::TabId;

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

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema, strum::IntoStaticStr)]
#[serde(tag = "action", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum PageAction {
    /// The page as a tree, with refs.
    Snapshot(SnapshotArgs),
    /// Visible elements by text, role or selector, with refs.
    Find(FindArgs),
    /// The text, markup or state of the page or of one element.
    Read(ReadArgs),
    /// Scrolls through a long list, a grid or a feed, and gives each item once.
    Collect(CollectArgs),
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
    /// Fills in a form's fields by their labels, and reports on each.
    Fill(FillArgs),
    /// Presses keys, in the target if there is one.
    Press(PressArgs),
    /// Chooses options of a `<select>`, a combobox or a listbox.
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
    /// Waits until a selector or a text is visible, or in another state; with both, a match that has the text.
    Wait {
        /// CSS; reaches into shadow roots and frames
        selector: Option<String>,
        /// Visible text or name, any case
        contains: Option<String>,
        #[serde(default)]
        state: SelectorState,
        #[serde(flatten)]
        limit: WaitLimit,
    },
    /// Waits until a selector is in a state.
    WaitForSelector {
        /// CSS; reaches into shadow roots and frames
        selector: String,
        /// Visible text or name, any case
        contains: Option<String>,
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
    #[strum(serialize = "waitForURL")]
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
        /// eval: JavaScript in the page. run: JavaScript that calls actions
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
        #[schemars(with = "Vec<ListedStep>", length(max = 25))]
        batch: Vec<Step>,
        /// batch: the changes once, at the end
        #[serde(default)]
        brief: bool,
    },
    /// Runs a JavaScript program in the app, whose functions are these actions.
    Run {
        /// eval: JavaScript in the page. run: JavaScript that calls actions
        #[schemars(length(max = 200_000))]
        code: String,
    },
    /// Runs a saved flow, once or for each row of a CSV file. Without a name, it lists the flows.
    #[schemars(extend("unlisted" = true))]
    Flow(FlowArgs),
    /// Saves the session's latest steps as a flow.
    #[schemars(extend("unlisted" = true))]
    SaveFlow(SaveFlowArgs),
    /// Calls a tool that the page offers through WebMCP. Without a name, it lists them.
    #[schemars(extend("unlisted" = true))]
    CallTool(CallToolArgs),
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
    /// The tab's requests. With `seq`, one request's headers, timing and bodies.
    Network(NetworkArgs),
    /// Answers, delays or fails the requests that match. It also lists and removes routes.
    #[schemars(extend("unlisted" = true))]
    Route(RouteArgs),
    /// Sets the colour scheme, reduced motion, locale and time zone, a phone, or offline.
    #[schemars(extend("unlisted" = true))]
    Emulate(EmulateArgs),
    /// Lists the site's cookies and storage, or clears them.
    #[schemars(extend("unlisted" = true))]
    Storage(StorageArgs),
    /// Saves the page as a PDF.
    #[schemars(extend("unlisted" = true))]
    Pdf { path: Option<String> },
    /// Gives the session's steps as a Playwright test.
    #[schemars(extend("unlisted" = true))]
    ExportTest(ExportArgs),
    /// The elements that the person pointed at.
    Picked,
    /// The usage guide, or more on one topic.
    Help { topic: Option<super::Topic> },
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Step {
    pub optional: bool,
    #[serde(flatten)]
    pub call: PageCall,
}

/// What the schema says of a step. It takes every parameter, but some providers reject an object that names none.
#[derive(JsonSchema)]
#[expect(dead_code, reason = "it exists for its schema")]
struct ListedStep {
    action: String,
    r#ref: Option<String>,
    contains: Option<String>,
    within: Option<String>,
    text: Option<String>,
    options: Option<String>,
}
