//! The field that has a page's focus, and how the page shows it.

use serde::{Deserialize, Serialize};

use super::messages::wire;

wire! { Serialize:
    #[derive(Copy, Default, PartialEq, Eq)]
    pub enum Caret {
        /// The person's keys go to the page.
        Shown,
        /// The page keeps its focus for the agent, whose menus would close without it.
        #[default]
        Hidden,
        /// The field loses the focus until the keyboard comes, as in a window that is not in front.
        Blurred,
    }
}

wire! { Deserialize:
    #[derive(Copy, PartialEq, Eq)]
    pub enum TextFieldKind {
        Plain,
        Secret,
    }
}
