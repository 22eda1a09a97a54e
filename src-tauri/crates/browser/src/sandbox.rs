//! What happens where the native engine has no sandbox: Chromium takes its place, or else the person is asked.

use sb_protocol::{ErrorCode, Result, ToolError, settings::EngineKind};

use crate::Browser;

impl Browser {
    pub(crate) fn native_is_held_back(&self) -> bool {
        let lacks_sandbox = self.setup.native.as_ref().is_some_and(|native| !native.is_sandboxed());
        lacks_sandbox && !self.setup.settings.current().allow_unsandboxed
    }

    pub(crate) fn falls_back_to_chromium(&self) -> bool {
        self.native_is_held_back() && self.setup.chromium.is_sandboxed()
    }

    pub(crate) fn check_sandbox(&self, kind: EngineKind) -> Result<()> {
        if kind == EngineKind::Native && self.native_is_held_back() {
            return Err(self.ask_about_sandbox(ErrorCode::EngineUnavailable.because("no page was opened")));
        }
        Ok(())
    }

    /// For an engine that did not open a page. Chromium does not start if its own sandbox is blocked too.
    pub(crate) fn ask_about_sandbox(&self, mut error: ToolError) -> ToolError {
        if error.code == ErrorCode::EngineUnavailable && self.native_is_held_back() {
            self.edit().asks_about_sandbox = true;
            self.setup.desktop.as_ref().inspect(|desktop| desktop.request_attention());
            error.message += "; the native engine has no sandbox on this system, so the user must allow it in the window \
                              first, or mend that as `sidebar-browser doctor` says";
        }
        error
    }
}
