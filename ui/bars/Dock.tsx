// The bottom bar: whose session this is, who drives it, and what the agent does.

import { needsPerson, reasonOf } from "../attention.ts";
import { Button, CommandButton, useCommand } from "../controls.tsx";
import { describeStep } from "../drawer/Activity.tsx";
import { Icon } from "../icons.tsx";
import { OWN_SESSION, sessionName, shortAddress } from "../names.ts";
import type { SessionView, StoppedSession } from "../protocol.ts";
import { isOffered, showSession } from "../sessions.ts";
import { useShell } from "../shell.ts";
import { ApprovalBar } from "./ApprovalBar.tsx";
import { HandOver } from "./HandOver.tsx";

export function Dock() {
  const shell = useShell();
  const { state, session, view, words } = shell;
  const driving = session?.lease === "human";
  const controlLabel = driving ? words.dock.handBack : words.dock.takeControl;
  const control = useCommand("control", controlLabel);
  const sessions = useCommand("sessions");
  if (!session) return <footer class="dock" />;

  const others = state.sessions.filter((other) => other !== session && isOffered(other));
  const waiting = others.find(needsPerson);
  const stopped = [session, ...others].flatMap(({ id }) =>
    state.stopped.filter((one) => one.byQuit && one.id === id),
  )[0];
  const agentsWork = state.sessions.some(({ lease }) => lease === "agent");
  const own = session.id === OWN_SESSION;
  // In the person's own session there is nobody to take control from, until an agent uses it.
  const shared = !own || session.lease !== "idle" || state.activity.length > 0;

  return (
    <footer class="dock" data-lease={session.lease}>
      {state.allStopped && <AllStopped />}
      {stopped && <StoppedByQuit session={stopped} />}
      {waiting && <Waiting session={waiting} />}
      {session.approval && <ApprovalBar key={session.approval.id} session={session} request={session.approval} />}
      {driving && <HandOver session={session} />}
      <div class="dock-bar">
        <button type="button" class="dock-session" aria-expanded={view.drawer === "sessions"} {...sessions}>
          <span data-sign={waiting ? "asks" : others.some((other) => other.lease === "agent") ? "busy" : undefined}>
            <Icon name={own ? "person" : "agent"} />
          </span>
          <span class="clipped">{sessionName(session, shell)}</span>
          <Icon name={state.pinned ? "pin" : "up"} label={state.pinned ? words.sessions.pinned : undefined} />
        </button>
        {!own && session.logins === "person" && (
          <button type="button" class="dock-logins" {...sessions} title={words.sessions.logins.person}>
            <Icon name="lock" label={words.sessions.logins.person} />
            <span aria-hidden="true">{words.sessions.logins.person}</span>
          </button>
        )}
        <Status session={session} shared={shared} />
        {agentsWork && !state.allStopped && <CommandButton name="stopAll" icon="stop" />}
        {shared && (
          <Button kind={session.lease === "idle" ? "plain" : "primary"} {...control}>
            {controlLabel}
          </Button>
        )}
      </div>
    </footer>
  );
}

function Status({ session, shared }: { session: SessionView; shared: boolean }) {
  const { state, tab, view, words } = useShell();
  const link = view.link?.tab === tab?.id && view.link?.url;
  const activity = useCommand("activity");
  const lease = state.allStopped && session.lease === "agent" ? "idle" : session.lease;
  const step = session.lease === "human" ? undefined : state.activity.at(-1);
  return (
    <button type="button" class="dock-status" aria-expanded={view.drawer === "activity"} {...activity}>
      <strong class="clipped" role="status">
        {session.approval ? words.dock.asks : shared ? words.lease[lease] : words.dock.alone}
      </strong>
      {link ? (
        <span class="clipped link">{shortAddress(link)}</span>
      ) : (
        step && <span class={`clipped ${step.error ? "failed" : ""}`}>{describeStep(step, words, true)}</span>
      )}
    </button>
  );
}

/** The request of a session that is not shown. It has a row of its own, away from the shown session's buttons. */
function Waiting({ session }: { session: SessionView }) {
  const shell = useShell();
  const show = () => showSession(shell, session.id);
  return (
    <div class="waiting row">
      <p class="grow">
        <strong class="clipped" role="alert">
          {shell.words.dock.needsYou(sessionName(session, shell))}
        </strong>
        <small class="clipped">{reasonOf(session, shell.words)}</small>
      </p>
      <Button onClick={show}>{shell.words.dock.show}</Button>
    </div>
  );
}

function AllStopped() {
  const { words, send } = useShell();
  return (
    <div class="waiting row">
      <strong class="grow" role="status">
        {words.dock.allStopped}
      </strong>
      <Button onClick={() => send({ type: "stopAll", on: false })}>{words.dock.letGoOn}</Button>
    </div>
  );
}

function StoppedByQuit({ session }: { session: StoppedSession }) {
  const shell = useShell();
  const { words, send } = shell;
  return (
    <div class="waiting row">
      <p class="grow">
        <strong class="clipped" role="status">
          {words.sessions.stoppedByQuit}
        </strong>
        <small class="clipped">
          {sessionName(session, shell)} · {words.sessions.stoppedText}
        </small>
      </p>
      <Button onClick={() => send({ type: "letBackIn", session: session.id })}>{words.sessions.letBackIn}</Button>
    </div>
  );
}
