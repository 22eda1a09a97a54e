//! Runs scripts in a tab: our own on demand, and a caller's code.

use super::state::scripts::{Script, WORLD};
use gtk::gio::Cancellable;
use sb_engine::{ConsoleLevel, EngineError, FrameId, PageEvent, Result};
use webkit2gtk::{UserContentManagerExt, WebViewExt};

use super::{
    tab::Tab,
    wire::{Command, text_of},
};

impl Tab {
    pub fn start_bridge(&self) {
        self.view.evaluate_javascript(&self.hub.scripts.isolated.source, Some(WORLD), None, Cancellable::NONE, drop);
    }

    /// `None` if the document's scripts are off.
    pub async fn main_frame_by_its_view(&self) -> Option<String> {
        let script = "Object.getOwnPropertyDescriptor(globalThis, 'nativeBridge')?.value?.frame ?? ''";
        self.view.evaluate_javascript_future(script, Some(WORLD), None).await.ok().as_ref().map(text_of)
    }

    /// Runs the body of an async function in the main frame. WebKit treats that as a gesture of the user.
    pub async fn run_as_gesture(&self, body: &str, world: Option<&str>) -> Result<String> {
        self.in_document(async {
            match self.view.call_async_javascript_function_future(body, None, world, None).await {
                Ok(value) => Ok(text_of(&value)),
                // A crash or a navigation ends the script with an error that does not say so.
                Err(why) => self.ping().await.and(Err(EngineError::Script(why.message().to_owned()))),
            }
        })
        .await
    }

    pub async fn evaluate(&self, code: String, format: &str) -> Result<String> {
        let body: String = self.ask(&FrameId::Main, Command::Compile { code }).await?;
        let program = format!(
            "let $text; \
             try {{ $text = '+' + await ({format})(await (async ($value) => {{\n{body}\n}})()); }} \
             catch (thrown) {{ $text = `-${{thrown?.toString === {{}}.toString ? JSON.stringify(thrown) : thrown}}`; }} \
             return $text.toWellFormed();"
        );
        // A NUL would end the C string. It is legal only in literals and comments, where the escape means the same.
        let outcome = self.run_as_gesture(&program.replace('\0', "\\x00"), None).await?;
        match outcome.strip_prefix('+') {
            Some(value) => Ok(value.to_owned()),
            None => Err(EngineError::Script(outcome.strip_prefix('-').unwrap_or(&outcome).to_owned())),
        }
    }

    pub async fn watch_console(&self) -> Result<()> {
        if self.watches_console.replace(true) {
            return Ok(());
        }
        self.add_to_main_world(&self.hub.scripts.console)
    }

    /// For the document that is there, and for each later one.
    pub fn add_to_main_world(&self, Script { injected: script, source }: &Script) -> Result<()> {
        self.group.manager.remove_script(script);
        self.group.manager.add_script(script);
        if self.loads.has_committed() || self.channel.main()?.is_some() {
            // Nothing waits for a page that may be hung; whatever is sent to it later comes after this.
            self.view.evaluate_javascript(source, None, None, Cancellable::NONE, drop);
        }
        Ok(())
    }

    pub fn console_line(&self, line: &str) {
        let Some((level, text)) = line.split_once(' ') else { return };
        let level = match level {
            "warning" => ConsoleLevel::Warning,
            "error" => ConsoleLevel::Error,
            "uncaught" => ConsoleLevel::Uncaught,
            _ => ConsoleLevel::Log,
        };
        if level == ConsoleLevel::Uncaught || self.watches_console.get() {
            self.emit(PageEvent::Console { level, text: text.to_owned() });
        }
    }
}
