//! The values in the page script's questions and answers.

use sb_protocol::{
    ErrorCode, Point, Rect, Size,
    values::{observed::Mutations, page::PageTool},
};
use serde::{Deserialize, Serialize};

use super::{ElementLocator, Evidence, FieldValue, ShownStep, TextFieldKind};

macro_rules! wire {
    ($direction:ident: $($item:item)*) => {$(
        #[derive(Clone, Debug, $direction)]
        #[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "script.ts"))]
        #[serde(rename_all = "camelCase")]
        $item
    )*};
}
pub(super) use wire;

wire! { Serialize:
    pub struct Step<N, A> {
        pub operation: N,
        pub args: A,
    }

    /// Its steps run in order, until one is refused.
    pub struct Request<Steps> {
        pub steps: Steps,
        /// The document that the nodes in the steps belong to.
        pub doc: Option<u32>,
        /// A node that must still show what it showed.
        pub verified: Option<u32>,
    }

    #[derive(Default)]
    pub struct Query {
        pub selector: Option<String>,
        pub contains: Option<String>,
        pub role: Option<String>,
        /// Matches by text or role are always visible ones.
        pub visible_only: bool,
        /// `contains` also matches the options of a closed `<select>`.
        pub with_options: bool,
        /// It takes the place of the rest.
        pub field: Option<FieldQuery>,
        /// Words of the row or the section that a match must be in.
        pub within: Option<String>,
        /// `contains` must be a match's whole name.
        pub exact: bool,
        /// One match is to be chosen, so each gets a rank.
        pub prefers: Option<Preference>,
    }

    /// What an action works on.
    #[derive(Copy, PartialEq)]
    pub enum Preference {
        Control,
        Field,
    }

    pub struct FieldQuery {
        pub label: String,
        /// Which one, if the label is that of a group of radio buttons.
        pub choice: String,
    }

    /// Named as in a `KeyboardEvent`.
    pub struct ClipboardKey {
        pub command: ClipboardCommand,
        pub key: String,
        pub code: String,
        pub key_code: u16,
        pub ctrl_key: bool,
        pub meta_key: bool,
        pub shift_key: bool,
    }

    pub enum ClipboardCommand {
        Copy,
        Cut,
        Paste,
    }

    /// What a clipboard holds.
    #[derive(Deserialize)]
    pub struct Clip {
        pub text: String,
        pub html: String,
    }

    /// What a target must allow, beyond being visible, still and uncovered.
    #[derive(Copy, PartialEq)]
    pub enum Needs {
        Presence,
        Pointer,
        Typing,
    }

    /// What decides the point on a target.
    #[serde(untagged)]
    pub enum Aim {
        Words { words: String },
        Drag { destination: u32 },
    }

    #[serde(untagged, rename_all_fields = "camelCase")]
    pub enum Choice {
        Index { index: u32 },
        Texts { texts: Vec<String>, label_first: bool },
    }

    /// How far to wait after an action.
    #[derive(Copy, PartialEq)]
    pub enum Until {
        /// For no frame or transition, since another step follows.
        Tasks,
        Stillness,
    }
}

