// Point at element: first a note for the agent, then a click in the page.

import { close } from "../commands.ts";
import { Button, Form, IconButton, useCommand } from "../controls.tsx";
import { Icon } from "../icons.tsx";
import type { TabView } from "../protocol.ts";
import { useShell } from "../shell.ts";

export function PickBar({ tab }: { tab: TabView }) {
  const shell = useShell();
  const { words, send } = shell;
  const start = (field: (name: string) => string) => {
    send({ type: "pick", tab: tab.id, note: field("note").trim() });
    close(shell, { tray: undefined });
  };
  return (
    <Form class="tray row" label={words.commands.pick} onSubmit={start}>
      <input class="field" name="note" maxLength={500} aria-label={words.pick.note} placeholder={words.pick.note} />
      <Button kind="primary" type="submit">
        {words.pick.start}
      </Button>
      <IconButton icon="close" label={words.close} onClick={() => close(shell, { tray: undefined })} />
    </Form>
  );
}

export function PickingBar() {
  const { words } = useShell();
  return (
    <div class="tray row picking" role="status">
      <Icon name="pick" />
      <span class="grow clipped">{words.pick.hint}</span>
      <Button {...useCommand("pick", words.cancel)}>{words.cancel}</Button>
    </div>
  );
}
