// The steps of the shown agent, or of all, in plain words and newest first.

import { useEffect, useState } from "preact/hooks";
import { Button, ConfirmButton } from "../controls.tsx";
import { Icon, ProgressRing } from "../icons.tsx";
import { sessionName, shortAddress } from "../names.ts";
import type { ReportWords, Step } from "../protocol.ts";
import { useShell } from "../shell.ts";
import type { Words } from "../words/index.ts";

const STEPS_AT_ONCE = 200;

type Described = Pick<Step, "action" | "subject"> & Partial<Step>;

/** The isolate marks keep a page's right-to-left text from reordering ours. */
const isolated = (text: string, words: Words) => words.quote(`\u2068${text}\u2069`);

export function describeStep({ action, subject, error }: Described, words: Words, withOutcome = false): string {
  const name = subject && isolated(/^https?:\/\//.test(subject) ? shortAddress(subject) : subject, words);
  const text = words.steps[action as keyof Words["steps"]]?.(name || undefined) ?? action;
  return withOutcome && error ? `${words.errors[error]} · ${text}` : text;
}

function reportWords(agent: string, { locale, report, steps, quote, errors, outcomes, approval }: Words): ReportWords {
  const wordings = Object.entries(steps).map(([action, wording]) => [action, [wording(), wording(quote("%s"))]]);
  return {
    ...report,
    agent,
    language: locale,
    steps: Object.fromEntries(wordings),
    errors,
    outcomes,
    approvals: approval.outcomes,
    utcOffset: -new Date().getTimezoneOffset(),
  };
}

export function Activity() {
  const shell = useShell();
  const { state, session, view, words, send } = shell;
  const [showsAll, setShowsAll] = useState(false);
  const [most, setMost] = useState(STEPS_AT_ONCE);
  useEffect(() => void (showsAll && send({ type: "listActivity" })), [showsAll]);
  const listed = showsAll
    ? (view.allActivity ?? []).map(({ session: id, workspace, step }) => ({ step, agent: { id, workspace } }))
    : state.activity.map((step) => ({ step, agent: undefined }));
  const saveReport = () =>
    session && send({ type: "saveReport", words: reportWords(sessionName(session, shell), words) });
  return (
    <>
      {listed.length === 0 && <p class="nothing">{words.noActivity}</p>}
      <ol class="steps">
        {listed
          .slice(-most)
          .toReversed()
          .map(({ step, agent }) => (
            <Listed key={`${agent?.id} ${step.id} ${step.at}`} step={step} agent={agent && sessionName(agent, shell)} />
          ))}
      </ol>
      {listed.length > most && <Button onClick={() => setMost(most + STEPS_AT_ONCE)}>{words.activity.earlier}</Button>}
      <div class="drawer-foot row wrap">
        {!showsAll && listed.length > 0 && <Button onClick={saveReport}>{words.report.save}</Button>}
        {showsAll && listed.length > 0 && (
          <ConfirmButton {...words.activity.clear} onConfirm={() => send({ type: "clearActivity" })} />
        )}
        <label class="check">
          <input type="checkbox" checked={showsAll} onChange={(event) => setShowsAll(event.currentTarget.checked)} />
          {words.activity.all}
        </label>
      </div>
    </>
  );
}

function Listed({ step, agent }: { step: Step; agent: string | undefined }) {
  const { words } = useShell();
  const { at, detail, dialog, approvals, outcome, error, running } = step;
  const isToday = new Date(at).toDateString() === new Date().toDateString();
  const style = isToday
    ? { timeStyle: "medium" as const }
    : { dateStyle: "short" as const, timeStyle: "short" as const };
  return (
    <li>
      <span class={error ? "failed" : "muted"}>
        {running ? <ProgressRing part={0.3} /> : <Icon name={error ? "close" : "check"} />}
      </span>
      <p class="grow">
        {agent && <span class="muted">{agent} · </span>}
        {describeStep(step, words)}
        {detail && (
          <small class="detail selectable" dir="auto">
            {detail}
          </small>
        )}
        {dialog && (
          <small class="dialog">{words.dialogAnswered(dialog.accepted, isolated(dialog.message, words))}</small>
        )}
        {approvals.map(({ outcome, subject, site, detail }, index) => (
          <small key={index}>
            {[words.approval.outcomes[outcome], subject && isolated(subject, words), site].filter(Boolean).join(" · ")}
            {detail && (
              <small class="detail selectable" dir="auto">
                {detail}
              </small>
            )}
          </small>
        ))}
        {outcome && <small>{words.outcomes[outcome]}</small>}
        {error && <small class="failed">{words.errors[error]}</small>}
      </p>
      <time>{new Date(at).toLocaleString(words.locale, { ...style, hourCycle: "h23" })}</time>
    </li>
  );
}
