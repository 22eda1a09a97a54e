// The bottom bar: whose session this is, who drives it, and what the agent does.
// Its height changes only while the person drives, so the page never resizes under an agent.

import { Button, useCommand } from "../controls.tsx";
import { describeStep } from "../drawer/Activity.tsx";
import { Icon } from "../icons.tsx";
import { OWN_SESSION, sessionName } from "../names.ts";
import type { SessionView } from "../protocol.ts";
import { useShell } from "../shell.ts";

export function Dock() {
  const shell = useShell();
  const { state, session, view, words } = shell;
  const driving = session?.lease === "human";
  const controlLabel = driving ? words.dock.handBack : words.dock.takeControl;
  const control = useCommand("control", controlLabel);
  const sessions = useCommand("sessions");
  if (!session) return <footer class="dock" />;

  // The second half of a double click would undo the first.
  const toggleOnce = (event: MouseEvent) => event.detail <= 1 && control.onClick();
  const others = state.sessions.filter((other) => other !== session);
  const waiting = others.find((other) => other.request);
  const own = session.id === OWN_SESSION;
  // In the person's own session there is nobody to take control from, until an agent uses it.
  const shared = !own || session.lease !== "idle" || state.activity.length > 0;

  return (
    <footer class="dock" data-lease={session.lease}>
      {driving && <HandOver session={session} />}
      <div class="dock-bar">
        <button type="button" class="dock-session" aria-expanded={view.drawer === "sessions"} {...sessions}>
          <span data-sign={waiting ? "asks" : others.some((other) => other.lease === "agent") ? "busy" : undefined}>
            <Icon name={own ? "person" : "agent"} />
          </span>
          <span class="clipped">{sessionName(session, shell)}</span>
          <Icon name={state.pinned ? "pin" : "up"} label={state.pinned ? words.sessions.pinned : undefined} />
        </button>
        {waiting ? <Waiting session={waiting} /> : <Status session={session} shared={shared} />}
        {shared && (
          <Button kind={session.lease === "idle" ? "plain" : "primary"} title={control.title} onClick={toggleOnce}>
            {controlLabel}
          </Button>
        )}
      </div>
    </footer>
  );
}

function Status({ session, shared }: { session: SessionView; shared: boolean }) {
  const { state, view, words } = useShell();
  const activity = useCommand("activity");
  const step = session.lease === "human" ? undefined : state.activity.at(-1);
  return (
    <button type="button" class="dock-status" aria-expanded={view.drawer === "activity"} {...activity}>
      <strong class="clipped" role="status">
        {shared ? words.lease[session.lease] : words.dock.alone}
      </strong>
      {step && <span class={`clipped ${step.error ? "failed" : ""}`}>{describeStep(step, words, true)}</span>}
    </button>
  );
}

/** The request of a session that is not shown. */
function Waiting({ session }: { session: SessionView }) {
  const shell = useShell();
  const show = () => shell.send({ type: "showSession", session: session.id });
  return (
    <button type="button" class="dock-status waiting" onClick={show}>
      <strong class="clipped" role="alert">
        {shell.words.dock.needsYou(sessionName(session, shell))}
      </strong>
      <span class="clipped">{session.request?.reason}</span>
    </button>
  );
}

function HandOver({ session }: { session: SessionView }) {
  const { view, words, change } = useShell();
  const { id, request, workspace, logins } = session;
  const canKeep = workspace && (logins === "own" || logins === "named");
  if (!request && !canKeep) return null;
  return (
    <div class="hand-over">
      {request && (
        <div role="alert">
          <h2>{words.dock.asks}</h2>
          <p class="prose" dir="auto">
            {request.reason}
          </p>
        </div>
      )}
      {canKeep && (
        <label class="check" title={workspace}>
          <input
            type="checkbox"
            checked={view.keepLoginsOf === id}
            onChange={(event) => change({ keepLoginsOf: event.currentTarget.checked ? id : undefined })}
          />
          {words.dock.keepLogins}
        </label>
      )}
    </div>
  );
}
