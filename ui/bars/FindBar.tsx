// Find in page.

import { useLayoutEffect } from "preact/hooks";
import { close, commands } from "../commands.ts";
import { CommandButton, IconButton } from "../controls.tsx";
import { Icon } from "../icons.tsx";
import type { TabView } from "../protocol.ts";
import { useShell } from "../shell.ts";

export function FindBar({ tab }: { tab: TabView }) {
  const shell = useShell();
  const { view, words, send, change } = shell;
  const search = (text: string) => send({ type: "find", tab: tab.id, text, step: "stay" });
  const found = view.findText && view.found?.tab === tab.id ? view.found.found : undefined;
  const matches = found?.matches;

  useLayoutEffect(() => search(view.findText), [view.findText, tab.url, tab.loading]);
  useLayoutEffect(() => () => search(""), []);

  const again = ({ key, shiftKey }: KeyboardEvent) => {
    if (key === "Enter") commands[shiftKey ? "findPrevious" : "findNext"].run(shell);
  };

  return (
    <search class="tray row find">
      <Icon name="search" />
      <input
        class="field"
        aria-label={words.commands.find}
        placeholder={words.commands.find}
        spellcheck={false}
        value={view.findText}
        onInput={(event) => change({ findText: event.currentTarget.value })}
        onKeyDown={again}
      />
      <output class={matches === 0 ? "failed" : "muted"}>
        {found ? words.matches(found) : found === null && words.cannotSearch}
      </output>
      <div class="buttons">
        <CommandButton name="findPrevious" icon="up" disabled={!matches} />
        <CommandButton name="findNext" icon="down" disabled={!matches} />
        <IconButton icon="close" label={words.close} onClick={() => close(shell, { tray: undefined })} />
      </div>
    </search>
  );
}
