//! How a test finds an element again, and what it can check after an action.

use serde::Deserialize;

use super::messages::wire;

wire! { Deserialize:
    pub struct ElementLocator {
        pub by: LocateBy,
        /// Its place among the matches, if there are several.
        pub nth: Option<u32>,
        pub kind: ElementKind,
    }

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
        pub is_shown: bool,
    }
}
