// The session switcher, and what the person can do to a session.

import { Button, ConfirmButton } from "../controls.tsx";
import { Icon } from "../icons.tsx";
import { OWN_SESSION, sessionName } from "../names.ts";
import type { SessionView } from "../protocol.ts";
import { useShell } from "../shell.ts";

export function Sessions() {
  const { state, words, send } = useShell();
  return (
    <>
      <ul class="sessions">
        {state.sessions.map((session) => (
          <Session key={session.id} session={session} />
        ))}
      </ul>
      <label class="check drawer-foot">
        <input
          type="checkbox"
          checked={state.pinned}
          onChange={(event) => send({ type: "pinSession", pinned: event.currentTarget.checked })}
        />
        {words.sessions.pin}
      </label>
    </>
  );
}

function Session({ session }: { session: SessionView }) {
  const shell = useShell();
  const { state, tab, send } = shell;
  const words = shell.words.sessions;
  const { id, lease, request, logins } = session;
  const own = id === OWN_SESSION;
  const shown = id === state.shown;
  const facts = [
    request ? shell.words.dock.asks : lease !== "idle" && shell.words.lease[lease],
    words.tabs(session.tabCount),
    !own && words.logins[logins],
  ];

  return (
    <li aria-current={shown}>
      <div class="row">
        <button
          type="button"
          class="session"
          title={[id, session.workspace].filter(Boolean).join("\n")}
          onClick={() => send({ type: "showSession", session: id })}
        >
          <span class="avatar" data-lease={lease}>
            <Icon name={own ? "person" : "agent"} />
          </span>
          <span class="grow">
            <strong class="clipped">{sessionName(session, shell)}</strong>
            <small class="clipped">{facts.filter(Boolean).join(" · ")}</small>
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
          {logins !== "person" && (
            <ConfirmButton {...words.useMyLogins} onConfirm={() => send({ type: "useMyLogins", session: id })} />
          )}
          <ConfirmButton {...words.end} onConfirm={() => send({ type: "endSession", session: id })} />
        </div>
      )}
    </li>
  );
}
