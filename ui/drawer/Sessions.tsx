// The session switcher, and what the person can do to a session.

import { needsPerson } from "../attention.ts";
import { Button, ConfirmButton } from "../controls.tsx";
import { IS_PANEL } from "../embedding.ts";
import { Icon } from "../icons.tsx";
import { OWN_SESSION, sessionName } from "../names.ts";
import type { SessionView, StoppedSession } from "../protocol.ts";
import { isOffered, showSession } from "../sessions.ts";
import { useShell } from "../shell.ts";
import { describeStep } from "./Activity.tsx";

export function Sessions() {
  const { state, words, send } = useShell();
  const waitingFirst = state.sessions.toSorted((one, other) => Number(needsPerson(other)) - Number(needsPerson(one)));
  return (
    <>
      <ul class="sessions">
        {waitingFirst.filter(isOffered).map((session) => (
          <Session key={session.id} session={session} />
        ))}
        {state.stopped.filter(isOffered).map((session) => (
          <Stopped key={`stopped ${session.id}`} session={session} />
        ))}
      </ul>
      {!IS_PANEL && (
        <label class="check drawer-foot">
          <input
            type="checkbox"
            checked={state.pinned}
            onChange={(event) => send({ type: "pinSession", pinned: event.currentTarget.checked })}
          />
          {words.sessions.pin}
        </label>
      )}
    </>
  );
}

function Stopped({ session }: { session: StoppedSession }) {
  const shell = useShell();
  const words = shell.words.sessions;
  return (
    <li class="row">
      <span class="session" title={session.id}>
        <span class="avatar" data-lease="idle">
          <Icon name="blocked" />
        </span>
        <span class="grow">
          <strong class="clipped">{sessionName(session, shell)}</strong>
          <small class="clipped">{session.byQuit ? words.stoppedByQuit : words.stopped}</small>
        </span>
      </span>
      <Button onClick={() => shell.send({ type: "letBackIn", session: session.id })}>{words.letBackIn}</Button>
    </li>
  );
}

function Session({ session }: { session: SessionView }) {
  const shell = useShell();
  const { state, tab, send } = shell;
  const words = shell.words.sessions;
  const { id, lease, logins, page, step } = session;
  const own = id === OWN_SESSION;
  const shown = id === state.shown;
  const given = state.profiles.find(({ sessions }) => sessions.includes(id))?.givenSites ?? [];
  const facts = [
    needsPerson(session) ? shell.words.dock.asks : lease !== "idle" && shell.words.lease[lease],
    words.tabs(session.tabCount),
    !own && (given.length > 0 ? words.holds(given.length) : words.logins[logins]),
  ];

  return (
    <li aria-current={shown}>
      <div class="row">
        <button
          type="button"
          class="session"
          title={own ? undefined : [id, session.workspace].filter(Boolean).join("\n")}
          onClick={() => showSession(shell, id)}
        >
          <span class="avatar" data-lease={lease}>
            <Icon name={own ? "person" : "agent"} />
          </span>
          <span class="grow">
            <strong class="clipped">{sessionName(session, shell)}</strong>
            <small>{facts.filter(Boolean).join(" · ")}</small>
            {page && (
              <small class="clipped" dir="auto">
                {page}
              </small>
            )}
            {step && <small class="clipped">{describeStep(step, shell.words, true)}</small>}
          </span>
        </button>
        {tab && !shown && (
          <Button title={words.sendTabHint} onClick={() => send({ type: "sendTab", tab: tab.id, session: id })}>
            {words.sendTab}
          </Button>
        )}
      </div>
      {shown && !own && (
        <div class="row session-actions">
          {logins === "person" ? (
            <Button onClick={() => send({ type: "stopUsingMyLogins", session: id })}>{words.stopUsingMyLogins}</Button>
          ) : (
            <ConfirmButton {...words.useMyLogins} onConfirm={() => send({ type: "useMyLogins", session: id })} />
          )}
          <ConfirmButton {...words.end} onConfirm={() => send({ type: "endSession", session: id })} />
        </div>
      )}
    </li>
  );
}
