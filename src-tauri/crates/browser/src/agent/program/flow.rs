//! `flow`: runs a saved program once, or for each row of a file.

use std::{io, time::Duration};

use sb_driver::{FileRules, as_data, count};
use sb_program::Json;
use sb_protocol::{
    ErrorCode, Reply, Result, TabId, ToolError,
    tools::{FlowArgs, excerpt, quote, shorten},
    values::page::Detail,
};
use serde_json::{Map, Value, json};
use tokio::time::Instant;

use super::{
    Steps,
    report::{Report, StepKind},
};
use crate::{
    agent::call::Call,
    flows::{Flow, Flows, Progress, Row, RowState, is_same_name, read_rows, signature},
    sessions::Session,
    sessions::flow_approvals::FlowApprovals,
};

const LARGEST_FILE: u64 = 16 << 20;
/// After any of these, a call ends before its next row. MCP clients give up on one after 60 s.
const IMPATIENT_TIME: Duration = Duration::from_secs(40);
const LONGEST_TIME: Duration = Duration::from_secs(300);
const MOST_BYTES_OF_LINES: usize = 20_000;

/// On the flow's first line, so that its lines keep their numbers.
const PRELUDE: &str = "const input = new Proxy(VALUES, { get(all, name) { \
    if (typeof name == 'symbol' || name in all || name == 'toJSON' || name == 'then') return all[name]; \
    throw new Error(`input.${name} is not named in the flow's line that begins with // input:`) } }); \
    const expectChange = (result) => { \
    if (!result.observed?.changed) throw new Error('the last step changed nothing, though it did when it was saved'); \
    return result }; ";

type Input = Vec<(String, String)>;

fn program(flow: &Flow, input: &Input) -> String {
    let values: Map<_, _> = input.iter().map(|(name, value)| (name.clone(), Value::from(value.as_str()))).collect();
    PRELUDE.replacen("VALUES", &Value::from(values).to_string(), 1) + &flow.code
}

/// The values that the call gives, by the flow's own names, and the names that it leaves open.
fn bind(flow: &Flow, given: &Input) -> Result<(Input, Vec<String>)> {
    let parameters = &flow.info.parameters;
    if let Some((name, _)) = given.iter().find(|(name, _)| !parameters.iter().any(|own| is_same_name(own, name))) {
        let why = format!("the flow {} takes no {}; correct input", signature(&flow.info), excerpt(name));
        return Err(ErrorCode::BadArgs.because(why));
    }
    let value_of =
        |own: &String| given.iter().find(|(name, _)| is_same_name(own, name)).map(|(_, value)| value.clone());
    let bound = parameters.iter().filter_map(|own| Some((own.clone(), value_of(own)?))).collect();
    Ok((bound, parameters.iter().filter(|own| value_of(own).is_none()).cloned().collect()))
}

pub async fn run_flow(steps: Steps<'_>, name: &str, args: &FlowArgs) -> Result<Reply> {
    let (steps, call) = (steps.of_flow(), steps.call);
    let _unrecorded = Unrecorded::begin(call);
    let files = call.cx.local_files.file_rules(call.workspace()?);
    let flow = Flows(&files).get(name)?;
    call.describe(&flow.info.name);
    let (shared, open) = bind(&flow, &args.input.0)?;
    match (&args.rows, open.first()) {
        (None, None) => {
            own_tab(steps).await?;
            super::run(steps, &program(&flow, &shared)).await
        }
        (Some(path), Some(_)) => {
            let (rows, unused) = rows_in(path, &open, &files, steps)?;
            let progress = files.allowed(&flow.path.with_extension("done.jsonl").to_string_lossy(), None)?.0;
            let progress = Progress::open(&progress, &rows, &shared).map_err(unrecorded)?;
            let (report, printed, done) = Default::default();
            let unused = unused.iter().take(20).map(|name| excerpt(name)).reduce(|all, name| format!("{all}, {name}"));
            let lines = unused
                .map(|names| format!("note: the flow has no parameter for these columns: {names}"))
                .into_iter()
                .collect();
            RowRunner { steps, flow: &flow, shared, columns: open, progress, report, lines, printed, done }
                .run(&rows, args)
                .await
        }
        (None, Some(lacking)) => Err(ErrorCode::BadArgs.because(format!(
            "the flow {} lacks {}; give input, or rows",
            signature(&flow.info),
            excerpt(lacking)
        ))),
        (Some(_), None) => Err(ErrorCode::BadArgs
            .because(format!("the flow {} would take nothing from the rows; leave rows out", signature(&flow.info)))),
    }
}

