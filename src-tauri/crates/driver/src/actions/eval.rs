//! `eval`.

use std::{borrow::Cow, time::Duration};

use sb_engine::{EngineError, FrameId};
use sb_protocol::{
    ErrorCode,
    tools::{quote, shorten},
    values::page::Detail,
};
use tokio::time::timeout;
use url::Url;

use super::{Done, Job};
use crate::{
    Driver, Secrets,
    fault::Attempt,
    frames::{SCRIPT_DEADLINE, hung},
    script::{ResultFormatter, op},
    words::{MOST_BYTES, as_data},
};

const LONGEST_RESULT: usize = 100_000;

/// Other browser tools take a function and call it. As code, one that has no name would do nothing.
fn called_if_function(code: &str) -> Cow<'_, str> {
    let head = code.trim_start();
    let head = head.strip_prefix("async").unwrap_or(head).trim_start();
    let is_arrow = head
        .strip_prefix('(')
        .and_then(|rest| rest.split_once(')'))
        .is_some_and(|(parameters, rest)| !parameters.contains('(') && rest.trim_start().starts_with("=>"));
    let is_anonymous = head.strip_prefix("function").is_some_and(|rest| rest.trim_start().starts_with('('));
    if is_arrow || is_anonymous {
        format!("({}\n)()", code.trim_end().trim_end_matches(';')).into()
    } else {
        code.into()
    }
}

/// The page may be replaced just before the code runs, and then the code is in the new document.
struct RunningScript<'a>(&'a Driver);

impl Drop for RunningScript<'_> {
    fn drop(&mut self) {
        if let Ok(url) = Url::parse(&self.0.page.status().url) {
            self.0.host.note_script(url.origin().ascii_serialization());
        }
    }
}

impl Job<'_> {
    pub(super) async fn eval(self, code: &str) -> Attempt<Done> {
        let in_fields = Secrets::default();
        if self.gather_secrets(&in_fields).await? {
            return Err(ErrorCode::SecretPresent
                .because("the person typed a secret into this page, so eval is off until it is replaced; use snapshot or read")
                .into());
        }
        let ResultFormatter { source: format, origin } =
            self.frames.ask_frame(&FrameId::Main, op::Formatter {}).await?.value;
        self.host.before_script(origin)?;
        let _running = RunningScript(&self);
        self.recorder.mark_action();
        let Ok(evaluated) = timeout(SCRIPT_DEADLINE, self.page.evaluate(&called_if_function(code), &format)).await
        else {
            let answers =
                timeout(Duration::from_secs(1), self.frames.ask_frame(&FrameId::Main, op::Formatter {})).await.is_ok();
            let unsettled = ErrorCode::ScriptError
                .because("the code's promise did not settle in 25 s; use wait for what takes longer");
            return Err(if answers { unsettled } else { hung() }.into());
        };
        // The code may have put a value into a secret field, or the page may have meanwhile.
        let _ = self.gather_secrets(&in_fields).await;
        let scrub = |text: &str| self.secrets.scrub(&in_fields.scrub(text));
        let whole = match evaluated {
            Ok(result) => scrub(&result),
            Err(EngineError::Script(thrown)) => {
                let why = format!("the code threw {}; correct it", quote(&shorten(&scrub(&thrown), 2000)));
                return Err(ErrorCode::ScriptError.because(why).into());
            }
            Err(EngineError::FrameGone) => {
                let why = "the page was replaced before the code gave its result; what it did until then stands";
                return Err(ErrorCode::ScriptError.because(why).into());
            }
            Err(other) => return Err(other.into()),
        };
        let result: String = whole.chars().take(LONGEST_RESULT).collect();
        let shown = &result[..result.floor_char_boundary(MOST_BYTES)];
        let cut = if shown.len() < whole.len() { "\n# cut here; return less" } else { "" };
        let text = format!("# result\n{}{cut}", as_data(shown));
        Ok(Done::new(Detail::Evaluated { truncated: result.len() < whole.len(), result }, text))
    }

    /// Adds the values of the page's secret fields, and says whether the person typed one of them.
    async fn gather_secrets(self, into: &Secrets) -> Attempt<bool> {
        let list = op::ListSecrets { before_script: true };
        let tree = self.frames.ask_all(list.clone(), |listed| listed.frames.clone()).await?;
        let rest = self.frames.ask_children(list, |frame| !tree.has(frame)).await?;
        let replies = || tree.replies().chain(&rest.replies);
        replies().flat_map(|reply| &reply.value.values).for_each(|value| into.keep(value));
        Ok(self
            .typed_secrets
            .is_in(|doc| rest.silent.contains(&doc.frame) || replies().any(|reply| reply.doc.id == doc.id)))
    }
}
