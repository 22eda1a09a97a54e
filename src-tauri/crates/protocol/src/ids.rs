//! The names of sessions, tabs and elements, and who is calling.

use std::{fmt, path::PathBuf, str::FromStr};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Any text that a caller chooses; never use it as a file name as it is.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, TS, JsonSchema)]
#[ts(export, export_to = "common.ts")]
pub struct SessionId(pub String);

impl SessionId {
    /// Whether this is the person's own session.
    pub fn is_default(&self) -> bool {
        self.0 == "default"
    }
}

impl Default for SessionId {
    fn default() -> Self {
        Self("default".into())
    }
}

impl fmt::Display for SessionId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

// `t` and a number that is never used again.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, TS)]
#[ts(export, export_to = "common.ts")]
pub struct TabId(pub String);

impl fmt::Display for TabId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

// An element's handle in a snapshot, written `e12`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String", into = "String")]
#[schemars(with = "String")]
pub struct Ref(pub u64);

impl FromStr for Ref {
    type Err = String;

    /// Also takes the spellings that models copy from other tools: `[e12]`, `@e12`, `ref=e12`.
    fn from_str(text: &str) -> Result<Self, String> {
        let bare = text.trim().trim_start_matches('[').trim_end_matches(']');
        let bare = bare.trim_start_matches("ref=").trim_start_matches('@');
        bare.strip_prefix(['e', 'E'])
            .filter(|digits| digits.bytes().all(|byte| byte.is_ascii_digit()))
            .and_then(|digits| digits.parse().ok())
            .map(Self)
            .ok_or_else(|| format!("{} is not a ref such as e12 from a snapshot", crate::tools::excerpt(text)))
    }
}

impl TryFrom<String> for Ref {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Ref> for String {
    fn from(handle: Ref) -> Self {
        handle.to_string()
    }
}

impl fmt::Display for Ref {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "e{}", self.0)
    }
}

/// Who makes a call. It comes from the transport, never from the model's arguments.
#[derive(Clone, Debug, Default)]
pub struct Caller {
    pub session: SessionId,
    /// The profile to start a new session on, by name.
    pub profile: Option<String>,
    pub workspace: Option<PathBuf>,
    /// The caller gives up on a call after about a minute, as MCP clients do.
    pub impatient: bool,
    /// The caller shows a request for help to the person, with a way to the UI, as DSH's page does.
    pub shows_requests: bool,
    /// The caller has a panel for this session, which it opens at `show` and closes at `hide`.
    pub has_panel: bool,
}

impl Ref {
    /// Where a label could stand as well, only the plain spelling is a ref: "E1" and "12" are labels.
    pub fn in_label(label: &str) -> Option<Self> {
        label.parse().ok().filter(|handle: &Self| handle.to_string() == label.trim_matches(['[', ']', '@']))
    }
}
