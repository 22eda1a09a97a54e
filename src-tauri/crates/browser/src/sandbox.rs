//! What happens where an engine has no sandbox: one that has takes its place, or else the person is asked.

use sb_engine::Engine;
use sb_protocol::{ErrorCode, Result, ToolError, settings::EngineKind};

use crate::Browser;

impl Browser {
    fn holds_back(&self, engine: &dyn Engine) -> bool {
        let lacks_sandbox = engine.capabilities().starts_unsandboxed && !engine.is_sandboxed();
        lacks_sandbox && !self.setup.settings.current().allow_unsandboxed
    }

    pub(crate) fn holds_an_engine_back(&self) -> bool {
        self.engines().any(|(_, engine)| self.holds_back(engine.as_ref()))
    }

    /// The engine of a new tab.
    pub(crate) fn default_engine(&self) -> EngineKind {
        let chosen = self.setup.engine_or_substitute(self.setup.settings.current().engine);
        if !self.engine(chosen).is_ok_and(|engine| self.holds_back(engine.as_ref())) {
            return chosen;
        }
        self.engines().find(|(_, engine)| engine.is_sandboxed()).map_or(chosen, |(kind, _)| kind)
    }

    pub(crate) fn check_sandbox(&self, kind: EngineKind) -> Result<()> {
        if self.holds_back(self.engine(kind)?.as_ref()) {
            return Err(self.ask_about_sandbox(ErrorCode::EngineUnavailable.because("no page was opened")));
        }
        Ok(())
    }

    /// For an engine that did not open a page. Chromium does not start if its own sandbox is blocked too.
    pub(crate) fn ask_about_sandbox(&self, mut error: ToolError) -> ToolError {
        if error.code == ErrorCode::EngineUnavailable && self.holds_an_engine_back() {
            self.edit().asks_about_sandbox = true;
            self.setup.desktop.as_ref().inspect(|desktop| desktop.request_attention());
            error.message += "; the native engine has no sandbox on this system, so the user must allow it in the window \
                              first, or mend that as `sidebar-browser doctor` says";
        }
        error
    }
}
