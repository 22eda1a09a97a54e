//! Runs a caller's code in the page's own world.

use sb_engine::{EngineError, FrameId, Result};

use super::{bridge::Frames, wire::Command};

pub async fn evaluate(frames: &Frames, code: String, format: &str) -> Result<String> {
    let body: String = frames.ask(&FrameId::Main, Command::Compile { code }).await?;
    let program = format!(
        "let $text; \
         try {{ $text = '+' + await ({format})(await (async ($value) => {{\n{body}\n}})()); }} \
         catch (thrown) {{ $text = `-${{thrown?.toString === {{}}.toString ? JSON.stringify(thrown) : thrown}}`; }} \
         return $text.toWellFormed();"
    );
    // A NUL would end the C string. It is legal only in literals and comments, where the escape means the same.
    let outcome = frames.run_as_gesture(&program.replace('\0', "\\x00"), None).await?;
    match outcome.strip_prefix('+') {
        Some(value) => Ok(value.to_owned()),
        None => Err(EngineError::Script(outcome.strip_prefix('-').unwrap_or(&outcome).to_owned())),
    }
}
