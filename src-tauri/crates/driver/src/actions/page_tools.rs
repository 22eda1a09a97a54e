//! `callTool`: the tools that a page offers through WebMCP.

use sb_engine::FrameId;
use sb_protocol::{
    ErrorCode,
    tools::{CallToolArgs, excerpt, quote, shorten},
    values::page::{Detail, PageTool},
};
use serde_json::Value;

use super::{Done, Job, unfulfilled};
use crate::{
    fault::{Attempt, unless_stale},
    script::{ToolAnswer, op},
    words::{MOST_BYTES, as_data, fitting},
};

const LIMIT_MS: u32 = 20_000;
const LONGEST_ANSWER: usize = 100_000;

fn line(PageTool { name, description, input_schema }: &PageTool) -> String {
    // Written again, so that it is JSON on one line whatever the page sent.
    let schema = serde_json::from_str::<Value>(input_schema).ok().filter(Value::is_object);
    let input =
        schema.map(|schema| format!(" input={}", schema.to_string().replace(['\u{85}', '\u{2028}', '\u{2029}'], " ")));
    format!("tool {} {}{}", quote(name), quote(description), input.unwrap_or_default())
}

/// For a snapshot, in about `room` bytes.
pub(super) fn summary(tools: &[PageTool], room: usize) -> String {
    if tools.is_empty() {
        return String::new();
    }
    let (lines, left_out) = fitting(tools.iter().map(line), room);
    if left_out == 0 {
        return format!("\n# the page offers tools; use callTool with name and input\n{}", lines.join("\n"));
    }
    let (names, left_out) = fitting(tools.iter().map(|tool| quote(&tool.name)), room);
    let more = if left_out > 0 { format!(" and {left_out} more") } else { String::new() };
    format!("\n# the page offers the tools {}{more}; callTool without a name describes them", names.join(", "))
}

impl Job<'_> {
    pub(super) async fn call_tool(self, args: &CallToolArgs) -> Attempt<Done> {
        let listed = self.frames.ask_frame(&FrameId::Main, op::ListPageTools {}).await?;
        let tools = listed.value;
        let Some(name) = &args.name else {
            let (mut lines, left_out) = fitting(tools.iter().map(line), MOST_BYTES);
            lines.extend((left_out > 0).then(|| format!("{left_out} more are left out for length")));
            lines.extend(tools.is_empty().then(|| "the page offers no tools".into()));
            return Ok(Done::new(Detail::PageTools { tools }, lines.join("\n")));
        };
        if tools.iter().all(|tool| tool.name != *name) {
            let why = format!("the page offers no tool {}; callTool without a name lists them", excerpt(name));
            return Err(ErrorCode::NoMatch.because(why).into());
        }
        let input = Value::from(args.input.0.clone()).to_string();
        let watch = self.observer.watch(None).await?;
        let call = op::CallPageTool { name: name.clone(), input, limit_ms: LIMIT_MS };
        let answer = unless_stale(self.frames.ask(&listed.doc, call).await)?;
        let seen = self.observe(watch).await;
        let tool = format!("the page's tool {}", quote(name));
        let (result, text) = match answer {
            Some(ToolAnswer::Returned { text }) => {
                let result = self.secrets.scrub(&text);
                let shown = &result[..result.floor_char_boundary(MOST_BYTES / 2)];
                let cut = if shown.len() < result.len() { "\n# cut here" } else { "" };
                let told = if result.is_empty() { " nothing".into() } else { format!(":\n{}{cut}", as_data(shown)) };
                (result, format!("{tool} answered{told}"))
            }
            Some(ToolAnswer::Threw { text }) => {
                let why = quote(&shorten(&self.secrets.scrub(&text), 2000));
                return Err(unfulfilled(format!("{tool} failed: {why}"), &seen));
            }
            Some(ToolAnswer::Late) => {
                let what = format!("{tool} has not answered in {} s, and may still take effect", LIMIT_MS / 1000);
                return Err(unfulfilled(what, &seen));
            }
            None => (String::new(), format!("called {tool}, and the page was left before it answered")),
        };
        let truncated = result.chars().count() > LONGEST_ANSWER;
        let detail = Detail::Evaluated { result: shorten(&result, LONGEST_ANSWER), truncated };
        Ok(Done::new(detail, text).seen(seen).on(name))
    }
}
