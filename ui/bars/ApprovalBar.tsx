// An agent's step that waits for the person. All that it shows is as the app read it, never in the model's words.

import { useEffect, useState } from "preact/hooks";
import { Button } from "../controls.tsx";
import { describeStep } from "../drawer/Activity.tsx";
import { sessionName } from "../names.ts";
import type { ApprovalAnswer, ApprovalRequest, SessionView } from "../protocol.ts";
import { useShell } from "../shell.ts";

/** A click that was meant for what stood there before must not allow anything. */
const ARMED_AFTER_MS = 700;

export function ApprovalBar({ session, request }: { session: SessionView; request: ApprovalRequest }) {
  const shell = useShell();
  const { state, send } = shell;
  const words = shell.words.approval;
  const { id, tab, site, consequence, action, subject, text, given, values, flow } = request;
  const [note, setNote] = useState("");
  const [isArmed, setArmed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setArmed(true), ARMED_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  const answer = (answer: ApprovalAnswer) => () => send({ type: "approve", approval: id, answer, note });
  const step =
    action === "dialog" ? words.acceptDialog : describeStep({ action, subject: subject || null }, shell.words);
  const sent = values.filter(([, value]) => value);

  return (
    <section class="approval" aria-label={words.label}>
      <div role="alert">
        <h2>
          {words.asks(words.consequences[consequence])} <bdi class="approval-site">{site}</bdi>
        </h2>
        <p class="prose">
          <span class="muted">{sessionName(session, shell)} · </span>
          {step}
        </p>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: WebKit does not let the keyboard scroll it otherwise */}
      <div class="approval-facts selectable" tabIndex={0} hidden={!(given || text || sent.length || flow)}>
        {given && <pre dir="auto">{given}</pre>}
        {sent.length > 0 && (
          <dl>
            {sent.map(([label, value], at) => (
              <div key={at}>
                <dt dir="auto">{label}</dt>
                <dd dir="auto">{value}</dd>
              </div>
            ))}
          </dl>
        )}
        {text && (
          <p class={action === "dialog" ? "" : "muted"} dir="auto">
            {text}
          </p>
        )}
        {flow && (
          <>
            <strong>{words.flow(flow.name, flow.count)}</strong>
            <pre dir="auto">{flow.first.map((cells) => cells.join(" · ")).join("\n")}</pre>
          </>
        )}
      </div>
      <div class="row">
        <input
          class="field"
          maxLength={2000}
          aria-label={shell.words.pick.note}
          placeholder={shell.words.pick.note}
          value={note}
          onInput={(event) => setNote(event.currentTarget.value)}
        />
        <Button onClick={answer("refuse")}>{words.refuse}</Button>
      </div>
      <div class="row end wrap">
        {tab !== state.front && <Button onClick={() => send({ type: "selectTab", tab })}>{words.showTab}</Button>}
        {site && (
          <Button disabled={!isArmed} onClick={answer("always")}>
            {words.always}
          </Button>
        )}
        <Button kind="primary" disabled={!isArmed} onClick={answer("once")}>
          {flow ? words.allRows(flow.count) : words.once}
        </Button>
      </div>
    </section>
  );
}
