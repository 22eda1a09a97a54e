//! The closed set of ways in which a tool call fails.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub type Result<T, E = ToolError> = std::result::Result<T, E>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[ts(export, export_to = "common.ts")]
pub enum ErrorCode {
    BadArgs,
    NoTab,
    StaleRef,
    Ambiguous,
    NoMatch,
    BadSelector,
    BadIndex,
    BadTarget,
    NotVisible,
    Covered,
    Disabled,
    ReadOnly,
    Unfulfilled,
    NoHistory,
    NavigationFailed,
    NavigationTimeout,
    ScriptError,
    PageHung,
    PageCrashed,
    BadPath,
    MissingFile,
    TooLarge,
    NoUrl,
    DownloadFailed,
    UploadFailed,
    BatchTimeout,
    Denied,
    HumanControl,
    NeedsApproval,
    Refused,
    SecretPresent,
    Limit,
    EngineUnavailable,
    Unsupported,
    Cancelled,
}

impl ErrorCode {
    /// An error of this kind. The message says what happened and, after a semicolon, what to do next.
    pub fn because(self, message: impl Into<String>) -> ToolError {
        ToolError { code: self, message: message.into() }
    }

    /// The person stands in the way, so no batch, form or program goes on past it.
    pub fn is_persons_doing(self) -> bool {
        matches!(self, Self::HumanControl | Self::NeedsApproval | Self::Refused)
    }
}

impl fmt::Display for ErrorCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, thiserror::Error, JsonSchema)]
#[error("[{code}] {message}")]
#[ts(export, export_to = "common.ts")]
pub struct ToolError {
    pub code: ErrorCode,
    pub message: String,
}
