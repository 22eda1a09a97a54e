// Notices, which lie over the page so that nothing moves when they come or go.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { close } from "../commands.ts";
import { Button, IconButton } from "../controls.tsx";
import { Icon } from "../icons.tsx";
import { siteOf } from "../names.ts";
import { settingFault } from "../notices.ts";
import type { TabView } from "../protocol.ts";
import { type Notice, useShell } from "../shell.ts";

const SHOWN_MS = 6000;
/** The keyboard may be on its way to the page. */
const HINT_AFTER_MS = 400;

export function NoticeBar() {
  const shell = useShell();
  const { view, words, change } = shell;
  useEffect(() => {
    if (!view.notice || view.notice.isFailure || view.notice.lasts) return;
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

/** The page does not have the keyboard, and the person may believe that it does. */
export function NeedsClickBar({ tab }: { tab: TabView }) {
  const { words, focusPage } = useShell();
  const needsClick = tab.keyboard === "needsClick" || tab.keyboard === "due";
  const [isShown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(needsClick), needsClick ? HINT_AFTER_MS : 0);
    return () => clearTimeout(timer);
  }, [needsClick]);
  if (!isShown || !needsClick) return null;
  return (
    <button type="button" class="tray row notice needs-click" onClick={() => focusPage()}>
      <Icon name="info" />
      <span role="status">{words.needsClick}</span>
    </button>
  );
}

/** The page wants what its engine does not have. Once closed, it stays away for that site. */
export function LacksBar({ tab }: { tab: TabView }) {
  const { state, words, send } = useShell();
  const [closedFor, setClosedFor] = useState<string>();
  const lack = `${tab.lacks} ${siteOf(tab.url).host}`;
  if (!tab.lacks || lack === closedFor) return null;
  // Chromium asks for a passkey in a dialog of its own window.
  const needsWindow = tab.lacks === "passkeys" && !state.settings.headed;
  const reopen = () => {
    if (needsWindow) send({ type: "saveSetting", key: "headed", settings: { ...state.settings, headed: true } });
    send({ type: "reopen", tab: tab.id, engine: "chromium" });
  };
  return (
    <div class="tray row notice" role="status">
      <p class="grow prose">
        {words.lacks[tab.lacks]}
        {needsWindow && <small>{words.lacks.needsWindow}</small>}
      </p>
      <Button onClick={reopen}>{words.menu.reopen.chromium}</Button>
      <IconButton icon="close" label={words.close} onClick={() => setClosedFor(lack)} />
    </div>
  );
}

export function CloseBar() {
  const shell = useShell();
  const { words, send, focus } = shell;
  useLayoutEffect(() => focus(".closing .plain"), []);
  return (
    <div class="tray popup prompt closing" role="alertdialog" aria-label={words.closing.heading}>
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
