// What the browser has done, or held back, to keep the person safe.

import { useState } from "preact/hooks";
import { Button, IconButton } from "../controls.tsx";
import { Icon } from "../icons.tsx";
import type { TabView } from "../protocol.ts";
import { useShell } from "../shell.ts";

export function ReplacedBar({ tab }: { tab: TabView }) {
  const { words, send, focusPage } = useShell();
  const dismiss = () => {
    send({ type: "dismissReplaced", tab: tab.id });
    focusPage();
  };
  return (
    <div class="tray row" role="status">
      <Icon name="warning" />
      <p class="grow prose">{words.safety.replaced}</p>
      <IconButton icon="close" label={words.close} onClick={dismiss} />
    </div>
  );
}

export function SandboxBar() {
  const { state, tab, words, send } = useShell();
  const allow = () => {
    send({ type: "saveSetting", key: "allowUnsandboxed", settings: { ...state.settings, allowUnsandboxed: true } });
    if (tab?.problem) send({ type: "reload", tab: tab.id });
  };
  return (
    <div class="tray row failure" role="alert">
      <Icon name="warning" />
      <p class="grow prose">{words.safety.noSandbox}</p>
      <Button onClick={allow}>{words.safety.runUnsandboxed}</Button>
    </div>
  );
}

export function BlockedHostsBar({ tab }: { tab: TabView }) {
  const { state, words, send } = useShell();
  const [dismissed, setDismissed] = useState<string[]>([]);
  const hosts = tab.blockedHosts.filter((host) => !dismissed.includes(host));
  const allow = (host: string) => {
    const allowedHosts = [...state.settings.allowedHosts, host];
    send({ type: "saveSetting", key: "allowedHosts", settings: { ...state.settings, allowedHosts } });
  };
  if (hosts.length === 0) return null;
  return (
    <div class="tray row blocked" role="status">
      <span>{words.safety.blocked}</span>
      <div class="grow row hosts">
        {hosts.map((host) => (
          <Button key={host} onClick={() => allow(host)}>
            {words.safety.allow(host)}
          </Button>
        ))}
      </div>
      <IconButton icon="close" label={words.close} onClick={() => setDismissed([...dismissed, ...hosts])} />
    </div>
  );
}
