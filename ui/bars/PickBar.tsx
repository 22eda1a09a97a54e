// Point at element. It covers the tabs and the toolbar, so the page stays where the person is aiming.

import { useLayoutEffect } from "preact/hooks";
import { Button, useCommand } from "../controls.tsx";
import { Icon } from "../icons.tsx";
import type { TabView } from "../protocol.ts";
import { useShell } from "../shell.ts";

export function PickBar({ tab }: { tab: TabView }) {
  const { words, send, change } = useShell();
  useLayoutEffect(() => void (tab.picking && change({ wantsPicking: undefined })), [tab.picking]);
  return (
    <div class="picking">
      <div class="row" role="status">
        <Icon name="pick" />
        <span class="grow clipped">{words.pick.hint}</span>
      </div>
      <div class="row">
        <input
          class="field"
          maxLength={500}
          aria-label={words.pick.note}
          placeholder={words.pick.note}
          onInput={(event) => send({ type: "notePick", tab: tab.id, note: event.currentTarget.value.trim() })}
        />
        <Button {...useCommand("pick", words.cancel)}>{words.cancel}</Button>
      </div>
    </div>
  );
}