fn unrecorded(why: io::Error) -> ToolError {
    ErrorCode::BadPath.because(format!("the record of rows that are done, beside the flow, cannot be kept: {why}"))
}

fn rows_in(given: &str, columns: &[String], files: &FileRules, steps: Steps) -> Result<(Vec<Row>, Vec<String>)> {
    let (path, bytes) = files.source(given, &steps.call.cx.download_dir())?;
    if bytes > LARGEST_FILE {
        return Err(ErrorCode::TooLarge.because(format!("{} has over 16 MiB; split it", excerpt(given))));
    }
    let rows =
        std::fs::read(path).map_err(|why| format!("cannot be read ({why})")).and_then(|it| read_rows(&it, columns));
    rows.map_err(|why| ErrorCode::BadArgs.because(format!("{} {why}", excerpt(given))))
}

fn tabs_of(steps: Steps) -> Vec<TabId> {
    steps.call.cx.state.read().tabs.of(steps.call.session()).map(|tab| tab.id().clone()).collect()
}

/// A flow begins in the session's current tab.
async fn own_tab(steps: Steps<'_>) -> Result<Option<TabId>> {
    if tabs_of(steps).is_empty() {
        steps.take_one("open", &Json(json!({ "url": "about:blank" }).to_string())).await.error.map_or(Ok(()), Err)?;
    }
    Ok(steps.call.cx.state.read().current_tab(steps.call.session()).map(|tab| tab.id().clone()))
}

/// While it lives, steps stay out of the record, so that the job that the flow was saved from can be saved again.
struct Unrecorded<'a>(&'a Call);

impl<'a> Unrecorded<'a> {
    fn begin(call: &'a Call) -> Self {
        edit_session(call, |session| session.record.pause(true));
        Self(call)
    }
}

impl Drop for Unrecorded<'_> {
    fn drop(&mut self) {
        edit_session(self.0, |session| session.record.pause(false));
    }
}

fn edit_approvals(call: &Call, change: impl FnOnce(&mut FlowApprovals)) {
    edit_session(call, |session| change(&mut session.flow_approvals));
}

fn edit_session(call: &Call, change: impl FnOnce(&mut Session)) {
    if let Some(session) = call.own_session(&mut call.cx.state.edit_quietly()) {
        change(session);
    }
}

/// While it lives, the person's approval of a step holds for the later rows.
struct RunningRows<'a>(&'a Call);

impl<'a> RunningRows<'a> {
    fn begin(call: &'a Call, flow: &Flow, all: &[Row], due: &[&Row]) -> Self {
        edit_approvals(call, |approvals| approvals.begin(&flow.info.name, &flow.code, all, due));
        Self(call)
    }
}

impl Drop for RunningRows<'_> {
    fn drop(&mut self) {
        edit_approvals(self.0, FlowApprovals::end_call);
    }
}

struct RowRunner<'a> {
    steps: Steps<'a>,
    flow: &'a Flow,
    shared: Input,
    columns: Vec<String>,
    progress: Progress,
    report: Report,
    lines: Vec<String>,
    printed: Vec<String>,
    done: Vec<u32>,
}

fn named(row: &Row) -> String {
    // "yes" names no row.
    let telling = row.cells.iter().find(|cell| sb_driver::is_on(cell).is_none() || cell.parse::<u8>().is_ok());
    let first = telling.or(row.cells.first()).map_or("", String::as_str);
    format!("row {} {}", row.number, quote(&shorten(first, 40)))
}

