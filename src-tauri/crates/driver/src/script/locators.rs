//! How a test finds an element again, and what it can check after an action.

use serde::Deserialize;

use super::messages::wire;

wire! { Deserialize:
    #[derive(PartialEq)]
    pub struct ElementLocator {
        pub by: LocateBy,
        /// Its place among the matches, if there are several.
        pub nth: Option<u32>,
        pub kind: ElementKind,
        /// For a flow. `None` if it has no words to go by.
        pub words: Option<TargetWords>,
        /// For a flow, if there are no `words`.
        pub selector: Option<String>,
    }

    /// An element as our own targets name it.
    #[derive(PartialEq)]
    pub struct TargetWords {
        pub role: Option<String>,
        pub name: String,
        /// Words of its row, if others have its name.
        pub within: Option<String>,
        pub index: Option<u32>,
    }

    #[derive(PartialEq)]
    #[serde(tag = "kind")]
    pub enum LocateBy {
        Role { role: String, name: String },
        TestId { id: String },
        Text { text: String },
        Css { selector: String },
    }

    #[derive(Copy, PartialEq)]
    pub enum ElementKind {
        Other,
        SecretField,
        FileInput,
        Select,
        /// Also an editor.
        TextArea,
        /// It has a `<datalist>`.
        FieldWithSuggestions,
        /// It opens a list, and neither has a role that says so.
        PlainDropdown,
    }

    /// A text that came or went, just as one element has it.
    pub struct Evidence {
        pub text: String,
        pub hash: u32,
        pub is_shown: bool,
        /// It is in an alert, a status or a toast.
        pub is_message: bool,
    }

    /// Something that the person did while showing the agent a job.
    pub struct ShownStep {
        pub gesture: Gesture,
        pub target: ElementLocator,
        /// The main document's lines of text just before it. `None` in a frame, and within a spell of typing.
        pub lines: Option<Vec<String>>,
    }

    #[serde(tag = "kind")]
    pub enum Gesture {
        Click,
        Dblclick,
        /// All that the field holds now. Empty for a secret one.
        Type { text: String },
        Select { labels: Vec<String>, values: Vec<String> },
        Check { on: bool },
        Press { key: String },
        Upload { names: Vec<String> },
        Drag { destination: Box<ElementLocator> },
    }
}
