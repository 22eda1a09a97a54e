// What a session with no tabs shows: for the person's own, how to connect an agent.

import { useState } from "preact/hooks";
import { Button, IconButton } from "../controls.tsx";
import { OWN_SESSION } from "../names.ts";
import { useShell } from "../shell.ts";
import { Message } from "./Message.tsx";

const WAYS = {
  dsh: "sidebar-browser setup dsh",
  mcp: "sidebar-browser mcp",
  call: `sidebar-browser call browser_open '{"url":"example.com"}'`,
};

export function Welcome() {
  const { state, words, send } = useShell();
  const [copied, setCopied] = useState<string>();
  if (state.stopped.some(({ id, byQuit }) => id === state.shown && !byQuit)) {
    return (
      <Message icon="blocked" heading={words.sessions.stopped} text={words.sessions.stoppedText}>
        <Button onClick={() => send({ type: "letBackIn", session: state.shown })}>{words.sessions.letBackIn}</Button>
      </Message>
    );
  }
  if (state.shown !== OWN_SESSION) return <Message icon="agent" {...words.noTabs} />;

  const copy = (command: string) => navigator.clipboard.writeText(command).then(() => setCopied(command));
  return (
    <Message icon="window" heading={words.welcome.heading} text={words.welcome.text}>
      <dl class="ways">
        {Object.entries(WAYS).map(([way, command]) => (
          <div key={way}>
            <dt>{words.welcome[way as keyof typeof WAYS]}</dt>
            <dd class="row">
              <code class="grow selectable">{command}</code>
              {isSecureContext && (
                <IconButton
                  icon={copied === command ? "check" : "copy"}
                  label={copied === command ? words.welcome.copied : words.welcome.copy}
                  onClick={() => copy(command)}
                />
              )}
            </dd>
          </div>
        ))}
      </dl>
    </Message>
  );
}
