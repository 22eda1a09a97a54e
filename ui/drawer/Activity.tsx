// The agent's steps in plain words, newest first.

import { Button } from "../controls.tsx";
import { Icon, ProgressRing } from "../icons.tsx";
import { shortAddress } from "../names.ts";
import type { ReportWords, Step } from "../protocol.ts";
import { useShell } from "../shell.ts";
import type { Words } from "../words/index.ts";

export function describeStep({ action, subject, error }: Step, words: Words, withOutcome = false): string {
  // The isolate marks keep a page's right-to-left text from reordering ours.
  const name = subject && `\u2068${/^https?:\/\//.test(subject) ? shortAddress(subject) : subject}\u2069`;
  const wording = words.steps[action as keyof Words["steps"]];
  const text = wording?.(name ? words.quote(name) : undefined) ?? action;
  return withOutcome && error ? `${words.errors[error]} · ${text}` : text;
}

function reportWords({ locale, report, steps, quote }: Words): ReportWords {
  const wordings = Object.entries(steps).map(([action, wording]) => [action, [wording(), wording(quote("%s"))]]);
  const utcOffset = -new Date().getTimezoneOffset();
  return { ...report, language: locale, steps: Object.fromEntries(wordings), utcOffset };
}

export function Activity() {
  const { state, words, send } = useShell();
  if (state.activity.length === 0) return <p class="nothing">{words.noActivity}</p>;
  const clock = new Intl.DateTimeFormat(words.locale, { timeStyle: "medium", hourCycle: "h23" });
  return (
    <>
      <ol class="steps">
        {state.activity.toReversed().map((step) => (
          <li key={step.id}>
            <span class={step.error ? "failed" : "muted"}>
              {step.running ? <ProgressRing part={0.3} /> : <Icon name={step.error ? "close" : "check"} />}
            </span>
            <p class="grow">
              {describeStep(step, words)}
              {step.dialog && (
                <small class="dialog">
                  {words.dialogAnswered(step.dialog.accepted, words.quote(`\u2068${step.dialog.message}\u2069`))}
                </small>
              )}
              {step.error && <small class="failed">{words.errors[step.error]}</small>}
            </p>
            <time>{clock.format(step.at)}</time>
          </li>
        ))}
      </ol>
      <div class="drawer-foot">
        <Button onClick={() => send({ type: "saveReport", words: reportWords(words) })}>{words.report.save}</Button>
      </div>
    </>
  );
}
