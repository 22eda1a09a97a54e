// Notices, which lie over the page so that nothing moves when they come or go.

import { useEffect, useLayoutEffect } from "preact/hooks";
import { close } from "../commands.ts";
import { Button, IconButton } from "../controls.tsx";
import { Icon } from "../icons.tsx";
import { settingFault } from "../notices.ts";
import { type Notice, useShell } from "../shell.ts";

const SHOWN_MS = 6000;

export function NoticeBar() {
  const shell = useShell();
  const { view, words, change } = shell;
  useEffect(() => {
    if (!view.notice || view.notice.isFailure) return;
    const timer = setTimeout(() => change({ notice: undefined }), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [view.notice]);

  // On the settings page it stands at its field.
  const refused = !view.settings && view.refusedSetting;
  const notice: Notice | undefined = refused ? { text: settingFault(refused, shell), isFailure: true } : view.notice;
  if (!notice) return null;
  const { text, detail, isFailure, action } = notice;
  return (
    <div class={`tray row notice ${isFailure ? "failure" : ""}`} role={isFailure ? "alert" : "status"}>
      <Icon name={isFailure ? "warning" : "info"} />
      <p class="grow prose">
        {text}
        {detail && <small>{detail}</small>}
      </p>
      {action && <Button onClick={() => action.run(shell)}>{action.label}</Button>}
      <IconButton
        icon="close"
        label={words.close}
        onClick={() => change(refused ? { refusedSetting: undefined } : { notice: undefined })}
      />
    </div>
  );
}

export function CloseBar() {
  const shell = useShell();
  const { words, send, focus } = shell;
  useLayoutEffect(() => focus(".closing .plain"), []);
  return (
    <div class="tray prompt closing" role="alertdialog" aria-label={words.closing.heading}>
      <h2>{words.closing.heading}</h2>
      <p>{words.closing.text}</p>
      <div class="row end">
        <Button onClick={() => close(shell, { asksToClose: false })}>{words.cancel}</Button>
        <Button kind="danger" onClick={() => send({ type: "close", answer: "confirmed" })}>
          {words.closing.quit}
        </Button>
      </div>
    </div>
  );
}