wire! { Deserialize:
    pub struct Answer<Outcomes> {
        pub doc: u32,
        pub url: String,
        /// One for each step; `null` for those after a refusal.
        pub outcomes: Outcomes,
    }

    pub enum Outcome<T> {
        Done(T),
        Refused(Refused),
    }

    pub struct Refused {
        pub code: ErrorCode,
        pub problem: String,
        pub other: Option<Box<Described>>,
        pub advice: String,
        /// Waiting may help.
        pub passing: bool,
    }

    /// What the script says unasked.
    #[serde(tag = "kind")]
    pub enum Message {
        /// `charsets` names the encodings that its form may be sent in.
        Secret { doc: u32, field: u32, value: String, charsets: String },
        /// A secret field that was typed into lost the focus.
        SecretLeft { doc: u32, field: u32 },
        /// The page may have taken what its secret fields hold.
        SecretsSent { doc: u32 },
        /// Another field of the document has the focus, or none.
        FieldFocused { doc: u32, field: Option<TextFieldKind> },
        FieldPressed { secret: bool },
        Copied { clip: Clip },
        Picked { doc: u32, element: Box<Described>, selector: String },
        PickCancelled,
        /// A document has been parsed, or has come back from the history.
        DocumentShown,
        Shown { step: Box<ShownStep> },
        /// A message was shown, and went before any result had it.
        Transient { text: String },
        /// The first input of a document.
        Edited,
        Fullscreen { on: bool },
    }

    #[derive(Default)]
    pub struct TextMatches {
        pub count: u32,
        /// The one at or after the match that was shown last, if that was in this frame.
        pub current: Option<u32>,
        pub first_in_view: Option<u32>,
        pub is_pdf: bool,
        /// The frame is a PDF viewer that has a search of its own.
        pub searches_pdf: bool,
    }

    pub struct PageInfo {
        pub title: String,
        pub parsed: bool,
        pub loaded: bool,
        pub media_type: String,
        pub viewport: Size,
        /// What the page is laid out for. A phone zooms out on a page that is wider, which widens `viewport`.
        pub layout_width: u32,
        pub scroll: Point,
        pub extent: Size,
        /// How far the page can be scrolled to the left of zero, and above it.
        pub overhang: Point,
        /// Its lines run down or up.
        pub vertical: bool,
        pub pixel_ratio: f64,
    }

    /// Depth, node, ordinal among its block's texts, flags, role, name, state and address. A page has many.
    pub struct Line(pub u32, pub u32, pub u32, pub Flags, pub String, pub String, pub String, pub String);

    #[derive(Copy, Default)]
    #[serde(default)]
    pub struct Flags {
        #[cfg_attr(test, ts(as = "Option<bool>", optional))]
        pub has_ref: bool,
        #[cfg_attr(test, ts(as = "Option<bool>", optional))]
        pub operable: bool,
        #[cfg_attr(test, ts(as = "Option<bool>", optional))]
        pub offscreen: bool,
        #[cfg_attr(test, ts(as = "Option<bool>", optional))]
        pub hidden: bool,
        /// It is a part of a row, and is written on its parent's line.
        #[cfg_attr(test, ts(as = "Option<bool>", optional))]
        pub inline: bool,
        /// It is in one cell with the part before it.
        #[cfg_attr(test, ts(as = "Option<bool>", optional))]
        pub same_cell: bool,
    }

    pub struct Snapshot {
        pub lines: Vec<Line>,
        /// Elements that the budget left out.
        pub unvisited: u32,
        pub tools: Vec<PageTool>,
        pub page: PageInfo,
    }

    /// An element, or a frame to go on in.
    #[derive(Copy)]
    pub struct Found {
        pub node: u32,
        pub frame: bool,
        /// Of several matches, the one with the lowest is meant.
        #[serde(default)]
        #[cfg_attr(test, ts(optional))]
        pub rank: Option<u32>,
    }

    pub struct Located {
        /// The first few thousand.
        pub found: Vec<Found>,
        pub total: u32,
    }

    pub struct Described {
        pub node: u32,
        pub role: String,
        pub name: String,
        pub state: String,
        pub context: String,
        #[serde(default)]
        #[cfg_attr(test, ts(optional))]
        pub locator: Option<ElementLocator>,
    }

    #[derive(Copy)]
    pub struct FrameBox {
        pub content: Rect,
        pub scale: f64,
    }

    #[serde(untagged)]
    pub enum Part {
        Text(String),
        Frame(u32),
    }

    pub struct Inspection {
        pub role: String,
        pub name: String,
        pub attrs: Vec<(String, String)>,
        pub visible: bool,
        pub enabled: bool,
        pub checked: Option<bool>,
        pub selected: Option<bool>,
        pub value: Option<String>,
        pub read_only: bool,
        pub required: bool,
        pub bounds: Rect,
    }

    pub struct Places {
        pub secrets: Vec<Rect>,
        pub texts: Vec<(String, Rect)>,
        pub controls: Vec<(u32, Rect)>,
        /// With the bounds of a frame that is turned or stretched, so that its box does not place its content.
        pub frames: Vec<(u32, FrameBox, Option<Rect>)>,
        pub embeds: Vec<Rect>,
    }

    pub struct SecretValues {
        pub values: Vec<String>,
        /// How many `<embed>` elements there are. Each may hold a frame.
        pub embeds: u32,
        pub frames: Vec<u32>,
    }

    pub struct FrameExposure {
        pub origin: String,
        pub has_secret_field: bool,
        pub focus_in_frame: bool,
        pub has_service_worker: bool,
    }

    #[serde(tag = "kind")]
    pub enum ToolAnswer {
        Returned { text: String },
        Threw { text: String },
        Late,
    }

    pub struct ResultFormatter {
        /// Of the function that words the result of `eval`.
        pub source: String,
        /// Of the document that the code will run in.
        pub origin: String,
    }

    pub struct Changes {
        /// With `reads_back`, what the action's target holds afterwards.
        pub held: Option<FieldValue>,
        /// The page called `print()` during the action.
        pub printed: bool,
        /// Why the browser did not send the form of the field with the focus, or empty.
        pub complaint: String,
        pub title: String,
        pub scroll: Point,
        pub changes: Vec<Change>,
        /// How many more there are than any result has room for.
        pub unsent: u32,
        /// After a change of view, the roles of the parts around it that have stayed.
        pub same_landmarks: Option<Vec<String>>,
        /// The action's pending timers are those that will take its toasts away.
        pub only_toasts_wait: bool,
        /// Those on screen.
        pub frames: Vec<u32>,
        pub mutations: Mutations,
        pub focus: Option<Described>,
        pub evidence: Vec<Evidence>,
        /// Before an action, of the texts that the page shows.
        #[serde(default)]
        #[cfg_attr(test, ts(as = "Option<Vec<u32>>", optional))]
        pub text_hashes: Vec<u32>,
    }

    pub struct Change {
        pub kind: ChangeKind,
        pub line: Line,
        /// It was changing before the action too, as a clock does.
        pub already_changing: bool,
        /// On the page, it does not follow the change before it.
        pub begins: bool,
        /// It is part of a dialog, a menu or a toast that is new.
        pub opened: bool,
        pub place: Option<Place>,
        /// For the first of many lines that went side by side.
        pub through: Option<Through>,
    }

    pub struct Place {
        pub relation: Relation,
        pub label: String,
    }

    #[derive(Copy)]
    pub enum Relation {
        /// A row.
        In,
        /// A heading.
        Under,
        After,
        FirstIn,
        First,
    }

    pub struct Through {
        pub last: Line,
        pub lines: u32,
    }

    #[derive(Copy, PartialEq)]
    pub enum ChangeKind {
        Added,
        Changed,
        Removed,
        /// The same line in another place among its neighbours.
        Moved,
        /// The same words with a new ref, because another could have been it.
        Renumbered,
        /// It is still in a list that has lost most of its rows.
        Remaining,
        /// It only came into view.
        Shown,
    }

    pub struct Settled {
        pub busy: bool,
        /// Until a timer of the action is due, which was too late to wait for.
        pub timer_in_ms: Option<u32>,
        /// Images on their way, and what the page requests by itself. Nothing waits for those.
        pub assets: Vec<String>,
    }

    #[derive(Copy, PartialEq)]
    pub enum ClickOutcome {
        Clicked,
        /// The press arrived, and the page's answer to it took the release.
        Pressed,
        /// The press arrived, and the element moved away before the release or a second press.
        Slipped,
        /// The press went to another element, and was kept from it.
        Missed,
        /// No press arrived in this document.
        Unseen,
    }

}
