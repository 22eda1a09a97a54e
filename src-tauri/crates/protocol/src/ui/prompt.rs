//! A page's questions to the person, and their answers.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::TabId;

/// A question that a page puts to the person.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub struct Prompt {
    pub id: u32,
    pub tab: TabId,
    pub origin: String,
    pub question: Question,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub enum Question {
    Dialog {
        dialog: DialogKind,
        message: String,
        default_text: String,
    },
    SignIn {
        realm: String,
        retry: bool,
    },
    Permission {
        permission: Permission,
    },
    /// A link for another program, such as `mailto:`.
    OpenOutside {
        url: String,
    },
    /// For a Chromium tab; a native one gets the system's chooser.
    Files {
        multiple: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[ts(export, export_to = "ui.ts")]
pub enum DialogKind {
    Alert,
    Confirm,
    Prompt,
    BeforeUnload,
    /// The browser's own question, before a reload or a step through the history sends a form again.
    Resubmit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub enum Permission {
    Camera,
    Microphone,
    CameraAndMicrophone,
    Location,
    Notifications,
}

#[derive(Clone, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(export, export_to = "ui.ts")]
pub enum Answer {
    Refuse,
    Accept { text: String },
    SignIn { user: String, password: String },
    Files { files: Vec<ViewerFile> },
}

/// A file from the viewer's machine, which may not be ours.
#[derive(Clone, Deserialize, TS)]
#[ts(export, export_to = "ui.ts")]
pub struct ViewerFile {
    pub name: String,
    pub base64: String,
}
