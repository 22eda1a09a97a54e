//! What the page script can be asked, and what it answers. Its TypeScript types are generated from here.

mod caret;
mod consequences;
mod controls;
mod locators;
mod messages;
mod storage;

pub use caret::*;
pub use consequences::*;
pub use controls::*;
pub use locators::*;
pub use messages::*;
use sb_protocol::{Point, Rect, values::page::PageTool};
use serde::{Serialize, de::DeserializeOwned};
pub use storage::*;

pub trait Operation: Serialize + Send + Sync {
    const NAME: &'static str;
    type Reply: DeserializeOwned + Send;
}

macro_rules! operations {
    ($($(#[$doc:meta])* $name:ident: $Type:ident { $($field:ident: $kind:ty),* } -> $Reply:ty;)*) => {
        /// The arguments of each operation. `node` is a number that the script gave an element.
        pub mod op {
            use super::*;
            $(
                $(#[$doc])*
                #[derive(Clone, Serialize)]
                #[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "script.ts", rename = concat!(stringify!($Type), "Args")))]
                #[serde(rename_all = "camelCase")]
                pub struct $Type { $(pub $field: $kind),* }
            )*
        }
        $(impl Operation for op::$Type {
            const NAME: &'static str = stringify!($name);
            type Reply = $Reply;
        })*

        #[cfg(test)]
        #[derive(ts_rs::TS)]
        #[ts(export, export_to = "script.ts")]
        #[expect(dead_code, non_snake_case, reason = "it exists for its TypeScript type")]
        struct Operations { $($name: (op::$Type, $Reply)),* }
    };
}

operations! {
    info: Info { parsed_within_ms: u32 } -> PageInfo;
    /// With `remembered`, it is the baseline for later changes.
    snapshot: TakeSnapshot { budget: u32, scope: Option<u32>, include_hidden: bool, interactive_only: bool, remembered: bool } -> Snapshot;
    locate: Locate { query: Query } -> Located;
    pointAt: PointAt { point: Point, operable: bool } -> Option<Found>;
    focused: Focused {} -> Option<Found>;
    describe: Describe { nodes: Vec<u32>, with_context: bool, with_locator: bool } -> Vec<Described>;
    frameBox: MeasureFrame { node: u32 } -> FrameBox;

    read: Read { node: Option<u32>, markdown: bool } -> Vec<Part>;
    markup: Markup { node: Option<u32> } -> String;
    inspect: Inspect { node: u32 } -> Inspection;
    /// Without `area`, in the viewport.
    places: FindPlaces { area: Option<Rect>, texts: bool, controls: bool, only_sticky: bool } -> Places;
    secrets: ListSecrets { before_script: bool } -> SecretValues;
    /// Without `any_field`, only the field with the focus counts.
    exposure: FindExposure { any_field: bool } -> FrameExposure;
    /// One with a lower `serial` than the last is ignored.
    setCaret: SetCaret { caret: Caret, serial: u32 } -> ();
    formatter: Formatter {} -> ResultFormatter;
    /// Gives the frames.
    pick: Pick { on: bool } -> Vec<u32>;
    /// Whether the person's steps are reported. Gives the document's lines of text.
    reportSteps: ReportSteps { on: bool } -> Vec<String>;
    /// Without `node`, the document. With `takes_keys`, the element that would get the focus.
    describeControl: DescribeControl { node: Option<u32>, takes_keys: bool } -> Control;
    markControl: MarkControl { on: bool } -> ();
    pageTools: ListPageTools {} -> Vec<PageTool>;
    /// `input` is JSON text.
    callPageTool: CallPageTool { name: String, input: String, limit_ms: u32 } -> ToolAnswer;
    /// Marks them for the person. An empty text ends the search.
    countMatches: CountMatches { text: String } -> TextMatches;
    /// Without `index`, the current match is in another frame.
    showMatch: ShowMatch { index: Option<u32> } -> ();
    /// In the viewport. `None` if nothing stands out.
    regionOfInterest: FindRegionOfInterest {} -> Option<Rect>;
    exitFullscreen: ExitFullscreen {} -> ();
    storage: ReadStorage {} -> WebStorage;
    /// Only in a document of the storage's origin.
    fillStorage: FillStorage { storage: WebStorage } -> ();
    databases: ListDatabases {} -> Databases;
    /// Gives the databases that the page holds open, which go when it lets go.
    clearStorage: ClearStorage {} -> Vec<String>;

    /// The steps of one `batch` may share a walk of the page. With `untold`, a later answer has these changes again.
    begin: Begin { batch: Option<u32>, untold: bool } -> Changes;
    /// After traffic, only a frame that is still to come can show what the page made of it.
    settle: Settle { limit_ms: u32, until: Until, after_traffic: bool } -> Settled;
    /// `acted` is the document and the node that is the action's target.
    finish: Finish { acted: Option<(u32, u32)>, reads_back: bool, batch: Option<u32>, untold: bool } -> Changes;
    /// Waits for the next frame.
    tick: Tick {} -> ();
    /// Undoes what a cancelled action set up.
    abandon: Abandon {} -> ();

    checkActionability: CheckActionability { node: u32, needs: Needs, aim: Option<Aim> } -> Point;
    /// Under a column's heading, the list or its first card. Otherwise the node itself.
    findDropZone: FindDropZone { node: u32, card: u32 } -> u32;
    /// A point on it that can be hit without scrolling.
    hitPointInView: HitPointInView { node: u32 } -> Option<Point>;
    project: Project { node: u32, point: Point } -> Point;
    interceptClick: InterceptClick { node: u32, holds_back: bool } -> ();
    endInterception: EndInterception {} -> ClickOutcome;
    watchDrag: WatchDrag { emulates: bool } -> ();
    /// Until `endDrag`, the page gets neither a drop nor a click.
    cancelDrag: CancelDrag {} -> ();
    /// `None` if it is gone.
    position: FindPosition { node: u32 } -> Option<Position>;
    endDrag: EndDrag {} -> DragEnd;
    scrollBy: ScrollBy { node: Option<u32>, dx: f64, dy: f64 } -> Scrolled;
    bringIntoView: BringIntoView { node: u32 } -> Scrolled;
    /// What is left of the latest of those two, now that the page has had its say.
    remeasureScroll: RemeasureScroll {} -> Option<Scrolled>;
    /// The element to turn the wheel over, where the page answers the wheel itself.
    wheelTarget: FindWheelTarget { node: Option<u32>, dx: f64, dy: f64 } -> Option<u32>;
    /// Whether a main pane is now as tall as its content.
    unroll: Unroll { on: bool } -> bool;
    startCollecting: StartCollecting { node: Option<u32> } -> ();
    collectStep: Collect {} -> CollectStep;
    endCollection: EndCollection {} -> Collected;

    field: FindField { node: u32, text: String, checks: bool, words: Option<String> } -> Field;
    /// Selects the part of the field `node` that `target` and `words` mean, or with `keeps` goes to its end.
    selectPart: SelectPart { node: u32, target: u32, words: Option<String>, keeps: bool } -> bool;
    /// What a field of any kind shows. One that has made a tag of `text` still holds it.
    holds: Holds { node: u32, text: String } -> Option<FieldValue>;
    leaveField: LeaveField {} -> bool;
    focus: Focus { node: u32, select_all: bool } -> bool;
    /// After the key that selects all, which WebKit ignores in an editor that begins with something fixed.
    completeSelection: CompleteSelection { node: u32 } -> ();
    /// Whether the field lets a script do that.
    caretToEnd: CaretToEnd { node: u32 } -> bool;
    value: Value { node: u32, after_task: bool } -> FieldValue;
    setValue: SetValue { node: u32, text: String } -> ();
    paste: Paste { node: u32, text: String } -> bool;
    /// Gives the frame to go on in, if the focus is in one.
    clipboardKey: PressClipboardKey { key: ClipboardKey, clip: Option<Clip> } -> Option<u32>;
    options: FindOptions { node: u32, choice: Choice } -> Options;
    choose: Choose { node: u32, choice: Choice } -> ();
    chosen: ListChosen { node: u32 } -> Vec<Chosen>;
    ariaList: FindAriaList { node: u32 } -> Option<AriaList>;
    ariaOption: FindAriaOption { node: u32, text: String, scrolls: bool } -> AriaOption;
    showsChoice: ShowsChoice { node: u32, option: u32, label: String } -> bool;
    toggle: FindToggle { node: u32, wanted: bool } -> Toggle;
    /// If the page has replaced the element, that of the one at `point`.
    checked: Checked { node: u32, point: Point } -> Option<bool>;

    intake: FindIntake { node: u32 } -> Intake;
    /// The names of the files that an input got.
    delivered: Delivered { node: u32 } -> Vec<String>;
    /// Waits a moment for the files of a chooser to reach their input, which may be one outside the page.
    filesArrive: FilesArrive { patiently: bool } -> ();
    /// The only input near the element that takes a folder.
    folderInput: FindFolderInput { node: u32 } -> Option<u32>;
    carrier: Carrier {} -> u32;
    dropFiles: DropFiles { node: u32, point: Point } -> bool;
    address: FindAddress { node: u32 } -> Option<Address>;
}
