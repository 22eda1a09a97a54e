//! `exportTest`.

use sb_protocol::{
    Reply, Result,
    tools::{ExportArgs, quote},
    values::page::Detail,
};

use crate::{agent::call::Call, export::playwright::Script, sessions::record::RecordedStep};

const MOST_LISTED_STEPS: usize = 60;

pub fn export_test(call: &Call, args: &ExportArgs) -> Result<Reply> {
    let ((earlier, kept), persons_turn) = {
        let mut state = call.cx.state.edit_quietly();
        let record = &state.sessions.get_mut(call.session())?.record;
        (record.split_at(args.since)?, record.persons_turn())
    };
    let [before, moves] =
        [&earlier, &kept].map(|steps| steps.iter().flat_map(|step| step.moves.clone()).collect::<Vec<_>>());
    let script = Script::of(&call.cx, &before, &moves, persons_turn.is_some());
    let code = script.code(args.name.as_deref().unwrap_or("recorded flow"));
    let files = call.cx.local_files.file_rules(call.workspace()?);
    let save = |path| {
        files.save(call.cx.scratch.staging(), path, &call.cx.download_dir(), "recorded.spec.ts", code.as_bytes())
    };
    let path = args.path.as_ref().map(save).transpose()?.map(|path| path.display().to_string());
    let variables: Vec<_> = script.variables.iter().map(|(name, _)| name.clone()).collect();

    let step = |step: &RecordedStep| {
        format!(
            "\n{}. {}{}",
            step.number,
            step.action,
            step.subject.as_ref().map(|it| format!(" {}", quote(it))).unwrap_or_default()
        )
    };
    let mut text =
        format!("a Playwright test of these steps, with {} assertions:", code.matches("await expect(").count());
    text.extend(kept[kept.len().saturating_sub(MOST_LISTED_STEPS)..].iter().map(step));
    let remarks = [
        persons_turn.map(|_| "it begins after the user's turn, which it cannot repeat; STORAGE_STATE names a Playwright storage state that is signed in".into()),
        (!variables.is_empty()).then(|| format!("it reads these from the environment: {}", variables.join(", "))),
        (!script.left_out.is_empty()).then(|| format!("these steps are left out, so it fails if it needs them: {}", script.left_out.join(", "))),
        Some("it has not been run".into()),
    ];
    text.extend(remarks.into_iter().flatten().map(|remark: String| format!("\nnote: {remark}")));
    text += &path.as_ref().map_or_else(|| format!("\n\n{code}"), |path| format!("\nsaved as {}", quote(path)));
    Ok(call.reply(None, text, Detail::Test { code, variables, path }, Vec::new()))
}
