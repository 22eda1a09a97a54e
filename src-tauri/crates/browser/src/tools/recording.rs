//! Keeps each call in its session's run, and `exportTest`.

use std::time::Duration;

use sb_protocol::{
    ErrorCode, Reply, Result, TabId, now_ms,
    tools::{ExportArgs, quote, shorten},
    values::page::Detail,
};
use tokio_util::task::AbortOnDropHandle;

use super::Turn;
use crate::run::{Move, RunStep, TabMove, playwright::Script};

const LONGEST_RESULT: usize = 3000;
/// A model takes longer than this between two calls, and a script does not wait for a picture.
const PAUSE_BEFORE_PICTURE: Duration = Duration::from_millis(300);
const MOST_LISTED_STEPS: usize = 60;

impl Turn {
    /// `url` is what the tab showed before.
    pub fn note_move(&self, tab: &TabId, url: String, what: Move) {
        self.moves.lock().push(TabMove { tab: tab.clone(), url, what });
    }

    pub fn url_of(&self, tab: &TabId) -> String {
        self.browser.state().tab(tab).map(|tab| tab.facts().url).unwrap_or_default()
    }

    pub(super) fn record(&self, reply: &Reply) {
        let moves = std::mem::take(&mut *self.moves.lock());
        let result = self.browser.secrets.scrub(&shorten(&reply.text, LONGEST_RESULT));
        let files = self.browser.file_rules(None);
        let mut state = self.browser.edit_quietly();
        let shown = moves
            .last()
            .map(|last| &last.tab)
            .or(state.current(self.session()).map(|tab| &tab.id).filter(|_| !reply.ok));
        let live = shown.and_then(|tab| state.tabs.get(tab)?.live().cloned());
        let Some(session) = self.own_session(&mut state) else { return };
        let Some(line) = self.own_step(session).cloned() else { return };
        let (ok, action) = (reply.ok && line.error.is_none(), self.action);
        session.run.add(RunStep {
            number: 0,
            at: now_ms(),
            action,
            subject: line.subject,
            ok,
            result,
            moves,
            picture: None,
        });
        let Some(live) = live.filter(|_| session.lease.calls() == 1 && !session.lease.is_human()) else { return };
        let (browser, id, number) = (self.browser.clone(), session.id.clone(), session.run.count);
        session.run.taking_picture = Some(AbortOnDropHandle::new(self.browser.runtime.spawn(async move {
            tokio::time::sleep(PAUSE_BEFORE_PICTURE).await;
            let Some(jpeg) = live.driver.thumbnail(&files).await else { return };
            if let Ok(session) = browser.edit_quietly().session_mut(&id) {
                session.run.add_picture(number, jpeg);
            }
        })));
    }

    pub(super) fn export_test(&self, args: &ExportArgs) -> Result<Reply> {
        let (steps, persons_turn) = {
            let mut state = self.browser.edit_quietly();
            let run = &state.session_mut(self.session())?.run;
            let with_moves = run.steps.iter().filter(|step| !step.moves.is_empty());
            (with_moves.map(|step| RunStep { picture: None, ..step.clone() }).collect::<Vec<_>>(), run.persons_turn)
        };
        let since = args.since.max(persons_turn.unwrap_or(0));
        let (earlier, kept) = steps.split_at(steps.partition_point(|step| step.number <= since));
        if kept.is_empty() {
            let when = if since > 0 { format!(" after step {since}") } else { String::new() };
            return Err(ErrorCode::NoMatch
                .because(format!("you have done nothing{when} that a test could repeat; go through the flow first")));
        }
        let [before, moves] =
            [earlier, kept].map(|steps| steps.iter().flat_map(|step| step.moves.clone()).collect::<Vec<_>>());
        let script = Script::of(&self.browser, &before, &moves, persons_turn.is_some());
        let code = script.code(args.name.as_deref().unwrap_or("recorded flow"));
        let files = self.browser.file_rules(self.workspace()?);
        let save = |path| {
            files.save(&self.browser.staging, path, &self.browser.download_dir(), "recorded.spec.ts", code.as_bytes())
        };
        let path = args.path.as_ref().map(save).transpose()?.map(|path| path.display().to_string());
        let variables: Vec<_> = script.variables.iter().map(|(name, _)| name.clone()).collect();

        let step = |step: &RunStep| {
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
        Ok(self.reply(None, text, Detail::Test { code, variables, path }, Vec::new()))
    }
}
