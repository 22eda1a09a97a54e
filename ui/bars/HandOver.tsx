// What stands above the bottom bar while the person has control: the request, their note, and showing the agent a job.

import { commands, handBack } from "../commands.ts";
import { Button, Form } from "../controls.tsx";
import { sessionName } from "../names.ts";
import { keepNote } from "../notes.ts";
import type { SessionView } from "../protocol.ts";
import { useShell } from "../shell.ts";

export function HandOver({ session }: { session: SessionView }) {
  const shell = useShell();
  const { view, words, send, change } = shell;
  const { id, request, workspace, logins, shownSteps } = session;
  const write = (note: string) => {
    keepNote(id, note);
    change({ note });
  };
  return (
    <div class="hand-over">
      {request && (
        <div class="row top">
          <div class="grow" role="alert">
            <h2 class="clipped">{words.dock.needsYou(sessionName(session, shell))}</h2>
            <p class="prose" dir="auto">
              {request.reason}
            </p>
          </div>
          <Button onClick={() => handBack(shell, true)}>{words.dock.decline}</Button>
        </div>
      )}
      {request?.lendable && <Lend session={session} site={request.lendable} />}
      <Form class="row" label={words.dock.handBack} onSubmit={() => view.note.trim() && handBack(shell, false)}>
        <input
          class="field"
          maxLength={2000}
          aria-label={words.pick.note}
          placeholder={words.dock.note}
          value={view.note}
          onInput={(event) => write(event.currentTarget.value)}
        />
        {shownSteps === null ? (
          <Button title={words.showing.hint} onClick={() => commands.showAgent.run(shell)}>
            {words.commands.showAgent}
          </Button>
        ) : (
          <>
            <span class="recording" role="status" title={words.showing.hint}>
              {words.showing.steps(shownSteps)}
            </span>
            <Button onClick={() => send({ type: "stopShowing", session: id })}>{words.showing.discard}</Button>
          </>
        )}
      </Form>
      {workspace && logins !== "person" && (
        <label class="check" title={workspace}>
          <input
            type="checkbox"
            checked={logins === "workspace"}
            onChange={(event) => send({ type: "keepLogins", session: id, keep: event.currentTarget.checked })}
          />
          {words.dock.keepLogins}
        </label>
      )}
    </div>
  );
}

/** Where a workspace keeps the session's logins, its other sessions would get this one too. */
function Lend({ session: { id, workspace, logins }, site }: { session: SessionView; site: string }) {
  const { words, send } = useShell();
  const lend = (forWorkspace: boolean) => () => send({ type: "lendLogin", session: id, site, forWorkspace });
  return (
    <div class="row wrap">
      <span class="grow lend">{words.lending.offer(site)}</span>
      {logins !== "workspace" && <Button onClick={lend(false)}>{words.lending.forSession}</Button>}
      {workspace && (
        <Button title={workspace} onClick={lend(true)}>
          {words.lending.forWorkspace}
        </Button>
      )}
    </div>
  );
}
