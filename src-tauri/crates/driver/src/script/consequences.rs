//! What the page says of a control, so that the person can judge an action on it.

use serde::Deserialize;

use super::messages::wire;

wire! { Deserialize:
    #[derive(Default, PartialEq)]
    #[serde(default)]
    pub struct Control {
        /// Of its document.
        pub origin: String,
        pub role: String,
        pub name: String,
        /// Its id, its classes and those of its icon.
        pub hints: String,
        /// Where its link or its form leads.
        pub address: String,
        /// How its form is sent, if a click on it or Enter in it may do that.
        pub submits: Option<FormMethod>,
        /// Its markup says that it opens a menu or a dialog.
        pub opens: bool,
        /// For a field that takes text.
        pub lines: Option<FieldLines>,
        /// It is a field of a form that has a button to send it.
        pub awaits_submit: bool,
        /// For a field: the button that Enter presses, or else those beside it.
        pub buttons: Vec<String>,
        pub is_in_dialog: bool,
        /// These three are of its dialog, its form, or else what stands around it.
        pub heading: String,
        pub text: String,
        pub fields: Vec<ControlField>,
    }

    #[derive(Copy, PartialEq)]
    pub enum FormMethod {
        Get,
        Post,
    }

    #[derive(Copy, PartialEq)]
    pub enum FieldLines {
        One,
        Many,
    }

    #[derive(PartialEq)]
    pub struct ControlField {
        pub label: String,
        /// Dots for a secret.
        pub value: String,
        pub kind: ControlFieldKind,
    }

    #[derive(Copy, PartialEq)]
    pub enum ControlFieldKind {
        Secret,
        Choice,
        File,
        Hidden,
        Other,
    }
}
