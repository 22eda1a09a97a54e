//! `saveFlow`, and telling the agent which flows there are.

use sb_driver::as_data;
use sb_protocol::{
    ErrorCode, Reply, Result,
    tools::{SaveFlowArgs, excerpt, quote},
    values::page::Detail,
};

use crate::{
    agent::call::Call,
    export::flow::{self, WrittenFlow, site_of},
    flows::{Flows, signature},
    sessions::record::Move,
};

const MOST_NAMED: usize = 10;

pub fn save_flow(call: &Call, args: &SaveFlowArgs) -> Result<Reply> {
    call.describe(&args.name);
    let files = call.cx.local_files.file_rules(call.workspace()?);
    let flows = Flows(&files);
    if flows.has(&args.name) && !args.replace {
        let why = format!("there is a flow {} already; give another name, or replace:true", excerpt(&args.name));
        return Err(ErrorCode::BadPath.because(why));
    }
    let (WrittenFlow { code, left_out }, origin) = match &args.code {
        Some(code) => (WrittenFlow { code: code.clone(), left_out: Vec::new() }, String::new()),
        None => from_record(call, args)?,
    };
    let flow = flows.save(&args.name, code)?;
    let path = flow.path.display().to_string();
    let mut text = format!("saved the flow {}{origin} as {}; it has not been run", signature(&flow.info), quote(&path));
    if !left_out.is_empty() {
        text += &format!("\nnote: these steps are left out, so it fails if it needs them: {}", left_out.join(", "));
    }
    text.extend(args.code.is_none().then(|| format!("\n{}", as_data(flow.code.trim_end()))));
    Ok(call.reply(None, text, Detail::FlowSaved { path, code: flow.code }, Vec::new()))
}

/// Also words for the steps that it is made of.
fn from_record(call: &Call, args: &SaveFlowArgs) -> Result<(WrittenFlow, String)> {
    let (_, mut steps) = {
        let mut state = call.cx.state.edit_quietly();
        let record = &state.sessions.get_mut(call.session())?.record;
        record.split_at(if args.since > 0 { args.since } else { record.before_latest_job() })?
    };
    // A look at another page afterwards is no part of the job.
    let last_input = steps.iter().rposition(|step| step.moves.iter().any(|one| one.what.is_input())).unwrap_or(0);
    let leaves = |one: &Move| matches!(one, Move::Load { .. });
    let after = steps.iter().skip(last_input + 1).position(|step| step.moves.iter().any(|one| leaves(&one.what)));
    steps.truncate(after.map_or(steps.len(), |after| last_input + 1 + after));
    let moves: Vec<_> = steps.iter().flat_map(|step| step.moves.clone()).collect();
    let [first, last] = [steps.first(), steps.last()].map(|step| step.map_or(0, |step| step.number));
    Ok((flow::write(&moves, &args.input.0, &call.cx.secrets)?, format!(", from steps {first} to {last},")))
}

pub fn list_flows(call: &Call) -> Result<Reply> {
    let files = call.cx.local_files.file_rules(call.workspace()?);
    let flows: Vec<_> = Flows(&files).all().into_iter().map(|flow| flow.info).collect();
    let lines: Vec<_> = flows.iter().map(|flow| format!("{} for {}", signature(flow), excerpt(&flow.site))).collect();
    let text = if lines.is_empty() { "this workspace has no flows".into() } else { lines.join("\n") };
    Ok(call.reply(None, text, Detail::Flows { flows }, Vec::new()))
}

/// At the session's first visit to a site.
pub fn flows_for(call: &Call, url: &str) -> Option<String> {
    let site = site_of(url);
    call.own_session(&mut call.cx.state.edit_quietly())?.note_visit(&site).then_some(())?;
    let all = Flows(&call.cx.local_files.file_rules(call.workspace().ok()?)).all();
    let bare = |site: &str| site.trim_start_matches("www.").to_owned();
    let own = all.iter().filter(|flow| !site.is_empty() && bare(&flow.info.site) == bare(&site));
    let named: Vec<_> = own.take(MOST_NAMED).map(|flow| signature(&flow.info)).collect();
    (!named.is_empty()).then(|| {
        format!("flows for this site: {}; use flow with name, and input or rows (a CSV file)", named.join(", "))
    })
}
