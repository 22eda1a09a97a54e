//! The gate that every tool call passes: limits, the lease, take-over, scrubbing and the size of the answer.

mod actions;
mod call;
mod names;
mod program;
mod queue;
mod status;

use std::sync::Arc;

use call::Call;
use futures_util::future::BoxFuture;
use program::Steps;
use sb_protocol::{
    Caller, Reply, Result,
    tools::{BrowserAction, PageAction, PageCall, Parsed, ShortCall, SnapshotArgs, ToolCall},
};
use serde_json::Value;
pub use status::session_status;

use crate::context::Context;

/// Codex and Gemini CLI cut a longer text.
const MAX_TEXT_BYTES: usize = 40_000;

pub async fn call(cx: &Arc<Context>, caller: Caller, Parsed { call: asked, mut notes }: Parsed) -> Reply {
    let touches_pages = touches_pages(&asked);
    let mut reply = match Call::admit(cx, caller, names::action_of(&asked), touches_pages) {
        Err(error) => error.into(),
        Ok((call, interruption)) => {
            names::scripts(&asked).inspect(|scripts| call.add_detail(scripts));
            let result = tokio::select! {
                biased;
                error = interruption.error(), if touches_pages => Err(call.stopped_by(error)),
                // Each layer above would hold several copies of this large future on its stack.
                result = Box::pin(run(&call, &asked)) => result,
            };
            let reply = result.unwrap_or_else(Reply::from);
            call.record(&reply);
            notes.extend(call.finish(reply.error.as_ref()));
            reply
        }
    };
    cx.secrets.scrub_reply(&mut reply);
    finish_text(&mut reply, &notes, asks_for_more(&asked));
    reply
}

/// A program's step passes the same gate as any call.
fn step_of(program: &Call, step: Parsed) -> BoxFuture<'_, Reply> {
    // A program cannot go on from the middle, so it waits for the person's help for as long as that takes.
    let impatient = program.caller.impatient && !matches!(step.call, ToolCall::Short(_));
    Box::pin(call(&program.cx, Caller { impatient, ..program.caller.clone() }, step))
}

async fn run(call: &Call, asked: &ToolCall) -> Result<Reply> {
    match asked {
        ToolCall::Browser(asked) => actions::browser::run(call, asked).await,
        ToolCall::Page(PageCall { action: PageAction::Run { code }, tab_id, on_dialog }) => {
            program::run(Steps::new(call, tab_id.as_ref(), *on_dialog, step_of)?, code).await
        }
        ToolCall::Page(PageCall { action: PageAction::Flow(args), tab_id, on_dialog }) => match &args.name {
            Some(name) => program::run_flow(Steps::new(call, tab_id.as_ref(), *on_dialog, step_of)?, name, args).await,
            None => actions::flows::list_flows(call),
        },
        ToolCall::Page(asked) => actions::page::run(call, asked).await,
        ToolCall::Short(asked) => actions::short::run(call, asked).await,
    }
}

/// The other calls are answered while the person has control. A program is stopped at its step, and then says how far it got.
fn touches_pages(call: &ToolCall) -> bool {
    match call {
        ToolCall::Browser(call) => call.action != BrowserAction::Status,
        ToolCall::Page(call) => !matches!(
            call.action,
            PageAction::Help { .. }
                | PageAction::ExportTest(_)
                | PageAction::SaveFlow(_)
                | PageAction::Run { .. }
                | PageAction::Flow(_)
        ),
        ToolCall::Short(call) => !matches!(call, ShortCall::RequestHuman(_)),
    }
}

/// Whether the caller raised `maxChars`, and so answers for the size of the text.
fn asks_for_more(call: &ToolCall) -> bool {
    let ToolCall::Page(call) = call else { return false };
    let usual = SnapshotArgs::default().max_chars;
    call.action.each().into_iter().any(|action| match action {
        PageAction::Snapshot(args) => args.max_chars > usual,
        PageAction::Read(args) => args.max_chars.is_some_and(|chars| chars > usual),
        PageAction::Network(args) => args.max_chars > usual,
        _ => false,
    })
}

/// Adds the notes, which are our own words, and keeps the text within its limit.
fn finish_text(reply: &mut Reply, notes: &[String], unbounded: bool) {
    const CUT: &str = "\n(The rest was cut, to keep this result under 40,000 bytes.)";
    let ending: String = notes.iter().map(|note| format!("\nNote: {note}")).collect();
    if !unbounded && reply.text.len() + ending.len() >= MAX_TEXT_BYTES {
        let room = reply.text.floor_char_boundary(MAX_TEXT_BYTES.saturating_sub(ending.len() + CUT.len() + 1));
        reply.text.truncate(room);
        reply.text += CUT;
    }
    reply.text += &ending;
    if let Some(Value::Object(value)) = reply.value.as_mut().filter(|_| !notes.is_empty()) {
        let own = value.get("note").and_then(Value::as_str);
        let all: Vec<_> = own.into_iter().chain(notes.iter().map(String::as_str)).collect();
        value.insert("note".into(), all.join(" ").into());
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn a_long_text_is_cut_and_says_so_and_keeps_its_notes(unit in "[a例😀\n]{1,3}", bytes in 39_900..40_100_usize) {
            let text = unit.repeat(bytes / unit.len());
            let mut reply = Reply::success(text.clone(), &serde_json::Map::new(), Vec::new());
            finish_text(&mut reply, &["dy was clamped.".into()], false);
            prop_assert!(reply.text.len() < MAX_TEXT_BYTES && reply.text.ends_with("\nNote: dy was clamped."));
            prop_assert_ne!(reply.text.starts_with(&text), reply.text.contains("was cut"));
            prop_assert_eq!(&reply.value.unwrap()["note"], "dy was clamped.");
        }
    }
}
