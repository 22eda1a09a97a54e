//! What the page script says of fields, lists, panes, drags and files.

use sb_protocol::Point;
use serde::Deserialize;

use super::*;

wire! { Deserialize:
    /// Of an HTML5 drag.
    pub struct DragEnd {
        pub started: bool,
        pub dropped: bool,
    }

    pub struct Position {
        /// Its top left corner, in the document.
        pub corner: Point,
        /// The words of the cell that this corner lies over.
        pub over: String,
    }

    pub struct Scrolled {
        pub position: Point,
        pub moved: Point,
        pub height: u32,
        pub viewport_height: u32,
        pub at_end: bool,
    }

    pub struct Field {
        pub node: u32,
        pub kind: FieldKind,
        /// It would miss text that came without key events.
        pub needs_keys: bool,
        pub value: String,
        /// With `checks`, what `checkActionability` gives, unless the node only stands for the field.
        pub point: Option<Point>,
        /// The target means only this much of the field's text.
        pub part: Option<FieldPart>,
    }

    pub struct FieldPart {
        pub node: u32,
        pub words: Option<String>,
        pub text: String,
    }

    #[derive(Copy, PartialEq)]
    pub enum FieldKind {
        Line,
        Lines,
        Editor,
        /// It indents and closes brackets as text is typed.
        Code,
        /// A date, a colour or a range.
        Picker,
    }

    pub struct FieldValue {
        pub value: String,
        pub secret: bool,
    }

    pub struct Options {
        pub node: u32,
        pub options: Vec<Chosen>,
    }

    #[derive(PartialEq)]
    pub struct Chosen {
        pub value: String,
        pub label: String,
    }

    pub struct AriaList {
        pub node: u32,
        pub is_open: bool,
        pub takes_text: bool,
    }

    pub struct AriaOption {
        pub found: Option<FoundOption>,
        /// The labels of the first few.
        pub shown: Vec<String>,
    }

    pub struct FoundOption {
        pub node: u32,
        pub label: String,
        /// The control shows it as chosen already. `aria-selected` alone may only mean that it is highlighted.
        pub is_chosen: bool,
    }

    pub struct CollectStep {
        pub added: u32,
        /// Of all items so far.
        pub chars: u32,
        pub at_end: bool,
    }

    #[derive(PartialEq)]
    pub struct ListItem {
        pub kind: ListItemKind,
        pub cells: Vec<ListCell>,
    }

    #[derive(Copy, PartialEq)]
    pub enum ListItemKind {
        Header,
        Row,
        /// It has lines in the place of columns.
        Other,
    }

    #[derive(PartialEq)]
    pub struct ListCell {
        pub text: String,
        pub link: Option<String>,
        pub checked: Option<bool>,
    }

    pub struct Collected {
        pub items: Vec<ListItem>,
        /// Older items kept coming at the top.
        pub misses_start: bool,
        /// The control that leads to more items.
        pub more: Option<u32>,
    }

    pub struct Toggle {
        pub node: u32,
        /// `None` is mixed.
        pub checked: Option<bool>,
    }

    /// How a target takes files.
    #[serde(tag = "kind")]
    pub enum Intake {
        Input { node: u32, multiple: bool, folder: bool },
        Button,
        Zone { clickable: bool },
    }

    pub struct Address {
        pub url: String,
        pub name: String,
        pub opens_tab: bool,
    }
}
