// The row with the address bar.

import { CommandButton } from "../controls.tsx";
import { useShell } from "../shell.ts";
import { AddressBar } from "./AddressBar.tsx";

export function Toolbar() {
  const { state, session, tab, view } = useShell();
  const downloading = state.downloads.some((download) => download.state === "running");
  return (
    <div class="toolbar">
      <CommandButton name="back" icon="back" disabled={!tab?.canGoBack} />
      <CommandButton name="forward" icon="forward" disabled={!tab?.canGoForward} />
      <CommandButton name={tab?.loading ? "stop" : "reload"} icon={tab?.loading ? "close" : "reload"} disabled={!tab} />
      <AddressBar />
      {tab?.ownSize && session?.lease !== "human" && (
        <CommandButton name="wholePage" icon="whole" aria-pressed={state.settings.agentView === "whole"} />
      )}
      {state.downloads.length > 0 && (
        <CommandButton name="downloads" icon="download" data-sign={downloading ? "busy" : undefined} />
      )}
      <CommandButton name="pick" icon="pick" disabled={!tab || !!tab.problem} aria-pressed={!!tab?.picking} />
      <CommandButton name="menu" icon="more" aria-expanded={view.tray === "menu"} />
      {tab?.loading && <div class="load-line" style={{ width: `${Math.max(tab.progress, 0.08) * 100}%` }} />}
    </div>
  );
}