impl RowRunner<'_> {
    /// The rows to do now.
    fn due<'r>(&mut self, rows: &'r [Row], FlowArgs { from, again, .. }: &FlowArgs) -> Result<Vec<&'r Row>> {
        let mut due = Vec::new();
        for row in rows {
            let state = match self.progress.state_of(row) {
                // Whoever begins later says that the rows before are done.
                _ if row.number < *from => RowState::Done,
                _ if *again => RowState::Due,
                RowState::Begun if row.number != *from => {
                    return Err(ErrorCode::Unfulfilled.because(format!(
                        "nothing was run: {} was begun earlier, and may have had its effect; {}",
                        named(row),
                        Self::choice(row)
                    )));
                }
                RowState::Begun => RowState::Due,
                state => state,
            };
            self.progress.set(row, state).map_err(unrecorded)?;
            due.extend((state == RowState::Due).then_some(row));
        }
        Ok(due)
    }

    fn choice(row: &Row) -> String {
        format!("check that, then give from {} to do it, or from {} to go on after it", row.number, row.number + 1)
    }

    async fn run(mut self, rows: &[Row], args: &FlowArgs) -> Result<Reply> {
        if args.from as usize > rows.len() + 1 {
            return Err(
                ErrorCode::BadArgs.because(format!("the file has {}; give a lower from", count(rows.len(), "row")))
            );
        }
        let (due, call) = (self.due(rows, args)?, self.steps.call);
        let skipped = rows.iter().filter(|row| row.number >= args.from).count() - due.len();
        if skipped > 0 {
            self.lines
                .push(format!("skipped {} that an earlier run did; again:true repeats them", count(skipped, "row")));
        }
        let _rows = RunningRows::begin(call, self.flow, rows, &due);
        let end = Instant::now() + if call.caller.impatient { IMPATIENT_TIME } else { LONGEST_TIME };
        let mut next = None;
        for row in &due {
            if Instant::now() > end || self.lines.iter().map(String::len).sum::<usize>() > MOST_BYTES_OF_LINES {
                next = Some(row.number);
                break;
            }
            if let Err(error) = self.run_row(row).await {
                return Err(self.stopped(row, error, due.len()).await);
            }
        }
        self.steps.forget_given_lines();
        let left = count(due.len() - self.done.len(), "row");
        let ending = next.map(|next| format!("NOT finished: {left} to do; call again with from {next}"));
        let total = next.is_none().then(|| format!("{} done", count(self.done.len(), "row")));
        let lines: Vec<_> = self.lines.into_iter().chain(total).chain(self.report.news()).chain(ending).collect();
        let detail = Detail::FlowRan { rows_done: self.done, rows_skipped: skipped, printed: self.printed, next };
        Ok(call.reply(None, lines.join("\n"), detail, Vec::new()))
    }

    async fn run_row(&mut self, row: &Row) -> Result<()> {
        self.report.start_again();
        let (start, before) = (own_tab(self.steps).await?, tabs_of(self.steps));
        let own = self.columns.iter().cloned().zip(row.cells.iter().cloned());
        let input = own.chain(self.shared.iter().cloned()).collect();
        self.progress.set(row, RowState::Begun).map_err(unrecorded)?;
        self.steps.take(program(self.flow, &input), &mut self.report).await?;
        self.progress.set(row, RowState::Done).map_err(unrecorded)?;
        self.done.push(row.number);
        edit_approvals(self.steps.call, FlowApprovals::end_row);
        self.lines.push(format!("{} done", named(row)));
        self.lines.extend(self.report.printed().iter().map(|text| as_data(text)));
        self.printed.extend_from_slice(self.report.printed());
        for tab in tabs_of(self.steps).into_iter().filter(|tab| !before.contains(tab)) {
            self.steps.take_one("close", &Json(json!({ "tabId": tab }).to_string())).await;
        }
        start.inspect(|tab| self.steps.call.use_tab(tab));
        Ok(())
    }

    async fn stopped(mut self, row: &Row, error: ToolError, due: usize) -> ToolError {
        use ErrorCode::*;
        // These refuse a step before it does anything.
        let is_refusal = matches!(
            error.code,
            BadArgs
                | NoMatch
                | Ambiguous
                | BadSelector
                | BadIndex
                | BadTarget
                | NotVisible
                | Covered
                | Disabled
                | ReadOnly
                | Denied
                | MissingFile
                | BadPath
                | NeedsApproval
                | Refused
        );
        let is_clean = match self.report.last_kind() {
            StepKind::Entry => is_refusal || error.code == Unfulfilled,
            StepKind::Other => is_refusal || self.report.done() == 0,
            StepKind::Check => false,
        };
        let empty = self.columns.iter().zip(&row.cells).find(|(_, cell)| cell.is_empty() && error.code == BadArgs);
        let hint = empty.map(|(name, _)| {
            format!("its {name} is empty; to pass over steps then, put them in if (input.{name}) {{ }}")
        });
        let advice = if is_clean && self.progress.set(row, RowState::Due).is_ok() {
            "the next run begins this row again".into()
        } else {
            format!("this row may have had its effect; {}", Self::choice(row))
        };
        let total = format!("{} done, and {} left; {advice}", count(self.done.len(), "row"), due - self.done.len());
        let lines =
            [format!("{} NOT done: {}", named(row), error.message), total].into_iter().chain(hint).chain(self.lines);
        let page = self.steps.last_page(false).await;
        let own = self.report.lines().into_iter().enumerate();
        let own = own.map(|(at, line)| if at == 0 { format!("in row {}, {line}", row.number) } else { line });
        error.code.because(lines.chain(own).chain(page).collect::<Vec<_>>().join("\n"))
    }
}
